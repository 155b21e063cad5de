use std::net::IpAddr;

use jogak_formats::Format;
use jogak_maker::{Examination, Options, Rendering, Size};
use jogak_nonogram::Board;
use jogak_tiles::{Crop, Grid};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::Value;

use crate::{
    room::{Door, Hear, Order, RoomNews, Say},
    *,
};

/// Spells each call once, for the wire ([`Request`]), the host ([`Calls`]) and the UI ([`Client`]).
macro_rules! calls {
    ($($(#[$doc:meta])* $variant:ident: fn $name:ident($($arg:ident: $type:ty),*) -> $reply:ty;)*) => {
        /// A call as it travels: `{"call": "start", "puzzle": "…"}`.
        #[derive(Debug, Clone, Serialize, Deserialize)]
        #[serde(tag = "call", rename_all = "snake_case")]
        pub enum Request {
            $($(#[$doc])* $variant { $($arg: $type),* },)*
        }

        /// The host's side. Any call may block.
        pub trait Calls {
            $($(#[$doc])* fn $name(&self, $($arg: $type),*) -> Result<$reply, Fault>;)*

            fn answer(&self, request: Request) -> Result<Value, Fault> {
                match request {
                    $(Request::$variant { $($arg),* } => Ok(serde_json::to_value(self.$name($($arg),*)?)?),)*
                }
            }
        }

        /// The UI's side.
        #[expect(async_fn_in_trait, reason = "a page has one thread, so no future needs to be Send")]
        pub trait Client {
            async fn ask<Reply: DeserializeOwned>(&self, request: Request) -> Result<Reply, Fault>;

            $($(#[$doc])* async fn $name(&self, $($arg: $type),*) -> Result<$reply, Fault> {
                self.ask(Request::$variant { $($arg),* }).await
            })*
        }
    };
}

calls! {
    Settings: fn settings() -> Settings;
    SetSettings: fn set_settings(settings: Settings) -> ();

    /// Everything that Home shows.
    Shelf: fn shelf() -> Shelf;
    /// For a puzzle that the shelf does not list, as a day's is not.
    Card: fn card(puzzle: PuzzleId) -> Card;
    /// Opens a puzzle for the page that asks, where it was left if it was begun.
    Start: fn start(puzzle: PuzzleId) -> Sitting;
    /// The game that was on screen, for a page that has just loaded or an app that has just started.
    Rejoin: fn rejoin() -> Option<Sitting>;
    /// The page no longer shows a game.
    Leave: fn leave() -> ();

    /// Who is signed in.
    Player: fn player() -> Option<String>;
    /// Most recently signed in first.
    Players: fn players() -> Vec<String>;
    /// Chooses the player of that name, or creates one. A game on screen that nobody owns becomes theirs.
    SignIn: fn sign_in(name: String) -> String;
    SignOut: fn sign_out() -> ();

    /// Gives the nonogram on screen a hint, which its next view shows. `deeper` is for when stuck.
    Hint: fn hint(deeper: bool) -> HintReply;
    /// For the signed-in player and the nonogram on screen. With nobody signed in, the full budget.
    HintsLeft: fn hints_left() -> u32;
    /// Saves the nonogram on screen and its position for its author.
    SaveReport: fn save_report() -> Delivery;

    /// Shows the system's picker, then opens the file as what it is. `None` if cancelled. If
    /// nothing at all could be taken, this and the next three fail with the first cause.
    OpenFile: fn open_file() -> Option<Opened>;
    /// The same through the gallery, which allows several.
    PickPhotos: fn pick_photos() -> Option<Opened>;
    /// The same for the picture or the files on the clipboard.
    Paste: fn paste() -> Option<Opened>;
    /// The same for files that were dropped on the window or sent by another app. `None` if none wait.
    OpenWaiting: fn open_waiting() -> Option<Opened>;
    /// Restores the backups that an [`Opened`] named last. `None` if none wait.
    RestoreBackups: fn restore_backups() -> Option<Opened>;
    /// Closes them unread.
    DeclineBackups: fn decline_backups() -> ();
    /// Whether `pick_photos` would begin with the system's request for a permission.
    AsksPhotoPermission: fn asks_photo_permission() -> bool;
    /// How far the slow call under way has got, if there is one.
    Progress: fn progress() -> Option<Progress>;
    /// Stops the slow call under way.
    Cancel: fn cancel() -> ();

    JudgeCrop: fn judge_crop(picture: Picture, crop: Crop, grid: Grid) -> Fairness;
    /// The nonograms that a crop could become, best first.
    Render: fn render(picture: Picture, crop: Crop, size: Size, options: Options) -> Vec<Rendering>;
    Examine: fn examine(cells: Board) -> Examination;
    /// The nearest drawing found that line logic solves.
    Repair: fn repair(cells: Board) -> Board;
    KeepDrawing: fn keep_drawing(form: DrawingForm) -> Card;
    /// Several forms make a set. All are kept, or none.
    CreatePuzzles: fn create_puzzles(forms: Vec<PhotoForm>) -> Vec<Card>;
    /// The form that would make this puzzle. It shows the answer.
    Edit: fn edit(puzzle: PuzzleId) -> Editing;
    Rename: fn rename(puzzle: PuzzleId, title: String) -> ();
    /// Moves puzzles to the bin, with their results.
    Delete: fn delete(puzzles: Vec<PuzzleId>) -> ();
    Undelete: fn undelete(puzzles: Vec<PuzzleId>) -> ();
    /// What is in the bin, deleted last first.
    Bin: fn bin() -> Vec<Card>;

    Standings: fn standings(puzzle: PuzzleId) -> Standings;
    Replay: fn replay(game: GameKey) -> Replay;

    /// Saves one `.jogak` file, or on a phone offers it to other apps.
    Export: fn export(puzzles: Vec<PuzzleId>) -> Delivery;
    /// Saves a nonogram for other programs, or to print.
    ExportNonogram: fn export_nonogram(puzzle: PuzzleId, format: Format) -> Delivery;
    /// Saves everything in one file, for `open_file` and `restore_backups`.
    BackUp: fn back_up() -> Delivery;

    /// Opens a room with these rounds, or adds them to the room that is open.
    OpenRoom: fn open_room(puzzles: Vec<PuzzleId>) -> ();
    /// Waits up to a second for a version other than `seen`. `None` if no room is open.
    WatchRoom: fn watch_room(seen: Option<u32>) -> Option<RoomNews>;
    RoomDoor: fn room_door() -> Door;
    /// Moves the room to another of this device's addresses.
    MoveRoom: fn move_room(to: IpAddr) -> ();
    Order: fn order(order: Order) -> ();
    /// The host's own seat: says what a guest would, and gives what a guest would hear.
    PlayAlong: fn play_along(says: Vec<Say>) -> Vec<Hear>;
    CloseRoom: fn close_room() -> ();
}
