//! Iconify's JSON packages, drawn by `rsvg-convert`.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::fs;
use std::io::{Cursor, Write};
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use jogak_nonogram::Rgb;
use jogak_puzzle::builtin::pack_file::Icon;
use serde::Deserialize;

use crate::rendering::Rendering;

/// A multiple of 24 and 32, so that icons designed on those grids keep sharp edges.
const HEIGHT_IN_PIXELS: u32 = 480;

/// Each set is `<set>/icons.json` in the folder, and is read when first needed.
pub struct IconSets<'a> {
    folder: &'a Path,
    read: HashMap<String, Set>,
}

#[derive(Deserialize)]
struct Set {
    width: f64,
    height: f64,
    icons: HashMap<String, Drawing>,
}

#[derive(Deserialize)]
struct Drawing {
    body: String,
    width: Option<f64>,
    height: Option<f64>,
}

impl<'a> IconSets<'a> {
    pub fn new(folder: &'a Path) -> Self {
        Self { folder, read: HashMap::new() }
    }

    pub fn render(&mut self, icon: &Icon) -> Result<Rendering> {
        let set = self.set(&icon.set)?;
        let drawing = set.icons.get(&icon.name).with_context(|| format!("{} has no icon {}", icon.set, icon.name))?;
        let (width, height) = (drawing.width.unwrap_or(set.width), drawing.height.unwrap_or(set.height));
        let body = &drawing.body;
        decode(rasterise(&format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">{body}</svg>"#
        ))?)
    }

    fn set(&mut self, name: &str) -> Result<&Set> {
        Ok(match self.read.entry(name.into()) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(unread) => {
                let json = fs::read(self.folder.join(name).join("icons.json"))
                    .with_context(|| format!("there is no icon set {name}; xtask/src/nonograms.rs lists them"))?;
                unread.insert(serde_json::from_slice(&json)?)
            }
        })
    }
}

fn rasterise(svg: &str) -> Result<Vec<u8>> {
    let mut child = Command::new("rsvg-convert")
        .args(["--keep-aspect-ratio", "--height", &HEIGHT_IN_PIXELS.to_string()])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .context("could not start rsvg-convert")?;
    child.stdin.take().context("rsvg-convert has no input")?.write_all(svg.as_bytes())?;
    let output = child.wait_with_output()?;
    ensure!(output.status.success(), "rsvg-convert failed ({})", output.status);
    Ok(output.stdout)
}

fn decode(png: Vec<u8>) -> Result<Rendering> {
    let mut reader = png::Decoder::new(Cursor::new(png)).read_info()?;
    let mut pixels = vec![0; reader.output_buffer_size().context("the rendering is too large")?];
    let frame = reader.next_frame(&mut pixels)?;
    ensure!(frame.color_type == png::ColorType::Rgba, "the rendering has no transparent background");
    let pixel = |&[red, green, blue, alpha]: &[u8; 4]| (alpha >= 128).then_some(Rgb([red, green, blue]));
    Ok(Rendering { width: frame.width as usize, pixels: pixels.as_chunks().0.iter().map(pixel).collect() })
}
