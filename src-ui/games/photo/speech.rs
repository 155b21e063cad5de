use std::sync::Arc;

use jogak_game::Cue::Moved;
use jogak_session::Cue;
use jogak_swap_puzzle::{BoardView, Cell};
use leptos::prelude::*;

use super::joined_cell;
use crate::{play::GameLink, text::play};

/// What a screen reader says: what a move did, and what is under the cursor.
pub fn follow(game: GameLink, board: ReadSignal<Arc<BoardView>>) -> Memo<String> {
    let told = StoredValue::new((0, None));
    Memo::new(move |_| {
        let board = board.read();
        let moved = match game.cues.read().last() {
            Some(Cue::Board(Moved)) => play::MOVED.get().into(),
            Some(Cue::Solved) => play::SOLVED.get().into(),
            other => {
                // On a joint board, the move may since have slid back.
                let size = other.and_then(joined_cell).map(|cell| board.group(cell).len()).filter(|&size| size > 1);
                size.map(|size| play::JOINED.of(size)).unwrap_or_default()
            }
        };
        let moves = game.view.read_untracked().moves;
        if told.get_value().0 != moves {
            told.set_value((moves, board.cursor));
        }
        match board.cursor {
            Some(cursor) if told.get_value().1 == Some(cursor) && board.selected.is_none() => {
                format!("{moved} {}", describe(&board, cursor))
            }
            Some(cursor) => describe(&board, cursor),
            None => moved,
        }
    })
}

fn describe(board: &BoardView, cursor: Cell) -> String {
    let (col, row) = board.grid.position(cursor);
    let group = board.group(cursor);
    let facts = [
        Some(play::POSITION.with(&[("row", &(row + 1)), ("col", &(col + 1))])),
        (group.len() > 1).then(|| play::GROUP_OF.of(group.len())),
        board.selected.filter(|selected| group.contains(selected)).map(|_| play::PICKED_UP.get().into()),
        board.marked.contains(&cursor).then(|| play::OUT_OF_PLACE.get().into()),
    ];
    facts.into_iter().flatten().collect::<Vec<_>>().join(", ")
}
