use std::{
    hash::{BuildHasher, RandomState},
    path::{Path, PathBuf},
    process::ExitCode,
};

use anyhow::Context;
use jogak_file::{Jpeg, Listed, PuzzleFile};
use jogak_input::Crop;
use jogak_photo::Sample;
use jogak_puzzle::{Label, Puzzle, PuzzleId, games::Content};
use jogak_question::Question;
use jogak_swap_puzzle::{Board, Grid};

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
    let (photo, content) =
        cut(&args.image, Board::shuffled(args.grid, seed)).with_context(|| args.image.display().to_string())?;
    let title = args.title.as_deref().map_or_else(|| Label::new("Photo puzzle", "사진 퍼즐"), Label::typed);
    // With no id, the same arguments give the same file, and it is known by its content.
    let puzzle = Puzzle { question, ..Puzzle::new(PuzzleId(String::new()), title, content) };
    let file = jogak_file::write(&PuzzleFile {
        puzzles: vec![Listed { puzzle, photo: Some(photo), has_id: false }],
        set: None,
    })?;
    output::write(&args.out, &file)?;
    Ok(ExitCode::SUCCESS)
}

fn cut(image: &Path, start: Board) -> anyhow::Result<(Jpeg, Content)> {
    let jpeg = photo::import(image)?.photo.jpeg;
    let alike = Sample::of(&jpeg)?.look_alikes(Crop::WHOLE, start.grid());
    if !alike.is_empty() {
        output::warn(format_args!("{} pieces look alike, and will have a faint mark", alike.len()));
    }
    let photo = Jpeg::new(&jpeg)?;
    let content = Content::Photo(jogak_swap_puzzle::Content { start, aspect: photo.aspect(), alike });
    Ok((photo, content))
}
