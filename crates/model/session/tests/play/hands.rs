//! Palms, thumbs and second fingers, as real hands put them down.

use std::collections::BTreeMap;

use jogak_input::{
    Input as BoardInput, Point, Pointer, PointerEvent, PointerKind, PointerKind::*, PointerType, Touches,
};
use jogak_nonogram::play::{self, Control};
use jogak_puzzle::games::Action;
use jogak_session::Input;
use jogak_swap_puzzle::{Cell, Move as PieceMove};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use crate::{
    faults::pick,
    page::{Page, on_grid},
    viewport::weave,
};

/// Reports touches as a browser does: the first on the screen is primary, and the last to go is `Lifted`.
struct Screen {
    page: Page,
    down: BTreeMap<i64, (bool, Point)>,
}

impl Screen {
    fn of(page: Page) -> Self {
        Self { page, down: BTreeMap::new() }
    }

    fn large_nonogram() -> Self {
        Self::of(Page::nonogram(&weave(40), 800.0, 800.0))
    }

    fn land(&mut self, id: i64, (x, y): (f64, f64)) {
        self.down.insert(id, (self.down.is_empty(), Point { x, y }));
        self.report(id, Down);
    }

    /// In four steps of 16 ms.
    fn slide(&mut self, touches: &[(i64, (f64, f64))]) {
        for _ in 0..4 {
            self.page.t += 16.0;
            for &(id, (right, down)) in touches {
                let (_, at) = self.down.get_mut(&id).expect("a touch that is down");
                *at = Point { x: at.x + right / 4.0, y: at.y + down / 4.0 };
                self.report(id, Move);
            }
        }
    }

    fn lift(&mut self, id: i64) {
        self.report(id, Up);
        self.lift_unseen(id);
    }

    fn lift_unseen(&mut self, id: i64) {
        self.down.remove(&id);
        self.page.send(self.down.is_empty().then_some(Input::Board(BoardInput::Lifted)));
    }

    fn report(&mut self, id: i64, kind: PointerKind) {
        let ((primary, at), pointer) = (self.down[&id], Pointer { id, device: PointerType::Touch });
        self.page.send([Input::from(PointerEvent { pointer, primary, ..self.page.touch(kind, at.x, at.y) })]);
    }

    /// The side of a cell, and whether any is painted or about to be.
    fn zoom_and_paint(&self) -> (f64, bool) {
        (self.page.sheet().viewport.cell, self.page.sheet().inks().to_text().contains('#'))
    }

    fn zooms_without_painting(&mut self, touches: &[(i64, (f64, f64))]) {
        let (cell, _) = self.zoom_and_paint();
        self.slide(touches);
        Vec::from_iter(self.down.keys().copied()).into_iter().for_each(|id| self.lift(id));
        let (zoomed, has_painted) = self.zoom_and_paint();
        assert!(zoomed > cell * 1.1 && !has_painted, "{cell} to {zoomed}, painted: {has_painted}");
    }
}

#[test]
fn a_finger_that_comes_back_to_a_thumb_goes_on_pinching() {
    // The thumb has travelled, has crept, or has only been an anchor.
    for (thumb_goes, pinch_ms) in [(-60.0, 5_000.0), (-20.0, 0.0), (0.0, 0.0)] {
        let mut screen = Screen::large_nonogram();
        screen.land(1, (500.0, 500.0));
        screen.land(2, (560.0, 500.0));
        screen.page.wait(pinch_ms);
        screen.slide(&[(1, (thumb_goes, 0.0)), (2, (40.0, 0.0))]);
        screen.lift(2);
        screen.page.wait(1_100.0);
        screen.land(3, (560.0, 500.0));
        screen.zooms_without_painting(&[(3, (90.0, 0.0))]);
    }
}

#[test]
fn two_fingers_that_move_pinch_wherever_and_whenever_they_landed() {
    let (on, beside) = (((700.0, 500.0), (-150.0, 0.0)), ((810.0, 500.0), (60.0, 0.0)));
    for [first, second] in [[on, beside], [beside, on], [on, ((760.0, 500.0), (30.0, 0.0))]] {
        for gap_ms in [0.0, 400.0, 3_500.0] {
            let mut screen = Screen::large_nonogram();
            screen.land(1, first.0);
            screen.page.wait(gap_ms);
            screen.land(2, second.0);
            screen.slide(&[(1, first.1), (2, second.1)]);
            screen.zooms_without_painting(&[(1, first.1), (2, second.1)]);
        }
    }
}

#[test]
fn two_fingers_beside_the_board_leave_it_alone() {
    let mut screen = Screen::large_nonogram();
    screen.land(1, (820.0, 400.0));
    screen.land(2, (820.0, 460.0));
    screen.slide(&[(1, (0.0, -90.0)), (2, (0.0, 90.0))]);
    assert!(!screen.page.sheet().viewport.is_zoomed());
}

#[test]
fn a_palm_that_lands_in_two_patches_spares_a_stroke_under_way() {
    let mut screen = Screen::large_nonogram();
    screen.land(1, screen.page.spot(5, 5));
    screen.slide(&[(1, (60.0, 0.0))]);
    screen.page.wait(300.0);
    screen.land(2, (700.0, 700.0));
    screen.land(3, (740.0, 720.0));
    screen.slide(&[(1, (60.0, 0.0)), (2, (9.0, 9.0)), (3, (12.0, 12.0))]);
    screen.lift(1);
    assert_eq!((screen.page.view.moves, screen.page.sheet().viewport.is_zoomed()), (1, false));
}

#[test]
fn a_stroke_whose_release_was_lost_goes_with_the_last_touch() {
    let mut screen = Screen::large_nonogram();
    screen.land(1, screen.page.spot(5, 5));
    screen.slide(&[(1, (60.0, 0.0))]);
    assert!(screen.zoom_and_paint().1);
    screen.lift_unseen(1);
    assert!(!screen.zoom_and_paint().1);
}

#[test]
fn only_a_quick_tap_beside_touches_that_lie_still_needs_a_click() {
    let event = |id, kind, x, t| {
        let pointer = Pointer { id, device: PointerType::Touch };
        PointerEvent { kind, pointer, primary: id == 1, buttons: 1, at: Point { x, y: 0.0 }, t }
    };
    let needs_click = |before: &[PointerEvent], up_x, up_t| {
        let mut touches = Touches::default();
        before.iter().chain([&event(2, Down, 500.0, 2_000.0)]).for_each(|event| touches.follow(event, false));
        touches.is_tap_beside_palm(&event(2, Up, up_x, up_t))
    };
    let palm = event(1, Down, 0.0, 0.0);
    assert!(needs_click(&[palm, event(1, Move, 40.0, 100.0)], 503.0, 2_100.0));
    assert!(!needs_click(&[], 500.0, 2_100.0), "the browser clicks");
    assert!(!needs_click(&[palm], 520.0, 2_100.0), "it slid");
    assert!(!needs_click(&[palm], 500.0, 3_000.0), "it rested");
    assert!(!needs_click(&[palm, event(1, Move, 40.0, 1_900.0)], 500.0, 2_100.0), "a hand brushed it during a drag");
    assert!(!needs_click(&[event(1, Down, 0.0, 1_900.0)], 500.0, 2_100.0), "it is part of a palm");
}

/// Up to four palms land, slide and perhaps vanish unseen, on the board or beside it. Then all lie still for 3 s.
fn rest_palms(screen: &mut Screen, rng: &mut Pcg32) {
    let palms = rng.random_range(1..=4);
    let mut spot = |side: f64| rng.random_range(-60.0..side + 60.0);
    let spots = Vec::from_iter((0..palms).map(|_| (spot(screen.page.stage.width), spot(screen.page.stage.height))));
    for (id, at) in (1..).zip(spots) {
        screen.land(id, at);
        for _ in 0..rng.random_range(0..3) {
            screen.page.wait(pick(rng, &[0.0, 100.0, 300.0, 1_200.0]));
            let reach = pick(rng, &[4.0, 18.0, 40.0, 200.0]);
            let mut slide = || rng.random_range(-reach..reach);
            screen.slide(&Vec::from_iter(screen.down.keys().map(|&id| (id, (slide(), slide())))));
        }
    }
    if palms > 1 && rng.random_ratio(1, 4) {
        screen.lift_unseen(rng.random_range(1..=palms));
    }
    screen.page.wait(pick(rng, &[3_000.0, 3_000.0, 6_000.0, 20_000.0]));
}

/// Gives the action that the drag made.
fn drag_beside_palms(screen: &mut Screen, id: i64, from: (f64, f64), to: (f64, f64)) -> Option<Action> {
    let logged = screen.page.session.log().len();
    screen.land(id, from);
    screen.slide(&[(id, (to.0 - from.0, to.1 - from.1))]);
    screen.lift(id);
    let [jogak_session::Entry { action: jogak_session::Action::Board(action), .. }] =
        &screen.page.session.log()[logged..]
    else {
        return None;
    };
    Some(action.clone())
}

#[test]
fn beside_any_palms_that_have_lain_still_a_finger_moves_pieces() {
    for seed in 0..2_000 {
        let mut screen = Screen::of(Page::photo(&Vec::from_iter((0..25).rev()), None));
        rest_palms(&mut screen, &mut Pcg32::seed_from_u64(seed));
        for (id, grabbed, target) in [(8, 0, 12), (9, 20, 4)] {
            let centre = |cell: u16| (f64::from(cell % 5) * 100.0 + 50.0, f64::from(cell / 5) * 100.0 + 50.0);
            let made = drag_beside_palms(&mut screen, id, centre(grabbed), centre(target));
            let wanted = PieceMove { grabbed: Cell(grabbed), target: Cell(target) };
            assert_eq!(made, Some(Action::Photo(jogak_swap_puzzle::Action::Move(wanted))), "seed {seed}");
        }
    }
}

#[test]
fn beside_any_palms_that_have_lain_still_a_finger_draws() {
    for seed in 0..2_000 {
        let mut screen = Screen::of(Page::nonogram(&weave(12), 500.0, 500.0));
        screen.page.send([on_grid(Control::AutoCross(false))]);
        rest_palms(&mut screen, &mut Pcg32::seed_from_u64(seed));
        // The palms may have zoomed it.
        let viewport = screen.page.sheet().viewport;
        let [row, col] = [viewport.y, viewport.x].map(|axis| axis.visible(viewport.cell).start + 1);
        for (id, row) in [(8, row), (9, row + 1)] {
            let (from, to) = (screen.page.spot(row, col), screen.page.spot(row, col + 2));
            let Some(Action::Nonogram(play::Action::Paint { spots, .. })) =
                drag_beside_palms(&mut screen, id, from, to)
            else {
                panic!("seed {seed}: nothing was drawn");
            };
            assert!(
                spots.iter().map(|spot| (spot.row, spot.col)).eq((col..col + 3).map(|col| (row, col))),
                "seed {seed}"
            );
        }
    }
}
