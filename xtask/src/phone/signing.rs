//! Signs Android builds with a key that is made once for this user.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result};

use crate::folders;
use crate::process::{self, say};

const ALIAS: &str = "jogak";
/// A keystore must have one. The secret is the file, as with Android's debug key.
const PASSWORD: &str = "jogak-local";
/// Android's Gradle plugin signs with these properties, in place of any `signingConfig`.
const PREFIX: &str = "android.injected.signing.";

/// A project that has signing of its own keeps it.
pub fn set_up(project: &Path) -> Result<()> {
    let script = fs::read_to_string(project.join("app/build.gradle.kts"))?;
    let keystore = (!script.contains("signingConfig")).then(local_keystore).transpose()?;
    let file = project.join("gradle.properties");
    Ok(fs::write(&file, with_keystore(&fs::read_to_string(&file)?, keystore.as_deref()))?)
}

/// Outside the clone and the cache, which people delete: Android updates an app only under the same key.
fn local_keystore() -> Result<PathBuf> {
    let keystore = env::home_dir().context("could not find your home folder")?.join(".android/jogak.keystore");
    create_if_missing(&keystore)?;
    say(format_args!("signing with {}; keep a copy, because updates need the same key", keystore.display()));
    Ok(keystore)
}

fn create_if_missing(keystore: &Path) -> Result<()> {
    if keystore.exists() {
        return Ok(());
    }
    folders::create(keystore.parent().context("the keystore has no folder")?)?;
    let java = env::var_os("JAVA_HOME").map(|java| Path::new(&java).join("bin")).filter(|bin| bin.is_dir());
    let mut keytool = Command::new(java.unwrap_or_default().join("keytool"));
    keytool.args(["-genkeypair", "-keyalg", "RSA", "-keysize", "3072", "-validity", "20000", "-dname", "CN=Jogak"]);
    keytool.args(["-storetype", "PKCS12", "-alias", ALIAS, "-storepass", PASSWORD, "-keystore"]);
    process::run(keytool.arg(keystore))?;
    #[cfg(unix)]
    fs::set_permissions(keystore, std::os::unix::fs::PermissionsExt::from_mode(0o600))?;
    Ok(())
}

fn with_keystore(properties: &str, keystore: Option<&Path>) -> String {
    let mut lines: Vec<_> = properties.lines().filter(|line| !line.starts_with(PREFIX)).map(String::from).collect();
    if let Some(keystore) = keystore {
        let file = escape(&keystore.to_string_lossy());
        let values =
            [("store.file", &*file), ("store.password", PASSWORD), ("key.alias", ALIAS), ("key.password", PASSWORD)];
        lines.extend(values.map(|(name, value)| format!("{PREFIX}{name}={value}")));
    }
    lines.join("\n") + "\n"
}

/// Java reads a properties file as Latin-1, with a backslash as its escape.
fn escape(value: &str) -> String {
    let unit = |unit: u16| match u8::try_from(unit) {
        Ok(b'\\') => r"\\".into(),
        Ok(byte @ b' '..=b'~') => char::from(byte).to_string(),
        _ => format!(r"\u{unit:04x}"),
    };
    value.encode_utf16().map(unit).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_key_is_named_once_in_a_form_that_java_reads() {
        let earlier = with_keystore("a=b", Some(Path::new("/elsewhere")));
        let expected = r"a=b
android.injected.signing.store.file=C:\\Users\\\ubbfc\uc544\\jogak.keystore
android.injected.signing.store.password=jogak-local
android.injected.signing.key.alias=jogak
android.injected.signing.key.password=jogak-local
";
        assert_eq!(with_keystore(&earlier, Some(Path::new(r"C:\Users\민아\jogak.keystore"))), expected);
    }

    #[test]
    fn a_project_with_signing_of_its_own_loses_ours() {
        let project = tempfile::tempdir().unwrap();
        let properties = project.path().join("gradle.properties");
        fs::create_dir(project.path().join("app")).unwrap();
        fs::write(project.path().join("app/build.gradle.kts"), "signingConfigs {}").unwrap();
        fs::write(&properties, with_keystore("a=b", Some(Path::new("/key")))).unwrap();
        set_up(project.path()).unwrap();
        assert_eq!(fs::read_to_string(properties).unwrap(), "a=b\n");
    }

    #[test]
    #[ignore = "needs a JDK"]
    fn a_key_is_made_once_and_opens_with_the_password() {
        let home = tempfile::tempdir().unwrap();
        let keystore = home.path().join(".android/jogak.keystore");
        let made = [(); 2].map(|()| create_if_missing(&keystore).map(|()| fs::read(&keystore).unwrap()).unwrap());
        assert_eq!(made[0], made[1]);
        let mut keytool = Command::new("keytool");
        keytool.args(["-list", "-alias", ALIAS, "-storepass", PASSWORD, "-keystore"]).arg(&keystore);
        assert!(process::read(&mut keytool).unwrap().contains("PrivateKeyEntry"));
    }
}
