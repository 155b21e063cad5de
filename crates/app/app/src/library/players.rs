use jogak_api::{Fault, Players};
use jogak_session::{Name, Player, PlayerId};

use crate::{App, play};

pub(crate) fn list(app: &App) -> Result<Players, Fault> {
    app.storage.with(|store| Ok(Players { all: store.players()?, owner: store.owner()?.id, playing: store.playing()? }))
}

/// Also by an id that they had before a merge.
pub(crate) fn find(app: &App, id: &PlayerId) -> Result<Player, Fault> {
    app.storage.with(|store| store.player(id))?.ok_or(Fault::Gone)
}

/// Whoever the making screen named, or else the owner.
pub(crate) fn maker(app: &App, named: Option<&PlayerId>) -> Result<PlayerId, Fault> {
    Ok(named.map_or_else(|| app.storage.with(|store| store.owner()), |id| find(app, id))?.id)
}

/// Someone else's game leaves the screen, and waits for them.
pub(crate) fn choose(app: &App, id: &PlayerId) -> Result<(), Fault> {
    let id = find(app, id)?.id;
    play::without(app, |game| game.player != id, |store| store.choose_player(&id))
}

pub(crate) fn name(app: &App, id: &PlayerId, typed: &str, may_merge: bool) -> Result<Player, Fault> {
    let (id, name) = (find(app, id)?.id, Name::new(typed)?);
    let _switching = app.switching.lock();
    let other = app.storage.with(|store| store.player_named(&name))?.filter(|other| other.id != id);
    if let Some(name) = other.and_then(|other| other.name).filter(|_| !may_merge) {
        return Err(Fault::NameTaken { name });
    }
    app.flush();
    let player = app.storage.with(|store| store.name_player(&id, &name))?;
    app.screen.lock().games().filter(|game| game.player == id).for_each(|game| game.player = player.id.clone());
    Ok(player)
}

pub(crate) fn remove(app: &App, id: &PlayerId) -> Result<(), Fault> {
    let id = find(app, id)?.id;
    play::without(app, |game| game.player == id, |store| store.remove_player(&id))
}
