use std::cell::Cell;

use batsat::{Callbacks, ClauseKind, Lit, Solver, SolverInterface, SolverOpts, lbool};

use crate::{Board, Clues, finds::Finds, formula::Formula, grid::Stopped};

/// A larger formula would take more memory than a phone can spare.
const MOST_VARIABLES: usize = 100_000;

/// About as many line solves as it takes to write a variable's clauses.
const SOLVES_PER_VARIABLE: u64 = 10;

/// The clauses learnt in a turn. Turns grow from the first length to the second, since each begins
/// with a restart. The solver's allowance of learnt clauses grows only within a turn.
const TURN_CLAUSES: [u64; 2] = [100, 5_000];

/// Searches with a SAT solver, whose learnt clauses spare it the same dead end in other surroundings.
pub(crate) struct SatSearch<'a> {
    puzzle: &'a Clues,
    known: Board,
    sat: Solver<Turn<'a>>,
    size: Option<usize>,
    /// Written at the first turn, which most searches do not last until.
    formula: Option<Formula>,
}

impl<'a> SatSearch<'a> {
    /// Line logic must have stalled on `known`.
    pub fn new(puzzle: &'a Clues, known: Board, stop: &'a dyn Fn() -> bool) -> Self {
        let sat = Solver::new(SolverOpts::default(), Turn { stop, stopped: Cell::new(false), clauses_left: 0 });
        let size = Some(Formula::size(puzzle, &known)).filter(|&size| size <= MOST_VARIABLES);
        Self { puzzle, known, sat, size, formula: None }
    }

    /// Goes on until it has done the work of so many line solves in all. Gives whether the search
    /// is over: `finds` is full, or has all that there is.
    pub fn catch_up(&mut self, solves: u64, finds: &mut Finds) -> Result<bool, Stopped> {
        let Some(size) = self.size else { return Ok(finds.is_full()) };
        while !finds.is_full() && size as u64 * SOLVES_PER_VARIABLE + self.sat.num_propagations() < solves {
            let formula = match &self.formula {
                Some(formula) => formula,
                None => self.formula.insert(write(&mut self.sat, self.puzzle, &self.known)?),
            };
            self.sat.cb_mut().clauses_left = self.sat.num_conflicts().clamp(TURN_CLAUSES[0], TURN_CLAUSES[1]);
            let outcome = self.sat.solve_limited(&[]);
            if self.sat.cb().stopped.get() {
                return Err(Stopped);
            } else if outcome == lbool::FALSE {
                return Ok(true);
            } else if outcome == lbool::TRUE {
                finds.keep(formula.take_solution(&mut self.sat));
            }
        }
        Ok(finds.is_full())
    }
}

fn write(sat: &mut Solver<Turn>, puzzle: &Clues, known: &Board) -> Result<Formula, Stopped> {
    let formula = Formula::new(sat, known);
    for line in puzzle.lines() {
        if sat.cb().is_stopped() {
            return Err(Stopped);
        }
        formula.add_line(sat, puzzle, known, line);
    }
    Ok(formula)
}

/// The solver asks before each guess whether its turn is over.
struct Turn<'a> {
    stop: &'a dyn Fn() -> bool,
    /// It asks again on its way out, and `stop` need not say yes twice.
    stopped: Cell<bool>,
    clauses_left: u64,
}

impl Turn<'_> {
    fn is_stopped(&self) -> bool {
        self.stopped.set(self.stopped.get() || (self.stop)());
        self.stopped.get()
    }
}

impl Callbacks for Turn<'_> {
    fn on_new_clause(&mut self, _: &[Lit], _: ClauseKind) {
        self.clauses_left = self.clauses_left.saturating_sub(1);
    }

    fn stop(&self) -> bool {
        self.clauses_left == 0 || self.is_stopped()
    }
}
