use std::{
    hash::{BuildHasher, RandomState},
    path::{Path, PathBuf},
    process::ExitCode,
};

use anyhow::Context;
use jogak_parcel::{Game, Jpeg, Puzzle};
use jogak_photo::Sample;
use jogak_play::{Label, Question};
use jogak_tiles::{Board, Crop, Grid};

use crate::{output, photo};

/// Make a photo puzzle file
#[derive(clap::Args)]
pub struct Args {
    /// A photo in any format that the app takes
    image: PathBuf,
    /// Columns x rows, 2 to 12 each
    #[arg(long, default_value = "4x4")]
    grid: Grid,
    /// Where the photo was taken. Without it, the picture alone clears the puzzle
    #[arg(long, value_name = "TEXT")]
    place: Option<String>,
    /// Another name that counts as right; may be repeated
    #[arg(long, value_name = "TEXT", requires = "place")]
    alias: Vec<String>,
    /// Shown before the puzzle is played, so it should not tell the place
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// Gives the same shuffle every time
    #[arg(long)]
    seed: Option<u64>,
    #[arg(long, value_name = "OUT.jogak")]
    out: PathBuf,
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    output::refuse_input(&args.out, &args.image)?;
    let question = args.place.as_deref().map(|place| Question {
        place: Label::typed(place.trim()),
        aliases: args.alias.iter().map(|alias| alias.trim().into()).collect(),
        ..Question::default()
    });
    question.iter().try_for_each(Question::check)?;

    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()));
    let game = game(&args.image, Board::shuffled(args.grid, seed)).with_context(|| args.image.display().to_string())?;
    let title = args.title.as_deref().map_or_else(|| Label::new("Photo puzzle", "사진 퍼즐"), Label::typed);
    let file = jogak_parcel::write(&[Puzzle { title, credit: None, question, game }])?;
    output::write(&args.out, &file)?;
    Ok(ExitCode::SUCCESS)
}

fn game(image: &Path, start: Board) -> anyhow::Result<Game> {
    let jpeg = photo::import(image)?.photo.jpeg;
    let alike = Sample::of(&jpeg)?.look_alikes(Crop::WHOLE, start.grid());
    if !alike.is_empty() {
        eprintln!("jogak-cli: {} pieces look alike, and will have a faint mark", alike.len());
    }
    Ok(Game::Photo { photo: Jpeg::new(&jpeg)?, start, alike })
}
