//! The map's file, which is fetched when it is first wanted and then kept.

use std::sync::{LazyLock, OnceLock};

use jogak_map::Map;
use leptos::{prelude::*, task::spawn_local};

use crate::{
    fetch::{embedded, fetch},
    lasting::lasting,
};

#[derive(Clone, Copy, PartialEq)]
pub enum Fetch {
    NotBegun,
    UnderWay,
    Failed,
    Done,
}

static MAP: OnceLock<Map> = OnceLock::new();
static FETCH: LazyLock<ArcRwSignal<Fetch>> = LazyLock::new(|| ArcRwSignal::new(Fetch::NotBegun));

pub fn fetch_map() {
    if matches!(FETCH.get_untracked(), Fetch::NotBegun | Fetch::Failed) {
        FETCH.set(Fetch::UnderWay);
        spawn_local(async {
            let map = download().await.map(|map| MAP.get_or_init(|| map));
            FETCH.set(if map.is_some() { Fetch::Done } else { Fetch::Failed });
        });
    }
}

pub fn progress() -> Fetch {
    lasting(&*FETCH).get()
}

/// A view that asks is run again when it has come.
pub fn map() -> Option<&'static Map> {
    (progress() == Fetch::Done).then(|| MAP.get()).flatten()
}

async fn download() -> Option<Map> {
    let (_, file) = fetch(embedded("map.bin").as_deref().unwrap_or("map.bin"), None).await?;
    Map::decode(&file)
}
