//! What holds of every rendering in colour, whatever the picture.

use jogak_nonogram::{Board, Line, MAX_COLOURS, Mark, Rgb};
use jogak_nonogram_maker::{Options, Rendering};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;

use crate::{
    IN_COLOUR, Picture,
    any_picture::{KINDS, picture},
    filled, is_line_solvable,
};

/// Discs of any colours, one over another.
fn discs(width: u32, height: u32, rng: &mut Pcg64) -> Picture {
    let mut disc = || {
        (
            rng.random_range(0..width),
            rng.random_range(0..height),
            rng.random_range(2..=(width + height) / 5),
            rng.random(),
        )
    };
    let discs = Vec::from_iter((0..30).map(|_| disc()));
    Picture::new(width, height, |x, y| {
        discs
            .iter()
            .find(|&&(a, b, radius, _)| crate::subjects::is_in_disc(x, y, (a, b), radius))
            .map_or([230; 3], |disc| disc.3)
    })
}

/// As Ottosson defines it, apart from the maker's own.
fn oklab(Rgb(rgb): Rgb) -> [f32; 3] {
    let linear = rgb.map(|channel| match f32::from(channel) / 255.0 {
        dark @ ..=0.04045 => dark / 12.92,
        value => ((value + 0.055) / 1.055).powf(2.4),
    });
    let mix = |rows: [[f32; 3]; 3], [x, y, z]: [f32; 3]| rows.map(|[a, b, c]| a * x + b * y + c * z);
    let cones = mix([[0.41222, 0.53633, 0.05145], [0.2119, 0.6807, 0.1074], [0.0883, 0.28172, 0.62998]], linear);
    mix([[0.21045, 0.79362, -0.00407], [1.978, -2.42859, 0.45059], [0.0259, 0.78277, -0.80868]], cones.map(f32::cbrt))
}

#[track_caller]
fn assert_clear_palette(board: &Board, most: usize, case: &str) {
    let palette = board.palette();
    assert!((2..=most.min(MAX_COLOURS)).contains(&palette.colours().len()), "{case}");
    assert!(palette.colours().iter().all(|&colour| board.marks().contains(&Mark::Filled(colour))), "{case}");
    let shades = palette.colours().iter().map(|&colour| palette.rgb(colour)).chain([palette.background()]);
    let shades = Vec::from_iter(shades.map(oklab));
    for (index, one) in shades.iter().enumerate() {
        for other in &shades[..index] {
            let gap = (0..3).map(|channel| (one[channel] - other[channel]).powi(2)).sum::<f32>().sqrt();
            assert!(gap >= 0.1, "{gap} apart, {case}");
        }
    }
}

#[track_caller]
fn assert_closed_in(Rendering { board, frame, .. }: &Rendering, picture: &Picture, longest: usize, case: &str) {
    let ([left, top, across, down], width, height) = (*frame, board.width(), board.height());
    assert!(width.min(height) >= 5 && width.max(height) <= longest, "{case}");
    assert!(left >= 0.0 && top >= 0.0 && left + across <= 1.0001 && top + down <= 1.0001, "{frame:?}, {case}");
    let cell = [across * picture.width as f32 / width as f32, down * picture.height as f32 / height as f32];
    assert!((cell[0] / cell[1] - 1.0).abs() < 0.001, "cells of {cell:?}, {case}");
    let is_used = |line| board.line(line).iter().any(|mark| mark.is_filled());
    assert!(width == 5 || [0, width - 1].map(Line::Column).into_iter().all(is_used), "{case}");
    assert!(height == 5 || [0, height - 1].map(Line::Row).into_iter().all(is_used), "{case}");
}

#[track_caller]
fn assert_fair(picture: &Picture, width: usize, height: usize, options: Options, case: &str) {
    let renderings = picture.render(width, height, options).expect(case);
    assert!((3..=4).contains(&renderings.len()), "{case}: {} renderings", renderings.len());
    for (index, rendering @ Rendering { board, frame, .. }) in renderings.iter().enumerate() {
        let case = format!("{case}, {options:?}:\n{}", board.to_text().join("\n"));
        assert!(is_line_solvable(board), "{case}");
        assert!(renderings[..index].iter().all(|earlier| earlier.board.to_rows() != board.to_rows()), "{case}");
        assert_clear_palette(board, options.colours, &case);
        if options.closes_in {
            assert_closed_in(rendering, picture, width.max(height), &case);
        } else {
            assert_eq!((board.width(), board.height(), *frame), (width, height, [0.0, 0.0, 1.0, 1.0]), "{case}");
            assert!((15 * width * height..=80 * width * height).contains(&(100 * filled(board))), "{case}");
        }
    }
}

#[test]
fn any_picture_at_any_size_gives_distinct_line_puzzles_in_clear_colours() {
    for seed in 0..8 * (KINDS + 2) {
        let rng = &mut Pcg64::seed_from_u64(seed);
        let (width, height) = (rng.random_range(5..=60), rng.random_range(5..=60));
        let (across, down) = (rng.random_range(width..200), rng.random_range(height..200));
        let picture = match seed % (KINDS + 2) {
            kind @ ..KINDS => picture(kind, across, down, rng),
            _ => discs(across, down, rng),
        };
        let options = Options {
            subject: rng.random_bool(0.3).then(|| rng.random()),
            weight: rng.random_range(-1.0..=1.0),
            colours: rng.random_range(2..=MAX_COLOURS + 1),
            closes_in: seed % 2 == 0,
        };
        assert_fair(&picture, width as usize, height as usize, options, &format!("seed {seed}"));
    }
}

#[test]
fn so_do_the_smallest_the_largest_and_the_narrowest_sizes() {
    for (kind, closes_in) in (0..KINDS).flat_map(|kind| [(kind, false), (kind, true)]) {
        for (width, height) in [(5, 5), (60, 60), (5, 60), (60, 5)] {
            let scale = 1 + kind as u32 % 3;
            let picture = picture(kind, scale * width, scale * height, &mut Pcg64::seed_from_u64(kind));
            let case = format!("kind {kind}, {width}×{height}");
            assert_fair(&picture, width as usize, height as usize, Options { closes_in, ..IN_COLOUR }, &case);
        }
    }
}

#[test]
fn a_picture_of_many_colours_gets_at_least_three() {
    for seed in 0..6 {
        for rendering in discs(150, 120, &mut Pcg64::seed_from_u64(seed)).render(30, 24, IN_COLOUR).unwrap() {
            assert!(rendering.board.palette().colours().len() >= 3, "seed {seed}: {:#?}", rendering.board.to_text());
        }
    }
}

#[test]
fn the_same_picture_gives_the_same_puzzles() {
    let picture = discs(90, 70, &mut Pcg64::seed_from_u64(1));
    assert_eq!(picture.render(27, 21, IN_COLOUR).unwrap(), picture.render(27, 21, IN_COLOUR).unwrap());
}

#[test]
fn one_colour_is_black_and_white_and_does_not_close_in() {
    let picture = discs(90, 70, &mut Pcg64::seed_from_u64(2));
    assert_eq!(picture.render(27, 21, Options { colours: 1, ..IN_COLOUR }), picture.render(27, 21, Options::default()));
}
