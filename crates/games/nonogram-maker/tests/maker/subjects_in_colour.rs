//! The best colour rendering of scenes whose subject is known.

use jogak_nonogram::{ColourName, Rgb, Spot};
use jogak_nonogram_maker::{Options, Rendering};

use crate::{
    Colour, IN_COLOUR, Picture,
    subjects::{BLUE, GREEN, RED, WHITE, is_in_disc},
};

const SIDE: u32 = 240;
const SKIN: Colour = [235, 185, 150];

fn best(options: Options, colour: impl FnMut(u32, u32) -> Colour) -> Rendering {
    Picture::new(SIDE, SIDE, colour).render(30, 30, options).unwrap().remove(0)
}

/// The colour of the filled cell that shows a pixel, found by the frame.
fn paint(Rendering { board, frame: [left, top, width, height], .. }: &Rendering, x: u32, y: u32) -> Option<Rgb> {
    let [across, down] =
        [(x, left, width), (y, top, height)].map(|(at, start, side)| (at as f32 / SIDE as f32 - start) / side);
    let spot = Spot { row: (down * board.height() as f32) as usize, col: (across * board.width() as f32) as usize };
    let is_on_the_board = across >= 0.0 && down >= 0.0 && board.contains(spot);
    is_on_the_board.then(|| board[spot].colour())?.map(|colour| board.palette().rgb(colour))
}

fn names<const N: usize>(rendering: &Rendering, pixels: [(u32, u32); N]) -> [Option<ColourName>; N] {
    pixels.map(|(x, y)| paint(rendering, x, y).map(Rgb::name))
}

#[test]
fn a_small_subject_gets_all_the_cells_and_the_lawn_becomes_the_background() {
    let ball = best(IN_COLOUR, |x, y| match (is_in_disc(x, y, (140, 110), 40), y) {
        (true, ..100) => RED,
        (true, ..120) => WHITE,
        (true, _) => BLUE,
        (false, _) => GREEN.map(|channel| channel + ((x * 7 + y * 13) % 23) as u8),
    });
    let text = ball.board.to_text();
    assert!(ball.board.width().min(ball.board.height()) >= 28, "{text:#?}");
    let is_near = |(part, pixels): (f32, f32)| (part * SIDE as f32 - pixels).abs() < 4.0;
    assert!(ball.frame.into_iter().zip([100.0, 70.0, 80.0, 80.0]).all(is_near), "{:?}", ball.frame);
    assert_eq!(
        names(&ball, [(140, 85), (140, 110), (140, 135), (105, 75)]),
        [Some(ColourName::Red), Some(ColourName::White), Some(ColourName::Blue), None],
        "{text:#?}"
    );
    assert_eq!(ball.board.palette().background().name(), ColourName::Green);
}

#[test]
fn a_shaded_sky_becomes_the_background_in_its_own_colour() {
    let tower = best(IN_COLOUR, |x, y| match (x, y) {
        (_, 190..) => GREEN,
        (100..140, 50..80) => RED,
        (100..140, 80..) => [90, 60, 30],
        _ => [100 + y as u8 / 4, 170 + y as u8 / 6, 240],
    });
    let text = tower.board.to_text();
    assert_eq!(tower.board.palette().background().name(), ColourName::SkyBlue, "{text:#?}");
    assert_eq!(
        names(&tower, [(120, 65), (120, 130), (80, 65), (160, 170)]),
        [Some(ColourName::Red), Some(ColourName::Brown), None, None],
        "{text:#?}"
    );
}

#[test]
fn a_face_keeps_its_head_and_eyes_smaller_than_a_cell() {
    let portrait = best(Options { closes_in: false, ..IN_COLOUR }, |x, y| match () {
        () if is_in_disc(x, y, (100, 84), 4) || is_in_disc(x, y, (140, 84), 4) => [30; 3],
        () if is_in_disc(x, y, (120, 90), 52) => SKIN,
        () if is_in_disc(x, y, (120, 230), 92) => [30, 35, 70],
        () => [215, 220, 215],
    });
    let [left, right, cheek] =
        [(100, 84), (140, 84), (120, 110)].map(|(x, y)| paint(&portrait, x, y).unwrap().luminance());
    assert!(left.max(right) < cheek / 3.0, "{:#?}", portrait.board.to_text());
    assert_eq!(paint(&portrait, 20, 20), None);
}

#[test]
fn a_tap_picks_one_of_two_subjects() {
    for (across, expected) in [(0.25, [Some(ColourName::Red), None]), (0.75, [None, Some(ColourName::Blue)])] {
        let tapped = best(Options { subject: Some([across, 0.5]), ..IN_COLOUR }, |x, y| match () {
            () if is_in_disc(x, y, (60, 120), 44) => RED,
            () if is_in_disc(x, y, (180, 120), 44) => BLUE,
            () => WHITE,
        });
        assert_eq!(names(&tapped, [(60, 120), (180, 120)]), expected, "{:#?}", tapped.board.to_text());
    }
}

#[test]
fn more_weight_draws_thin_dark_lines_darker() {
    let [soft, plain, bold] = [-1.0, 0.0, 1.0].map(|weight| {
        let lined =
            best(Options { weight, closes_in: false, ..IN_COLOUR }, |x, y| match is_in_disc(x, y, (120, 120), 90) {
                true if x % 40 < 3 => [70, 50, 30],
                true => SKIN,
                false => BLUE,
            });
        paint(&lined, 121, 120).unwrap().luminance()
    });
    assert!(soft > plain && plain > bold, "{soft}, {plain}, {bold}");
}
