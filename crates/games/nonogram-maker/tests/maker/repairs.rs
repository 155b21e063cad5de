use jogak_nonogram::{Board, CRAYONS, Colour, Difficulty, Mark, Palette, Rgb, Spot};
use jogak_nonogram_maker::{Examination, examine, repair};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;

use crate::{differences, filled, is_line_solvable};

fn board(rows: &[&str]) -> Board {
    Board::from_rows(rows).unwrap()
}

fn noise(width: usize, height: usize, density: f64, rng: &mut Pcg64) -> Board {
    Board::from_fn(width, height, |_| if rng.random_bool(density) { Mark::BLACK } else { Mark::Unknown })
}

fn flipped(board: &Board, spot: Spot) -> Board {
    let mut flipped = board.clone();
    flipped[spot] = if board[spot] == Mark::BLACK { Mark::Crossed } else { Mark::BLACK };
    flipped
}

#[test]
fn two_cells_that_could_swap_are_unsettled_and_one_change_repairs_them() {
    let drawing = board(&["####", "....", ".#..", "..#."]);
    let unsettled = [(2, 1), (2, 2), (3, 1), (3, 2)].map(|(row, col)| Spot { row, col }).to_vec();
    assert_eq!(examine(&drawing), Examination { unsettled, difficulty: None });
    let repaired = repair(&drawing);
    assert_eq!(examine(&repaired), Examination { unsettled: vec![], difficulty: Some(Difficulty::Easy) });
    assert_eq!(differences(&drawing, &repaired), 1);
}

#[test]
fn a_fair_drawing_is_left_as_it_is() {
    assert_eq!(repair(&board(&[".#x", "###", ".#."])), board(&["x#x", "###", "x#x"]));
    assert_eq!(repair(&board(&["..", ".."])), board(&["xx", "xx"]));
}

#[test]
fn where_changing_one_unsettled_cell_is_enough_no_more_is_changed() {
    let mut cases = 0;
    for seed in 0..300 {
        let drawing = noise(10, 10, 0.45, &mut Pcg64::seed_from_u64(seed));
        if examine(&drawing).unsettled.iter().any(|&spot| is_line_solvable(&flipped(&drawing, spot))) {
            assert_eq!(differences(&drawing, &repair(&drawing)), 1, "seed {seed}");
            cases += 1;
        }
    }
    assert!(cases > 50, "only {cases} drawings had such a cell");
}

#[test]
fn any_drawing_ends_line_solvable() {
    for seed in 0..60 {
        let rng = &mut Pcg64::seed_from_u64(seed);
        let drawing = noise(rng.random_range(1..=25), rng.random_range(1..=25), rng.random(), rng);
        assert!(is_line_solvable(&repair(&drawing)), "seed {seed}");
    }
}

#[test]
fn so_do_the_worst_large_ones() {
    let checkers = Board::from_fn(100, 100, |spot| [Mark::BLACK, Mark::Crossed][(spot.row + spot.col) % 2]);
    let rng = &mut Pcg64::seed_from_u64(0);
    for drawing in [checkers, noise(100, 100, 0.05, rng), noise(100, 100, 0.35, rng)] {
        assert!(is_line_solvable(&repair(&drawing)));
    }
}

#[test]
fn a_thin_ring_is_thickened_a_little_and_not_rubbed_out() {
    let is_on_ring = |spot: Spot| ((spot.row as f32 - 14.5).hypot(spot.col as f32 - 14.5) - 12.6).abs() < 0.55;
    let ring = Board::from_fn(30, 30, |spot| if is_on_ring(spot) { Mark::BLACK } else { Mark::Crossed });
    let repaired = repair(&ring);
    assert!(!is_line_solvable(&ring) && is_line_solvable(&repaired));
    assert!(ring.spots().filter(|&spot| is_on_ring(spot)).all(|spot| repaired[spot] == Mark::BLACK));
    assert!(differences(&ring, &repaired) < filled(&ring) / 2, "{:#?}", repaired.to_rows());
}

#[test]
fn colour_settles_cells_that_could_swap_in_black() {
    let drawing = board(&["colours #ffffff #ff0000 #0000ff", "ax", "xb"]);
    assert_eq!(examine(&drawing).unsettled, []);
    assert_eq!(repair(&drawing), drawing);
}

#[test]
fn a_repair_adds_the_colour_that_is_drawn_there_and_keeps_the_unused_ones() {
    let drawing = board(&["colours #ffffee #ff0000 #00aa00 #0000ff", "aaaa", "....", ".c..", "..c."]);
    assert_eq!(examine(&drawing).unsettled.len(), 4);
    let repaired = repair(&drawing);
    assert!(is_line_solvable(&repaired));
    assert_eq!(repaired.palette(), drawing.palette());
    let changed = drawing.spots().filter(|&spot| drawing[spot].colour() != repaired[spot].colour());
    assert_eq!(Vec::from_iter(changed.map(|spot| repaired[spot])), [Mark::Filled(Colour::C)]);
}

#[test]
fn any_drawing_in_colour_ends_line_solvable_in_its_own_palette() {
    let (palette, mut repaired_ones) = (Palette::new(Rgb::WHITE, &CRAYONS).unwrap(), 0);
    for seed in 0..60 {
        let rng = &mut Pcg64::seed_from_u64(seed);
        let (colours, density) = (rng.random_range(1..=4), rng.random_range(0.05..=1.0));
        let drawing =
            Board::from_fn(rng.random_range(1..=20), rng.random_range(1..=20), |_| match rng.random_bool(density) {
                true => Mark::Filled(Colour::ALL[3 * rng.random_range(0..colours)]),
                false => Mark::Unknown,
            });
        let drawing = drawing.in_palette(palette);
        let repaired = repair(&drawing);
        assert!(is_line_solvable(&repaired) && repaired.palette() == &palette, "seed {seed}");
        assert_eq!(differences(&drawing, &repaired) == 0, examine(&drawing).unsettled.is_empty(), "seed {seed}");
        repaired_ones += usize::from(differences(&drawing, &repaired) > 0);
    }
    assert!(repaired_ones > 15, "only {repaired_ones} drawings needed repair");
}
