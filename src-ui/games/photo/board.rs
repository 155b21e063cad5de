//! The pieces, and all that is drawn over them.

use std::sync::Arc;

use jogak_input::{Point, Size};
use jogak_puzzle::PictureId;
use jogak_session::{Input, OtherHand};
use jogak_swap_puzzle::{BoardView, Cell, Grid, Piece, View};
use leptos::prelude::*;

use super::{
    joined_cell,
    outline::outline,
    piece::{Tile, pixels, placements, whole},
};
use crate::{
    backend::Backend,
    play::{GameLink, Hands, part, parts},
    players::cloth,
    pointer,
    widgets::before_next_frame,
};

/// A larger group is carried as one cut-out of the picture, so that a frame costs the same whatever is in hand.
const MOST_PIECES_LIFTED: usize = 12;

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
    let (is_dragging, camera) = (part(ghost, Option::is_some), part(board, |board| board.drag.camera));
    let in_hand = part(board, |View { board, drag }| (board.clone(), drag.ghost.is_some()));
    let in_hand =
        part(in_hand, |(board, is_dragging)| (board.clone(), group(board, board.held.filter(|_| *is_dragging))));
    let lifted = part(in_hand, |(_, lifted)| lifted.clone());
    let is_carrying = part(lifted, |cells| cells.len() > MOST_PIECES_LIFTED);
    let (layout, selected) = (part(still, |board| board.layout), part(still, |board| group(board, board.selected)));
    let cursor = part(still, |board| Vec::from_iter(board.cursor));
    let placed = parts(part(in_hand, move |(board, lifted)| {
        let (mut placed, home) =
            (placements(grid, &board.pieces, &board.groups), |cell: &Cell| board.pieces[cell.index()].home());
        board.marked.iter().for_each(|cell| placed[home(cell).index()].is_marked = true);
        lifted.iter().for_each(|cell| placed[home(cell).index()].is_lifted = true);
        placed
    }));
    let pieces_ghost = part(ghost, move |ghost| ghost.filter(|_| !is_carrying.get()));
    // Its pieces wait unseen in their old cells, and must not slide from there when it is put down.
    let is_settling = RwSignal::new(false);
    Effect::new(move |_| match is_carrying.get() {
        true => is_settling.set(true),
        false => before_next_frame(move || {
            before_next_frame(move || _ = is_settling.try_set(is_carrying.try_get_untracked() == Some(true)))
        }),
    });

    let picture = Backend.css_url(&picture);
    let (size, image) = (move || whole(grid, layout.get().cell), StoredValue::new(picture.clone()));
    let path = move |cells: &[Cell]| outline(cells, grid, layout.get().cell, Point::default());
    let ring = move |class: &'static str, cells: ReadSignal<Vec<Cell>>| {
        let d = Memo::new(move |_| path(&cells.read()));
        view! { <svg class=class aria-hidden="true"><path class="halo" d=d /><path d=d /></svg> }
    };
    let cut_out = move || {
        let (first, Size { width, height }, cell) =
            (*lifted.read().first().filter(|_| is_carrying.get())?, size(), layout.get().cell);
        let step = grid.step(still.read_untracked().pieces[first.index()].home(), first);
        let (x, y) = (f64::from(step.right) * cell.width, f64::from(step.down) * cell.height);
        let background = format!("{} {x}px {y}px / {width}px {height}px", image.read_value().as_str());
        Some(
            view! { <div style:background=background style:clip-path=format!("path('{}')", path(&lifted.read()))></div> },
        )
    };
    let shadow = move || {
        is_dragging.get().then(|| {
            let shift = move || ghost.get().map(|by| format!("translate({}px, {}px)", by.x, by.y));
            view! {
                <div class="ghost" aria-hidden="true" style:transform=shift>
                    <svg><path d=move || path(&lifted.read()) /></svg>
                    {cut_out}
                </div>
            }
        })
    };
    let holds = game.watch(|view| {
        Vec::from_iter(view.hands.iter().filter_map(|OtherHand { of, hand }| Some((of.look, hand.holds?))))
    });
    let hold = move |(look, cell): (_, usize)| {
        let cells = part(still, move |board| group(board, cell.try_into().ok().map(Cell)));
        let (d, colour) = (Memo::new(move |_| path(&cells.read())), cloth(look).0);
        view! { <svg class="held" aria-hidden="true" style:color=colour><path class="halo" d=d /><path d=d /></svg> }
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
    let tile = |home: Cell| {
        let (piece, placement) = (Piece(home.0), placed[home.index()]);
        view! { <Tile piece grid picture=picture.clone() layout placement ghost=pieces_ghost looks_alike=alike.contains(&piece) /> }
    };
    // The camera moves the stage, and the board's own corner is off the stage's.
    let zoom = move || {
        let (camera, corner) = (camera.get(), layout.get().origin);
        let [x, y] = [(camera.origin.x, corner.x), (camera.origin.y, corner.y)]
            .map(|(origin, corner)| origin + corner * (camera.scale - 1.0));
        (camera.scale > 1.0).then(|| format!("translate({x}px, {y}px) scale({})", camera.scale))
    };
    let on_stage = move |cell: usize| {
        let (camera, layout, (col, row)) = (camera.get(), layout.get(), grid.position(Cell(cell as u16)));
        let middle = |index: i16, corner: f64, side: f64| (corner + (f64::from(index) + 0.5) * side) * camera.scale;
        Some(Point {
            x: camera.origin.x + middle(col, layout.origin.x, layout.cell.width),
            y: camera.origin.y + middle(row, layout.origin.y, layout.cell.height),
        })
    };
    let wheel = move |event| {
        _ = grid.can_zoom().then(|| pointer::turn_wheel(game.stage, &event).map(|input| game.send(Input::Board(input))))
    };
    let (playing, is_zoomed) = (game.is_playing(), part(camera, |camera| camera.scale > 1.0));
    view! {
        <div
            class="board"
            class:whole=move || !playing.get()
            class:zoomed=is_zoomed
            class:steered=part(board, |board| board.drag.is_steering)
            class:carrying=is_carrying
            class:settling=is_settling
            style:width=move || pixels(size().width)
            style:height=move || pixels(size().height)
            style:font-size=move || pixels(layout.get().cell.height)
            style:left=move || pixels(layout.get().origin.x)
            style:top=move || pixels(layout.get().origin.y)
            style:transform=zoom
            on:wheel=wheel
        >
            <div class="pieces">{grid.cells().map(tile).collect_view()}</div>
            <For each=move || holds.get() key=|&(look, cell)| (look.colour, cell) children=hold />
            {ring("landing", landing)}
            {ring("selection", selected)}
            {ring("cursor", cursor)}
            {shadow}
            <For each=pulses key=|&(moves, cell)| (moves, cell.0) children=pulse />
        </div>
        <Hands hands=game.watch(|view| view.hands.clone()) place=on_stage />
    }
}

fn group(board: &BoardView, cell: Option<Cell>) -> Vec<Cell> {
    cell.map(|cell| board.group(cell)).unwrap_or_default()
}
