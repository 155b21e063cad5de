//! The room in text.

use jogak_api::{Invite, Qr};
use jogak_puzzle::Level;
use jogak_room::{Award, Feat, Row, Scoreboard, SeatTotal, Stage};
use jogak_session::{Ending, Rank, Score};

use super::controls::HELP;
use crate::output::printable;

/// The margin that a camera needs, in modules.
const QUIET_ZONE: usize = 4;
const TIME_STEP_MS: u64 = 30_000;

pub fn invite(invite: &Invite, in_colour: bool) -> String {
    let Invite { url, address, code, .. } = invite;
    format!(
        "{url}\n\n{}\nScan it, or open {address} and type the code {code}. A TV shows the stage at {address}/tv.\n{HELP}\n",
        qr(&invite.qr, in_colour)
    )
}

/// Progress and time go in steps, so that a race prints a page and not a book.
pub fn standings(board: &Scoreboard) -> String {
    let doing = match &board.stage {
        Stage::Lobby => "waiting for guests".into(),
        Stage::Loading { .. } => "waiting for their pictures; Enter starts anyway".into(),
        Stage::Countdown { seconds } => format!("starting in {seconds}"),
        Stage::Playing => {
            let doing = &match (&board.joint, board.time_up.is_some()) {
                (Some(_), true) => "the picture is whole; naming the place".into(),
                (Some(joint), false) => format!("playing together, {}%", joint.percent / 10 * 10),
                (None, true) => "time is up; naming the place".into(),
                (None, false) => "playing".to_owned(),
            };
            let left = |at_ms: u64| at_ms.saturating_sub(board.clock_ms).next_multiple_of(TIME_STEP_MS) / 1_000;
            board.deadline_ms.map_or(doing.into(), |at_ms| format!("{doing}, under {} s left", left(at_ms)))
        }
        Stage::Finale(_) => return finale(board),
        Stage::Reveal(answer) => {
            let names = [&answer.subject, &answer.place].into_iter().flatten();
            names.fold("over".to_owned(), |line, name| format!("{line}, {}", printable(&name.en)))
        }
    };
    let lock = if board.locked { " (locked)" } else { "" };
    let mut lines = vec![format!("Round {} of {}: {doing}{lock}", board.round + 1, board.rounds)];
    lines.extend(board.rows.iter().map(|one| row(one, board.joint.is_some())));
    lines.extend(board.rows.iter().flat_map(|row| {
        row.guesses
            .iter()
            .filter(|guess| guess.refused.is_some())
            .map(|guess| format!("      {} typed {}", row.name, printable(&guess.text.en)))
    }));
    if board.round > 0 && board.is_ranked && !board.totals.is_empty() {
        lines.push("All rounds".into());
        lines.extend(board.totals.iter().map(|SeatTotal { name, total, .. }| {
            let Score { points, time_ms, .. } = total.score;
            format!("{:>4}  {name}: {points} points, {} cleared, {}", total.place, total.clears, seconds(time_ms))
        }));
    }
    lines.join("\n") + "\n"
}

fn row(row: &Row, is_joint: bool) -> String {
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
            let (points, picture) = (Score::of(&outcome, row.has_seen).points, outcome.picture_points);
            let split = outcome.place_points.map(|_| format!(" (picture {picture}, place {})", points - picture));
            format!("{points} points, {how}{}", split.unwrap_or_default())
        }
        None if is_joint => "at the board".into(),
        None => format!("{}%", row.percent / 10 * 10),
    };
    let level = if row.level == Level::Normal { String::new() } else { format!(" ({})", row.level.word()) };
    format!("{place:>4}  {}: {state}{level}{}", row.name, if row.online { "" } else { " (away)" })
}

/// From the last to the winner.
fn finale(board: &Scoreboard) -> String {
    let line = |SeatTotal { name, total, award, .. }: &SeatTotal| {
        let praise = award.map(praise).unwrap_or_default();
        match board.is_ranked {
            true => format!("{:>4}  {name}: {} points, {praise}\n", total.place, total.score.points),
            false => format!("      {name}: {praise}\n"),
        }
    };
    board.totals.iter().rev().fold("Finale\n".into(), |text: String, total| text + &line(total))
}

fn praise(Award { feat, figure }: Award) -> String {
    match feat {
        Feat::Comeback => format!("best comeback (places climbed: {figure})"),
        Feat::ClosestPin => format!("closest pin ({figure} km)"),
        Feat::QuickestPicture => format!("quickest picture ({figure} s)"),
        Feat::MostPlaces => format!("most places ({figure})"),
        Feat::FewestMoves => format!("fewest moves to a picture ({figure})"),
        Feat::MostMoves => format!("most moves ({figure})"),
        Feat::FarthestPin => format!("boldest pin ({figure} km)"),
        Feat::FirstTry => format!("places at the first try: {figure}"),
        Feat::NoHints => format!("pictures with no hint: {figure}"),
        Feat::BestRound => format!("a best round of {figure}"),
        Feat::Teamwork => format!("moves on the joint board: {figure}"),
        Feat::Company => "good company".into(),
    }
}

fn seconds(ms: u64) -> String {
    format!("{:.1} s", ms as f64 / 1e3)
}

/// Two modules to a character. The colours are set, because a camera needs dark on light.
fn qr(code: &Qr, in_colour: bool) -> String {
    let is_dark = |row: usize, col: usize| {
        let [row, col] = [row, col].map(|index| index.wrapping_sub(QUIET_ZONE));
        usize::from(row.max(col) < code.side && code.dark.contains(&(row * code.side + col)))
    };
    let (side, (begin, end)) =
        (code.side + 2 * QUIET_ZONE, if in_colour { ("\x1b[30;107m", "\x1b[0m") } else { ("", "") });
    let line = |row| (0..side).map(move |col| [' ', '▀', '▄', '█'][is_dark(row, col) + 2 * is_dark(row + 1, col)]);
    (0..side).step_by(2).flat_map(|row| begin.chars().chain(line(row)).chain(end.chars()).chain(['\n'])).collect()
}
