//! All work on pictures is done by children of the benchmark. A child's peak memory starts from its
//! parent's on Linux, so the parent has to stay small.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use anyhow::bail;
use jogak_input::Crop;
use jogak_nonogram_maker::{Options, Pixels, Size};

use crate::made;

/// A child that will [`perform`] the named task.
pub fn child(name: &str, file: &Path) -> anyhow::Result<Command> {
    let mut command = Command::new(env::current_exe()?);
    command.arg(name).arg(file);
    Ok(command)
}

pub fn import(from: &Path, to: &Path) -> anyhow::Result<Command> {
    let mut command = child("import", from)?;
    command.arg(to);
    Ok(command)
}

pub fn perform(args: &[String]) -> anyhow::Result<()> {
    match args.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["import", from, to] => Ok(fs::write(to, jogak_photo::import(&fs::read(from)?)?.jpeg)?),
        ["nonogram", kept] => nonogram(&fs::read(kept)?, Options::default()),
        ["nonogram", kept, "coloured"] => {
            nonogram(&fs::read(kept)?, Options { colours: 6, closes_in: true, ..Options::default() })
        }
        ["nonogram", kept, "tapped"] => {
            nonogram(&fs::read(kept)?, Options { subject: Some([0.5, 0.5]), ..Options::default() })
        }
        [kind @ ("jpeg" | "progressive"), to, width, height] => {
            Ok(fs::write(to, made::jpeg(width.parse()?, height.parse()?, kind == "progressive")?)?)
        }
        ["png", to, width, height] => Ok(fs::write(to, made::png(width.parse()?, height.parse()?)?)?),
        ["bmp", to, width, height] => Ok(made::picture(width.parse()?, height.parse()?).save(to)?),
        ["heic", to, width, height] => Ok(fs::write(to, made::heic(width.parse()?, height.parse()?)?)?),
        _ => bail!("give at most one word, to choose rows by"),
    }
}

/// What the app does for the largest square of a kept copy.
fn nonogram(kept: &[u8], options: Options) -> anyhow::Result<()> {
    let (width, height) =
        image::ImageReader::with_format(std::io::Cursor::new(kept), image::ImageFormat::Jpeg).into_dimensions()?;
    let part = jogak_photo::cut_pixels(kept, Crop::WHOLE.shaped(1.0, f64::from(width) / f64::from(height)))?;
    let pixels = Pixels { width: part.width(), height: part.height(), rgb: &part };
    match jogak_nonogram_maker::render(pixels, Size::new(40, 40)?, &options) {
        Ok(renderings) => renderings.iter().for_each(|rendering| println!("{rendering:?}")),
        // A blank photo, whose refusal is waited for like any other answer.
        Err(refusal) => println!("{refusal}"),
    }
    Ok(())
}
