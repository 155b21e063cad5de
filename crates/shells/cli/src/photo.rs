use std::{
    fs::File,
    io::{self, IsTerminal, Read, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

use anyhow::Context;
use jogak_photo::{Import, Location, Photo, Sample};
use jogak_places::Place;
use serde_json::json;

use crate::output;

/// From dark to light, for a dark terminal.
const SHADES: &[u8] = b" .:-=+*#%@";
const SKETCH_COLUMNS: f64 = 64.0;

/// Show a photo's size, date, location and suggested places
#[derive(clap::Args)]
pub struct Args {
    /// JPEG, HEIC, AVIF, PNG, WebP, GIF, TIFF or BMP
    file: PathBuf,
    /// Write the picture as the app keeps it: upright, sRGB, at most 2,048 px, no metadata
    #[arg(long, value_name = "OUT.jpg")]
    out: Option<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    args.out.iter().try_for_each(|out| output::refuse_input(out, &args.file))?;
    let import = import(&args.file).with_context(|| args.file.display().to_string())?;
    if let Some(out) = &args.out {
        output::write(out, &import.photo.jpeg)?;
    }
    let places = import.location.map(|Location { lat, lon }| jogak_places::suggest(lat, lon)).unwrap_or_default();
    let places = Vec::from_iter(places.into_iter().map(|found| found.place));
    let taken = import.taken.map(|taken| taken.date().to_string());
    let report = if args.json {
        let (lat, lon) = import.location.map(|Location { lat, lon }| (lat, lon)).unzip();
        let (file, width, height) = (args.file.to_string_lossy(), import.width, import.height);
        json!({ "file": file, "width": width, "height": height, "lat": lat, "lon": lon, "taken": taken, "places": places }).to_string()
    } else {
        let (sketch, whereabouts) = (sketch(&import.photo)?, whereabouts(import.location, &places));
        format!(
            "{}: {}×{}{}\n{sketch}\n{whereabouts}",
            output::printable(args.file.display()),
            import.width,
            import.height,
            taken.map(|date| format!(", {date}")).unwrap_or_default()
        )
    };
    writeln!(io::stdout(), "{report}")?;
    Ok(ExitCode::SUCCESS)
}

/// Shows its progress on a terminal.
pub fn import(file: &Path) -> anyhow::Result<Import> {
    let mut bytes = Vec::new();
    File::open(file)?.take(jogak_photo::MAX_BYTES + 1).read_to_end(&mut bytes)?;
    let is_watched = io::stderr().is_terminal();
    let import = jogak_photo::import_watched(&bytes, &|done| {
        if is_watched {
            eprint!("\r{:3.0}%", done * 100.0);
        }
        true
    });
    if is_watched {
        eprint!("\r    \r");
    }
    Ok(import?)
}

fn sketch(photo: &Photo) -> anyhow::Result<String> {
    let scale = SKETCH_COLUMNS / f64::from(photo.width.max(photo.height));
    // A character is twice as high as it is wide.
    let [columns, rows] =
        [f64::from(photo.width), f64::from(photo.height) / 2.0].map(|side| (side * scale).ceil() as usize);
    let shades = Sample::of(&photo.jpeg)?.shades(columns, rows);
    let character = |shade: &u8| char::from(SHADES[usize::from(*shade) * SHADES.len() / 256]);
    let lines = shades.chunks(columns).map(|row| format!("  {}", row.iter().map(character).collect::<String>()));
    Ok(lines.collect::<Vec<_>>().join("\n"))
}

fn whereabouts(location: Option<Location>, places: &[Place]) -> String {
    let Some(Location { lat, lon }) = location else { return "no location".into() };
    let names: Vec<_> = places.iter().map(|place| format!("  {} / {}", place.ko, place.en)).collect();
    let names = if names.is_empty() { "  no known place is near".into() } else { names.join("\n") };
    format!("taken at {lat:.6}, {lon:.6}\n{names}")
}
