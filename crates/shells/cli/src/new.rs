use std::{
    hash::{BuildHasher, RandomState},
    path::{Path, PathBuf},
    process::ExitCode,
};

use anyhow::{Context, ensure};
use jogak_file::{Jpeg, Listed, PuzzleFile};
use jogak_input::Crop;
use jogak_photo::{Import, Sample};
use jogak_puzzle::{Day, Label, Puzzle, PuzzleId, games::Content};
use jogak_question::{Answers, Ask, Question, QuestionForm, Spot};
use jogak_swap_puzzle::{Board, Grid};

use crate::{output, photo};

/// Make a photo puzzle file, or a set from several photos
#[derive(clap::Args)]
pub struct Args {
    /// Photos in any format that the app takes. Their rounds are in date order
    #[arg(required = true, value_name = "IMAGE")]
    images: Vec<PathBuf>,
    /// Columns x rows, 2 to 20 each
    #[arg(long, default_value = "4x4")]
    grid: Grid,
    /// Where the photo was taken. Without it or --ask, the picture alone clears the puzzle
    #[arg(long, value_name = "TEXT")]
    place: Option<String>,
    /// Another name that counts as right; may be repeated
    #[arg(long, value_name = "TEXT", requires = "place")]
    alias: Vec<String>,
    /// Ask for the place that each photo's GPS gives: typed, choices or pin
    #[arg(long, value_name = "WAY", value_parser = way)]
    ask: Option<Ask>,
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
    ensure!(args.images.len() <= jogak_file::MAX_PUZZLES, "a set has at most {} photos", jogak_file::MAX_PUZZLES);
    args.images.iter().try_for_each(|image| output::refuse_input(&args.out, image))?;
    Answers::new(args.place.iter().chain(&args.alias).map(|name| name.trim()))?;

    let import = |image: &Path| photo::import(image).with_context(|| image.display().to_string());
    let mut photos = args.images.iter().map(|image| Ok((image, import(image)?))).collect::<anyhow::Result<Vec<_>>>()?;
    photos.sort_by_key(|(_, import)| Import::date_order(import.taken));
    let forms = Vec::from_iter(photos.iter().map(|(_, import)| form(args, import)));
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()));

    let mut puzzles = Vec::new();
    for (index, (image, import)) in photos.iter().enumerate() {
        let question = jogak_places::question(&forms, index);
        if args.ask.is_some() && question.as_ref().map(Question::ask) != args.ask {
            let outcome = if question.is_some() { "its place is to be typed" } else { "it asks nothing" };
            output::warn(format_args!("{}: its GPS is missing or names no place, so {outcome}", image.display()));
        }
        let start = Board::shuffled(args.grid, seed.wrapping_add(index as u64));
        let (photo, content) = cut(&import.photo.jpeg, start).with_context(|| image.display().to_string())?;
        let title = match &args.title {
            Some(title) => Label::typed(title),
            None if photos.len() == 1 => Label::new("Photo puzzle", "사진 퍼즐"),
            None => Day::span(photos.iter().filter_map(|(_, import)| import.day()))
                .unwrap_or_else(|| Label::new("Photo set", "사진 세트")),
        };
        // With no id, the same arguments give the same file, and it is known by its content.
        let puzzle = Puzzle { question, date: import.day(), ..Puzzle::new(PuzzleId(String::new()), title, content) };
        puzzles.push(Listed { puzzle, photo: Some(photo), has_id: false });
    }
    if puzzles.iter().any(|listed| listed.puzzle.pin().is_some()) {
        output::warn("the file holds where its photos were taken, to about 1 km");
    }
    output::write(&args.out, &jogak_file::write(&PuzzleFile { puzzles, set: None })?)?;
    Ok(ExitCode::SUCCESS)
}

fn way(word: &str) -> Result<Ask, &'static str> {
    serde_json::from_value(word.into()).map_err(|_| "it must be typed, choices or pin")
}

/// The GPS is used only with `--ask`.
fn form(args: &Args, import: &Import) -> QuestionForm {
    let spot = args.ask.and(import.location).map(|at| Spot::new(at.lat, at.lon));
    let suggested = || Some(jogak_places::suggest(spot?.lat(), spot?.lon()).into_iter().next()?.place.en);
    let place = args.place.clone().or_else(suggested).unwrap_or_default();
    QuestionForm {
        ask: args.ask.unwrap_or_default(),
        place,
        aliases: args.alias.clone(),
        spot,
        ..QuestionForm::default()
    }
}

fn cut(jpeg: &[u8], start: Board) -> anyhow::Result<(Jpeg, Content)> {
    let alike = Sample::of(jpeg)?.look_alikes(Crop::WHOLE, start.grid());
    if !alike.is_empty() {
        output::warn(format_args!("{} pieces look alike, and will have a faint mark", alike.len()));
    }
    let photo = Jpeg::new(jpeg)?;
    let content = Content::Photo(jogak_swap_puzzle::Content::new(start, photo.aspect(), alike));
    Ok((photo, content))
}
