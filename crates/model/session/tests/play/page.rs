//! Stands where the UI stands: numbers the batches and keeps the time.

use jogak_input::{Point, Pointer, PointerEvent, PointerKind, PointerType, Size};
use jogak_nonogram::{
    Clues,
    play::{self, Viewport},
};
use jogak_puzzle::games::{self, Content, Still};
use jogak_question::Question;
use jogak_session::{Batch, Entry, Input, Refused, Session, View};
use jogak_swap_puzzle::{Board, BoardView, Drag, Grid};

pub const HINT: Input = Input::Control(games::Control::Photo(jogak_swap_puzzle::Control::Hint));

pub struct Page {
    pub session: Session,
    pub view: View,
    pub t: f64,
    pub visible: bool,
    pub stage: Size,
    content: Content,
    question: Option<Question>,
    number: u32,
    seen: u32,
}

pub fn on_grid(control: play::Control) -> Input {
    Input::Control(games::Control::Nonogram(control))
}

pub fn hinted(hint: jogak_nonogram::Hint) -> jogak_session::Action {
    jogak_session::Action::Hinted(games::Hint::Nonogram(hint))
}

/// A nonogram's cells, without pencil marks.
pub fn marks(session: &Session) -> jogak_nonogram::Board {
    let Still::Nonogram(play::Still { cells: Some(cells), .. }) = session.still() else { panic!("not a nonogram") };
    cells
}

impl Page {
    pub fn open(content: Content, question: Option<Question>, stage: Size) -> Self {
        let mut session = Session::new(&content, question.clone());
        let view = View::updated(None, session.attach(1)).expect("a whole view");
        let mut page = Self { session, view, t: 0.0, visible: true, stage, content, question, number: 0, seen: 0 };
        page.send([]);
        page
    }

    /// A square board with cells of 100 pixels.
    pub fn photo(pieces: &[usize], question: Option<Question>) -> Self {
        let side = pieces.len().isqrt();
        let start = Board::new(Grid::new(side, side).expect("a grid"), pieces).expect("a board");
        let pixels = side as f64 * 100.0;
        let content = Content::Photo(jogak_swap_puzzle::Content::new(start, 1.0, Vec::new()));
        Self::open(content, question, Size { width: pixels, height: pixels })
    }

    /// A nonogram of the picture's clues.
    pub fn nonogram(picture: &[impl AsRef<str>], width: f64, height: f64) -> Self {
        let picture = jogak_nonogram::Board::from_rows(picture).expect("a picture");
        let content = play::Content::new(Clues::of(&picture).expect("clues"), Some(picture), None);
        Self::open(Content::Nonogram(content), None, Size { width, height })
    }

    /// The same puzzle, as a log alone rebuilds it.
    pub fn replay(&self, log: &[Entry], elapsed_ms: u64) -> Result<Session, Refused> {
        Session::new(&self.content, self.question.clone()).replayed(log, elapsed_ms)
    }

    /// Goes on with a session that is rebuilt from the log, as a relaunched app does.
    pub fn resume(&mut self) {
        self.session = self.replay(self.session.log(), self.view.elapsed_ms).expect("a log that replays");
        self.session.attach(1);
    }

    pub fn sheet(&self) -> &play::View {
        let games::View::Nonogram(sheet) = &self.view.board else { panic!("not a nonogram") };
        sheet
    }

    /// The middle of a nonogram's cell.
    pub fn spot(&self, row: usize, col: usize) -> (f64, f64) {
        let Viewport { cell, x, y, .. } = self.sheet().viewport;
        (x.origin + (col as f64 + 0.5) * cell, y.origin + (row as f64 + 0.5) * cell)
    }

    pub fn row(&self, row: usize) -> String {
        let width = self.sheet().viewport.x.cells;
        self.sheet().inks().to_text()[row * width..][..width].into()
    }

    pub fn batch(&mut self, inputs: impl IntoIterator<Item = Input>) -> Batch {
        self.number += 1;
        let Self { number, seen, t, stage, .. } = *self;
        let inputs = inputs.into_iter().collect();
        Batch { game: 1, number, seen, t, is_hidden: !self.visible, is_paused: false, stage, inputs }
    }

    pub fn deliver(&mut self, batch: &Batch) -> &View {
        if let Some(update) = self.session.handle(batch) {
            self.view = View::updated(Some(&self.view), update).expect("an update that fits the view");
            self.seen = batch.number;
        }
        &self.view
    }

    pub fn send(&mut self, inputs: impl IntoIterator<Item = Input>) -> &View {
        let batch = self.batch(inputs);
        self.deliver(&batch)
    }

    pub fn wait(&mut self, ms: f64) -> &View {
        self.t += ms;
        self.send([])
    }

    /// An event of the first finger.
    pub fn touch(&self, kind: PointerKind, x: f64, y: f64) -> PointerEvent {
        let pointer = Pointer { id: 1, device: PointerType::Touch };
        PointerEvent { kind, pointer, primary: true, buttons: 1, at: Point { x, y }, t: self.t }
    }

    pub fn drag(&mut self, from: (f64, f64), to: (f64, f64)) -> &View {
        let events = [self.touch(PointerKind::Down, from.0, from.1), self.touch(PointerKind::Up, to.0, to.1)];
        self.send(events.map(Input::from))
    }

    pub fn board(&self) -> &BoardView {
        &self.photo_view().board
    }

    pub fn held(&self) -> &Drag {
        &self.photo_view().drag
    }

    pub fn pieces(&self) -> Vec<u16> {
        self.board().pieces.iter().map(|piece| piece.0).collect()
    }

    fn photo_view(&self) -> &jogak_swap_puzzle::View {
        let games::View::Photo(view) = &self.view.board else { panic!("not a photo puzzle") };
        view
    }
}
