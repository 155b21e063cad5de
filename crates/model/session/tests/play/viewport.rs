use jogak_input::{
    CameraMove, Input as BoardInput, Point, Pointer, PointerEvent, PointerKind, PointerKind::*, PointerType,
};
use jogak_nonogram::{Hint, Mark, Spot, play::Control};
use jogak_session::Input;

use crate::page::{Page, hinted, on_grid};

/// A picture with long clues in both directions.
pub fn weave(side: usize) -> Vec<String> {
    (0..side).map(|row| (0..side).map(|col| if (row + col) % 3 == 0 { '.' } else { '#' }).collect()).collect()
}

fn phone() -> Page {
    Page::nonogram(&weave(40), 344.0, 480.0)
}

fn finger(page: &Page, id: i64, kind: PointerKind, x: f64, y: f64) -> Input {
    Input::from(PointerEvent {
        pointer: Pointer { id, device: PointerType::Touch },
        primary: id == 1,
        ..page.touch(kind, x, y)
    })
}

/// The first finger lands and goes `gone` pixels; the second lands `after` milliseconds later.
fn two_fingers(gone: f64, after: f64) -> Page {
    let mut page = phone();
    page.send([finger(&page, 1, Down, 220.0, 300.0), finger(&page, 1, Move, 220.0 - gone, 300.0)]);
    page.wait(after);
    page.send([finger(&page, 2, Down, 260.0, 300.0), finger(&page, 2, Move, 330.0, 300.0)]);
    page.send([
        finger(&page, 1, Up, 220.0 - gone, 300.0),
        finger(&page, 2, Move, 300.0, 320.0),
        finger(&page, 2, Up, 300.0, 320.0),
    ]);
    page
}

#[test]
fn an_early_second_finger_zooms_and_paints_nothing() {
    for (gone, after) in [(40.0, 250.0), (15.0, 2_999.0)] {
        let page = two_fingers(gone, after);
        assert_eq!((page.sheet().viewport.is_zoomed(), page.view.moves), (true, 0));
    }
}

#[test]
fn a_late_second_finger_is_no_pinch() {
    let page = two_fingers(16.0, 251.0);
    assert_eq!((page.sheet().viewport.is_zoomed(), page.view.moves), (false, 1));
}

#[test]
fn a_finger_paints_beside_a_resting_palm() {
    let page = two_fingers(0.0, 3_000.0);
    assert_eq!((page.sheet().viewport.is_zoomed(), page.view.moves), (false, 1));
}

#[test]
fn clues_stay_whole_and_the_grid_covers_its_window_at_any_zoom_and_pan() {
    for side in [1, 5, 40, 100, 256] {
        let mut page = Page::nonogram(&weave(side), 344.0, 480.0);
        for (factor, by) in [(1.0, 0.0), (2.0, -90.0), (50.0, -1e6), (f64::NAN, f64::NAN), (0.7, 1e6), (1e-9, 5.0)] {
            page.send([
                on_grid(Control::Zoom(factor)),
                Input::Board(BoardInput::Steer(CameraMove::pan(Point { x: by, y: by }))),
            ]);
            let viewport = page.sheet().viewport;
            for axis in [viewport.x, viewport.y] {
                assert!(axis.clue_start() >= 0.0 && axis.end <= axis.stage, "{axis:?}");
                assert!(
                    axis.origin <= axis.start && axis.origin + side as f64 * viewport.cell >= axis.end - 1e-6,
                    "{axis:?}"
                );
            }
        }
    }
}

#[test]
fn a_hint_comes_into_view() {
    let mut page = phone();
    page.send([Input::Board(BoardInput::Steer(CameraMove::zoom(6.0, Point::default())))]);
    page.session.take(hinted(Hint::Mistake { spot: Spot { row: 38, col: 37 }, mark: Mark::BLACK })).unwrap();
    page.send([]);
    let viewport = page.sheet().viewport;
    assert!(viewport.y.visible(viewport.cell).contains(&38) && viewport.x.visible(viewport.cell).contains(&37));
}

#[test]
fn the_board_is_steered_from_a_pinch_until_its_last_finger_lifts_and_never_by_a_stroke() {
    let mut page = phone();
    let mut steers_after = |id, kind, x| {
        page.send([finger(&page, id, kind, x, 300.0)]);
        page.sheet().is_steering
    };
    let events =
        [(1, Down, 220.0), (1, Move, 200.0), (2, Down, 260.0), (1, Up, 200.0), (2, Move, 300.0), (2, Up, 300.0)];
    assert_eq!(events.map(|(id, kind, x)| steers_after(id, kind, x)), [false, false, true, false, true, false]);
}

fn zoomed_phone() -> Page {
    let mut page = phone();
    page.send([Input::Board(BoardInput::Steer(CameraMove::zoom(6.0, Point::default())))]);
    page
}

#[test]
fn a_hint_for_a_whole_line_leaves_the_cells_large_enough_to_draw_on() {
    let mut page = zoomed_phone();
    let settled = vec![(2, Mark::BLACK), (39, Mark::BLACK)];
    let hint =
        Hint::Crossing { line: jogak_nonogram::Line::Row(30), before: Vec::new(), settled, ruled_out: Vec::new() };
    page.session.take(hinted(hint)).unwrap();
    page.send([]);
    let viewport = page.sheet().viewport;
    assert!(viewport.cell >= 20.0, "{}", viewport.cell);
    assert!(viewport.y.visible(viewport.cell).contains(&30) && viewport.x.visible(viewport.cell).contains(&2));
}

#[test]
fn a_zoomed_board_has_a_minimap_that_a_finger_steers_by() {
    assert_eq!(phone().sheet().viewport.minimap(), None);
    let mut page = zoomed_phone();
    let map = page.sheet().viewport.minimap().unwrap();
    let on_map = |cell: f64| (map.corner.x + cell * map.cell, map.corner.y + cell * map.cell);
    page.drag(on_map(5.0), on_map(25.5));
    let viewport = page.sheet().viewport;
    for axis in [viewport.x, viewport.y] {
        assert!((axis.edge(25, viewport.cell) + viewport.cell / 2.0 - axis.start.midpoint(axis.end)).abs() < 0.5);
    }
    assert!(!page.view.can_undo);
}

#[test]
fn a_cursor_that_was_panned_out_of_sight_comes_back_and_marks_nothing_unseen() {
    let mut page = zoomed_phone();
    page.drag(page.spot(0, 0), page.spot(0, 0));
    page.send([Input::Board(BoardInput::Steer(CameraMove::pan(Point { x: -500.0, y: -500.0 })))]);
    let (viewport, fill) = (page.sheet().viewport, || on_grid(Control::Use(jogak_nonogram::play::Tool::Fill)));
    page.send([fill()]);
    let cursor = page.sheet().key_cursor().unwrap();
    assert_eq!((page.view.moves, page.sheet().viewport), (1, viewport));
    assert!(viewport.x.visible(viewport.cell).contains(&cursor.col));
    page.send([fill()]);
    assert_eq!(page.sheet().ink(cursor).mark(), Mark::BLACK);
}

#[test]
fn a_hint_or_one_step_in_from_specks_gives_cells_that_can_be_drawn_on() {
    let (mut stepped, mut helped) = (phone(), phone());
    assert!(stepped.sheet().viewport.cell < 7.0);
    stepped.send([on_grid(Control::Zoom(1.5))]);
    helped.session.take(hinted(Hint::Mistake { spot: Spot { row: 30, col: 30 }, mark: Mark::BLACK })).unwrap();
    helped.send([]);
    assert_eq!([&stepped, &helped].map(|page| page.sheet().viewport.cell.round()), [20.0; 2]);
    assert!(helped.sheet().viewport.x.visible(20.0).contains(&31));
}

#[test]
fn the_first_arrow_shows_a_cursor_that_can_be_seen_and_the_zoom_button_keeps_it_in_view() {
    let mut page = phone();
    page.send([Input::Board(BoardInput::Key(jogak_input::Key::Down))]);
    assert!(page.sheet().viewport.cell >= 20.0);
    for _ in 0..4 {
        page.send([on_grid(Control::Zoom(1.5))]);
        let (viewport, cursor) = (page.sheet().viewport, page.sheet().key_cursor().unwrap());
        assert!(viewport.x.visible(viewport.cell).contains(&cursor.col), "{cursor:?} in {viewport:?}");
        assert!(viewport.y.visible(viewport.cell).contains(&cursor.row), "{cursor:?} in {viewport:?}");
    }
}

#[test]
fn the_zoom_button_goes_to_the_cell_that_was_touched_last() {
    let mut page = phone();
    page.drag(page.spot(38, 1), page.spot(38, 1));
    page.send([on_grid(Control::Zoom(1.5))]);
    let viewport = page.sheet().viewport;
    assert!(viewport.y.visible(viewport.cell).contains(&38) && viewport.x.visible(viewport.cell).contains(&1));
}

#[test]
fn a_pinch_leaves_the_cursor_where_it_was() {
    assert_eq!(two_fingers(40.0, 250.0).sheet().cursor, None);
}
