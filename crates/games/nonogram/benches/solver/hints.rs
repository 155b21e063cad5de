use std::time::Duration;

use anyhow::{Result, ensure};
use jogak_nonogram::{Advice, Board, Clues, Difficulty, Mark, Tutor, propagate};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;

use crate::{clock, table};

const SIDE: usize = 40;
const GAMES: usize = 50;

/// Noise has more blocks in a line than a drawing has, so its hints take longer.
const DENSITY: f64 = 0.65;

pub fn measure() -> Result<()> {
    let mut rng = Pcg64::seed_from_u64(1);
    let (mut times, mut games) = (Vec::new(), 0);
    while games < GAMES {
        let picture = noise(&mut rng, SIDE, DENSITY);
        if propagate(&Clues::of(&picture)?).is_some_and(|solved| solved.difficulty != Difficulty::Expert) {
            times.extend(play(&picture)?);
            games += 1;
        }
    }
    let [median, p99] = [50, 99].map(|percent| table::time(table::percentile(&times, percent)));
    let what = format!("line hint at {SIDE}×{SIDE}, {} hints", times.len());
    table::row(&what, "Jogak", &format!("median {median}, p99 {p99}"));
    Ok(())
}

pub fn noise(rng: &mut Pcg64, side: usize, density: f64) -> Board {
    Board::from_fn(side, side, |_| if rng.random_bool(density) { Mark::Filled } else { Mark::Crossed })
}

/// Takes every hint that there is, and gives the time of each.
fn play(picture: &Board) -> Result<Vec<Duration>> {
    let puzzle = Clues::of(picture)?;
    let mut board = puzzle.empty_board();
    let mut tutor = Tutor::new(puzzle, Some(picture.clone()));
    let mut times = Vec::new();
    loop {
        let (advice, time) = clock::timed(|| tutor.advise(&board, false, &|| false));
        let Advice::Hint(hint) = advice? else { break };
        hint.cells().into_iter().for_each(|(spot, mark)| board[spot] = mark);
        times.push(time);
    }
    ensure!(!times.is_empty(), "the puzzle gave no hint");
    Ok(times)
}
