//! Opens, finds and closes the room. An evening on one device is a room with no network.

pub mod afar;
mod keeper;
mod own_seat;
pub mod past;
mod resuming;
mod rounds;

use std::sync::Arc;

use jogak_api::{Fault, RoomNews};
use jogak_conversation::NewsSignal;
use jogak_lan::{Addresses, Secrets, Server, ServerSetup, system_interfaces};
use jogak_puzzle::{ItemId, PictureId};
use jogak_relay_client::Hosting;
use jogak_room::{Room, RoomCommand, RoundStep, Runner};
use jogak_session::{EveningId, PlayerId};
use jogak_store::{LinkSecrets, Save};
use parking_lot::Mutex;

pub(crate) use self::resuming::restore;
use self::{keeper::RoomKeeper, own_seat::OwnSeat};
use crate::{App, events::Topic, library, new_id, sharing::relay};

pub(crate) struct OpenRoom {
    pub runner: Arc<Runner>,
    evening: EveningId,
    /// `None` if the device goes round.
    server: Option<Server>,
    afar: Mutex<Option<Hosting>>,
    access: RoomAccess,
    /// Whoever plays on this device.
    own_seat: Mutex<Option<OwnSeat>>,
}

/// How guests reach the room. Its keeper saves this with it.
#[derive(Clone)]
struct RoomAccess {
    secrets: Secrets,
    addresses: Arc<Mutex<Addresses>>,
    afar: Arc<Mutex<Option<LinkSecrets>>>,
    news_signal: NewsSignal,
}

impl RoomAccess {
    fn new(secrets: Secrets, addresses: Addresses) -> Self {
        Self {
            secrets,
            addresses: Arc::new(Mutex::new(addresses)),
            afar: Arc::default(),
            news_signal: NewsSignal::default(),
        }
    }
}

pub(crate) fn current(app: &App) -> Result<Arc<OpenRoom>, Fault> {
    app.room.lock().clone().ok_or(Fault::Gone)
}

/// Whether a joint board would be the next thing played, if it were asked for now.
pub(crate) fn is_free_for_joint_board(app: &App) -> bool {
    current(app).ok().is_none_or(|open| open.runner.with_room(|room| room.is_over() && !room.plan().is_passed))
}

/// A room that is open takes the rounds, and stays the kind that it is.
pub(crate) fn open(app: &App, items: &[ItemId], is_passed: bool) -> Result<(), Fault> {
    let _switching = app.switching.lock();
    app.flush();
    let mut rounds = Vec::new();
    for item in items {
        for puzzle in library::rounds(app, item)?.1 {
            library::require_picture(app, &puzzle)?;
            rounds.push(rounds::prepare(app, puzzle, PictureId(new_id()))?);
        }
    }
    if let Ok(open) = current(app) {
        return Ok(open.runner.with_room(|room| room.add_rounds(rounds))?);
    }
    // Distant guests need no local network.
    let needs_lan = || !matches!(relay::address(app), Ok(Some(_)));
    if !is_passed && !app.shell.allow_local_network() && needs_lan() {
        return Err(Fault::NoLocalNetwork);
    }
    let room = Room::new(rounds).map(|room| if is_passed { room.on_one_device() } else { room })?;
    let open = serve(app, room, EveningId(new_id()), RoomAccess::new(Secrets::random(), Addresses::default()))?;
    if let Some(Err(fault)) = open.server.as_ref().map(Server::listen)
        && needs_lan()
    {
        drop(open);
        app.writer.save(Save::RoomClosed);
        return Err(fault);
    }
    keep_open(app, open);
    Ok(())
}

pub(crate) fn news(app: &App) -> Option<RoomNews> {
    let open = current(app).ok()?;
    let (own_seat, own_board, own_news) = open.own_seat_news();
    let (board, refused) = open.runner.with_room(|room| {
        let plan = room.plan();
        let has_answered = |seat| room.seat(seat).results.contains_key(&plan.round);
        let may_know = plan.step == RoundStep::Reveal || !plan.is_passed && own_seat.is_none_or(has_answered);
        (room.scoreboard(), if may_know { room.refused_guesses() } else { Vec::new() })
    });
    let (address, is_passed) = (open.server.as_ref().and_then(Server::address), open.server.is_none());
    Some(RoomNews {
        board,
        refused,
        is_passed,
        address,
        afar: open.afar_invite(),
        trouble: app.writer.trouble(),
        own_seat,
        own_board,
        own_news,
    })
}

pub(crate) fn command(app: &App, command: RoomCommand) -> Result<(), Fault> {
    let open = current(app)?;
    open.runner.with_room(|room| room.command(command))?;
    open.follow_turn()?;
    if matches!(command, RoomCommand::Start | RoomCommand::Skip) { mark_seen(app, &open) } else { Ok(()) }
}

/// Seats one of this device's players, or with none whoever is playing on it.
pub(crate) fn join(app: &App, player: Option<&PlayerId>) -> Result<(), Fault> {
    let open = current(app)?;
    let player =
        player.map_or_else(|| app.storage.with(|store| store.playing()), |id| library::players::find(app, id))?;
    open.seat(player.id, Some((player.name.ok_or(Fault::NoName)?, player.look)))?;
    open.follow_turn()?;
    // They may have had no name when the round was started.
    mark_seen(app, &open)
}

/// A round under way is ended first, so that its games are kept.
pub(crate) fn close(app: &App) -> Result<(), Fault> {
    let _switching = app.switching.lock();
    let Some(open) = app.room.lock().take() else { return Ok(()) };
    let _ = open.runner.with_room(|room| room.command(RoomCommand::EndRound));
    open.server.iter().for_each(Server::close);
    open.stop();
    app.shell.keep_awake(false);
    app.writer.save(Save::RoomClosed);
    app.writer.flush();
    app.signals.raise(Topic::Room);
    app.writer.trouble().map_or(Ok(()), Err)
}

impl OpenRoom {
    pub fn server(&self) -> Result<&Server, Fault> {
        self.server.as_ref().ok_or(Fault::Gone)
    }

    pub fn save_clock(&self) {
        self.runner.with_room(Room::touch);
    }

    /// Without a word to the guests, who wait for it to come back.
    pub fn stop(&self) {
        self.server.iter().for_each(Server::stop);
        drop(self.afar.lock().take());
        self.runner.stop_ticking();
    }
}

impl Drop for OpenRoom {
    fn drop(&mut self) {
        self.stop();
    }
}

fn serve(app: &App, room: Room, evening: EveningId, access: RoomAccess) -> Result<OpenRoom, Fault> {
    let (config, storage, is_passed) = (app.shell.server_config(), app.storage.clone(), room.plan().is_passed);
    access.addresses.lock().fixed = config.address;
    let runner = Runner::start(room, RoomKeeper::new(app, evening.clone(), access.clone()));
    let RoomAccess { secrets, addresses, news_signal, .. } = access.clone();
    let setup = ServerSetup {
        runner: runner.clone(),
        news_signal,
        secrets,
        page: config.page,
        pictures: Box::new(move |picture| library::kept_picture(&storage, picture).map(Vec::from)),
        addresses,
        interfaces: Arc::new(system_interfaces),
    };
    let server = (!is_passed).then(|| Server::new(setup)).transpose()?;
    Ok(OpenRoom { runner, evening, server, afar: Mutex::default(), access, own_seat: Mutex::default() })
}

fn keep_open(app: &App, open: OpenRoom) {
    open.save_clock();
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
