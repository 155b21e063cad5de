use serde::{Deserialize, Serialize};

use crate::{PhotoBox, RoomNews};

/// The next piece of the one stream on which the app tells the page what it did not ask.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Events {
    /// To be given when asking for the next piece.
    pub version: u32,
    pub events: Vec<Event>,
}

/// Each gives the whole of how something stands, so a page that missed some loses nothing.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    /// How far the slow call under way has got, from 0 to 1, if there is one.
    Progress(Option<f32>),
    /// Files were dropped on the window or sent by another app.
    FilesWaiting,
    PhotoBox(PhotoBox),
    /// `None` if no room is open.
    Room(Option<Box<RoomNews>>),
}
