use jogak_input::{Key, Point, Pointer, PointerEvent, PointerKind, PointerType, Size};
use jogak_nonogram::{
    Board, Clues, Line, Mark, Spot,
    play::{self, ClueNumber, Ink, Viewport},
};
use jogak_puzzle::{
    Label, PictureId, Puzzle, PuzzleId,
    games::{self, Content},
};
use jogak_question::Question;
use jogak_room::{
    Connection, Guest, GuestMessage, HostMessage, Memory, Refusal, Room, RoomChange, RoomCommand, RoomError, Round,
    Row, Stage,
};
use jogak_session::{Action, Batch, Input, Outcome, View};
use jogak_swap_puzzle::{Cell, Grid, Move};

pub const PLACE: &str = "Gyeongbokgung";
/// Solves [`photo`].
pub const SWAP: Action = swap(0, 3);
/// The same by keyboard. The first key only shows the cursor.
pub const SWAP_KEYS: [Key; 5] = [Key::Left, Key::Press, Key::Right, Key::Down, Key::Press];
pub const HINT: Input = Input::Control(games::Control::Photo(jogak_swap_puzzle::Control::Hint));
pub const TICK: Action =
    Action::Board(games::Action::Nonogram(play::Action::Tick(ClueNumber { line: Line::Row(0), index: 0 })));
const GALLOWS: [&str; 3] = ["###", "#..", "#.."];

pub const fn swap(grabbed: u16, target: u16) -> Action {
    Action::Board(games::Action::Photo(jogak_swap_puzzle::Action::Move(Move {
        grabbed: Cell(grabbed),
        target: Cell(target),
    })))
}

pub fn fill(spots: Vec<Spot>) -> Action {
    Action::Board(games::Action::Nonogram(play::Action::Paint { ink: Ink::BLACK, spots }))
}

pub fn photo() -> Round {
    let start = jogak_swap_puzzle::Board::new(Grid::new(2, 2).unwrap(), &[3, 1, 2, 0]).unwrap();
    let content = Content::Photo(jogak_swap_puzzle::Content::new(start, 1.0, Vec::new()));
    let question = Some(Question { place: Label::typed(PLACE), ..Question::default() });
    Round::new(Puzzle { question, ..puzzle("palace", content) }, PictureId("first".into()))
}

pub fn nonogram() -> Round {
    let solution = Board::from_rows(&GALLOWS).unwrap().settled();
    let content = play::Content::new(Clues::of(&solution).unwrap(), Some(solution), Some(Label::typed("Gallows")));
    Round::new(puzzle("gallows", Content::Nonogram(content)), PictureId("second".into()))
}

/// Solves [`nonogram`].
pub fn whole_picture() -> Action {
    let solution = Board::from_rows(&GALLOWS).unwrap();
    fill(solution.spots().filter(|&spot| solution[spot] == Mark::BLACK).collect())
}

/// With a question.
pub fn photo_of(side: usize, pieces: Option<&[usize]>) -> Round {
    let grid = Grid::new(side, side).unwrap();
    let start = pieces.map_or_else(
        || jogak_swap_puzzle::Board::shuffled(grid, 1),
        |pieces| jogak_swap_puzzle::Board::new(grid, pieces).unwrap(),
    );
    let content = Content::Photo(jogak_swap_puzzle::Content::new(start, 1.0, Vec::new()));
    Round::new(Puzzle { content, ..photo().puzzle }, PictureId("first".into()))
}

pub fn nonogram_of(solution: Board) -> Round {
    let content = play::Content::new(Clues::of(&solution).unwrap(), Some(solution.settled()), None);
    Round::new(puzzle("gallows", Content::Nonogram(content)), PictureId("second".into()))
}

fn puzzle(name: &str, content: Content) -> Puzzle {
    Puzzle {
        picture: Some(PictureId(format!("{name}.jpg"))),
        ..Puzzle::new(PuzzleId(name.into()), Label::typed(name), content)
    }
}

/// The results that the room has yet to have saved.
pub fn take_results(room: &mut Room) -> Vec<Outcome> {
    let result = |change| if let RoomChange::Game { tail, .. } = change { tail.outcome } else { None };
    room.take_changes().into_iter().filter_map(result).collect()
}

/// A guest's page and its connection.
pub struct Phone {
    pub guest: Guest,
    pub connection: Connection,
    /// All that it was ever sent, as JSON.
    pub heard: String,
    /// The page's clock.
    pub t: f64,
    batches: u32,
    shown: Option<u32>,
}

impl Phone {
    pub fn join(room: &mut Room, name: &str) -> Self {
        Self::join_on(Connection::default(), room, name)
    }

    pub fn join_on(connection: Connection, room: &mut Room, name: &str) -> Self {
        let mut phone = Self::open(connection, room, Memory::new(format!("{name:-<16}")));
        phone.guest.join(name.into());
        phone.sync(room);
        phone
    }

    pub fn watch(room: &mut Room, key: &str) -> Self {
        Self::of(Guest::watching(Memory::new(format!("{key:-<16}"))), Connection::default(), room)
    }

    pub fn open(connection: Connection, room: &mut Room, memory: Memory) -> Self {
        Self::of(Guest::new(memory), connection, room)
    }

    fn of(guest: Guest, connection: Connection, room: &mut Room) -> Self {
        let mut phone = Self { guest, connection, heard: String::new(), t: 0.0, batches: 0, shown: None };
        phone.guest.connect();
        phone.sync(room);
        phone
    }

    pub fn drop_out(&mut self, room: &mut Room) {
        room.hang_up(&self.connection);
        self.guest.disconnect();
    }

    pub fn come_back(&mut self, room: &mut Room) {
        self.connection = Connection::default();
        self.guest.connect();
        self.sync(room);
    }

    /// Carries messages both ways until nothing more is said.
    pub fn sync(&mut self, room: &mut Room) {
        let mut says = self.guest.take_messages();
        while {
            says.drain(..).for_each(|say| _ = self.say(room, say));
            self.listen(room);
            says = self.guest.take_messages();
            !says.is_empty()
        } {}
    }

    /// Says it whatever the page would, and gives the reply.
    pub fn say(&mut self, room: &mut Room, say: GuestMessage) -> Vec<HostMessage> {
        if let Some(job) = room.hear(&mut self.connection, say) {
            room.grant(&mut self.connection, job.work_out(&|| false));
        }
        self.listen(room)
    }

    pub fn log(&mut self, room: &mut Room, from: usize, actions: &[Action]) -> Vec<HostMessage> {
        let round = room.scoreboard().round;
        self.say(room, GuestMessage::Log { round, from, actions: actions.into() })
    }

    pub fn input(&mut self, inputs: impl IntoIterator<Item = Input>) -> View {
        if self.shown != self.guest.screen() {
            self.shown = self.guest.open(1, 0.0).and(self.guest.screen());
        }
        self.batches += 1;
        let (stage, inputs) = (Size { width: 500.0, height: 500.0 }, inputs.into_iter().collect());
        // It claims to have seen nothing, so each reply holds the whole view.
        let batch = Batch { game: 1, number: self.batches, seen: u32::MAX, stage, inputs, ..Batch::default() };
        View::updated(None, self.guest.play(&batch, self.t).unwrap()).unwrap()
    }

    /// The piece or the ink in each cell, as this page shows it.
    pub fn cells(&mut self) -> Vec<u16> {
        match self.input([]).board {
            games::View::Photo(view) => view.board.pieces.iter().map(|piece| piece.0).collect(),
            games::View::Nonogram(view) => view
                .marks
                .inks
                .0
                .iter()
                .map(|&ink| if ink == Ink::AutoCrossed { Ink::Blank } else { ink }.byte().into())
                .collect(),
        }
    }

    /// A finger's event over the middle of a cell.
    pub fn touch(&mut self, kind: PointerKind, cell: usize) -> View {
        let (corner, size, cols) = match self.input([]).board {
            games::View::Photo(view) => {
                (view.board.layout.origin, view.board.layout.cell, view.board.grid.cols().into())
            }
            games::View::Nonogram(play::View { viewport: Viewport { x, y, cell, .. }, .. }) => {
                (Point { x: x.origin, y: y.origin }, Size { width: cell, height: cell }, x.cells)
            }
        };
        let at = Point {
            x: corner.x + ((cell % cols) as f64 + 0.5) * size.width,
            y: corner.y + ((cell / cols) as f64 + 0.5) * size.height,
        };
        let pointer = Pointer { id: 1, device: PointerType::Touch };
        self.input([PointerEvent { kind, pointer, primary: true, buttons: 1, at, t: self.t }.into()])
    }

    /// It stays down.
    pub fn lift(&mut self, from: usize, to: usize) {
        self.touch(PointerKind::Down, from);
        self.touch(PointerKind::Move, to);
    }

    pub fn drag(&mut self, from: usize, to: usize) -> View {
        self.lift(from, to);
        self.touch(PointerKind::Up, to)
    }

    pub fn assemble(&mut self) -> View {
        self.input(SWAP_KEYS.map(Input::from))
    }

    pub fn clear_photo(&mut self, room: &mut Room) {
        self.assemble();
        self.guess(room, PLACE);
    }

    pub fn guess(&mut self, room: &mut Room, text: &str) {
        self.input([Input::Guess(text.into())]);
        self.sync(room);
    }

    pub fn inks(&mut self) -> String {
        let games::View::Nonogram(board) = self.input([]).board else { panic!("no nonogram") };
        board.inks().to_text()
    }

    pub fn refusal(&self) -> Option<Refusal> {
        if let Some(RoomError::Room(refusal)) = self.guest.fault { Some(refusal) } else { None }
    }

    fn listen(&mut self, room: &mut Room) -> Vec<HostMessage> {
        let news = room.news(&mut self.connection);
        self.heard += &serde_json::to_string(&news).unwrap();
        news.iter().for_each(|hear| self.guest.hear(hear.clone(), self.t));
        news
    }
}

/// A room in which these guests have just been dealt the first round.
pub fn playing<const N: usize>(rounds: Vec<Round>, names: [&str; N]) -> (Room, [Phone; N]) {
    let mut room = Room::new(rounds).unwrap();
    let mut phones = names.map(|name| Phone::join(&mut room, name));
    start(&mut room, &mut phones);
    (room, phones)
}

/// The same on one board.
pub fn together<const N: usize>(rounds: Vec<Round>, names: [&str; N]) -> (Room, [Phone; N]) {
    let mut room = Room::new(rounds).unwrap();
    room.command(RoomCommand::Together(true)).unwrap();
    let mut phones = names.map(|name| Phone::join(&mut room, name));
    start(&mut room, &mut phones);
    (room, phones)
}

pub fn start(room: &mut Room, phones: &mut [Phone]) {
    room.command(RoomCommand::Start).unwrap();
    if matches!(room.scoreboard().stage, Stage::Loading { .. }) {
        room.command(RoomCommand::StopWaiting).unwrap();
    }
    room.advance(3_000);
    assert_eq!(room.scoreboard().stage, Stage::Playing);
    phones.iter_mut().for_each(|phone| phone.sync(room));
}

pub fn points(room: &Room) -> Vec<(String, u32)> {
    room.scoreboard().totals.into_iter().map(|seat| (seat.name, seat.total.score.points)).collect()
}

pub fn row(room: &Room, name: &str) -> Row {
    room.scoreboard().rows.into_iter().find(|row| row.name == name).unwrap()
}
