//! What holds of every rendering, whatever the picture.

use jogak_nonogram_maker::Options;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;

use crate::{Colour, Picture, differences, filled, is_line_solvable};

pub const KINDS: u64 = 7;

/// Never blank: its two colours are far apart, and each takes up enough of it.
pub fn picture(kind: u64, width: u32, height: u32, rng: &mut Pcg64) -> Picture {
    let one: Colour = rng.random();
    let other = one.map(|channel| channel ^ 0x80);
    let either = |is_one| if is_one { one } else { other };
    let (period, density) = (rng.random_range(1..=width.min(height) / 4), rng.random_range(0.2..0.8));
    let (left, top) = (rng.random_range(0..width - width / 5), rng.random_range(0..height - height / 5));
    Picture::new(width, height, |x, y| match kind {
        0 => rng.random(),
        1 => either(rng.random_bool(density)),
        2 => [(255 * x / width) as u8, one[1], if period % 2 == 0 { (255 * y / height) as u8 } else { 0 }],
        3 => either((x / period + y / period) % 2 == 0),
        4 => either((x + y) / period % 3 == 0),
        5 => either((left..left + width / 5).contains(&x) && (top..top + height / 5).contains(&y)),
        _ => either((x + y) % 2 == 0),
    })
}

#[track_caller]
fn assert_fair(picture: &Picture, width: usize, height: usize, options: Options, case: &str) {
    let renderings = picture.render(width, height, options).expect(case);
    assert!((3..=4).contains(&renderings.len()), "{case}: {} renderings", renderings.len());
    for (index, board) in renderings.iter().map(|rendering| &rendering.board).enumerate() {
        let case = format!("{case}:\n{}", board.to_rows().join("\n"));
        assert_eq!((board.width(), board.height()), (width, height), "{case}");
        assert!(is_line_solvable(board), "{case}");
        assert!((15 * width * height..=80 * width * height).contains(&(100 * filled(board))), "{case}");
        assert!(renderings[..index].iter().all(|earlier| differences(&earlier.board, board) > 0), "{case}");
    }
}

#[test]
fn any_picture_at_any_size_gives_distinct_line_puzzles_in_the_fill_range() {
    for seed in 0..12 * KINDS {
        let rng = &mut Pcg64::seed_from_u64(seed);
        let (width, height) = (rng.random_range(5..=60), rng.random_range(5..=60));
        let picture = picture(seed % KINDS, rng.random_range(width..200), rng.random_range(height..200), rng);
        let options = Options {
            subject: rng.random_bool(0.3).then(|| rng.random()),
            weight: rng.random_range(-1.0..=1.0),
            ..Options::default()
        };
        assert_fair(&picture, width as usize, height as usize, options, &format!("seed {seed}"));
    }
}

#[test]
fn so_do_the_smallest_the_largest_and_the_narrowest_sizes() {
    for kind in 0..KINDS {
        let picture = picture(kind, 240, 240, &mut Pcg64::seed_from_u64(kind));
        for (width, height) in [(5, 5), (60, 60), (5, 60), (60, 5)] {
            assert_fair(&picture, width, height, Options::default(), &format!("kind {kind}, {width}×{height}"));
        }
    }
}

#[test]
fn the_same_picture_gives_the_same_puzzles() {
    let picture = picture(0, 90, 70, &mut Pcg64::seed_from_u64(1));
    let options = Options { subject: Some([0.3, 0.6]), weight: 0.2, ..Options::default() };
    assert_eq!(picture.render(27, 21, options).unwrap(), picture.render(27, 21, options).unwrap());
}
