//! Works out what the terminal has not shown yet.

use std::net::SocketAddr;

use jogak_api::{Fault, Invite, RoomNews};

use super::screen;
use crate::terminal::explain;

pub struct Changes {
    address: Option<SocketAddr>,
    standings: String,
    in_colour: bool,
}

impl Changes {
    pub fn after(invite: &Invite, in_colour: bool) -> Self {
        Self { address: Some(invite.address), standings: String::new(), in_colour }
    }

    /// Empty if nothing has changed.
    pub fn describe(&mut self, news: &RoomNews, invite: impl FnOnce() -> Result<Invite, Fault>) -> String {
        let mut text = String::new();
        if news.address != self.address {
            let invite = invite();
            self.address = invite.as_ref().ok().map(|invite| invite.address);
            text += &match invite {
                Ok(invite) => format!("\nThe room is now at\n{}", screen::invite(&invite, self.in_colour)),
                Err(fault) => format!("\nThe room is waiting: {}.\n", explain(fault)),
            };
        }
        let standings = screen::standings(&news.board);
        if standings != self.standings {
            text += &format!("\n{standings}");
            self.standings = standings;
        }
        text
    }
}

#[cfg(test)]
mod tests {
    use jogak_api::Calls;
    use jogak_app::App;
    use jogak_puzzle::{ItemId, PuzzleId};

    use super::*;
    use crate::terminal::Terminal;

    #[test]
    fn a_lost_network_and_a_new_address_are_each_shown_once() {
        let app = App::in_memory(Terminal { address: Some(([127, 0, 0, 1], 0).into()), out: None });
        app.open_room(vec![ItemId::Puzzle(PuzzleId("nonogram-house".into()))]).unwrap();
        let (first, news) = (app.invite().unwrap(), app.room().unwrap().unwrap());
        let moved =
            Invite { address: ([127, 0, 0, 2], 7).into(), url: "http://127.0.0.2:7/#a".into(), ..first.clone() };
        let mut changes = Changes::after(&first, false);
        let mut show = |invite: Result<Invite, Fault>| {
            let address = invite.as_ref().ok().map(|invite| invite.address);
            changes.describe(&RoomNews { address, ..news.clone() }, || invite)
        };

        assert_eq!(show(Ok(first.clone())), format!("\n{}", screen::standings(&news.board)));
        assert!(show(Err(Fault::OnlyMobileData)).contains("turn on a hotspot"));
        assert_eq!(show(Err(Fault::OnlyMobileData)), "");
        assert!(show(Ok(moved.clone())).ends_with(&screen::invite(&moved, false)));
        assert_eq!(show(Ok(moved)), "");
    }
}
