use jogak_api::{Calls, Fault};
use jogak_app::App;
use jogak_input::{Point, Pointer, PointerEvent, PointerKind, PointerType, Size};
use jogak_nonogram::play::{self, Viewport};
use jogak_puzzle::games;
use jogak_session::{Batch, HintReply, Input, OpenGame, Phase, View};
use jogak_swap_puzzle::{Board, BoardView, Cell, Layout};

pub const HINT: Input = Input::Control(games::Control::Photo(jogak_swap_puzzle::Control::Hint));

pub fn on_grid(control: play::Control) -> Input {
    Input::Control(games::Control::Nonogram(control))
}

/// Stands where the UI stands: numbers the batches and keeps the time.
pub struct Page<'a> {
    app: &'a App,
    pub game: OpenGame,
    pub view: View,
    pub is_paused: bool,
    number: u32,
    seen: u32,
    t: f64,
    expected: Option<Fault>,
}

/// What a player would miss if it were lost.
#[derive(Debug, PartialEq)]
pub struct State {
    board: String,
    elapsed_ms: u64,
    moves_and_hints: (u32, u32),
    can_undo_and_redo: (bool, bool),
}

impl<'a> Page<'a> {
    pub fn load(app: &'a App, game: OpenGame) -> Self {
        let (view, is_paused) = (View::updated(None, game.update.clone()).unwrap(), game.is_paused);
        let mut page = Self { app, game, view, is_paused, number: 0, seen: 0, t: 0.0, expected: None };
        page.send([]);
        page
    }

    pub fn send(&mut self, inputs: impl IntoIterator<Item = Input>) -> &mut Self {
        self.number += 1;
        let Self { number, seen, t, is_paused, .. } = *self;
        let (stage, inputs) = (Size { width: 900.0, height: 900.0 }, inputs.into_iter().collect());
        match self.app.play(&Batch {
            game: self.game.number,
            number,
            seen,
            t,
            is_hidden: false,
            is_paused,
            stage,
            inputs,
        }) {
            Ok(update) => (self.view, self.seen) = (View::updated(Some(&self.view), update).unwrap(), number),
            Err(fault) => assert_eq!(Some(fault), self.expected),
        }
        self
    }

    /// The writer's news may reach any batch, or none.
    pub fn despite(&mut self, fault: Fault) -> &mut Self {
        self.expected = Some(fault);
        self
    }

    pub fn wait(&mut self, ms: f64) -> &mut Self {
        self.t += ms;
        self.send([])
    }

    /// As a page does, it reports each second.
    pub fn think(&mut self, seconds: u32) -> &mut Self {
        (0..seconds).fold(self, |page, _| page.wait(1_000.0))
    }

    pub fn state(&self) -> State {
        let View { elapsed_ms, moves, hints, can_undo, can_redo, .. } = self.view;
        let board = match &self.view.board {
            games::View::Photo(photo) => format!("{:?}", photo.board.pieces),
            games::View::Nonogram(sheet) => sheet.inks().to_text() + &sheet.marks.numbers,
        };
        State { board, elapsed_ms, moves_and_hints: (moves, hints), can_undo_and_redo: (can_undo, can_redo) }
    }

    pub fn sheet(&self) -> &play::View {
        let games::View::Nonogram(sheet) = &self.view.board else { panic!("not a nonogram") };
        sheet
    }

    pub fn row(&self, row: usize) -> String {
        let width = self.sheet().viewport.x.cells;
        self.sheet().inks().to_text()[row * width..][..width].into()
    }

    /// From one `(row, column)` of a nonogram to another.
    pub fn stroke(&mut self, from: (u8, u8), to: (u8, u8)) -> &mut Self {
        let Viewport { cell, x, y, .. } = self.sheet().viewport;
        let layout = Layout { origin: Point { x: x.origin, y: y.origin }, cell: Size { width: cell, height: cell } };
        self.drag([from, to].map(|(row, col)| middle(layout, col.into(), row.into())))
    }

    /// Taps each filled cell of the picture.
    pub fn paint(&mut self, picture: &[&str]) -> &mut Self {
        for (line, row) in picture.iter().zip(0..) {
            for (cell, col) in line.chars().zip(0..).filter(|&(cell, _)| !".x".contains(cell)) {
                if let Some(colour) = jogak_nonogram::Colour::from_letter(cell) {
                    let pick = jogak_nonogram::play::Control::Colour(colour);
                    self.send([Input::Control(games::Control::Nonogram(pick))]);
                }
                self.stroke((row, col), (row, col));
            }
        }
        self
    }

    pub fn hint(&mut self, deeper: bool) -> Result<HintReply, Fault> {
        let reply = self.app.hint(self.game.number, deeper);
        self.send([]);
        reply
    }

    pub fn photo(&self) -> &BoardView {
        let games::View::Photo(photo) = &self.view.board else { panic!("not a photo puzzle") };
        &photo.board
    }

    /// Makes a move that brings a photo puzzle nearer to whole.
    pub fn move_homeward(&mut self) -> &mut Self {
        let &BoardView { grid, layout, ref pieces, .. } = self.photo();
        let pieces: Vec<usize> = pieces.iter().map(|piece| piece.0.into()).collect();
        let step = Board::new(grid, &pieces).unwrap().homeward_move().expect("a piece out of place");
        let at = |cell: Cell| middle(layout, grid.position(cell).0, grid.position(cell).1);
        self.drag([step.grabbed, step.target].map(at))
    }

    /// Moves until the picture is whole.
    pub fn assemble(&mut self) -> &mut Self {
        while self.view.phase == Phase::Playing {
            self.move_homeward();
        }
        self
    }

    pub fn guess(&mut self, place: &str) -> &mut Self {
        self.send([Input::Guess(place.into())])
    }

    pub fn is_cleared(&self) -> bool {
        matches!(self.view.phase, Phase::Over { outcome, .. } if outcome.cleared)
    }

    fn drag(&mut self, [from, to]: [Point; 2]) -> &mut Self {
        let (pointer, t) = (Pointer { id: 1, device: PointerType::Touch }, self.t);
        let event = |(kind, at)| Input::from(PointerEvent { kind, pointer, primary: true, buttons: 1, at, t });
        self.send([(PointerKind::Down, from), (PointerKind::Up, to)].map(event))
    }
}

fn middle(Layout { origin, cell }: Layout, col: i16, row: i16) -> Point {
    Point { x: origin.x + (f64::from(col) + 0.5) * cell.width, y: origin.y + (f64::from(row) + 0.5) * cell.height }
}
