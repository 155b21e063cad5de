//! Seeded storms of pointer events that are lost, repeated, reordered and corrupt.

use jogak_input::{Point, Pointer, PointerEvent, PointerKind, PointerType, Size};
use jogak_nonogram::play::{Control, Ink, Viewport};
use jogak_session::{Input, Session};
use jogak_swap_puzzle::Cell;
use rand::{Rng, SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg32;

use crate::{
    page::{Page, marks, on_grid},
    storm,
};

const DEVICES: [PointerType; 3] = [PointerType::Touch, PointerType::Pen, PointerType::Mouse];

pub fn pick<T: Copy>(rng: &mut Pcg32, options: &[T]) -> T {
    *options.choose(rng).expect("some options")
}

fn number(rng: &mut Pcg32, usual: f64) -> f64 {
    if rng.random_ratio(1, 50) { pick(rng, &[f64::NAN, f64::INFINITY, -1e300, 1e300, -1.0]) } else { usual }
}

/// Events with no regard for what came before stand for every loss, repeat and reordering.
fn noise(page: &mut Page, rng: &mut Pcg32) {
    use PointerKind::*;
    let stage = page.stage;
    for _ in 0..rng.random_range(1..60) {
        page.t += pick(rng, &[0.0, 16.0, 16.0, 300.0, 1_200.0]);
        let (x, y) = (rng.random_range(-40.0..stage.width + 40.0), rng.random_range(-40.0..stage.height + 40.0));
        let event = PointerEvent {
            kind: pick(rng, &[Down, Down, Move, Move, Move, Up, Cancel]),
            pointer: Pointer { id: rng.random_range(0..2), device: pick(rng, &DEVICES) },
            primary: rng.random(),
            buttons: pick(rng, &[1, 1, 1, 1, 0, 2, 4]),
            at: Point { x: number(rng, x), y: number(rng, y) },
            t: number(rng, page.t),
        };
        let mut batch = page.batch([Input::from(event)]);
        batch.t = number(rng, batch.t);
        batch.stage = Size { width: number(rng, stage.width), ..stage };
        page.deliver(&batch);
    }
}

/// A primary pointer, of any type and perhaps with a used id, once the palm guard has passed.
fn fresh_pointer(page: &mut Page, rng: &mut Pcg32, at: Point) -> [Input; 2] {
    page.wait(2_000.0);
    let pointer = Pointer { id: rng.random_range(0..3), device: pick(rng, &DEVICES) };
    [PointerKind::Down, PointerKind::Up]
        .map(|kind| Input::from(PointerEvent { pointer, ..page.touch(kind, at.x, at.y) }))
}

/// Storms of both kinds, each on a new page. `each_batch` checks during one and `at_last` after it.
fn weather(open: impl Fn() -> Page, each_batch: impl Fn(&Page, u64), at_last: impl Fn(&mut Page, &mut Pcg32, u64)) {
    for seed in 0..3_000 {
        let (mut page, mut rng) = (open(), Pcg32::seed_from_u64(seed));
        noise(&mut page, &mut rng);
        each_batch(&page, seed);
        at_last(&mut page, &mut rng, seed);
    }

    let wanted = if std::env::var_os("JOGAK_LONG_FAULTS").is_some() { 10_000_000 } else { 20_000 };
    let (mut seed, mut events, mut actions) = (0, 0, 0);
    while events < wanted {
        seed += 1;
        let (mut page, mut rng) = (open(), Pcg32::seed_from_u64(seed));
        let count = rng.random_range(1..400);
        events += storm::blow(&mut page, &mut rng, count, |page| each_batch(page, seed));
        actions += page.session.log().len();
        at_last(&mut page, &mut rng, seed);
    }
    println!("{events} events in {seed} storms made {actions} actions");
    assert!(actions > events / 100, "the storms hardly reach the board");
}

/// The same game, as its log alone rebuilds it.
fn replayed(page: &Page) -> Session {
    page.replay(page.session.log(), 0).expect("a log that replays")
}

#[test]
fn no_storm_leaves_the_photo_board_deaf_or_loses_a_piece() {
    let pieces: Vec<usize> = (0..25).rev().collect();
    let has_each_piece_once = |page: &Page, seed| {
        let mut left = page.pieces();
        left.sort_unstable();
        assert!(left.into_iter().eq(0..25), "seed {seed}");
    };
    let takes_a_tap = |page: &mut Page, rng: &mut Pcg32, seed| {
        let was_selected = page.board().selected.is_some();
        let [down, up] = fresh_pointer(page, rng, Point { x: 250.0, y: 250.0 });
        page.send([down]);
        assert_eq!(page.board().held, Some(Cell(12)), "seed {seed}");
        page.send([up]);
        let board = page.board();
        assert_eq!((board.held, page.held().ghost), (None, None), "seed {seed}");
        assert_eq!(board.selected, (!was_selected).then_some(Cell(12)), "seed {seed}");

        let rebuilt = replayed(page).still();
        assert!(
            matches!(rebuilt, jogak_puzzle::games::Still::Photo(rebuilt) if rebuilt.board.pieces() == board.pieces),
            "seed {seed}"
        );
    };
    weather(|| Page::photo(&pieces, None), has_each_piece_once, takes_a_tap);
}

#[test]
fn no_storm_leaves_a_nonogram_deaf_or_shows_a_stroke_that_was_not_made() {
    let shows_cells = |page: &Page, seed| {
        let Viewport { cell, x, y, .. } = page.sheet().viewport;
        assert!(!x.visible(cell).is_empty() && !y.visible(cell).is_empty(), "seed {seed}");
    };
    let takes_a_tap = |page: &mut Page, rng: &mut Pcg32, seed| {
        page.send([on_grid(Control::AutoCross(false))]);
        let viewport = page.sheet().viewport;
        let spot = jogak_nonogram::Spot {
            row: viewport.y.visible(viewport.cell).start + 1,
            col: viewport.x.visible(viewport.cell).start + 1,
        };
        let (x, y) = page.spot(spot.row, spot.col);
        let before = marks(&page.session);
        let tap = fresh_pointer(page, rng, Point { x, y });
        page.send(tap);

        let after = marks(&page.session);
        assert!(after.spots().filter(|&spot| after[spot] != before[spot]).eq([spot]), "seed {seed}");
        assert!(after.spots().all(|spot| page.sheet().ink(spot) == Ink::from(after[spot])), "seed {seed}");
        assert_eq!(marks(&replayed(page)), after, "seed {seed}");
    };
    weather(|| Page::nonogram(&crate::viewport::weave(12), 400.0, 400.0), shows_cells, takes_a_tap);
}
