//! Why a hint's cells are certain, in a sentence and a small picture.

use jogak_nonogram::{Clues, Hint, Mark, Reason};
use leptos::prelude::*;

use crate::text::{Text, nonogram};

#[component]
pub fn Explanation(hint: Hint, clues: StoredValue<Clues>) -> impl IntoView {
    let picture = match &hint {
        Hint::Line { line, before, settled, placements, .. } => {
            Some(picture(clues.read_value().clue(*line), before, settled, placements))
        }
        _ => None,
    };
    view! {
        <div class="says explanation">
            <p>{move || sentence(&hint, &clues.read_value())}</p>
            {picture}
        </div>
    }
}

fn sentence(hint: &Hint, clues: &Clues) -> String {
    let pick = |mark: Mark, filled: Text, empty: Text| if mark == Mark::Filled { filled } else { empty };
    match *hint {
        Hint::Mistake { spot, mark } => {
            pick(mark, nonogram::MISTAKE_FILLED, nonogram::MISTAKE_EMPTY).of(nonogram::spot(spot))
        }
        Hint::Deeper { spot, mark, fails } => pick(mark, nonogram::DEEPER_FILLED, nonogram::DEEPER_EMPTY)
            .with(&[("spot", &nonogram::spot(spot)), ("line", &nonogram::line(fails))]),
        Hint::Line { line, reason, .. } => {
            format!("{} ({}): {}", nonogram::line(line), nonogram::clue(clues.clue(line)), why(reason).get())
        }
    }
}

fn why(reason: Reason) -> Text {
    match reason {
        Reason::Finished => nonogram::FINISHED,
        Reason::OneWay => nonogram::ONE_WAY,
        Reason::Overlap => nonogram::OVERLAP,
        Reason::OutOfReach => nonogram::OUT_OF_REACH,
        Reason::OverlapAndOutOfReach => nonogram::OVERLAP_AND_OUT_OF_REACH,
        Reason::TooSmall => nonogram::TOO_SMALL,
        Reason::EveryWay { shows_all: true } => nonogram::EVERY_WAY,
        Reason::EveryWay { shows_all: false } => nonogram::EVERY_WAY_SAMPLED,
    }
}

/// A strip for each placement, above the line itself. The new cells are lit through all of them.
fn picture(clue: &[u16], before: &[Mark], settled: &[(usize, Mark)], placements: &[Vec<u16>]) -> impl IntoView + use<> {
    const STRIP: f64 = 0.75;
    let (length, top) = (before.len(), placements.len() as f64 * STRIP + 0.15);
    let mut after = before.to_vec();
    settled.iter().for_each(|&(index, mark)| after[index] = mark);

    let blocks = placements.iter().zip(0..).flat_map(|(starts, strip): (_, u8)| {
        let y = f64::from(strip) * STRIP + 0.15;
        starts.iter().zip(clue).map(move |(start, block)| format!("M{start}.08 {y}h{}.84v.5H{start}.08z", block - 1))
    });
    let cells = |wanted: Mark, shape: &str| -> String {
        (0..length).filter(|&index| after[index] == wanted).map(|index| format!("M{index} {top}{shape}")).collect()
    };
    let lit: String = settled.iter().map(|(index, _)| format!("M{index} 0h1V{}h-1z", top + 1.0)).collect();
    let grid: String = (0..length).map(|index| format!("M{index} {top}h1v1h-1z")).collect();
    view! {
        <svg
            aria-hidden="true"
            viewBox=format!("-.1 0 {length}.2 {}", top + 1.1)
            style:width=format!("min(100%, {length} * 1.15rem)")
        >
            <path class="lit" d=lit />
            <path class="blocks" d=String::from_iter(blocks) />
            <path class="filled" d=cells(Mark::Filled, "m.1 .1h.8v.8h-.8z") />
            <path class="crossed" d=cells(Mark::Crossed, "m.3 .3l.4 .4m0 -.4l-.4 .4") />
            <path class="grid" d=grid />
        </svg>
    }
}
