use crate::{
    Board, Clues, Hint, HintError, Line, Mark,
    crossing::crossing_hint,
    explain::line_hint,
    grid::Stopped,
    nearest::{nearest_solution, wrong_spots},
    propagation::propagate_until,
    refute::shortest_refutation,
    search::find_solutions,
};

/// A loose puzzle has no end of solutions, and a player keeps close to the latest few.
const SOLUTIONS_KEPT: usize = 8;

/// Gives the hints for one puzzle, and remembers what it had to work out for them.
#[derive(Debug, Clone)]
pub struct Tutor {
    puzzle: Clues,
    /// The latest first.
    solutions: Vec<Board>,
    /// What line logic makes of the clues alone.
    certain: Option<Board>,
    unsolvable: bool,
}

pub type Advice = jogak_game::Advice<Hint>;

impl From<Stopped> for HintError {
    fn from(Stopped: Stopped) -> Self {
        Self::OutOfTime
    }
}

impl Tutor {
    /// `known_solution` spares a search. It needs no crosses, and is ignored if it does not win.
    pub fn new(puzzle: Clues, known_solution: Option<Board>) -> Self {
        let known = known_solution.filter(|solution| puzzle.is_won_by(solution));
        let solutions = known.into_iter().map(|solution| solution.settled().in_palette(*puzzle.palette())).collect();
        Self { puzzle, solutions, certain: None, unsolvable: false }
    }

    /// The first mistake, else the first line that settles anything, else the crossing step, else stuck. With `auto_crosses`
    /// the line step counts the rest of each finished line as crossed.
    pub fn hint(&mut self, board: &Board, auto_crosses: bool, stop: &dyn Fn() -> bool) -> Result<Advice, HintError> {
        if (board.width(), board.height()) != (self.puzzle.width(), self.puzzle.height()) {
            return Err(HintError::WrongSize);
        }
        if self.puzzle.is_won_by(board) {
            return Ok(Advice::Solved);
        }
        if let Some(mistake) = self.mistake(board, stop)? {
            return Ok(Advice::Hint(mistake));
        }
        // Without a mistake, a finished line is as it looks in every solution that fits the board.
        let crossed = auto_crosses.then(|| with_auto_crosses(&self.puzzle, board));
        let seen = crossed.as_ref().unwrap_or(board);
        let hint =
            open_lines(&self.puzzle, seen).find_map(|line| line_hint(line, self.puzzle.clue(line), seen.line(line)));
        // In black and white, whatever a line rules out settles a cell.
        let crossing = || crossing_hint(&self.puzzle, seen);
        let hint = if self.puzzle.palette().is_plain() { hint } else { hint.or_else(crossing) };
        Ok(hint.map_or(Advice::Stuck, Advice::Hint))
    }

    /// The hint that a player gets. Automatic crosses count even when they are not shown, so that no
    /// hint is spent on them.
    pub fn advise(&mut self, board: &Board, deeper: bool, stop: &dyn Fn() -> bool) -> Result<Advice, HintError> {
        if deeper { self.deeper_hint(board, stop) } else { self.hint(board, true, stop) }
    }

    /// As [`Self::hint`] with automatic crosses, but where that is stuck, the cell whose other options
    /// line logic refutes soonest.
    pub fn deeper_hint(&mut self, board: &Board, stop: &dyn Fn() -> bool) -> Result<Advice, HintError> {
        match self.hint(board, true, stop)? {
            Advice::Stuck => {
                let hint = shortest_refutation(&self.puzzle, &with_auto_crosses(&self.puzzle, board), stop)?;
                Ok(hint.map_or(Advice::Stuck, Advice::Hint))
            }
            advice => Ok(advice),
        }
    }

    fn mistake(&mut self, board: &Board, stop: &dyn Fn() -> bool) -> Result<Option<Hint>, HintError> {
        let fits = |solution: &Board| wrong_spots(board, solution).next().is_none();
        if self.solutions.iter().any(fits) || fits(self.certain(stop)?) {
            return Ok(None);
        }
        if let Some(solution) = self.search(board, stop)? {
            self.remember(solution);
            return Ok(None);
        }
        let known = match self.solutions.iter().min_by_key(|solution| wrong_spots(board, solution).count()) {
            Some(solution) => solution.clone(),
            None => self.any_solution(stop)?,
        };
        let nearest = nearest_solution(&self.puzzle, board, known, stop);
        let mistake = wrong_spots(board, &nearest).next().map(|spot| Hint::Mistake { spot, mark: nearest[spot] });
        self.remember(nearest);
        Ok(mistake)
    }

    fn certain(&mut self, stop: &dyn Fn() -> bool) -> Result<&Board, HintError> {
        if self.certain.is_none() && !self.unsolvable {
            self.certain = propagate_until(&self.puzzle, stop)?.map(|propagation| propagation.board);
            self.unsolvable = self.certain.is_none();
        }
        self.certain.as_ref().filter(|_| !self.unsolvable).ok_or(HintError::NoSolution)
    }

    fn any_solution(&mut self, stop: &dyn Fn() -> bool) -> Result<Board, HintError> {
        let certain = self.certain(stop)?.clone();
        let solution = self.search(&certain, stop)?;
        self.unsolvable = solution.is_none();
        solution.ok_or(HintError::NoSolution)
    }

    fn search(&self, start: &Board, stop: &dyn Fn() -> bool) -> Result<Option<Board>, Stopped> {
        let mut found = Vec::new();
        find_solutions(&self.puzzle, start, 1, &mut found, stop)?;
        Ok(found.pop())
    }

    fn remember(&mut self, solution: Board) {
        self.solutions.retain(|known| *known != solution);
        self.solutions.insert(0, solution);
        self.solutions.truncate(SOLUTIONS_KEPT);
    }
}

/// The lines that have an unknown cell.
fn open_lines(puzzle: &Clues, board: &Board) -> impl Iterator<Item = Line> {
    puzzle.lines().filter(|&line| board.along(line).any(|mark| mark == Mark::Unknown))
}

fn with_auto_crosses(puzzle: &Clues, board: &Board) -> Board {
    let mut crossed = board.clone();
    for line in open_lines(puzzle, board).filter(|&line| puzzle.is_finished(board, line)) {
        for spot in (0..puzzle.length(line)).map(|index| line.spot(index)) {
            if crossed[spot] == Mark::Unknown {
                crossed[spot] = Mark::Crossed;
            }
        }
    }
    crossed
}
