//! Packs built programs into a Debian package.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use super::{NOTICES, PROGRAMS};
use crate::{folders, process};

const VERSION: &str = env!("CARGO_PKG_VERSION");
const CONTROL: &str = include_str!("../../package/control");

/// Files of the repository, and where they go under `/usr/share`.
const SHARED: [(&str, &str); 7] = [
    ("xtask/package/jogak.desktop", "applications/jogak.desktop"),
    ("xtask/package/jogak.xml", "mime/packages/jogak.xml"),
    ("xtask/package/copyright", "doc/jogak/copyright"),
    ("icons/32x32.png", "icons/hicolor/32x32/apps/jogak.png"),
    ("icons/128x128.png", "icons/hicolor/128x128/apps/jogak.png"),
    ("icons/128x128@2x.png", "icons/hicolor/256x256/apps/jogak.png"),
    ("icons/icon.svg", "icons/hicolor/scalable/apps/jogak.svg"),
];

pub struct Deb<'a> {
    /// The top of the repository.
    pub root: &'a Path,
    /// The folder that holds the built programs.
    pub programs: &'a Path,
    pub notices: &'a str,
    pub max_bytes: u64,
}

impl Deb<'_> {
    /// Writes the package into `out`, and returns its path.
    pub fn pack(&self, out: &Path) -> Result<PathBuf> {
        let work = out.join("work");
        folders::remove(&work)?;
        let tree = work.join("debian/jogak");
        self.lay_out(&tree)?;

        let architecture = process::read(Command::new("dpkg").arg("--print-architecture"))?;
        // To dpkg, only a tilde puts a pre-release before its release.
        let version = VERSION.replacen('-', "~", 1);
        let control = CONTROL
            .replace("@VERSION@", &version)
            .replace("@ARCHITECTURE@", &architecture)
            .replace("@SIZE@", &kibibytes(&tree)?)
            .replace("@DEPENDS@", &libraries(&work, &tree)?);
        write(&tree.join("DEBIAN/control"), control.as_bytes())?;

        // Whatever the builder's umask, every user must be able to read and run what is installed.
        process::run(Command::new("chmod").args(["-R", "u=rwX,go=rX,a-s"]).arg(&tree))?;
        let name = format!("jogak_{version}_{architecture}.deb");
        let packed = work.join(&name);
        // At level 9 the window is wide enough to see that both programs hold the same data.
        process::run(
            Command::new("dpkg-deb").args(["--root-owner-group", "-Zxz", "-z9", "--build"]).args([&tree, &packed]),
        )?;

        let bytes = fs::metadata(&packed)?.len();
        ensure!(
            bytes < self.max_bytes,
            "{} has {bytes} bytes, and must stay under {}",
            packed.display(),
            self.max_bytes
        );
        let file = out.join(name);
        fs::rename(packed, &file)?;
        folders::remove(&work)?;
        Ok(file)
    }

    fn lay_out(&self, tree: &Path) -> Result<()> {
        for name in PROGRAMS {
            copy(&self.programs.join(name), &tree.join("usr/bin").join(name))?;
        }
        let share = tree.join("usr/share");
        for (from, to) in SHARED {
            copy(&self.root.join(from), &share.join(to))?;
        }
        write(&share.join("doc/jogak").join(NOTICES), self.notices.as_bytes())
    }
}

/// The packages, with least versions, that hold the symbols which the programs use.
fn libraries(work: &Path, tree: &Path) -> Result<String> {
    // dpkg-shlibdeps runs only inside what looks like a source package.
    write(&work.join("debian/control"), b"Source: jogak\n\nPackage: jogak\nArchitecture: any\n")?;
    folders::create(&tree.join("DEBIAN"))?;
    let mut command = Command::new("dpkg-shlibdeps");
    // Cargo points this at the toolchain, whose copies of system libraries belong to no package.
    command.current_dir(work).env_remove("LD_LIBRARY_PATH");
    let line = process::read(command.arg("-O").args(PROGRAMS.map(|name| tree.join("usr/bin").join(name))))?;
    Ok(line.strip_prefix("shlibs:Depends=").context("dpkg-shlibdeps named no libraries")?.to_owned())
}

fn kibibytes(tree: &Path) -> Result<String> {
    let line = process::read(Command::new("du").args(["--summarize", "--apparent-size", "-k"]).arg(tree))?;
    Ok(line.split_whitespace().next().context("du gave no size")?.to_owned())
}

fn copy(from: &Path, to: &Path) -> Result<()> {
    make_parent(to)?;
    fs::copy(from, to).map(drop).with_context(|| format!("could not copy {}", from.display()))
}

fn write(file: &Path, bytes: &[u8]) -> Result<()> {
    make_parent(file)?;
    fs::write(file, bytes).with_context(|| format!("could not write {}", file.display()))
}

fn make_parent(file: &Path) -> Result<()> {
    folders::create(file.parent().context("a file with no folder")?)
}

#[cfg(test)]
mod tests {
    use tempfile::TempDir;

    use super::*;

    /// A folder with `true` and `false` in place of the two programs, on a system that can pack them.
    fn stand_ins() -> Option<TempDir> {
        if !process::is_on_path("dpkg-shlibdeps") || process::answer("dpkg --status libc6").is_none() {
            eprintln!("skipped: this needs Debian or Ubuntu with dpkg-dev");
            return None;
        }
        let folder = tempfile::tempdir().unwrap();
        for (stand_in, name) in ["/bin/true", "/bin/false"].into_iter().zip(PROGRAMS) {
            fs::copy(stand_in, folder.path().join(name)).unwrap();
        }
        Some(folder)
    }

    fn pack(folder: &Path, max_bytes: u64) -> Result<PathBuf> {
        let root = folders::workspace().unwrap();
        Deb { root: &root, programs: folder, notices: "Thanks", max_bytes }.pack(&folder.join("out"))
    }

    #[test]
    fn the_package_installs_both_programs_for_every_user() {
        let Some(folder) = stand_ins() else { return };
        process::run(Command::new("chmod").arg("700").arg(folder.path().join("jogak"))).unwrap();
        let file = pack(folder.path(), 1_000_000).unwrap();
        let show = |option| process::read(Command::new("dpkg-deb").arg(option).arg(&file)).unwrap();

        let fields = show("--field");
        assert!(fields.contains("\nDepends: libc6 (>= "), "{fields}");
        let contents = show("--contents");
        for (mode, path) in [
            ("-rwxr-xr-x root/root", "./usr/bin/jogak"),
            ("-rwxr-xr-x root/root", "./usr/bin/jogak-cli"),
            ("-rw-r--r-- root/root", "./usr/share/applications/jogak.desktop"),
            ("-rw-r--r-- root/root", "./usr/share/doc/jogak/third-party-notices.txt"),
        ] {
            assert!(contents.lines().any(|line| line.starts_with(mode) && line.ends_with(path)), "{path}\n{contents}");
        }
    }

    #[test]
    fn a_package_over_the_limit_is_refused() {
        let Some(folder) = stand_ins() else { return };
        assert!(pack(folder.path(), 1000).unwrap_err().to_string().contains("must stay under 1000"));
    }

    #[test]
    fn the_launcher_opens_every_type_that_we_declare() {
        let launcher = include_str!("../../package/jogak.desktop");
        let opened = launcher.lines().find_map(|line| line.strip_prefix("MimeType=")).unwrap();
        let declarations = include_str!("../../package/jogak.xml").split("<mime-type type=\"").skip(1);
        let declared: Vec<_> = declarations.map(|rest| rest.split('"').next().unwrap()).collect();
        assert_eq!(opened.split(';').filter(|name| name.starts_with("application/")).collect::<Vec<_>>(), declared);
    }
}
