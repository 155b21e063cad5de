//! A large board on a phone.

use jogak_game::{Controller as _, State as _};
use jogak_input::{
    CameraMove, Input, Key, Point, Pointer, PointerEvent,
    PointerKind::{self, Down, Move as Slide, Up},
    PointerType, Size,
};
use jogak_swap_puzzle::{Action, Board, Cell, Content, Control, Controller, Grid, GridError, Move, State};

/// It shows 20×20 in cells of 20 px, with nothing to spare.
const STAGE: Size = Size { width: 400.0, height: 400.0 };

struct Phone(State, Controller);

impl Phone {
    fn of(side: usize) -> Result<Self, GridError> {
        let state = State::new(&Content::new(Board::shuffled(Grid::new(side, side)?, 1), 1.0, Vec::new()));
        let mut controller = Controller::new(&state);
        controller.resize(STAGE);
        Ok(Self(state, controller))
    }

    /// Each is a finger, what it does, where and when.
    fn touch(&mut self, events: &[(i64, PointerKind, (f64, f64), f64)]) -> Vec<Action> {
        let event = |&(id, kind, (x, y), t): &(i64, _, _, _)| {
            let pointer = Pointer { id, device: PointerType::Touch };
            Input::Pointer(PointerEvent { kind, pointer, primary: id == 0, buttons: 1, at: Point { x, y }, t })
        };
        events.iter().filter_map(|touch| self.1.input(&event(touch), &self.0)).collect()
    }

    fn camera(&mut self) -> (f64, f64, f64) {
        let camera = self.1.view(&self.0).drag.camera;
        (camera.origin.x, camera.origin.y, camera.scale)
    }
}

const PINCH: [(i64, PointerKind, (f64, f64), f64); 6] = [
    (0, Down, (150.0, 200.0), 0.0),
    (1, Down, (250.0, 200.0), 20.0),
    (0, Slide, (100.0, 200.0), 100.0),
    (1, Slide, (300.0, 200.0), 100.0),
    (1, Up, (300.0, 200.0), 200.0),
    (0, Up, (100.0, 200.0), 200.0),
];

fn moved(grabbed: u16, target: u16) -> [Action; 1] {
    [Action::Move(Move { grabbed: Cell(grabbed), target: Cell(target) })]
}

#[test]
fn a_pinch_zooms_and_moves_nothing_and_a_drag_then_takes_the_piece_under_the_finger() -> Result<(), GridError> {
    let mut phone = Phone::of(20)?;
    assert_eq!((phone.touch(&PINCH), phone.camera()), (Vec::new(), (-200.0, -200.0, 2.0)));
    assert_eq!(phone.1.hand().and_then(|hand| hand.holds), None);
    assert_eq!(phone.touch(&[(0, Down, (10.0, 10.0), 1e3), (0, Up, (390.0, 390.0), 1.2e3)]), moved(105, 294));
    // Beyond the stage lies a piece that cannot be seen.
    assert_eq!(phone.touch(&[(0, Down, (10.0, 10.0), 2e3), (0, Up, (10.0, 430.0), 2.2e3)]), []);
    Ok(())
}

#[test]
fn a_piece_is_tapped_and_put_down_in_another_part_of_the_board() -> Result<(), GridError> {
    let mut phone = Phone::of(20)?;
    phone.1.control(&Control::Zoom(2.0), &phone.0);
    phone.touch(&[(0, Down, (10.0, 10.0), 0.0), (0, Up, (10.0, 10.0), 50.0)]);
    phone.1.input(&Input::Steer(CameraMove::pan(Point { x: -9e3, y: -9e3 })), &phone.0);
    assert_eq!(phone.camera(), (-400.0, -400.0, 2.0));
    assert_eq!(phone.touch(&[(0, Down, (390.0, 390.0), 1e3), (0, Up, (390.0, 390.0), 1.05e3)]), moved(105, 399));

    for key in [Key::Right; 2] {
        phone.1.input(&Input::Key(key), &phone.0);
    }
    assert_eq!(phone.camera(), (-40.0, 0.0, 2.0));
    phone.1.control(&Control::Fit, &phone.0);
    assert_eq!(phone.camera(), (0.0, 0.0, 1.0));
    Ok(())
}

#[test]
fn a_resting_palm_neither_locks_nor_zooms_a_large_board_and_a_preset_never_zooms() -> Result<(), GridError> {
    let mut phone = Phone::of(20)?;
    let beside_palm = [
        (0, Down, (300.0, 300.0), 0.0),
        (1, Down, (10.0, 10.0), 4e3),
        (1, Slide, (70.0, 10.0), 4.1e3),
        (1, Up, (70.0, 10.0), 4.2e3),
    ];
    assert_eq!((phone.touch(&beside_palm), phone.camera().2), (moved(0, 3).into(), 1.0));
    let mut preset = Phone::of(6)?;
    preset.touch(&PINCH);
    assert_eq!(preset.camera().2, 1.0);
    Ok(())
}

#[test]
fn the_largest_board_is_solved_by_moving_groups_home() -> Result<(), Box<dyn std::error::Error>> {
    let (mut board, mut moves) = (Board::shuffled(Grid::new(20, 20)?, 2), 0);
    while let Some(next) = board.homeward_move() {
        board.play(next)?;
        moves += 1;
    }
    assert!((200..400).contains(&moves) && board.groups().count() == 1, "{moves}");
    Ok(())
}
