use jogak_input::{Input as BoardInput, Key, Pointer, PointerEvent, PointerKind::*, PointerType};
use jogak_nonogram::{
    Hint, Line, Mark, Spot,
    play::{Control, Tool},
};
use jogak_session::{Input, Phase};

use crate::page::{Page, hinted, marks, on_grid};

const HOUSE: [&str; 5] = ["..#..", ".###.", "#####", "##.##", "##.##"];

fn house() -> Page {
    Page::nonogram(&HOUSE, 600.0, 600.0)
}

fn stroke(page: &mut Page, from: (usize, usize), to: (usize, usize)) {
    page.drag(page.spot(from.0, from.1), page.spot(to.0, to.1));
}

fn control(page: &mut Page, control: Control) {
    page.send([on_grid(control)]);
}

fn at(page: &Page, kind: jogak_input::PointerKind, row: usize, col: usize) -> PointerEvent {
    let (x, y) = page.spot(row, col);
    page.touch(kind, x, y)
}

#[test]
fn a_stroke_locks_to_its_line_skips_no_cell_and_is_one_undo_step() {
    let mut page = house();
    page.send(
        [at(&page, Down, 2, 0), at(&page, Move, 2, 1), at(&page, Move, 4, 1), at(&page, Up, 0, 4)].map(Input::from),
    );
    assert_eq!([page.row(1), page.row(2), page.row(3)], [".....", "#####", "....."]);
    page.send([Input::Undo]);
    assert_eq!((&*page.row(2), page.view.can_undo), (".....", false));
}

#[test]
fn the_first_cell_decides_and_only_cells_like_it_change() {
    let mut page = house();
    control(&mut page, Control::Tool(Tool::Cross));
    stroke(&mut page, (3, 3), (3, 3));
    control(&mut page, Control::Tool(Tool::Fill));
    stroke(&mut page, (3, 0), (3, 4));
    assert_eq!(page.row(3), "###x#");
    stroke(&mut page, (3, 1), (3, 4));
    assert_eq!(page.row(3), "#..x.");
}

#[test]
fn a_stroke_shows_its_length_and_is_taken_back_when_dropped() {
    let mut page = house();
    stroke(&mut page, (2, 0), (2, 1));
    page.send([at(&page, Down, 2, 2), at(&page, Move, 2, 4)].map(Input::from));
    let counter = page.sheet().counter().unwrap();
    assert_eq!((&*page.row(2), counter.length, counter.run), ("#####", 3, Some(5)));
    page.send([Input::Board(BoardInput::Reset)]);
    assert_eq!((&*page.row(2), page.sheet().counter()), ("##...", None));
}

#[test]
fn the_right_button_crosses() {
    let mut page = house();
    let pointer = Pointer { id: 1, device: PointerType::Mouse };
    page.send(
        [(Down, 2), (Up, 0)]
            .map(|(kind, buttons)| Input::from(PointerEvent { pointer, buttons, ..at(&page, kind, 0, 0) })),
    );
    assert_eq!(page.row(0), "x....");
}

#[test]
fn touches_do_not_paint_for_two_seconds_after_any_pen_event() {
    let mut page = house();
    let hover =
        PointerEvent { pointer: Pointer { id: 7, device: PointerType::Pen }, buttons: 0, ..at(&page, Move, 0, 0) };
    page.send([at(&page, Down, 2, 0), hover, at(&page, Up, 2, 4)].map(Input::from));
    page.wait(1_999.0);
    stroke(&mut page, (2, 0), (2, 4));
    assert_eq!(page.row(2), ".....");
    page.wait(1.0);
    stroke(&mut page, (2, 0), (2, 4));
    assert_eq!(page.row(2), "#####");
}

#[test]
fn finished_lines_cross_themselves_without_storing_it() {
    let mut page = house();
    stroke(&mut page, (1, 1), (1, 3));
    assert_eq!(page.row(1), ",###,");
    assert_eq!(marks(&page.session).to_rows()[1], ".###.");
    control(&mut page, Control::AutoCross(false));
    assert_eq!(page.row(1), ".###.");
}

#[test]
fn numbers_dim_when_certain_can_be_ticked_and_a_line_that_cannot_fit_is_marked() {
    let mut page = house();
    stroke(&mut page, (3, 0), (3, 1));
    let (x, (_, y)) = (page.sheet().viewport.x.start - 2.0, page.spot(4, 0));
    page.drag((x, y), (x, y));
    assert_eq!((&page.sheet().marks.numbers[..7], &*page.sheet().marks.broken), ("...t..h", &[][..]));
    stroke(&mut page, (3, 2), (3, 2));
    assert!(page.sheet().marks.broken.contains(&Line::Row(3)));
}

#[test]
fn pencil_marks_spare_real_ones_and_are_kept_or_dropped_in_one_step() {
    let mut page = house();
    stroke(&mut page, (2, 0), (2, 0));
    control(&mut page, Control::Pencil(true));
    stroke(&mut page, (2, 0), (2, 0));
    stroke(&mut page, (2, 1), (2, 2));
    stroke(&mut page, (2, 3), (2, 3));
    assert_eq!((&*page.row(2), &*marks(&page.session).to_rows()[2]), ("#+++.", "#...."));
    control(&mut page, Control::DropPencil);
    assert_eq!(page.row(2), "#....");
    page.send([Input::Undo, on_grid(Control::KeepPencil)]);
    assert_eq!((&*page.row(2), page.sheet().pencil), ("####.", false));
}

#[test]
fn the_keyboard_fills_crosses_and_draws_runs() {
    let mut page = house();
    page.send([Key::Down, Key::Down, Key::Down, Key::Press].map(Input::from));
    page.send([Control::Extend(Key::Right), Control::Extend(Key::Right)].map(on_grid));
    page.send([Input::from(Key::Right), on_grid(Control::Use(Tool::Cross))]);
    assert_eq!(page.row(2), "###x.");
}

#[test]
fn any_solution_wins_without_crosses() {
    let mut page = Page::nonogram(&["#.", ".#"], 300.0, 300.0);
    stroke(&mut page, (0, 1), (0, 1));
    stroke(&mut page, (1, 0), (1, 0));
    assert!(matches!(page.view.phase, Phase::Over { outcome, .. } if outcome.cleared && outcome.moves == 2));
}

#[test]
fn a_hint_stays_counted_through_undo_restart_and_resume() {
    let mut page = house();
    let hint = Hint::Mistake { spot: Spot { row: 0, col: 0 }, mark: Mark::Crossed };
    stroke(&mut page, (0, 0), (0, 1));
    page.session.take(hinted(hint.clone())).unwrap();
    page.send([]);
    assert_eq!((&page.sheet().marks.hint, page.sheet().cursor), (&Some(hint), Some(Spot { row: 0, col: 0 })));
    page.send([Input::Undo, Input::Restart]);

    page.resume();
    assert_eq!(page.send([Input::Undo]).hints, 1);
    assert_eq!(page.row(0), "##...");
}

#[test]
fn an_action_outside_the_grid_is_refused() {
    let hint = Hint::Mistake { spot: Spot { row: 0, col: 5 }, mark: Mark::BLACK };
    assert!(house().session.take(hinted(hint)).is_err());
}

#[test]
fn a_win_in_pencil_is_a_picture_in_ink() {
    let mut page = Page::nonogram(&["##", "#."], 300.0, 300.0);
    control(&mut page, Control::Pencil(true));
    stroke(&mut page, (0, 0), (0, 1));
    stroke(&mut page, (1, 0), (1, 0));
    assert!(matches!(page.view.phase, Phase::Over { outcome, .. } if outcome.cleared));
    assert_eq!(marks(&page.replay(page.session.log(), 0).unwrap()).to_rows(), ["##", "#."]);
}

#[test]
fn the_reply_to_a_move_or_a_stroke_is_small_on_the_largest_board() {
    let mut page = Page::nonogram(&crate::viewport::weave(256), 1_200.0, 1_200.0);
    for (kind, col) in [(Down, 10), (Move, 40), (Up, 40)] {
        let batch = page.batch([at(&page, kind, 100, col).into()]);
        let reply =
            serde_json::to_string(&page.session.handle(&jogak_session::Batch { seen: batch.number - 1, ..batch }))
                .unwrap();
        // The end of a stroke also names each line that it broke.
        assert!(reply.len() < if kind == Up { 2_000 } else { 1_000 }, "{kind:?}: {} bytes", reply.len());
    }
    assert_eq!(page.session.moves(), 1);
}

#[test]
fn after_a_lost_reply_the_next_holds_the_whole_board() {
    let mut page = house();
    let lost = page.batch([at(&page, Down, 2, 0), at(&page, Up, 2, 3)].map(Input::from));
    page.session.handle(&lost);
    page.send([]);
    assert_eq!(page.row(2), "####.");
}

#[test]
fn a_drag_from_an_automatic_cross_fills_the_blank_cells_on_its_way_and_a_tap_fills_the_cross() {
    let mut page = Page::nonogram(&[".#.#.", "#####", "#####", ".###.", "..#.."], 600.0, 600.0);
    (1..=2).for_each(|row| stroke(&mut page, (row, 0), (row, 4)));
    assert_eq!(page.row(3), ",...,");
    stroke(&mut page, (3, 0), (3, 4));
    assert_eq!(page.row(3), ",###,");
    stroke(&mut page, (4, 0), (4, 0));
    assert!(page.row(4).starts_with('#'));
}
