use std::time::Duration;

use anyhow::{Result, ensure};
use jogak_nonogram::{Advice, Board, CRAYONS, Clues, Colour, Difficulty, Mark, Palette, Rgb, Tutor, propagate};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;

use crate::{clock, table};

const SIDE: usize = 40;
const GAMES: usize = 50;

/// Noise has more blocks in a line than a drawing has, so its hints take longer.
const DENSITY: f64 = 0.65;
const COLOUR_DENSITY: f64 = 0.75;

pub fn measure(colours: usize) -> Result<()> {
    let mut rng = Pcg64::seed_from_u64(1);
    let (mut times, mut games) = (Vec::new(), 0);
    while games < GAMES {
        let picture = if colours == 1 { noise(&mut rng, SIDE, DENSITY) } else { colour_noise(&mut rng, colours)? };
        if propagate(&Clues::of(&picture)?).is_some_and(|solved| solved.difficulty != Difficulty::Expert) {
            times.extend(play(&picture)?);
            games += 1;
        }
    }
    let [median, p99] = [50, 99].map(|percent| table::time(table::percentile(&times, percent)));
    let what = format!("hint at {SIDE}×{SIDE}, colours: {colours}, {} hints", times.len());
    table::row(&what, "Jogak", &format!("median {median}, p99 {p99}"));
    Ok(())
}

pub fn noise(rng: &mut Pcg64, side: usize, density: f64) -> Board {
    Board::from_fn(side, side, |_| if rng.random_bool(density) { Mark::BLACK } else { Mark::Crossed })
}

fn colour_noise(rng: &mut Pcg64, colours: usize) -> Result<Board> {
    let mark = |_| {
        if rng.random_bool(COLOUR_DENSITY) {
            Mark::Filled(Colour::ALL[rng.random_range(0..colours)])
        } else {
            Mark::Crossed
        }
    };
    Ok(Board::from_fn(SIDE, SIDE, mark).in_palette(Palette::new(Rgb::WHITE, &CRAYONS[..colours])?))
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
