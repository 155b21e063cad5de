//! Sends a link, collects its results and takes it back.

use jogak_api::{Fault, FriendResult, SentLink};
use jogak_puzzle::{ItemId, builtin};
use jogak_relay_client::OwnedLink;
use jogak_relay_protocol::{
    LinkKind,
    wire::{KEPT_FOR, MAX_RESULTS, RESULTS_AT_A_TIME},
};
use jogak_sharing::{ResultGame, ShareResult};
use jogak_store::LinkRecord;

use super::{relay, results};
use crate::{App, unix_time};

const DAY_S: u64 = 24 * 60 * 60;

pub(crate) fn send(app: &App, item: &ItemId, greeting: &str) -> Result<SentLink, Fault> {
    let (link, share) = (relay::new_link(app, LinkKind::Share)?, super::share(app, item, greeting)?);
    let (id, secrets) = (link.link.id.to_string(), relay::to_secrets(&link));
    let record =
        LinkRecord { id, item: item.clone(), title: share.title.clone(), secrets, sent_at: unix_time(), collected: 0 };
    // Stored first, so that a kill leaves nothing on the relay that cannot be taken back.
    app.storage.with(|store| store.add_link(&record))?;
    if let Err(fault) = link.upload(&share.to_bytes()) {
        app.storage.with(|store| store.forget_link(&record.id))?;
        return Err(fault.into());
    }
    Ok(shown(record, &link))
}

pub(crate) fn list(app: &App) -> Result<Vec<SentLink>, Fault> {
    Ok(stored(app)?.into_iter().map(|(record, link)| shown(record, &link)).filter(|link| link.days_left > 0).collect())
}

/// A relay that is away keeps no other's results from coming. Its fault is told only if none came.
pub(crate) fn collect(app: &App, item: Option<&ItemId>) -> Result<Vec<FriendResult>, Fault> {
    let (mut arrived, mut trouble) = (Vec::new(), None);
    for (record, link) in stored(app)?.into_iter().filter(|(record, _)| item.is_none_or(|item| record.item == *item)) {
        let collected = collect_one(app, &record, &link, &mut arrived);
        // A clock that is wrong must not cost the token of a link that the relay still has.
        if days_left(&record) == 0 && collected == Ok(false) {
            app.storage.with(|store| store.forget_link(&record.id))?;
        }
        match collected {
            Ok(_) => {}
            Err(_) if seconds_since(&record) > 2 * KEPT_FOR.as_secs() => {
                app.storage.with(|store| store.forget_link(&record.id))?
            }
            Err(fault) => trouble = Some(fault),
        }
    }
    trouble.filter(|_| arrived.is_empty()).map_or(Ok(arrived), Err)
}

pub(crate) fn take_back(app: &App, id: &str) -> Result<Vec<FriendResult>, Fault> {
    let Some((record, link)) = stored(app)?.into_iter().find(|(record, _)| record.id == id) else {
        return Ok(Vec::new());
    };
    let mut arrived = Vec::new();
    collect_one(app, &record, &link, &mut arrived)?;
    link.take_back()?;
    app.storage.with(|store| store.forget_link(id))?;
    Ok(arrived)
}

/// Says whether the relay still has it. Whoever has the link can post anything, so what does not replay is passed over.
fn collect_one(
    app: &App,
    record: &LinkRecord,
    link: &OwnedLink,
    arrived: &mut Vec<FriendResult>,
) -> Result<bool, Fault> {
    for from in (record.collected..=MAX_RESULTS).step_by(RESULTS_AT_A_TIME) {
        let Some(posted) = link.results(from)? else { return Ok(false) };
        for mut result in posted.iter().flatten().filter_map(|bytes| ShareResult::from_bytes(bytes).ok()) {
            result.games.retain(|game| is_of(&record.item, game));
            arrived.extend(results::take_in(app, &result)?.into_iter().flatten().filter(|result| result.is_new));
        }
        if !posted.is_empty() {
            app.storage.with(|store| store.note_collected(&record.id, from + posted.len()))?;
        }
        if posted.len() < RESULTS_AT_A_TIME {
            break;
        }
    }
    Ok(true)
}

/// A set may have changed since it was sent. But it has no built-in round, and nobody can name the table of another
/// puzzle unless they were sent that too.
fn is_of(item: &ItemId, game: &ResultGame) -> bool {
    match item {
        ItemId::Puzzle(puzzle) => game.puzzle == *puzzle,
        ItemId::Set(_) => builtin::find(&game.puzzle).is_none(),
    }
}

fn stored(app: &App) -> Result<Vec<(LinkRecord, OwnedLink)>, Fault> {
    let with_link =
        |record: LinkRecord| relay::from_secrets(&record.secrets, LinkKind::Share).map(|link| (record, link));
    Ok(app.storage.with(|store| store.links())?.into_iter().filter_map(with_link).collect())
}

fn shown(record: LinkRecord, link: &OwnedLink) -> SentLink {
    SentLink { days_left: days_left(&record), id: record.id, item: record.item, title: record.title, url: link.url() }
}

fn days_left(record: &LinkRecord) -> u64 {
    KEPT_FOR.as_secs().saturating_sub(seconds_since(record)).div_ceil(DAY_S)
}

fn seconds_since(record: &LinkRecord) -> u64 {
    unix_time().saturating_sub(record.sent_at)
}
