//! The nonogram's board, for drawing on.

use std::sync::Arc;

use jogak_api::Fault;
use jogak_nonogram::{Board, Spot, play};
use jogak_puzzle::games::{self, State, Still};
use jogak_session::{Action, Batch, Session, Update};
use leptos::prelude::{Update as _, *};

use crate::{
    backend::{Reply, at_once},
    games::nonogram::{board::GridBoard, look::Look, speech, swatches::Swatches, tools::Tools, watch_grid},
    play::{GameDriver, GameLink, Stage, UndoRedo},
    text::editor,
};

/// A drawing, with its undo history. Nothing is at stake on it, so it is held in the page.
#[derive(Clone, Copy)]
pub struct DrawingSession {
    /// Follows every stroke.
    pub cells: RwSignal<Board>,
    session: StoredValue<Session, LocalStorage>,
}

impl DrawingSession {
    pub fn new(cells: RwSignal<Board>) -> Option<Self> {
        let state = State::Nonogram(play::State::of_drawing(&cells.read_untracked()).ok()?);
        Some(Self { cells, session: StoredValue::new_local(Session::on(state)) })
    }

    pub fn redraw(self, cells: &Board) {
        let redraw = Action::Board(games::Action::Nonogram(play::Action::Redraw(cells.clone())));
        self.session.try_update_value(|session| session.take(redraw));
    }
}

impl GameDriver for DrawingSession {
    fn play(&self, batch: Batch) -> Reply<Update> {
        let handled = self.session.try_update_value(|session| Some((session.handle(&batch)?, session.still())));
        let Some((update, Still::Nonogram(play::Still { cells: Some(marks), .. }))) = handled.flatten() else {
            return at_once(Err(Fault::Gone));
        };
        let drawing = marks.settled();
        self.cells.maybe_update(|cells| std::mem::replace(cells, drawing) != *cells);
        at_once(Ok(update))
    }
}

/// `before` and `after` flank Undo and Redo in the toolbar, and `children` stand beside the board.
#[component]
pub fn DrawingBoard(
    drawing: DrawingSession,
    #[prop(into)] unsettled: Signal<Vec<Spot>>,
    #[prop(into)] before: ViewFn,
    #[prop(into)] after: ViewFn,
    underlay: Option<ViewFn>,
    children: Children,
) -> impl IntoView {
    let game = GameLink::open(Arc::new(drawing), 0, drawing.session.write_value().attach(0), false)?;
    let board = watch_grid(game)?;
    let palette = *drawing.cells.read_untracked().palette();
    let look = Look::of(palette);
    game.follow_page();
    Some(view! {
        <div class="screen play editor">
            <header class="toolbar">{before.run()} <UndoRedo game /> {after.run()}</header>
            <main>
                <div class="table nonogram">
                    <Stage game label=editor::BOARD>
                        <GridBoard game board look unsettled photo=None bloom=None underlay />
                    </Stage>
                    <div class="side">
                        <div class="help" tabindex="0">{children()}</div>
                        <Swatches game board look />
                        <Tools game board for_drawing=true />
                    </div>
                    <p class="spoken" role="status">{speech::follow(board, palette, None)}</p>
                </div>
            </main>
        </div>
    })
}
