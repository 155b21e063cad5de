use std::{
    fs::File,
    io::{self, Read, Seek, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

use anyhow::{Context, bail, ensure};
use jogak_file::envelope::{self, Kind};
use jogak_puzzle::{Puzzle, builtin, games::Position};
use jogak_session::{Attempt, Outcome, Session, last_board};
use jogak_store::{FILE_NAME, Store};
use serde::Serialize;

use crate::output::printable;

/// List the puzzles and games in a data folder, a backup or a puzzle file. It changes nothing there
#[derive(clap::Args)]
pub struct Args {
    path: PathBuf,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Library {
    puzzles: Vec<PuzzleEntry>,
    games: Vec<GameEntry>,
}

#[derive(Serialize)]
struct PuzzleEntry {
    id: String,
    title: String,
    place: Option<String>,
    in_bin: bool,
}

#[derive(Serialize)]
struct GameEntry {
    puzzle: String,
    /// `None` for an owner who has given no name.
    player: Option<String>,
    moves: u32,
    hints: u32,
    /// `None` if the log cannot be replayed.
    board: Option<Position>,
    result: Option<ResultEntry>,
}

#[derive(Serialize)]
struct ResultEntry {
    cleared: bool,
    time_ms: u64,
    moves: u32,
    hints: u32,
    wrong_guesses: u32,
    points: u32,
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let library = read(&args.path).with_context(|| args.path.display().to_string())?;
    let mut out = io::stdout().lock();
    if args.json { writeln!(out, "{}", serde_json::to_string(&library)?) } else { describe(&mut out, &library) }?;
    Ok(ExitCode::SUCCESS)
}

/// A store is read from a copy, because opening one brings it up to date.
fn read(path: &Path) -> anyhow::Result<Library> {
    let copy = tempfile::tempdir()?;
    if path.is_dir() {
        ensure!(path.join(FILE_NAME).exists(), "the folder has no {FILE_NAME}");
        for name in [FILE_NAME.into(), format!("{FILE_NAME}-wal")].iter().filter(|name| path.join(name).exists()) {
            // Not `fs::copy`, which would keep a read-only file read-only.
            io::copy(&mut File::open(path.join(name))?, &mut File::create(copy.path().join(name))?)?;
        }
    } else {
        let (mut file, mut bytes) = (File::open(path)?, Vec::new());
        (&file).take(8).read_to_end(&mut bytes)?;
        match Kind::of(&bytes) {
            Some(Kind::Backup) => {
                file.rewind()?;
                envelope::unseal(Kind::Backup, file, File::create(copy.path().join(FILE_NAME))?)?;
            }
            Some(Kind::Puzzles) => {
                file.take(jogak_file::MAX_BYTES).read_to_end(&mut bytes)?;
                let puzzles =
                    jogak_file::read(&bytes)?.puzzles.into_iter().map(|listed| puzzle_entry(listed.puzzle, false));
                return Ok(Library { puzzles: puzzles.collect(), games: Vec::new() });
            }
            None => bail!("this is no data folder, backup or puzzle file of Jogak's"),
        }
    }
    list(&Store::open(copy.path())?)
}

fn list(store: &Store) -> anyhow::Result<Library> {
    let mut puzzles = Vec::new();
    for id in store.puzzle_ids()? {
        let in_bin = !store.is_on_shelf(&id)?;
        puzzles.extend(store.puzzle(&id)?.map(|puzzle| puzzle_entry(puzzle, in_bin)));
    }
    let games = store.every_attempt()?.into_iter().map(|attempt| game_entry(store, attempt));
    Ok(Library { puzzles, games: games.collect::<Result<_, _>>()? })
}

fn puzzle_entry(Puzzle { id, title, question, .. }: Puzzle, in_bin: bool) -> PuzzleEntry {
    PuzzleEntry { id: id.0, title: title.en, place: question.map(|question| question.place.en), in_bin }
}

fn game_entry(store: &Store, attempt: Attempt) -> anyhow::Result<GameEntry> {
    let puzzle = store
        .version(&attempt.table)?
        .or_else(|| builtin::find(&attempt.puzzle))
        .map(|puzzle| puzzle.at(attempt.level));
    let replayed = puzzle.zip(store.log(&attempt.id).ok()).and_then(|(puzzle, log)| {
        Some((Session::of(&puzzle).replayed(&log, 0).ok()?, last_board(&puzzle, &log).ok()?))
    });
    let so_far = replayed.as_ref().map(|(session, _)| (session.moves(), session.hints()));
    let (moves, hints) = attempt.end.map(|end| (end.outcome.moves, end.outcome.hints)).or(so_far).unwrap_or_default();
    let result = attempt.end.map(|end| {
        let Outcome { cleared, time_ms, wrong_guesses, .. } = end.outcome;
        ResultEntry { cleared, time_ms, moves, hints, wrong_guesses, points: end.outcome.points() }
    });
    let player = store.player(&attempt.player)?.and_then(|player| player.name);
    Ok(GameEntry {
        puzzle: attempt.puzzle.0,
        player,
        moves,
        hints,
        board: replayed.map(|(_, board)| board.position()),
        result,
    })
}

fn describe(out: &mut impl Write, Library { puzzles, games }: &Library) -> io::Result<()> {
    writeln!(out, "Puzzles: {}", puzzles.len())?;
    for PuzzleEntry { id, title, place, in_bin } in puzzles {
        let place = place.as_ref().map(|place| format!(", at {place}")).unwrap_or_default();
        writeln!(
            out,
            "  {}",
            printable(format_args!("{id}  {title}{place}{}", if *in_bin { " (in the bin)" } else { "" }))
        )?;
    }
    writeln!(out, "Games: {}", games.len())?;
    for GameEntry { puzzle, player, moves, hints, result, .. } in games {
        let state = match result {
            Some(ResultEntry { cleared, points, .. }) => {
                format!("{}, {points} points", if *cleared { "cleared" } else { "not cleared" })
            }
            None => "in progress".into(),
        };
        let player = player.as_deref().unwrap_or("(no name)");
        writeln!(out, "  {}", printable(format_args!("{puzzle}  {player}: {state}, {moves} moves, {hints} hints")))?;
    }
    Ok(())
}
