//! Each piece is one element, in a fixed order, placed by a transform alone: moving or removing a
//! node would lose a touch's events, and a transform slides by itself.

use jogak_input::{Point, Size};
use jogak_swap_puzzle::{Cell, Grid, Layout, Offset, Piece};
use leptos::prelude::*;

use super::outline::outline;
use crate::widgets::Icon;

/// A piece's face reaches this far under its joined neighbours, so no hairline can show between
/// them at any pixel ratio.
const BLEED: f64 = 1.0;
/// A piece in the middle of its neighbours.
const AROUND: Grid = Grid::PRESETS[0];
const MIDDLE: Cell = Cell(4);

/// All that a piece's look depends on, so that a move elsewhere leaves it asleep.
#[derive(Clone, Copy, PartialEq)]
pub struct Placement {
    pub cell: Cell,
    /// Which of the nine cells around it, in reading order, are of its group.
    pub joined: [bool; 9],
    pub is_marked: bool,
    pub is_lifted: bool,
}

/// Of each piece, given the piece and the group in each cell.
pub fn placements(grid: Grid, pieces: &[Piece], groups: &[Cell]) -> Vec<Placement> {
    let placement = |cell: Cell| {
        let is_joined = |index: usize| {
            let other = grid.shift(cell, Offset { right: index as i16 % 3 - 1, down: index as i16 / 3 - 1 });
            other.is_some_and(|other| groups[other.index()] == groups[cell.index()])
        };
        Placement { cell, joined: std::array::from_fn(is_joined), is_marked: false, is_lifted: false }
    };
    let mut cells = vec![Cell(0); pieces.len()];
    grid.cells().zip(pieces).for_each(|(cell, piece)| cells[piece.home().index()] = cell);
    cells.into_iter().map(placement).collect()
}

pub fn pixels(length: f64) -> String {
    format!("{length}px")
}

pub fn whole(grid: Grid, cell: Size) -> Size {
    Size { width: cell.width * f64::from(grid.cols()), height: cell.height * f64::from(grid.rows()) }
}

/// The top left of a face that lies on `at`.
fn corner(grid: Grid, cell: Size, at: Cell) -> Point {
    let (col, row) = grid.position(at);
    Point { x: f64::from(col) * cell.width - BLEED, y: f64::from(row) * cell.height - BLEED }
}

#[component]
pub fn Tile(
    piece: Piece,
    grid: Grid,
    /// A CSS image.
    picture: String,
    layout: ReadSignal<Layout>,
    placement: ReadSignal<Placement>,
    /// How far a lifted piece is from its cell.
    ghost: ReadSignal<Option<Point>>,
    looks_alike: bool,
) -> impl IntoView {
    let (joined, is_marked) =
        (Memo::new(move |_| placement.get().joined), Memo::new(move |_| placement.get().is_marked));
    let transform = move || {
        let Placement { cell, is_lifted, .. } = placement.get();
        let ((col, row), by) = (grid.position(cell), is_lifted.then(|| ghost.get()).flatten().unwrap_or_default());
        format!("translate(calc({col}00% + {}px), calc({row}00% + {}px))", by.x, by.y)
    };
    let clip = move || {
        let (joined, size) = (joined.get(), layout.get().cell);
        let group = Vec::from_iter(AROUND.cells().filter(|cell| joined[cell.index()]));
        format!("path('{}')", outline(&group, AROUND, size, corner(AROUND, size, MIDDLE)))
    };
    let background = move || {
        let size = layout.get().cell;
        let (Point { x, y }, Size { width, height }) = (corner(grid, size, piece.home()), whole(grid, size));
        format!("{picture} {}px {}px / {width}px {height}px", -x, -y)
    };
    view! {
        <div
            class="piece"
            class:lifted=move || placement.get().is_lifted
            data-cell=move || placement.get().cell.0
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
