//! The nonogram's board, for drawing on.

use std::sync::Arc;

use jogak_api::{Fault, HintReply};
use jogak_nonogram::{Board, Spot};
use jogak_play::{Batch, View, nonogram::Easel};
use leptos::prelude::*;

use super::{
    Referee, forward, keyboard,
    nonogram::{GridBoard, Tools, speak, watch_grid},
    stage::Stage,
    table::Table,
    toolbar::UndoRedo,
};
use crate::{
    backend::{Reply, at_once},
    text::editor,
};

/// A drawing, with its undo history.
#[derive(Clone, Copy)]
pub struct Drawn {
    /// Follows every stroke.
    pub cells: RwSignal<Board>,
    easel: StoredValue<Easel, LocalStorage>,
}

impl Drawn {
    pub fn new(cells: RwSignal<Board>) -> Option<Self> {
        Some(Self { cells, easel: StoredValue::new_local(Easel::new(&cells.read_untracked()).ok()?) })
    }

    pub fn redraw(self, cells: &Board) {
        self.easel.try_update_value(|easel| easel.redraw(cells));
    }
}

impl Referee for Drawn {
    fn play(&self, batch: Batch) -> Reply<View> {
        let handled = self.easel.try_update_value(|easel| (easel.handle(&batch), easel.drawing()));
        let view = handled.map(|(view, drawing)| {
            self.cells.maybe_update(|cells| std::mem::replace(cells, drawing) != *cells);
            view
        });
        at_once(view.ok_or(Fault::Gone))
    }

    fn hint(&self, _: bool) -> Reply<HintReply> {
        at_once(Err(Fault::Gone))
    }

    fn hints_left(&self) -> Reply<u32> {
        at_once(Ok(0))
    }
}

/// `before` and `after` flank Undo and Redo in the toolbar, and `children` stand beside the board.
#[component]
pub fn DrawingBoard(
    drawn: Drawn,
    #[prop(into)] unsettled: Signal<Vec<Spot>>,
    #[prop(into)] before: ViewFn,
    #[prop(into)] after: ViewFn,
    children: Children,
) -> impl IntoView {
    let table = Table::open(Arc::new(drawn), 0, drawn.easel.read_value().view());
    let board = watch_grid(table)?;
    forward::follow_stage(table);
    keyboard::forward(table);
    Some(view! {
        <div class="screen play editor">
            <header class="toolbar">{before.run()} <UndoRedo table /> {after.run()}</header>
            <main>
                <div class="table nonogram">
                    <Stage table label=editor::BOARD>
                        <GridBoard table board unsettled photo=None />
                    </Stage>
                    <div class="side">
                        <div class="coach" tabindex="0">{children()}</div>
                        <Tools table board for_drawing=true />
                    </div>
                    <p class="spoken" role="status">{speak(board, None)}</p>
                </div>
            </main>
        </div>
    })
}
