//! The cells and the clues are a canvas each, so a stroke does not repaint the numbers. What follows
//! the pointer is an element, which needs no painting at all.

use std::sync::Arc;

use jogak_input::Point;
use jogak_nonogram::{
    Board, Clues, Line, Spot,
    play::{Axis, View, Viewport},
};
use jogak_puzzle::PictureId;
use jogak_session::Input;
use leptos::{prelude::*, tachys::html::style::style};

use super::{
    canvas::Canvas, cells, counter::RunCounter, look::Look, minimap::MinimapView, numbers::Numbers, signs::Signs,
    stamps::Stamps,
};
use crate::{
    backend::Backend,
    play::{GameLink, Hands, part},
    pointer,
    widgets::Pixels,
};

#[component]
pub fn GridBoard(
    game: GameLink,
    board: ReadSignal<View>,
    look: Memo<Look>,
    #[prop(optional)] clues: Option<StoredValue<Clues>>,
    /// A line to point out.
    #[prop(optional, into)]
    taught: Signal<Option<Line>>,
    /// Cells to shade.
    #[prop(optional, into)]
    unsettled: Signal<Vec<Spot>>,
    /// What the grid fades into at the end.
    photo: Option<PictureId>,
    /// Or else the colours that it takes on.
    bloom: Option<Box<Board>>,
    /// What lies under the cells of the whole grid.
    #[prop(optional_no_strip)]
    underlay: Option<ViewFn>,
) -> impl IntoView {
    let playing = game.is_playing();
    let viewport = part(board, |board| board.viewport);
    let marks = part(board, |board| (board.marks.clone(), board.stroke.map(|(stroke, _)| stroke)));
    let width = viewport.read_untracked().x.cells;
    let inks = part(marks, move |(marks, stroke)| Arc::new(marks.inks_under(stroke.as_ref(), width)));
    let hinted = part(marks, |(marks, _)| marks.hint.as_ref().map(|hint| (hint.line(), hint.cells())));
    let pointed_out = Memo::new(move |_| hinted.read().as_ref().map_or(taught.get(), |(line, _)| *line));

    let drawn = Memo::new(move |_| cells::Cells {
        viewport: viewport.get(),
        look: look.get(),
        inks: inks.get(),
        new: hinted.get().map(|(_, cells)| cells.into_iter().map(|(spot, _)| spot).collect()).unwrap_or_default(),
        unsettled: unsettled.get(),
        finished: !playing.get(),
    });
    let signs = StoredValue::new_local(Signs::default());
    let paint_cells =
        move |brush: &_, now: &_, before: Option<&_>| cells::paint(brush, now, before, &mut signs.write_value());
    let size = move || viewport.with(|viewport| (viewport.x.stage, viewport.y.stage));
    let (of_numbers, stamps) = (part(board, Numbers::of), StoredValue::new_local(None::<Stamps>));
    let numbers = Signal::derive(move || (of_numbers.get(), look.get()));
    let paint_clues = move |brush: &_, (numbers, look): &(Numbers, Look), _: Option<&_>| {
        if let Some(puzzle) = clues {
            numbers.paint(brush, look, &puzzle.read_value(), &mut stamps.write_value());
        }
    };

    let cursor_band = move |index: usize| {
        band(
            "band",
            part(board, move |board| {
                Some(line_area(&board.viewport, board.cursor.filter(|_| !board.is_steering)?.lines()[index]))
            }),
        )
    };
    let taught_band = move || pointed_out.get().map(|line| line_area(&viewport.read(), line));
    let paper = part(viewport, |viewport| Some(window_area(viewport)));
    let is_at_rest = |board: &View| board.stroke.is_none() && !board.is_steering;
    let cursor =
        part(board, move |board| Some(cell_area(&board.viewport, board.cursor.filter(|_| is_at_rest(board))?)));
    let origin = move || {
        let photo = Backend.css_url(photo.as_ref().filter(|_| !playing.get())?);
        Some(patch("origin-photo", paper, ()).add_any_attr(style(("background-image", photo))))
    };
    let bloom = move || {
        let board = *bloom.clone().filter(|_| !playing.get())?;
        Some(patch("bloom", paper, view! { <Pixels board /> }))
    };
    let underlay = underlay.map(|underlay| {
        let grid = part(viewport, |&Viewport { x, y, cell, .. }| {
            Some([x, y].map(|axis| (axis.origin - axis.start, axis.edge(axis.cells, cell) - axis.start)))
        });
        patch("underlay", grid, underlay.run())
    });
    let shade = look.get_untracked().paper().map(|paper| paper.to_string());
    let on_stage = move |cell: usize| {
        let [x, y] = cell_area(&viewport.read(), Spot { row: cell / width, col: cell % width });
        (x.0 < x.1 && y.0 < y.1).then(|| Point { x: x.0.midpoint(x.1), y: y.0.midpoint(y.1) })
    };
    let wheel = move |event| _ = pointer::turn_wheel(game.stage, &event).map(|input| game.send(Input::Board(input)));
    view! {
        <div class="grid-board" class:finished=move || !playing.get() class:keyed=part(board, |board| board.uses_keys) on:wheel=wheel>
            {patch("grid-paper", paper, underlay).add_any_attr(style(("background-color", shade)))}
            {cursor_band(0)}
            {cursor_band(1)}
            {band("band taught", Signal::derive(taught_band)).add_any_attr(style(("background-color", look.get_untracked().light())))}
            <Canvas class="cells" size subject=drawn paint=paint_cells />
            <Canvas class="clues" size subject=numbers paint=paint_clues />
            {patch("cell-cursor", cursor, ())}
            <MinimapView board viewport look />
            <RunCounter board />
            {bloom}
            {origin}
            <Hands hands=game.watch(|view| view.hands.clone()) place=on_stage />
        </div>
    }
}

/// From and to, across and then down.
type Area = [(f64, f64); 2];

/// One pixel, stretched by a transform, so that it moves without a layout.
fn band(class: &'static str, area: impl Into<Signal<Option<Area>>>) -> impl IntoView {
    let area = area.into();
    let place = move || {
        let [x, y] = area
            .get()
            .unwrap_or_default()
            .map(|(from, to)| (from.round() as i32, (to.round() - from.round()).max(0.0) as i32));
        format!("matrix({}, 0, 0, {}, {}, {})", x.1, y.1, x.0, y.0)
    };
    view! { <div class=class style:transform=place></div> }
}

fn patch(class: &'static str, area: ReadSignal<Option<Area>>, inside: impl IntoView) -> impl IntoView {
    let length = move |axis: usize| {
        let length = part(area, move |area| area.map_or(0.0, |area| area[axis].1 - area[axis].0));
        move || format!("{}px", length.get())
    };
    let corner = part(area, |area| area.unwrap_or_default().map(|(from, _)| from));
    let place = move || corner.with(|[x, y]| format!("translate({x}px, {y}px)"));
    let is_empty = part(area, |area| area.is_none_or(|area| area.iter().any(|(from, to)| to <= from)));
    view! { <div class=class hidden=is_empty style:transform=place style:width=length(0) style:height=length(1)>{inside}</div> }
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
