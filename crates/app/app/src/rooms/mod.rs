//! Opens, finds and closes the room.

mod keeper;
mod own_seat;
mod resuming;

use std::sync::Arc;

use jogak_api::{Fault, RoomNews};
use jogak_lan::{Addresses, Secrets, Server, ServerSetup, system_interfaces};
use jogak_puzzle::{ItemId, PictureId};
use jogak_room::{Room, RoomCommand, Round, Runner};
use jogak_session::EveningId;
use jogak_store::Save;
use parking_lot::Mutex;

pub(crate) use self::resuming::restore;
use self::{keeper::RoomKeeper, own_seat::OwnSeat};
use crate::{App, events::Topic, library, new_id};

pub(crate) struct OpenRoom {
    pub runner: Arc<Runner>,
    pub server: Server,
    /// The host, if they play too.
    own_seat: Mutex<Option<OwnSeat>>,
}

pub(crate) fn current(app: &App) -> Result<Arc<OpenRoom>, Fault> {
    app.room.lock().clone().ok_or(Fault::Gone)
}

pub(crate) fn open(app: &App, items: &[ItemId]) -> Result<(), Fault> {
    let _switching = app.switching.lock();
    let mut rounds = Vec::new();
    for item in items {
        for puzzle in library::rounds(app, item)?.1 {
            library::require_picture(app, &puzzle)?;
            rounds.push(Round { puzzle, alias: PictureId(new_id()) });
        }
    }
    if let Ok(open) = current(app) {
        return Ok(open.runner.with_room(|room| room.add_rounds(rounds))?);
    }
    if !app.shell.allow_local_network() {
        return Err(Fault::NoLocalNetwork);
    }
    let open = serve(app, Room::new(rounds)?, EveningId(new_id()), Secrets::random(), Addresses::default())?;
    if let Err(fault) = open.server.listen() {
        drop(open);
        app.writer.save(Save::RoomClosed);
        return Err(fault);
    }
    keep_open(app, open);
    Ok(())
}

pub(crate) fn news(app: &App) -> Option<RoomNews> {
    let open = current(app).ok()?;
    let (is_host_seated, own_board) = open.own_seat_news();
    let board = open.runner.with_room(|room| room.scoreboard());
    Some(RoomNews { board, address: open.server.address(), trouble: app.writer.trouble(), is_host_seated, own_board })
}

pub(crate) fn command(app: &App, command: RoomCommand) -> Result<(), Fault> {
    let open = current(app)?;
    open.runner.with_room(|room| room.command(command))?;
    if command == RoomCommand::Start { mark_seen(app, &open) } else { Ok(()) }
}

pub(crate) fn join(app: &App) -> Result<(), Fault> {
    let (open, player) = (current(app)?, app.storage.with(|store| store.playing())?);
    open.seat_host(player.id, Some(player.name.ok_or(Fault::NoName)?))?;
    // They may have had no name when the round was started.
    mark_seen(app, &open)
}

/// A round under way is ended first, so that its games are kept.
pub(crate) fn close(app: &App) -> Result<(), Fault> {
    let _switching = app.switching.lock();
    let Some(open) = app.room.lock().take() else { return Ok(()) };
    let _ = open.runner.with_room(|room| room.command(RoomCommand::EndRound));
    open.server.close();
    app.shell.keep_awake(false);
    app.writer.save(Save::RoomClosed);
    app.writer.flush();
    app.signals.raise(Topic::Room);
    app.writer.trouble().map_or(Ok(()), Err)
}

impl OpenRoom {
    pub fn save_clock(&self) {
        self.runner.with_room(Room::touch);
    }
}

fn serve(app: &App, room: Room, evening: EveningId, secrets: Secrets, addresses: Addresses) -> Result<OpenRoom, Fault> {
    let (config, storage) = (app.shell.server_config(), app.storage.clone());
    let addresses = Arc::new(Mutex::new(Addresses { fixed: config.address, ..addresses }));
    let runner = Arc::new(Runner::new(room, RoomKeeper::new(app, evening, secrets.clone(), addresses.clone())));
    let server = Server::new(ServerSetup {
        runner: runner.clone(),
        secrets,
        page: config.page,
        pictures: Box::new(move |picture| library::kept_picture(&storage, picture).map(Vec::from)),
        addresses,
        interfaces: Arc::new(system_interfaces),
    });
    Ok(OpenRoom { runner, server: server?, own_seat: Mutex::default() })
}

fn keep_open(app: &App, open: OpenRoom) {
    *app.room.lock() = Some(Arc::new(open));
    app.shell.keep_awake(true);
    app.signals.raise(Topic::Room);
}

fn mark_seen(app: &App, open: &OpenRoom) -> Result<(), Fault> {
    let puzzle = open.runner.with_room(|room| room.round().puzzle.clone());
    let names = app.storage.with(|store| store.names_that_have_seen(&puzzle))?;
    open.runner.with_room(|room| room.mark_seen(names));
    Ok(())
}
