use std::{
    io::{self, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

use anyhow::Context;
use jogak_nonogram::{Advice, Board, Hint, Mark, Palette, Reason, Spot, Tutor};
use serde_json::json;

use super::{board_file, picture, puzzle_file::Pick, watch::Timeout};

/// Give the hint that a position calls for: one mistake, or else one line
#[derive(clap::Args)]
pub struct Args {
    file: PathBuf,
    /// A text file with a row on each line: . unknown, # filled or a, b, c for colours, x crossed
    #[arg(long)]
    board: PathBuf,
    #[command(flatten)]
    timeout: Timeout,
    #[command(flatten)]
    pick: Pick,
    /// Print a line of JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let named = |path: &Path| path.display().to_string();
    let read = args.pick.open(&args.file).with_context(|| named(&args.file))?;
    let mut board = board_file::open(&args.board, &read.puzzle).with_context(|| named(&args.board))?;
    let mut tutor = Tutor::new(read.puzzle, read.goal);
    let advice = args.timeout.run(!args.json, |stop| tutor.hint(&board, false, stop));
    let advice = advice.with_context(|| named(&args.file))?;

    let changed = apply(&advice, &mut board);
    let mut out = io::stdout().lock();
    if args.json {
        writeln!(out, "{}", json!({ "kind": kind(&advice), "board": board.to_rows() }))?;
    } else {
        writeln!(
            out,
            "{}: {}\n{}",
            kind(&advice),
            explain(&advice, board.palette()),
            picture::position(&board, &changed)
        )?;
    }
    Ok(ExitCode::SUCCESS)
}

fn apply(advice: &Advice, board: &mut Board) -> Vec<Spot> {
    let Advice::Hint(hint) = advice else { return Vec::new() };
    let cells = hint.cells();
    for &(spot, mark) in &cells {
        board[spot] = mark;
    }
    cells.into_iter().map(|(spot, _)| spot).collect()
}

fn kind(advice: &Advice) -> &'static str {
    match advice {
        Advice::Hint(Hint::Mistake { .. }) => "mistake",
        Advice::Hint(Hint::Line { .. }) => "line",
        Advice::Hint(Hint::Crossing { .. }) => "crossing",
        Advice::Hint(Hint::Deeper { .. }) => "deeper",
        Advice::Stuck => "stuck",
        Advice::Solved => "solved",
    }
}

fn explain(advice: &Advice, palette: &Palette) -> String {
    let state = |mark| match mark {
        Mark::Filled(_) if palette.is_plain() => "filled".into(),
        Mark::Filled(colour) => format!("colour {}", colour.letter()),
        _ => String::from("empty"),
    };
    match *advice {
        Advice::Hint(Hint::Mistake { spot, mark }) => format!("{} should be {}.", picture::name(spot), state(mark)),
        Advice::Hint(Hint::Line { line, reason, .. }) => format!("in {line}, {}.", why(reason)),
        Advice::Hint(Hint::Crossing { line, ref ruled_out, .. }) => {
            let fact =
                |&(index, mark): &(usize, Mark)| format!("{} is not {}", picture::name(line.spot(index)), state(mark));
            format!("by the lines that cross {line}, {}.", Vec::from_iter(ruled_out.iter().map(fact)).join("; "))
        }
        Advice::Hint(Hint::Deeper { spot, mark, fails }) => {
            format!("{} is {}, or else {fails} cannot fit its clue.", picture::name(spot), state(mark))
        }
        Advice::Stuck => "No more cells can be determined. The puzzle needs more than line logic.".into(),
        Advice::Solved => "the filled cells satisfy every clue.".into(),
    }
}

fn why(reason: Reason) -> &'static str {
    match reason {
        Reason::Finished => "the filled cells already make the clue, so the rest are empty",
        Reason::OneWay => "the blocks fit in only one way",
        Reason::Overlap => "pushed to either end, a block covers these cells both times",
        Reason::OutOfReach => "no block can reach these cells",
        Reason::OverlapAndOutOfReach => {
            "pushed to either end, blocks cover some cells both times and never reach others"
        }
        Reason::TooSmall => "these gaps are too small for any block that could get there",
        Reason::EveryWay { .. } => "every way to place the blocks agrees on these cells",
    }
}
