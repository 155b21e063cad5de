//! The room in text.

use jogak_api::Invite;
use jogak_nonogram::{Board, Mark, Spot};
use jogak_room::{Row, Scoreboard, SeatTotal, Stage};
use jogak_session::{Ending, Rank, Score};

use super::controls::HELP;
use crate::output::printable;

/// The margin that a camera needs, in modules.
const QUIET_ZONE: usize = 4;

pub fn invite(invite: &Invite, in_colour: bool) -> String {
    let Invite { url, address, code, .. } = invite;
    format!("{url}\n\n{}\nScan it, or open {address} and type the code {code}.\n{HELP}\n", qr(&invite.qr, in_colour))
}

/// Progress goes in tens, so that a race prints a page and not a book.
pub fn standings(board: &Scoreboard) -> String {
    let doing = match &board.stage {
        Stage::Lobby => "waiting for guests".into(),
        Stage::Loading { .. } => "waiting for their pictures; Enter starts anyway".into(),
        Stage::Countdown { seconds } => format!("starting in {seconds}"),
        Stage::Playing => "playing".into(),
        Stage::Reveal(answer) => {
            let names = [&answer.subject, &answer.place].into_iter().flatten();
            names.fold("over".to_owned(), |line, name| format!("{line}, {}", printable(&name.en)))
        }
    };
    let lock = if board.locked { " (locked)" } else { "" };
    let mut lines = vec![format!("Round {} of {}: {doing}{lock}", board.round + 1, board.rounds)];
    lines.extend(board.rows.iter().map(row));
    if board.round > 0 && !board.totals.is_empty() {
        lines.push("All rounds".into());
        lines.extend(board.totals.iter().map(|SeatTotal { name, total, .. }| {
            let Score { points, time_ms, .. } = total.score;
            format!("{:>4}  {name}: {points} points, {} cleared, {}", total.place, total.clears, seconds(time_ms))
        }));
    }
    lines.join("\n") + "\n"
}

fn row(row: &Row) -> String {
    let place = if let Some(Rank::Place(place)) = row.rank { place.to_string() } else { "-".into() };
    let state = match row.outcome {
        Some(outcome) => {
            let how = match outcome.ending() {
                Ending::Cleared => {
                    format!("{}, {} moves, {} hints", seconds(outcome.time_ms), outcome.moves, outcome.hints)
                }
                Ending::GaveUp => "gave up".into(),
                Ending::Missed => "place missed".into(),
                Ending::NotFinished => "not finished".into(),
            };
            format!("{} points, {how}", Score::of(&outcome, row.has_seen).points)
        }
        None => format!("{}%", row.percent / 10 * 10),
    };
    format!("{place:>4}  {}: {state}{}", row.name, if row.online { "" } else { " (away)" })
}

fn seconds(ms: u64) -> String {
    format!("{:.1} s", ms as f64 / 1e3)
}

/// Two modules to a character. The colours are set, because a camera needs dark on light.
fn qr(code: &Board, in_colour: bool) -> String {
    let is_dark = |row: usize, col: usize| {
        let spot = Spot { row: row.wrapping_sub(QUIET_ZONE), col: col.wrapping_sub(QUIET_ZONE) };
        usize::from(code.contains(spot) && code[spot] == Mark::Filled)
    };
    let (side, (begin, end)) =
        (code.width() + 2 * QUIET_ZONE, if in_colour { ("\x1b[30;107m", "\x1b[0m") } else { ("", "") });
    let line = |row| (0..side).map(move |col| [' ', '▀', '▄', '█'][is_dark(row, col) + 2 * is_dark(row + 1, col)]);
    (0..side).step_by(2).flat_map(|row| begin.chars().chain(line(row)).chain(end.chars()).chain(['\n'])).collect()
}
