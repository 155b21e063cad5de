use std::net::IpAddr;

use jogak_input::Crop;
use jogak_nonogram::Board;
use jogak_nonogram_files::Format;
use jogak_nonogram_maker::{Examination, Options, Rendering, Size};
use jogak_puzzle::{ItemId, Label, PictureId, PuzzleId};
use jogak_question::{Question, QuestionForm, Spot};
use jogak_room::{RoomCommand, Scoreboard};
use jogak_session::{AttemptId, EveningId, HintReply, Look, OpenGame, Player, PlayerId};
use jogak_swap_puzzle::Grid;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::Value;

use crate::*;

/// Spells each call once, for the wire ([`Request`]), the app ([`Calls`]) and the UI ([`Client`]).
macro_rules! calls {
    ($($(#[$doc:meta])* $variant:ident: fn $name:ident($($arg:ident: $type:ty),*) -> $reply:ty;)*) => {
        /// A call as it travels: `{"call": "start", "puzzle": "…"}`.
        #[derive(Debug, Clone, Serialize, Deserialize)]
        #[serde(tag = "call", rename_all = "snake_case")]
        pub enum Request {
            $($(#[$doc])* $variant { $($arg: $type),* },)*
        }

        /// The app's side. Any call may block.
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

    /// Waits for what has happened since the version `seen`. With none, says at once how everything stands.
    Events: fn events(seen: Option<u32>) -> Events;

    Shelf: fn shelf() -> Shelf;
    MoreItems: fn more_items(skip: usize) -> Items;
    /// By its place among the shelf's packs.
    Pack: fn pack(index: usize) -> Vec<Item>;
    Credits: fn credits() -> Credits;
    /// From every pack.
    FindNonograms: fn find_nonograms(filter: NonogramFilter) -> Vec<Item>;
    /// Also for one that the shelf does not list.
    Item: fn item(item: ItemId) -> Item;
    Rounds: fn rounds(item: ItemId) -> Vec<Card>;
    /// Opens a puzzle for the page that asks, where it was left if it was begun.
    Start: fn start(puzzle: PuzzleId) -> OpenGame;
    /// The game that was on screen, for a page that has just loaded or an app that has just started.
    Rejoin: fn rejoin() -> Option<OpenGame>;
    /// The page no longer shows a game.
    Leave: fn leave() -> ();

    /// Shows the system's picker, and takes the photos in unseen, in the background. News of it comes as events.
    FillBox: fn fill_box(from_folder: bool) -> ();
    StopFilling: fn stop_filling() -> ();
    /// For good, with the puzzles that were made of it.
    DropFromBox: fn drop_from_box(picture: PictureId) -> ();
    /// What has been played stays.
    EmptyBox: fn empty_box() -> ();
    /// Deals a photo from the box, or from an empty one a built-in photo.
    Surprise: fn surprise() -> OpenGame;
    /// Does the slow part of the next `surprise` now. It shows nothing, and uses up no photo.
    PrepareSurprise: fn prepare_surprise() -> ();
    /// Deals some for a room.
    SurpriseRounds: fn surprise_rounds(count: usize) -> Vec<ItemId>;
    /// A day's nonogram or photo, or its result if it is solved. Days count from 1970-01-01, by the page's calendar.
    StartDay: fn start_day(day: i64, is_photo: bool) -> OpenGame;
    DayNonogram: fn day_nonogram(day: i64) -> Card;
    Days: fn days(today: i64) -> Days;
    /// Opens a photo puzzle cut another way.
    StartAtSize: fn start_at_size(puzzle: PuzzleId, grid: Grid) -> OpenGame;
    /// Of whoever is playing.
    PlayerPage: fn player_page() -> PlayerPage;
    Album: fn album(skip: usize) -> Album;

    Players: fn players() -> Players;
    /// Whose games and progress the device shows from now on.
    ChoosePlayer: fn choose_player(player: PlayerId) -> ();
    /// The player of that name, who is added if there is none.
    AddPlayer: fn add_player(name: String) -> Player;
    /// All that they did follows. A name that is taken is refused, unless they `may_merge` with whoever has it.
    NamePlayer: fn name_player(player: PlayerId, name: String, may_merge: bool) -> Player;
    SetLook: fn set_look(player: PlayerId, look: Look) -> ();
    /// With their games.
    RemovePlayer: fn remove_player(player: PlayerId) -> ();

    /// Works out a hint for the open game of that number, whose next view shows it. `deeper` is for when stuck.
    Hint: fn hint(game: u32, deeper: bool) -> HintReply;
    HintsLeft: fn hints_left(game: u32) -> u32;
    /// Saves the nonogram on screen and its position for its author.
    SaveReport: fn save_report() -> Delivery;

    /// Shows the system's picker, then opens the file as what it is. `None` if cancelled. If
    /// nothing at all could be taken, this and the next three fail with the first cause.
    OpenFile: fn open_file() -> Option<Opened>;
    /// The same through the gallery, which allows several.
    PickPhotos: fn pick_photos() -> Option<Opened>;
    /// The same for the picture or the files on the clipboard.
    Paste: fn paste() -> Option<Opened>;
    /// For an address that is pasted into a field, which is the only way on a tablet.
    OpenText: fn open_text(text: String) -> Option<Opened>;
    /// The same for files that were dropped on the window or sent by another app. `None` if none wait.
    OpenWaiting: fn open_waiting() -> Option<Opened>;
    /// Restores the backups that an [`Opened`] named last. `None` if none wait.
    RestoreBackups: fn restore_backups() -> Option<Opened>;
    /// Closes them unread.
    DeclineBackups: fn decline_backups() -> ();
    /// Whether `pick_photos` would begin with the system's request for a permission.
    AsksPhotoPermission: fn asks_photo_permission() -> bool;
    /// Stops the slow call under way.
    Cancel: fn cancel() -> ();

    JudgeCrop: fn judge_crop(picture: PictureId, crop: Crop, grid: Grid) -> Fairness;
    /// The nonograms that a crop could become, best first.
    Render: fn render(picture: PictureId, crop: Crop, size: Size, options: Options) -> Vec<Rendering>;
    Examine: fn examine(cells: Board) -> Examination;
    /// The nearest drawing found that line logic solves.
    Repair: fn repair(cells: Board) -> Board;
    KeepDrawing: fn keep_drawing(form: DrawingForm) -> Item;
    /// Best first.
    PlacesAt: fn places_at(spot: Spot) -> Vec<Label>;
    /// What one of a set's forms would ask.
    TryQuestion: fn try_question(forms: Vec<QuestionForm>, index: usize) -> Option<Question>;
    /// All of the rounds are kept, or none.
    CreatePuzzles: fn create_puzzles(form: SetForm) -> Item;
    /// The form that would make it. It shows the answers to `maker`, or with none to the owner.
    Edit: fn edit(item: ItemId, maker: Option<PlayerId>, language: Language) -> Editing;
    Rename: fn rename(item: ItemId, title: String) -> ();
    /// Moves it to the bin, with its results.
    Delete: fn delete(item: ItemId) -> ();
    Undelete: fn undelete(item: ItemId) -> ();
    /// What is in the bin, deleted last first.
    Bin: fn bin() -> Vec<Item>;
    EmptyBin: fn empty_bin() -> ();

    Standings: fn standings(puzzle: PuzzleId) -> Standings;
    /// A set's own table, and then the latest rooms in which any of it was played.
    Evenings: fn evenings(item: ItemId) -> Vec<Evening>;
    Replay: fn replay(attempt: AttemptId) -> Replay;

    MoreEvenings: fn more_evenings(skip: usize) -> EveningCards;
    /// The stage at the end of one of its rounds, from 0, or with none at its finale.
    LookBack: fn look_back(evening: EveningId, round: Option<usize>) -> Scoreboard;
    /// Its games stay in their puzzles' tables.
    ForgetEvening: fn forget_evening(evening: EveningId) -> ();
    /// Saves a picture that the page has drawn, or on a phone offers it to other apps.
    SaveKeepsake: fn save_keepsake(base64: String) -> Delivery;

    /// Saves one `.jogak` file, or on a phone offers it to other apps.
    Export: fn export(item: ItemId) -> Delivery;
    /// The same for one HTML file that plays in any browser.
    ExportPage: fn export_page(item: ItemId, greeting: String) -> Delivery;
    /// Saves a nonogram for other programs, or to print.
    ExportNonogram: fn export_nonogram(puzzle: PuzzleId, format: Format) -> Delivery;
    /// Saves everything in one file, for `open_file` and `restore_backups`.
    BackUp: fn back_up() -> Delivery;
    /// Moves a database that was refused as damaged out of the way, and starts an empty one.
    SetStoreAside: fn set_store_aside() -> ();

    /// The address of the relay, if there is one.
    Relay: fn relay() -> Option<String>;
    /// It is kept only if a relay answers there. With a blank address there is none.
    SetRelay: fn set_relay(address: String) -> Option<String>;
    /// Uploads it to the relay, sealed.
    SendLink: fn send_link(item: ItemId, greeting: String) -> SentLink;
    /// Shows a phone's share sheet. A desktop has none, and cancels.
    OfferLink: fn offer_link(url: String) -> Delivery;
    /// Newest first.
    SentLinks: fn sent_links() -> Vec<SentLink>;
    /// Takes in its last results, and deletes it from its relay.
    TakeBack: fn take_back(link: String) -> Vec<FriendResult>;
    /// Asks the relays for new results of an item's links, or with none of all links.
    CollectResults: fn collect_results(item: Option<ItemId>) -> Vec<FriendResult>;
    /// Takes in the results that a pasted message holds.
    OpenResults: fn open_results(text: String) -> Option<Opened>;

    /// Opens a room with the rounds of these, or adds them to the room that is open.
    OpenRoom: fn open_room(items: Vec<ItemId>) -> ();
    /// The same with no network: the players take turns at this device.
    PassRound: fn pass_round(items: Vec<ItemId>) -> ();
    /// `None` if no room is open. Changes come as events.
    Room: fn room() -> Option<RoomNews>;
    Invite: fn invite() -> Invite;
    /// Opens the room to distant guests too, and gives their link.
    InviteFromAfar: fn invite_from_afar() -> String;
    /// Moves the room to another of this device's addresses.
    MoveRoom: fn move_room(to: IpAddr) -> ();
    CommandRoom: fn command_room(command: RoomCommand) -> ();
    /// Seats whoever is playing on this device.
    JoinRoom: fn join_room() -> ();
    SeatPlayer: fn seat_player(player: PlayerId) -> ();
    /// Opens their game of this round, for the page that asks.
    OwnBoard: fn own_board() -> Option<OpenGame>;
    CloseRoom: fn close_room() -> ();
}
