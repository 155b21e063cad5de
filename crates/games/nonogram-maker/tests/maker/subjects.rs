//! The best rendering of scenes whose subject is known.

use jogak_nonogram::{Board, Mark, Spot};
use jogak_nonogram_maker::Options;

use crate::{Colour, Picture, filled};

/// About as light as each other.
pub const RED: Colour = [215, 60, 60];
pub const GREEN: Colour = [40, 150, 60];
pub const BLUE: Colour = [40, 60, 200];
pub const WHITE: Colour = [245; 3];

/// Of a 120×120 picture, at four pixels to a cell.
fn best(options: Options, colour: impl FnMut(u32, u32) -> Colour) -> Board {
    Picture::new(120, 120, colour).render(30, 30, options).unwrap().remove(0).board
}

fn is_filled(board: &Board, x: usize, y: usize) -> bool {
    board[Spot { row: y / 4, col: x / 4 }] == Mark::BLACK
}

pub fn is_in_disc(x: u32, y: u32, centre: (u32, u32), radius: u32) -> bool {
    x.abs_diff(centre.0).pow(2) + y.abs_diff(centre.1).pow(2) < radius.pow(2)
}

#[test]
fn colour_alone_sets_a_subject_apart_and_specks_are_dropped() {
    let is_speck = |x, y| x % 23 < 3 && y % 19 < 3;
    let board =
        best(Options::default(), |x, y| if is_in_disc(x, y, (60, 60), 36) || is_speck(x, y) { RED } else { GREEN });
    for Spot { row, col } in board.spots() {
        let within = |radius| is_in_disc(col as u32 * 4 + 2, row as u32 * 4 + 2, (60, 60), radius);
        let is_filled = board[Spot { row, col }] == Mark::BLACK;
        assert!(if is_filled { within(42) } else { !within(32) }, "{:#?}", board.to_rows());
    }
}

#[test]
fn a_shaded_sky_stays_empty_and_a_mast_thinner_than_a_cell_stays_whole() {
    let is_land = |x, y| y >= 88 || (y >= 24 && (61..63).contains(&x));
    let board =
        best(
            Options::default(),
            |x, y| if is_land(x, y) { [120, 90, 50] } else { [2 * y as u8, 60 + 2 * y as u8, 220] },
        );
    for (x, y) in board.spots().map(|spot| (spot.col * 4 + 1, spot.row * 4)) {
        assert_eq!(is_filled(&board, x, y), is_land(x as u32, y as u32), "{:#?}", board.to_rows());
    }
}

#[test]
fn a_pale_face_keeps_its_outline_and_its_eyes() {
    let board = best(Options::default(), |x, y| match () {
        () if is_in_disc(x, y, (42, 50), 8) || is_in_disc(x, y, (78, 50), 8) => [20; 3],
        () if is_in_disc(x, y, (60, 60), 46) => [240, 200, 170],
        () => BLUE,
    });
    let places = [(42, 50), (78, 50), (17, 60), (60, 50), (4, 4)];
    assert_eq!(
        places.map(|(x, y)| is_filled(&board, x, y)),
        [true, true, true, false, false],
        "{:#?}",
        board.to_rows()
    );
}

#[test]
fn a_tap_picks_one_of_two_subjects() {
    for (across, expected) in [(0.25, [true, false]), (0.75, [false, true])] {
        let board = best(Options { subject: Some([across, 0.5]), ..Options::default() }, |x, y| match () {
            () if is_in_disc(x, y, (30, 60), 24) => RED,
            () if is_in_disc(x, y, (90, 60), 24) => BLUE,
            () => WHITE,
        });
        assert_eq!([30, 90].map(|x| is_filled(&board, x, 60)), expected, "{:#?}", board.to_rows());
    }
}

#[test]
fn more_weight_fills_more_cells() {
    let ripple = |x: u32, y: u32| (90.0 + 50.0 * (x as f32 / 5.0).sin() * (y as f32 / 5.0).sin()) as u8;
    let [light, plain, bold] = [-1.0, 0.0, 1.0].map(|weight| {
        let colour = |x, y| if is_in_disc(x, y, (60, 60), 48) { [ripple(x, y); 3] } else { WHITE };
        filled(&best(Options { weight, ..Options::default() }, colour))
    });
    assert!(light < plain && plain < bold, "{light}, {plain}, {bold}");
}
