//! The boards that a game went through. None is the answer that giving up, or running out of time, shows.

use jogak_puzzle::{Puzzle, games::Still};

use crate::{Action, Entry, Refused, Session};

pub const MAX_FRAMES: usize = 120;

/// From the starting board to the player's last, and few enough for a short animation.
pub fn frames(puzzle: &Puzzle, log: &[Entry]) -> Result<Vec<Still>, Refused> {
    let log = own_part(log);
    let frame_after = |taken: usize| taken * (MAX_FRAMES - 1) / log.len();
    let mut session = Session::of(puzzle);
    let mut frames = vec![session.still()];
    for (taken, entry) in log.iter().enumerate() {
        session.take_at(entry.action.clone(), entry.at_ms)?;
        if frame_after(taken + 1) > frame_after(taken) {
            frames.push(session.still());
        }
    }
    frames.dedup();
    Ok(frames)
}

pub fn last_board(puzzle: &Puzzle, log: &[Entry]) -> Result<Still, Refused> {
    Ok(Session::of(puzzle).replayed(own_part(log), 0)?.still())
}

fn own_part(log: &[Entry]) -> &[Entry] {
    log.split(|entry| matches!(entry.action, Action::GiveUp | Action::OutOfTime)).next().unwrap_or(log)
}
