//! Slow and plainly right answers, and the cases to ask them about.

use jogak_nonogram::{Block, Board, CRAYONS, Clue, Clues, Colour, Line, Mark, Palette, Rgb};
use rand::Rng;
use rand_pcg::Pcg64;

pub fn clue_of(marks: &[Mark]) -> Clue {
    let block = |run: &[Mark]| Some(Block { length: run.len() as u16, colour: run[0].colour()? });
    marks.chunk_by(|one, next| one == next).filter_map(block).collect()
}

pub fn fits(marks: &[Mark], solution: &[Mark]) -> bool {
    marks.iter().zip(solution).all(|(&mark, &right)| mark == Mark::Unknown || mark == right)
}

pub fn draw(clue: &[Block], starts: &[u16], length: usize) -> Vec<Mark> {
    let mut line = vec![Mark::Crossed; length];
    for (&start, &block) in starts.iter().zip(clue) {
        line[start.into()..][..block.cells()].fill(Mark::Filled(block.colour));
    }
    line
}

/// The block starts of every placement that fits, in order.
pub fn placements(clue: &[Block], marks: &[Mark]) -> Vec<Vec<u16>> {
    let mut begun = vec![(Vec::new(), 0)];
    for (index, &block) in clue.iter().enumerate() {
        let gap = u16::from(clue.get(index + 1).is_none_or(|next| next.colour == block.colour));
        let longer = begun.iter().flat_map(|(starts, from)| {
            (*from..(marks.len() as u16 + 1).saturating_sub(block.length))
                .map(move |start| ([&starts[..], &[start]].concat(), start + block.length + gap))
        });
        begun =
            longer.filter(|(starts, next)| fits(marks, &draw(&clue[..=index], starts, usize::from(*next)))).collect();
    }
    begun.into_iter().map(|(starts, _)| starts).filter(|starts| fits(marks, &draw(clue, starts, marks.len()))).collect()
}

/// What all the placements that fit agree on.
pub fn agreed(clue: &[Block], marks: &[Mark]) -> Option<Vec<Mark>> {
    let lines = placements(clue, marks).into_iter().map(|starts| draw(clue, &starts, marks.len()));
    lines.reduce(|one, other| one.iter().zip(other).map(|(&a, b)| if a == b { a } else { Mark::Unknown }).collect())
}

pub fn solutions(puzzle: &Clues) -> Vec<Board> {
    let mut boards = vec![puzzle.empty_board()];
    for (row, clue) in puzzle.rows().iter().enumerate() {
        let ways = placements(clue, &vec![Mark::Unknown; puzzle.width()]);
        let longer = boards.iter().flat_map(|board| {
            ways.iter().map(move |starts| {
                let line = draw(clue, starts, puzzle.width());
                Board::from_fn(puzzle.width(), puzzle.height(), |spot| {
                    if spot.row == row { line[spot.col] } else { board[spot] }
                })
                .in_palette(*puzzle.palette())
            })
        });
        let columns_fit = |board: &Board| {
            (0..puzzle.width())
                .map(Line::Column)
                .all(|line| !placements(puzzle.clue(line), &board.line(line)).is_empty())
        };
        boards = longer.filter(columns_fit).collect();
    }
    boards
}

/// Every line of `length` cells made of `marks`.
pub fn all_lines(length: usize, marks: &[Mark]) -> Vec<Vec<Mark>> {
    (0..length).fold(vec![Vec::new()], |lines, _| {
        lines.iter().flat_map(|line| marks.iter().map(move |&mark| [&line[..], &[mark]].concat())).collect()
    })
}

pub fn random_picture(rng: &mut Pcg64, width: usize, height: usize, density: f64) -> Board {
    Board::from_fn(width, height, |_| if rng.random_bool(density) { Mark::BLACK } else { Mark::Crossed })
}

/// Gives each filled cell one of so many colours.
pub fn in_colours(mut picture: Board, colours: usize, rng: &mut Pcg64) -> Board {
    for spot in picture.spots() {
        if colours > 1 && picture[spot].is_filled() {
            picture[spot] = Mark::Filled(Colour::ALL[rng.random_range(0..colours)]);
        }
    }
    picture.in_palette(palette(colours))
}

pub fn palette(colours: usize) -> Palette {
    Palette::new(Rgb::WHITE, &CRAYONS[..colours]).expect("few enough colours")
}

pub fn puzzle_of(picture: &Board) -> Clues {
    Clues::of(picture).expect("a picture's clues fit it")
}
