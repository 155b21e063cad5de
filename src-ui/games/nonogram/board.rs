//! The cells and the clues are a canvas each, so a stroke does not repaint the numbers. What follows
//! the pointer is an element, which needs no painting at all.

use jogak_nonogram::{
    Clues, Line, Spot,
    play::{Axis, View, Viewport},
};
use jogak_puzzle::PictureId;
use jogak_session::Input;
use leptos::{prelude::*, tachys::html::style::style};

use super::{canvas::Canvas, cells, numbers::Numbers, stamps::Stamps};
use crate::{
    backend::Backend,
    play::{GameLink, part},
    pointer,
};

#[component]
pub fn GridBoard(
    game: GameLink,
    board: ReadSignal<View>,
    #[prop(optional)] clues: Option<StoredValue<Clues>>,
    /// A line to point out.
    #[prop(optional, into)]
    taught: Signal<Option<Line>>,
    /// Cells to shade.
    #[prop(optional, into)]
    unsettled: Signal<Vec<Spot>>,
    /// What the grid fades into at the end.
    photo: Option<PictureId>,
) -> impl IntoView {
    let playing = game.is_playing();
    let viewport = part(board, |board| board.viewport);
    let (cursor, key_cursor) = (part(board, |board| board.cursor), part(board, View::key_cursor));
    let marks = part(board, |board| (board.marks.clone(), board.stroke.map(|(stroke, _)| stroke)));
    let width = viewport.read_untracked().x.cells;
    let inks = part(marks, move |(marks, stroke)| marks.inks_under(stroke.as_ref(), width));
    let hinted = part(marks, |(marks, _)| marks.hint.as_ref().map(|hint| (hint.line(), hint.cells())));
    let pointed_out = Memo::new(move |_| hinted.read().as_ref().map_or(taught.get(), |(line, _)| *line));

    let drawn = Memo::new(move |_| cells::Cells {
        viewport: viewport.get(),
        inks: inks.get(),
        new: hinted.get().map(|(_, cells)| cells.into_iter().map(|(spot, _)| spot).collect()).unwrap_or_default(),
        unsettled: unsettled.get(),
        finished: !playing.get(),
    });
    let (numbers, stamps) = (part(board, Numbers::of), StoredValue::new_local(None::<Stamps>));
    let paint_clues = move |brush: &_, numbers: &Numbers, _: Option<&Numbers>| {
        if let Some(puzzle) = clues {
            numbers.paint(brush, &puzzle.read_value(), &mut stamps.write_value());
        }
    };

    let band = move |class: &'static str, line: Signal<Option<Line>>| {
        patch(class, Signal::derive(move || Some(line_area(&viewport.read(), line.get()?))))
    };
    let cursor_line = move |index: usize| Signal::derive(move || cursor.get().map(|spot| spot.lines()[index]));
    let paper = Signal::derive(move || Some(window_area(&viewport.read())));
    let key_cursor = move || Some(cell_area(&viewport.read(), key_cursor.get()?));
    let origin = move || {
        let photo = Backend.css_url(photo.as_ref().filter(|_| !playing.get())?);
        Some(patch("origin-photo", paper).add_any_attr(style(("background-image", photo))))
    };
    let wheel = move |event| _ = pointer::turn_wheel(game.stage, &event).map(|input| game.send(Input::Board(input)));
    view! {
        <div class="grid-board" class:finished=move || !playing.get() on:wheel=wheel>
            {patch("grid-paper", paper)}
            {band("band", cursor_line(0))}
            {band("band", cursor_line(1))}
            {band("band taught", pointed_out.into())}
            <Canvas class="cells" viewport subject=drawn paint=cells::paint />
            <Canvas class="clues" viewport subject=numbers paint=paint_clues />
            {patch("key-cursor", Signal::derive(key_cursor))}
            <RunCounter board />
            {origin}
        </div>
    }
}

/// Far enough above the pointer to clear a fingertip.
#[component]
fn RunCounter(board: ReadSignal<View>) -> impl IntoView {
    let counter = part(board, View::counter);
    let place = move || counter.get().map(|counter| format!("translate({}px, {}px)", counter.at.x, counter.at.y));
    let text = move || {
        counter.get().map(|counter| match counter.run {
            Some(run) => format!("{} / {run}", counter.length),
            None => counter.length.to_string(),
        })
    };
    view! {
        <div class="run-counter" hidden=move || counter.read().is_none() style:transform=place>
            <span>{text}</span>
        </div>
    }
}

/// From and to, across and then down.
type Area = [(f64, f64); 2];

fn patch(class: &'static str, area: Signal<Option<Area>>) -> impl IntoView {
    let area = Memo::new(move |_| area.get().unwrap_or_default());
    let length = move |axis: usize| move || area.with(|area| format!("{}px", area[axis].1 - area[axis].0));
    let place = move || area.with(|[x, y]| format!("translate({}px, {}px)", x.0, y.0));
    let is_empty = move || area.read().iter().any(|(from, to)| to <= from);
    view! { <div class=class hidden=is_empty style:transform=place style:width=length(0) style:height=length(1)></div> }
}

fn window_area(viewport: &Viewport) -> Area {
    [viewport.x, viewport.y].map(|axis| (axis.start, axis.end))
}

fn cell_area(viewport: &Viewport, spot: Spot) -> Area {
    [visible_part(viewport.x, viewport.cell, spot.col), visible_part(viewport.y, viewport.cell, spot.row)]
}

/// With its clue.
fn line_area(&Viewport { x, y, cell, .. }: &Viewport, line: Line) -> Area {
    match line {
        Line::Row(row) => [(x.clue_start(), x.end), visible_part(y, cell, row)],
        Line::Column(col) => [visible_part(x, cell, col), (y.clue_start(), y.end)],
    }
}

fn visible_part(axis: Axis, cell: f64, index: usize) -> (f64, f64) {
    (axis.edge(index, cell).max(axis.start), axis.edge(index + 1, cell).min(axis.end))
}
