//! The photo puzzle. No I/O, no clock: seeds arrive as arguments.
//!
//! ```
//! use jogak_swap_puzzle::{Board, Cell, Grid, Move};
//!
//! let mut board = Board::new(Grid::new(2, 2)?, &[1, 0, 2, 3])?;
//! board.play(Move { grabbed: Cell(0), target: Cell(1) })?;
//! assert!(board.is_solved());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod content;
mod controller;
mod grid;
mod groups;
mod layout;
mod shuffle;
mod state;
mod trace;
mod view;
mod zoom;

pub use board::{Board, BoardError, IllegalMove, Move};
pub use content::{Content, Record, Still};
pub use controller::{Control, Controller};
pub use grid::{Cell, Grid, GridError, Offset, Piece};
pub use groups::Groups;
pub use layout::Layout;
pub use state::{Action, HINT_LEVELS, NoHint, State};
pub use trace::{Trace, TraceEnd, TraceError};
pub use view::{BoardView, Change, Drag, View};

pub struct SwapPuzzle;

impl jogak_game::Game for SwapPuzzle {
    type Content = Content;
    type Record = Record;
    type Review = ();
    type State = State;
    type Action = Action;
    type Hint = NoHint;
    type Still = Still;
    type Position = Vec<Piece>;
    type Controller = Controller;
    type Control = Control;
    type View = View;

    const PLAYS_ON_PICTURE: bool = true;

    fn position(still: &Still) -> Vec<Piece> {
        still.board.pieces().to_vec()
    }
}
