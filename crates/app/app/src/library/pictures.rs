//! The pictures that pages ask for.

use std::borrow::Cow;

use jogak_puzzle::{PictureId, builtin};

use crate::{App, rooms, storage::Storage};

impl App {
    /// The JPEG behind a picture's URL.
    pub fn picture(&self, picture: &PictureId) -> Option<Cow<'static, [u8]>> {
        let aliased =
            rooms::current(self).ok().and_then(|open| open.runner.with_room(|room| room.picture(picture).cloned()));
        let drafted = || match picture.full_size() {
            Some(full) => self.drafts.find(&full).ok()?.thumbnail().ok(),
            None => Some(self.drafts.find(picture).ok()?.jpeg.clone()),
        };
        kept_picture(&self.storage, aliased.as_ref().unwrap_or(picture)).or_else(|| drafted().map(Cow::from))
    }
}

pub(crate) fn kept_picture(storage: &Storage, picture: &PictureId) -> Option<Cow<'static, [u8]>> {
    let stored = || storage.with(|store| store.picture(picture)).ok().flatten();
    builtin::picture(picture).map(Cow::from).or_else(|| stored().map(Cow::from))
}
