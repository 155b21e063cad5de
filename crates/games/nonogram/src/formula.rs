//! A position as clauses, in the order encoding: besides the cells, there is a variable for "this block
//! starts here or earlier" at each place where that is open.

use batsat::{Lit, SolverInterface, lbool};

use crate::{
    Board, Clues, Line, Mark,
    placements::{Placements, Span},
};

/// The names of a puzzle's variables. The clauses themselves are in the solver.
pub(crate) struct Formula {
    width: usize,
    /// "Is filled", in reading order.
    cells: Vec<Lit>,
    truth: Lit,
}

struct Block {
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
    /// About how many variables `known` takes. There are four clauses to each.
    pub fn size(puzzle: &Clues, known: &Board) -> usize {
        let spans = puzzle.lines().flat_map(|line| spans(puzzle, known, line));
        known.marks().len() + spans.map(|span| span.last - span.first).sum::<usize>()
    }

    /// With no line's clue yet.
    pub fn new(sat: &mut impl SolverInterface, known: &Board) -> Self {
        let truth = variable(sat);
        sat.add_clause_reuse(&mut vec![truth]);
        let cells = known.marks().iter().map(|mark| match mark {
            Mark::Unknown => variable(sat),
            Mark::Filled => truth,
            Mark::Crossed => !truth,
        });
        Self { width: known.width(), cells: cells.collect(), truth }
    }

    /// The clue must fit what is `known`.
    pub fn add_line(&self, sat: &mut impl SolverInterface, puzzle: &Clues, known: &Board, line: Line) {
        let truth = self.truth;
        let block =
            |span: Span| Block { span, started: (span.first..span.last).map(|_| variable(sat)).collect(), truth };
        let blocks: Vec<_> = spans(puzzle, known, line).into_iter().map(block).collect();
        let filled = |index| {
            let spot = line.spot(index);
            self.cells[spot.row * self.width + spot.col]
        };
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
                implies([block.starts_before(cell + 1), !block.ends_before(cell)], filled(cell));
            }
        }
        for (left, right) in blocks.iter().zip(blocks.iter().skip(1)) {
            for cell in right.span.first..=right.span.last {
                implies([right.starts_before(cell + 1), truth], left.ends_before(cell - 1));
            }
        }
        for gap in 0..=blocks.len() {
            let (left, right) = (blocks[..gap].last(), blocks.get(gap));
            let from = left.map_or(0, |left| left.span.first + left.span.length);
            for cell in from..right.map_or(puzzle.length(line), |right| right.span.last) {
                let past_left = left.map_or(truth, |left| left.ends_before(cell));
                let before_right = right.map_or(truth, |right| !right.starts_before(cell + 1));
                implies([past_left, before_right], !filled(cell));
            }
        }
    }

    /// Reads the solution that `sat` has just found, and rules it out for the next search.
    pub fn take_solution(&self, sat: &mut impl SolverInterface) -> Board {
        let is_filled = |cell: Lit| sat.value_lit(cell) == lbool::TRUE;
        let solution = Board::from_fn(self.width, self.cells.len() / self.width, |spot| {
            if is_filled(self.cells[spot.row * self.width + spot.col]) { Mark::Filled } else { Mark::Crossed }
        });
        // All solutions have as many filled cells, so any other must cross one of these.
        let mut differs = self.cells.iter().filter(|&&cell| is_filled(cell)).map(|&cell| !cell).collect();
        sat.add_clause_reuse(&mut differs);
        solution
    }
}

fn variable(sat: &mut impl SolverInterface) -> Lit {
    Lit::new(sat.new_var_default(), true)
}

fn spans(puzzle: &Clues, known: &Board, line: Line) -> Vec<Span> {
    Placements::new(puzzle.clue(line), &known.line(line)).iter().flat_map(Placements::spans).collect()
}
