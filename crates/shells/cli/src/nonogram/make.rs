use std::{
    io::{self, Write},
    num::NonZeroUsize,
    path::PathBuf,
    process::ExitCode,
};

use anyhow::Context;
use jogak_input::Crop;
use jogak_nonogram::{Clues, MAX_COLOURS};
use jogak_nonogram_files::FilePuzzle;
use jogak_nonogram_maker::{Options, Pixels, Rendering, Size};
use serde_json::json;

use super::{picture, puzzle_file::Output};
use crate::{output, photo};

/// Make a puzzle that line logic solves from the middle of a photo
#[derive(clap::Args)]
pub struct Args {
    /// A photo in any format that the app takes
    image: PathBuf,
    /// Width x height, 5 to 60 each
    #[arg(long, default_value = "30x30")]
    size: Size,
    /// Up to this many colours besides the background, 1 to 12
    #[arg(long, visible_alias = "colors", value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=MAX_COLOURS as i64))]
    colours: u8,
    /// A point on the subject, across and down the crop from 0 to 1
    #[arg(long, value_name = "X,Y", value_parser = point)]
    subject: Option<[f32; 2]>,
    /// From -1, lighter, to 1, bolder
    #[arg(long, default_value_t = 0.0, allow_negative_numbers = true, value_parser = weight)]
    weight: f32,
    /// Which of the three or four renderings, best first
    #[arg(long, value_name = "N", default_value = "1")]
    rendering: NonZeroUsize,
    /// Written into the file
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// The format follows its extension: .non, .xml, or .html to print
    #[arg(long, value_name = "OUT.non", value_parser = Output::parser())]
    out: Output,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    output::refuse_input(&args.out.path, &args.image)?;
    let renderings = render(args).with_context(|| args.image.display().to_string())?;
    let (number, count) = (args.rendering.get(), renderings.len());
    let Rendering { board, changed, .. } = renderings.get(number - 1).with_context(|| {
        format!("{}: there is no rendering {number}: the picture gives {count}", args.image.display())
    })?;
    args.out.write(&FilePuzzle {
        title: args.title.clone(),
        goal: Some(board.clone()),
        ..FilePuzzle::new(Clues::of(board)?)
    })?;

    let file = args.out.path.to_string_lossy();
    let report = if args.json {
        let (width, height) = (board.width(), board.height());
        json!({ "file": file, "width": width, "height": height, "goal": board.to_rows(), "colours": picture::colours(board.palette()), "changed": changed, "renderings": count })
            .to_string()
    } else {
        let drawn = picture::solution(board);
        format!("{file}: {}, rendering {number} of {count}; cells changed by repair: {changed}\n{drawn}", args.size)
    };
    writeln!(io::stdout(), "{report}")?;
    Ok(ExitCode::SUCCESS)
}

fn render(args: &Args) -> anyhow::Result<Vec<Rendering>> {
    let photo = photo::import(&args.image)?.photo;
    let crop = Crop::WHOLE.shaped(args.size.aspect(), f64::from(photo.width) / f64::from(photo.height));
    let part = jogak_photo::cut_pixels(&photo.jpeg, crop)?;
    let pixels = Pixels { width: part.width(), height: part.height(), rgb: &part };
    Ok(jogak_nonogram_maker::render(
        pixels,
        args.size,
        &Options { subject: args.subject, weight: args.weight, colours: args.colours.into(), closes_in: false },
    )?)
}

fn point(text: &str) -> Result<[f32; 2], &'static str> {
    let part = |text: &str| text.trim().parse().ok().filter(|part| (0.0..=1.0).contains(part));
    let parts = text.split_once(',').and_then(|(x, y)| Some([part(x)?, part(y)?]));
    parts.ok_or("a point is two numbers from 0 to 1, such as 0.5,0.4")
}

fn weight(text: &str) -> Result<f32, &'static str> {
    text.parse().ok().filter(|weight| (-1.0..=1.0).contains(weight)).ok_or("a weight is a number from -1 to 1")
}
