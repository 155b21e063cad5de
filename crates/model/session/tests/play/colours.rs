//! Playing a nonogram in colour.

use jogak_nonogram::{
    Colour,
    play::{Action, Control, Ink, Tool},
};
use jogak_puzzle::games;
use jogak_session::{Input, Phase};

use crate::page::{Page, on_grid};

const TULIP: [&str; 6] = ["colours #fffbf3 #d62828 #3a9a48", "a.a.a", "aaaaa", ".aaa.", "b.b.b", ".bbb."];

fn tulip() -> Page {
    Page::nonogram(&TULIP, 600.0, 600.0)
}

fn stroke(page: &mut Page, row: usize, from: usize, to: usize) {
    page.drag(page.spot(row, from), page.spot(row, to));
}

/// The last of a row's.
fn tap_number(page: &mut Page, row: usize) {
    let axis = page.sheet().viewport.x;
    let at = (axis.start - axis.slot / 2.0, page.spot(row, 0).1);
    page.drag(at, at);
}

#[test]
fn a_stroke_paints_over_another_colour_and_clears_its_own() {
    let mut page = tulip();
    stroke(&mut page, 3, 0, 3);
    page.send([on_grid(Control::Tool(Tool::Cross)), on_grid(Control::Colour(Colour::B))]);
    stroke(&mut page, 3, 1, 4);
    assert_eq!(page.row(3), "#bbb.");
    stroke(&mut page, 3, 2, 0);
    assert_eq!(page.row(3), "#..b.");
    page.send([Input::Undo]);
    page.resume();
    page.send([]);
    assert_eq!(page.row(3), "#bbb.");
}

#[test]
fn a_tap_on_a_number_picks_its_colour_and_only_the_next_ticks_it() {
    let mut page = tulip();
    tap_number(&mut page, 4);
    assert_eq!((page.sheet().colour, page.view.can_undo), (Colour::B, false));
    tap_number(&mut page, 4);
    assert!(page.sheet().marks.numbers.contains('h'));
    page.send([on_grid(Control::NextColour)]);
    assert_eq!(page.sheet().colour, Colour::A);
}

#[test]
fn the_right_shape_wins_only_in_the_right_colours() {
    let mut page = tulip();
    page.send([on_grid(Control::AutoCross(false))]);
    let paint = |page: &mut Page, letters: &[char]| {
        for (row, line) in TULIP[1..].iter().enumerate() {
            line.match_indices(letters).for_each(|(col, _)| stroke(page, row, col, col));
        }
    };
    paint(&mut page, &['a', 'b']);
    assert_eq!((&page.view.phase, page.sheet().marks.broken.len()), (&Phase::Playing, 7));
    page.send([on_grid(Control::Colour(Colour::B))]);
    paint(&mut page, &['b']);
    assert!(matches!(page.view.phase, Phase::Over { .. }));
}

#[test]
fn a_colour_that_the_puzzle_lacks_cannot_be_picked_or_logged() {
    let mut page = tulip();
    page.send([on_grid(Control::Colour(Colour::C))]);
    assert_eq!(page.sheet().colour, Colour::A);
    let paint = Action::Paint { ink: Ink::Filled(Colour::C), spots: vec![jogak_nonogram::Spot { row: 0, col: 0 }] };
    assert!(page.session.take(jogak_session::Action::Board(games::Action::Nonogram(paint))).is_err());
}

#[test]
fn in_a_drawing_a_stroke_paints_over_every_colour() {
    let mut page = tulip();
    let drawing = jogak_nonogram::Board::from_rows(&[TULIP[0], ".b.a"]).unwrap();
    let state = jogak_nonogram::play::State::of_drawing(&drawing).unwrap();
    page.session = jogak_session::Session::on(games::State::Nonogram(state));
    page.session.attach(1);
    page.send([]);
    stroke(&mut page, 0, 0, 3);
    assert_eq!(page.row(0), "####");
}
