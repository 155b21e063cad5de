use std::{collections::BTreeSet, fs, path::Path, process::Command};

use anyhow::{Context, Result, ensure};

use crate::rig::Browser;

const AXE_VERSION: &str = "4.14.1";
const SERIOUS: &str = "axe.run({ resultTypes: ['violations'] }).then(({ violations }) => violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id} at ${target}`)))";

pub struct Audit {
    scripts: String,
}

impl Audit {
    pub fn new() -> Result<Self> {
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("axe-core-{AXE_VERSION}"));
        let axe = folder.join("node_modules/axe-core/axe.min.js");
        if !axe.exists() {
            let mut npm = Command::new("npm");
            npm.args(["install", "--silent", "--ignore-scripts", &format!("axe-core@{AXE_VERSION}"), "--prefix"]);
            ensure!(npm.arg(&folder).status().context("starting npm")?.success(), "npm could not fetch axe-core");
        }
        Ok(Self { scripts: fs::read_to_string(axe)? + "\n" + include_str!("inspect.js") })
    }

    /// What is wrong with the screen on show. Each setting is tried once, not in every combination.
    pub async fn check(&self, browser: &Browser) -> Result<Vec<String>> {
        if !browser.read::<bool>("'axe' in window").await? {
            browser.devtools("Runtime.evaluate", serde_json::json!({ "expression": self.scripts })).await?;
        }
        let mut findings: Vec<String> = browser.read("inspect.customProperties()").await?;
        let mut phrases = Vec::new();
        for (language, theme, (width, height)) in [("ko", "dark", (360, 640)), ("en", "light", (1180, 820))] {
            browser.set_system(language, theme).await?;
            browser.resize(width, height).await?;
            for percent in [200, 100] {
                browser.set_text_size(percent).await?;
                browser.settle().await?;
                let misfits: Vec<String> = browser.read("inspect.misfits()").await?;
                findings
                    .extend(misfits.iter().map(|misfit| format!("{misfit}, {width} px wide with text at {percent}%")));
            }
            findings
                .extend(browser.read::<Vec<String>>(SERIOUS).await?.iter().map(|found| format!("{found} ({theme})")));
            phrases.push(browser.read::<BTreeSet<String>>("inspect.englishPhrases()").await?);
        }
        findings.extend(phrases[0].intersection(&phrases[1]).map(|phrase| format!("{phrase:?} is not translated")));
        Ok(findings)
    }
}
