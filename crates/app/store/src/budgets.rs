//! How many hints each player has spent on each board.

use jogak_puzzle::games::Content;
use jogak_session::{HINT_BUDGET, PlayerId};
use rusqlite::{Connection, OptionalExtension};

use crate::{Store, StoreError, Survives, query::run};

impl Store {
    pub fn hints_spent(&self, player: &PlayerId, content: &Content) -> Result<u32, StoreError> {
        let sql = "SELECT ifnull(max(spent), 0) FROM hint_budgets WHERE player = ? AND board = ?";
        self.read(|db| db.query_row(sql, (&player.0, content.digest()), |row| row.get(0)))
    }

    /// Says how many are left. `None` if there was none to spend.
    pub fn spend_hint(&mut self, player: &PlayerId, content: &Content) -> Result<Option<u32>, StoreError> {
        let sql = "INSERT INTO hint_budgets VALUES (?1, ?2, 1)
            ON CONFLICT DO UPDATE SET spent = spent + 1 WHERE spent < ?3 RETURNING ?3 - spent";
        let values = (&player.0, content.digest(), HINT_BUDGET);
        self.write(Survives::PowerCut, |db| db.query_row(sql, values, |row| row.get(0)).optional())
    }

    /// For a hint that was paid for and then could not be given.
    pub fn refund_hint(&mut self, player: &PlayerId, content: &Content) -> Result<(), StoreError> {
        let sql = "UPDATE hint_budgets SET spent = spent - 1 WHERE player = ? AND board = ? AND spent > 0";
        self.write(Survives::PowerCut, |db| db.execute(sql, (&player.0, content.digest())).map(drop))
    }
}

/// Of two counts for one player and board, the greater stands.
pub(crate) fn raise(db: &Connection, player: &PlayerId, board: &str, spent: u32) -> rusqlite::Result<()> {
    let sql = "INSERT INTO hint_budgets VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET spent = max(spent, excluded.spent)";
    run(db, sql, (&player.0, board, spent)).map(drop)
}
