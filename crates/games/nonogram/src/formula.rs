//! A position as clauses, in the order encoding: besides the cells, there is a variable for "this block
//! starts here or earlier" at each place where that is open.

use batsat::{Lit, SolverInterface, lbool};

use crate::{
    Board, Clues, Colour, Line, Mark, Palette, Spot,
    placements::{Placements, Span},
};

/// The names of a puzzle's variables. The clauses themselves are in the solver.
pub(crate) struct Formula {
    width: usize,
    palette: Palette,
    /// "Has this colour", for each colour of each cell in reading order.
    cells: Vec<Lit>,
    truth: Lit,
}

struct Block {
    colour: Colour,
    span: Span,
    /// "Starts here or earlier", for each start but the last.
    started: Vec<Lit>,
    truth: Lit,
}

impl Block {
    fn starts_before(&self, cell: usize) -> Lit {
        match cell.checked_sub(self.span.first + 1) {
            Some(index) => self.started.get(index).copied().unwrap_or(self.truth),
            None => !self.truth,
        }
    }

    /// Its last cell lies before `cell`.
    fn ends_before(&self, cell: usize) -> Lit {
        self.starts_before((cell + 1).saturating_sub(self.span.length))
    }
}

impl Formula {
    /// About a quarter of the clauses that `known` takes. In black and white, that is its variables.
    pub fn size(puzzle: &Clues, known: &Board) -> usize {
        let spans = puzzle.lines().flat_map(|line| spans(puzzle, known, line));
        (known.marks().len() + spans.map(|span| span.last - span.first).sum::<usize>())
            * puzzle.palette().colours().len()
    }

    /// With no line's clue yet.
    pub fn new(sat: &mut impl SolverInterface, known: &Board) -> Self {
        let truth = variable(sat);
        sat.add_clause_reuse(&mut vec![truth]);
        let palette = *known.palette();
        let options =
            known.marks().iter().flat_map(|&mark| palette.colours().iter().map(move |&colour| (mark, colour)));
        let cells = options.map(|(mark, colour)| match mark {
            Mark::Unknown => variable(sat),
            _ if mark == Mark::Filled(colour) => truth,
            _ => !truth,
        });
        Self { width: known.width(), palette, cells: cells.collect(), truth }
    }

    /// The clue must fit what is `known`.
    pub fn add_line(&self, sat: &mut impl SolverInterface, puzzle: &Clues, known: &Board, line: Line) {
        let (truth, clue) = (self.truth, puzzle.clue(line));
        let block = |(span, colour): (Span, Colour)| Block {
            colour,
            span,
            started: (span.first..span.last).map(|_| variable(sat)).collect(),
            truth,
        };
        let colours = clue.iter().map(|block| block.colour);
        let blocks: Vec<_> = spans(puzzle, known, line).into_iter().zip(colours).map(block).collect();
        let mut clause = Vec::new();
        let mut implies = |[one, other]: [Lit; 2], conclusion| {
            clause.clear();
            clause.extend([!one, !other, conclusion]);
            sat.add_clause_reuse(&mut clause);
        };

        for block in &blocks {
            for pair in block.started.windows(2) {
                implies([pair[0], truth], pair[1]);
            }
            for cell in block.span.reach() {
                for (colour, has) in self.colours_at(line.spot(cell)) {
                    let covers = [block.starts_before(cell + 1), !block.ends_before(cell)];
                    implies(covers, if colour == block.colour { has } else { !has });
                }
            }
        }
        for (index, (left, right)) in blocks.iter().zip(blocks.iter().skip(1)).enumerate() {
            let gap = usize::from(clue[index].needs_gap_before(clue[index + 1]));
            for cell in right.span.first..=right.span.last {
                implies([right.starts_before(cell + 1), truth], left.ends_before(cell - gap));
            }
        }
        for gap in 0..=blocks.len() {
            let (left, right) = (blocks[..gap].last(), blocks.get(gap));
            let from = left.map_or(0, |left| left.span.first + left.span.length);
            for cell in from..right.map_or(puzzle.length(line), |right| right.span.last) {
                let past_left = left.map_or(truth, |left| left.ends_before(cell));
                let before_right = right.map_or(truth, |right| !right.starts_before(cell + 1));
                self.colours_at(line.spot(cell)).for_each(|(_, has)| implies([past_left, before_right], !has));
            }
        }
    }

    /// Reads the solution that `sat` has just found, and rules it out for the next search.
    pub fn take_solution(&self, sat: &mut impl SolverInterface) -> Board {
        let is_filled = |cell: Lit| sat.value_lit(cell) == lbool::TRUE;
        let height = self.cells.len() / self.palette.colours().len() / self.width;
        let mark =
            |spot| self.colours_at(spot).find(|&(_, has)| is_filled(has)).map(|(colour, _)| Mark::Filled(colour));
        let solution = Board::from_fn(self.width, height, |spot| mark(spot).unwrap_or(Mark::Crossed));
        // All solutions have as many cells of each colour, so any other must change one of these.
        let mut differs = self.cells.iter().filter(|&&cell| is_filled(cell)).map(|&cell| !cell).collect();
        sat.add_clause_reuse(&mut differs);
        solution.in_palette(self.palette)
    }

    fn colours_at(&self, spot: Spot) -> impl Iterator<Item = (Colour, Lit)> {
        let colours = self.palette.colours();
        colours.iter().copied().zip(self.cells[(spot.row * self.width + spot.col) * colours.len()..].iter().copied())
    }
}

fn variable(sat: &mut impl SolverInterface) -> Lit {
    Lit::new(sat.new_var_default(), true)
}

fn spans(puzzle: &Clues, known: &Board, line: Line) -> Vec<Span> {
    Placements::new(puzzle.clue(line), &known.line(line)).iter().flat_map(Placements::spans).collect()
}
