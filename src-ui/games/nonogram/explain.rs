//! Why a hint's cells are certain, in a sentence and a small picture.

use jogak_nonogram::{Block, Clues, Hint, Line, Mark, Palette, Reason};
use leptos::prelude::*;

use super::{hint_picture, look::Look};
use crate::{
    text::{Text, general, nonogram},
    widgets::IconButton,
};

#[component]
pub fn Explanation(
    hint: Hint,
    clues: StoredValue<Clues>,
    look: Memo<Look>,
    #[prop(into)] on_close: Callback<()>,
) -> impl IntoView {
    let palette = *clues.read_value().palette();
    let line = hint.line().filter(|_| !matches!(hint, Hint::Deeper { .. }));
    let heading = line.map(|line| {
        let clue = clues.read_value().clue(line).to_vec();
        view! { {move || nonogram::line(line)} " (" {written(clue, palette)} "): " }
    });
    let drawn = hint.clone();
    view! {
        <div class="says explanation">
            <p>{heading} {move || sentence(&hint, &palette)}</p>
            {move || hint_picture::picture(&drawn, &clues.read_value(), look.get())}
            <IconButton label=general::CLOSE icon="x" on_press=on_close />
        </div>
    }
}

/// In colour each number is on its colour, whose name is left to screen readers.
fn written(clue: Vec<Block>, palette: Palette) -> AnyView {
    if palette.is_plain() || clue.is_empty() {
        return nonogram::clue(&clue, &palette).into_any();
    }
    let number = |block: &Block| {
        let shade = palette.rgb(block.colour);
        view! { <span class="clue-block" style:background-color=shade.to_string() style:color=shade.contrasting().to_string()>{block.length}</span> <wbr /> }
    };
    let numbers = clue.iter().map(number).collect_view();
    view! { <span role="img" aria-label=move || nonogram::clue(&clue, &palette)>{numbers}</span> }.into_any()
}

fn sentence(hint: &Hint, palette: &Palette) -> String {
    let pick = |mark: Mark, [empty, filled, coloured]: [Text; 3]| match mark {
        Mark::Filled(_) if palette.is_plain() => filled,
        Mark::Filled(_) => coloured,
        _ => empty,
    };
    match *hint {
        Hint::Mistake { spot, mark } => {
            pick(mark, [nonogram::MISTAKE_EMPTY, nonogram::MISTAKE_FILLED, nonogram::MISTAKE_COLOUR])
                .with(&[("spot", &nonogram::spot(spot)), ("colour", &nonogram::mark(mark, palette))])
        }
        Hint::Deeper { spot, mark, fails } => {
            pick(mark, [nonogram::DEEPER_EMPTY, nonogram::DEEPER_FILLED, nonogram::DEEPER_COLOUR]).with(&[
                ("spot", &nonogram::spot(spot)),
                ("line", &nonogram::line(fails)),
                ("colour", &nonogram::mark(mark, palette)),
            ])
        }
        Hint::Line { reason, .. } => why(reason).get().into(),
        Hint::Crossing { line, ref ruled_out, .. } => {
            let marks = palette.marks();
            let named = marks.filter(|&mark| ruled_out.iter().any(|&(_, other)| other == mark));
            let text = if matches!(line, Line::Row(_)) { nonogram::CROSSING_COLUMNS } else { nonogram::CROSSING_ROWS };
            text.of(Vec::from_iter(named.map(|mark| nonogram::mark(mark, palette))).join(", "))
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
