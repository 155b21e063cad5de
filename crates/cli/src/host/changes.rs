//! Works out what the terminal has not shown yet.

use std::net::SocketAddr;

use jogak_api::{
    Fault,
    room::{Door, RoomNews},
};

use super::{screen, terminal::explain};

pub struct Changes {
    address: Option<SocketAddr>,
    standings: String,
    in_colour: bool,
}

impl Changes {
    pub fn after(door: &Door, in_colour: bool) -> Self {
        Self { address: Some(door.address), standings: String::new(), in_colour }
    }

    /// Empty if nothing has changed.
    pub fn describe(&mut self, news: &RoomNews, door: impl FnOnce() -> Result<Door, Fault>) -> String {
        let mut text = String::new();
        if news.address != self.address {
            let door = door();
            self.address = door.as_ref().ok().map(|door| door.address);
            text += &match door {
                Ok(door) => format!("\nThe room is now at\n{}", screen::door(&door, self.in_colour)),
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
    use jogak_api::{Calls, PuzzleId};
    use jogak_host::Host;

    use super::*;
    use crate::host::terminal::Terminal;

    #[test]
    fn a_lost_network_and_a_new_address_are_each_shown_once() {
        let host = Host::in_memory(Terminal { address: Some(([127, 0, 0, 1], 0).into()) });
        host.open_room(vec![PuzzleId("nonogram-house".into())]).unwrap();
        let (first, news) = (host.room_door().unwrap(), host.watch_room(None).unwrap().unwrap());
        let moved = Door { address: ([127, 0, 0, 2], 7).into(), url: "http://127.0.0.2:7/#a".into(), ..first.clone() };
        let mut changes = Changes::after(&first, false);
        let mut show = |door: Result<Door, Fault>| {
            let address = door.as_ref().ok().map(|door| door.address);
            changes.describe(&RoomNews { address, ..news.clone() }, || door)
        };

        assert_eq!(show(Ok(first.clone())), format!("\n{}", screen::standings(&news.board)));
        assert!(show(Err(Fault::OnlyMobileData)).contains("turn on a hotspot"));
        assert_eq!(show(Err(Fault::OnlyMobileData)), "");
        assert!(show(Ok(moved.clone())).ends_with(&screen::door(&moved, false)));
        assert_eq!(show(Ok(moved)), "");
    }
}
