//! Each piece is one element, in a fixed order, placed by a transform alone: moving or removing a
//! node would lose a touch's events, and a transform slides by itself.

use std::sync::Arc;

use jogak_input::{Point, Size};
use jogak_puzzle::PictureId;
use jogak_swap_puzzle::{BoardView, Cell, Grid, Layout, Piece, View};
use leptos::prelude::*;

use super::{joined_cell, outline::outline};
use crate::{
    backend::Backend,
    play::{GameLink, part},
    widgets::Icon,
};

/// A piece's face reaches this far under its joined neighbours, so no hairline can show between
/// them at any pixel ratio.
const BLEED: f64 = 1.0;

#[component]
pub fn Board(
    game: GameLink,
    board: ReadSignal<View>,
    still: ReadSignal<Arc<BoardView>>,
    grid: Grid,
    picture: PictureId,
    alike: Vec<Piece>,
) -> impl IntoView {
    let (ghost, landing) = (part(board, |board| board.drag.ghost), part(board, |board| board.drag.landing.clone()));
    let is_dragging = part(ghost, Option::is_some);
    let lifted = part(board, |View { board, drag }| group(board, drag.ghost.and(board.held)));
    let (layout, selected) = (part(still, |board| board.layout), part(still, |board| group(board, board.selected)));
    let cursor = part(still, |board| Vec::from_iter(board.cursor));

    let path = move |cells: &[Cell]| outline(cells, grid, layout.get().cell, Point::default());
    let ring = move |class: &'static str, cells: ReadSignal<Vec<Cell>>| {
        let d = Memo::new(move |_| path(&cells.read()));
        view! { <svg class=class aria-hidden="true"><path class="halo" d=d /><path d=d /></svg> }
    };
    let shadow = move || {
        is_dragging.get().then(|| {
            let shift = move || ghost.get().map(|by| format!("translate({}px, {}px)", by.x, by.y));
            view! {
                <div class="ghost" aria-hidden="true" style:transform=shift>
                    <svg><path d=move || path(&lifted.read()) /></svg>
                </div>
            }
        })
    };
    // Keyed by the move, since only a new element starts its animation anew.
    let pulses = move || {
        let cues = game.cues.get();
        let joined = cues.iter().filter_map(joined_cell);
        joined.map(|cell| (game.view.read_untracked().moves, cell)).collect::<Vec<_>>()
    };
    let pulse = move |(_, cell): (u32, Cell)| {
        let cells = still.read_untracked().group(cell);
        view! { <svg class="pulse" aria-hidden="true"><path d=move || path(&cells) /></svg> }
    };
    let picture = Backend.css_url(&picture);
    let tile = |home: Cell| {
        let piece = Piece(home.0);
        view! { <Tile piece grid picture=picture.clone() layout still lifted ghost looks_alike=alike.contains(&piece) /> }
    };
    let playing = game.is_playing();
    let size = move || whole(grid, layout.get().cell);
    view! {
        <div
            class="board"
            class:whole=move || !playing.get()
            style:width=move || pixels(size().width)
            style:height=move || pixels(size().height)
            style:font-size=move || pixels(layout.get().cell.height)
            style:left=move || pixels(layout.get().origin.x)
            style:top=move || pixels(layout.get().origin.y)
        >
            {grid.cells().map(tile).collect_view()}
            {ring("landing", landing)}
            {ring("selection", selected)}
            {ring("cursor", cursor)}
            {shadow}
            <For each=pulses key=|&(moves, cell)| (moves, cell.0) children=pulse />
        </div>
    }
}

fn pixels(length: f64) -> String {
    format!("{length}px")
}

fn whole(grid: Grid, cell: Size) -> Size {
    Size { width: cell.width * f64::from(grid.cols()), height: cell.height * f64::from(grid.rows()) }
}

/// The top left of a face that lies on `at`.
fn corner(grid: Grid, cell: Size, at: Cell) -> Point {
    let (col, row) = grid.position(at);
    Point { x: f64::from(col) * cell.width - BLEED, y: f64::from(row) * cell.height - BLEED }
}

fn group(board: &BoardView, cell: Option<Cell>) -> Vec<Cell> {
    cell.map(|cell| board.group(cell)).unwrap_or_default()
}

#[component]
fn Tile(
    piece: Piece,
    grid: Grid,
    /// A CSS image.
    picture: String,
    layout: ReadSignal<Layout>,
    still: ReadSignal<Arc<BoardView>>,
    lifted: ReadSignal<Vec<Cell>>,
    ghost: ReadSignal<Option<Point>>,
    looks_alike: bool,
) -> impl IntoView {
    let cell = Memo::new(move |_| still.read().cell_of(piece));
    let is_lifted = Memo::new(move |_| lifted.read().contains(&cell.get()));
    let is_marked = Memo::new(move |_| still.read().marked.contains(&cell.get()));
    let shape = Memo::new(move |_| (cell.get(), still.read().group(cell.get()), still.read().layout.cell));

    let transform = move || {
        let (col, row) = grid.position(cell.get());
        let by = is_lifted.get().then(|| ghost.get()).flatten().unwrap_or_default();
        format!("translate(calc({col}00% + {}px), calc({row}00% + {}px))", by.x, by.y)
    };
    let clip = move || {
        let (cell, group, size) = shape.get();
        format!("path('{}')", outline(&group, grid, size, corner(grid, size, cell)))
    };
    let background = move || {
        let size = layout.get().cell;
        let (Point { x, y }, Size { width, height }) = (corner(grid, size, piece.home()), whole(grid, size));
        format!("{picture} {}px {}px / {width}px {height}px", -x, -y)
    };
    view! {
        <div
            class="piece"
            class:lifted=is_lifted
            data-cell=move || cell.get().0
            style:width=move || pixels(layout.get().cell.width)
            style:height=move || pixels(layout.get().cell.height)
            style:transform=transform
        >
            <div class="face" style:inset=pixels(-BLEED) style:background=background style:clip-path=clip></div>
            {looks_alike.then(|| view! { <span class="tell" aria-hidden="true">{piece.0 + 1}</span> })}
            {move || is_marked.get().then(|| view! { <span class="mark"><Icon name="move" /></span> })}
        </div>
    }
}
