//! Opens, finds and closes the room.

use std::{net::IpAddr, sync::Arc};

use jogak_api::{
    Fault, Picture, PuzzleId,
    room::{Door, Order},
};
use jogak_lan::{Addresses, Secrets, Server, system_interfaces};
use jogak_room::{Room, Round};
use jogak_store::SavedPuzzle;

use crate::{
    Host,
    pictures::{self, new_key},
    room_keeper::{OpenRoom, Snapshot, unix_time},
    shelf,
};

/// A room that was left open last night must not open by itself, perhaps on another network.
const LONGEST_BREAK_S: u64 = 6 * 60 * 60;

pub(crate) fn current(host: &Host) -> Result<Arc<OpenRoom>, Fault> {
    host.room.lock().clone().ok_or(Fault::Gone)
}

pub(crate) fn open(host: &Host, puzzles: &[PuzzleId]) -> Result<(), Fault> {
    let _seating = host.seating.lock();
    let rounds = puzzles.iter().map(|id| round(host, id)).collect::<Result<_, _>>()?;
    if let Ok(room) = current(host) {
        return room.server.with_room(|room| room.add_rounds(rounds));
    }
    if !host.shell.allow_local_network() {
        return Err(Fault::NoLocalNetwork);
    }
    let server = server(host, Room::new(rounds)?, Secrets::random(), Addresses::default())?;
    server.listen()?;
    keep_open(host, server, rand::random());
    Ok(())
}

/// A snapshot that cannot be read only means that the evening starts afresh: its results are in the store.
pub(crate) fn restore(host: &Host) {
    if let Ok(Some(Snapshot { room, secrets, address, chosen, first_game, saved_at })) =
        host.storage.with(|store| store.room())
        && unix_time().abs_diff(saved_at) < LONGEST_BREAK_S
        && let Ok(room) = Room::resume(room)
        && let Ok(server) = server(host, room, secrets, Addresses { chosen, joined: address, ..Addresses::default() })
    {
        // With no network yet, the room's screen says so.
        let _ = server.listen();
        keep_open(host, server, first_game);
    }
}

pub(crate) fn door(host: &Host) -> Result<Door, Fault> {
    current(host)?.server.door()
}

pub(crate) fn move_to(host: &Host, ip: IpAddr) -> Result<(), Fault> {
    current(host)?.server.choose(ip)
}

/// A round under way is ended first, so that its games are kept.
pub(crate) fn close(host: &Host) -> Result<(), Fault> {
    let _seating = host.seating.lock();
    let Some(room) = host.room.lock().take() else { return Ok(()) };
    let _ = room.server.with_room(|room| room.order(Order::EndRound));
    host.shell.keep_awake(false);
    room.close()
}

fn keep_open(host: &Host, server: Server, first_game: i64) {
    *host.room.lock() = Some(OpenRoom::keep(server, first_game, host.storage.clone()));
    host.shell.keep_awake(true);
}

fn round(host: &Host, id: &PuzzleId) -> Result<Round, Fault> {
    let SavedPuzzle { card, scene, setup } = shelf::unplayed(host, id)?;
    let by_host = host.storage.with(|store| store.has_maker(id))?;
    Ok(Round { card, scene, setup, by_host, alias: Picture(new_key()) })
}

fn server(host: &Host, room: Room, secrets: Secrets, addresses: Addresses) -> Result<Server, Fault> {
    let (storage, venue) = (host.storage.clone(), host.shell.venue());
    let pictures = move |picture: &Picture| pictures::kept(&storage, picture).map(Vec::from);
    let addresses = Addresses { fixed: venue.address, ..addresses };
    Server::new(room, secrets, venue.page, Box::new(pictures), addresses, Arc::new(system_interfaces))
}
