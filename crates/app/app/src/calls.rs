//! Leads each call to the file that does its job.

use std::{mem, net::IpAddr};

use jogak_api::*;
use jogak_input::Crop;
use jogak_nonogram::Board;
use jogak_nonogram_files::Format;
use jogak_nonogram_maker::{Examination, Options, Rendering, Size};
use jogak_puzzle::{ItemId, Label, PictureId, PuzzleId};
use jogak_question::{Question, QuestionForm, Spot};
use jogak_room::{RoomCommand, Scoreboard};
use jogak_session::{AttemptId, EveningId, HintReply, Look, Name, OpenGame, Player, PlayerId};
use jogak_swap_puzzle::Grid;

use crate::{
    App, events,
    files::{
        backups, keepsake, nonogram_export,
        opening::{self, Wanted},
        sending,
    },
    library::{self, bin, collection, players, progress, settings, shelf, standings},
    making::{self, drawings, editing, photos},
    photo_box::{self, dealing, surprise},
    play::{self, hints},
    rooms::{self, past},
    sharing::{links, page, relay, results},
};

impl Calls for App {
    fn settings(&self) -> Result<Settings, Fault> {
        settings::read(self)
    }

    fn set_settings(&self, settings: Settings) -> Result<(), Fault> {
        settings::write(self, settings)
    }

    fn events(&self, seen: Option<u32>) -> Result<Events, Fault> {
        Ok(events::next(self, seen))
    }

    fn shelf(&self) -> Result<Shelf, Fault> {
        shelf::gather(self)
    }

    fn more_items(&self, skip: usize) -> Result<Items, Fault> {
        shelf::more_items(self, skip)
    }

    fn pack(&self, index: usize) -> Result<Vec<Item>, Fault> {
        collection::pack(self, index)
    }

    fn credits(&self) -> Result<Credits, Fault> {
        Ok(collection::credits())
    }

    fn find_nonograms(&self, filter: NonogramFilter) -> Result<Vec<Item>, Fault> {
        collection::find(self, &filter)
    }

    fn item(&self, item: ItemId) -> Result<Item, Fault> {
        shelf::item(self, &item)
    }

    fn rounds(&self, item: ItemId) -> Result<Vec<Card>, Fault> {
        shelf::rounds(self, &item)
    }

    fn start(&self, puzzle: PuzzleId) -> Result<OpenGame, Fault> {
        play::start(self, &puzzle)
    }

    fn rejoin(&self) -> Result<Option<OpenGame>, Fault> {
        Ok(play::rejoin(self))
    }

    fn leave(&self) -> Result<(), Fault> {
        play::leave(self);
        Ok(())
    }

    fn fill_box(&self, from_folder: bool) -> Result<(), Fault> {
        photo_box::fill(self, from_folder)
    }

    fn stop_filling(&self) -> Result<(), Fault> {
        self.filler.stop()
    }

    fn drop_from_box(&self, picture: PictureId) -> Result<(), Fault> {
        photo_box::drop_photo(self, &picture)
    }

    fn empty_box(&self) -> Result<(), Fault> {
        photo_box::empty(self)
    }

    fn surprise(&self) -> Result<OpenGame, Fault> {
        surprise::start(self)
    }

    fn prepare_surprise(&self) -> Result<(), Fault> {
        surprise::prepare(self)
    }

    fn surprise_rounds(&self, count: usize) -> Result<Vec<ItemId>, Fault> {
        dealing::for_room(self, count)
    }

    fn start_day(&self, day: i64, is_photo: bool) -> Result<OpenGame, Fault> {
        play::start_or_review(
            self,
            &if is_photo { dealing::photo_of_day(self, day)? } else { collection::of_day(self, day)? },
        )
    }

    fn day_nonogram(&self, day: i64) -> Result<Card, Fault> {
        collection::card_of_day(self, day)
    }

    fn days(&self, today: i64) -> Result<Days, Fault> {
        progress::days(self, today)
    }

    fn start_at_size(&self, puzzle: PuzzleId, grid: Grid) -> Result<OpenGame, Fault> {
        play::start(self, &making::at_size(self, &puzzle, grid)?)
    }

    fn player_page(&self) -> Result<PlayerPage, Fault> {
        progress::page(self)
    }

    fn album(&self, skip: usize) -> Result<Album, Fault> {
        progress::album(self, skip)
    }

    fn players(&self) -> Result<Players, Fault> {
        players::list(self)
    }

    fn choose_player(&self, player: PlayerId) -> Result<(), Fault> {
        players::choose(self, &player)
    }

    fn add_player(&self, name: String) -> Result<Player, Fault> {
        let name = Name::new(&name)?;
        self.storage.with(|store| store.add_player(&name))
    }

    fn name_player(&self, player: PlayerId, name: String, may_merge: bool) -> Result<Player, Fault> {
        players::name(self, &player, &name, may_merge)
    }

    fn set_look(&self, player: PlayerId, look: Look) -> Result<(), Fault> {
        self.storage.with(|store| store.set_look(&player, look))
    }

    fn remove_player(&self, player: PlayerId) -> Result<(), Fault> {
        players::remove(self, &player)
    }

    fn hint(&self, game: u32, deeper: bool) -> Result<HintReply, Fault> {
        hints::give(self, game, deeper)
    }

    fn hints_left(&self, game: u32) -> Result<u32, Fault> {
        hints::left(self, game)
    }

    fn save_report(&self) -> Result<Delivery, Fault> {
        nonogram_export::save_report(self)
    }

    fn open_file(&self) -> Result<Option<Opened>, Fault> {
        opening::files(self, Vec::from_iter(self.shell.pick_file()?), Wanted::Anything)
    }

    fn pick_photos(&self) -> Result<Option<Opened>, Fault> {
        // While the user chooses.
        std::thread::spawn(jogak_places::prepare);
        opening::files(self, self.shell.pick_photos()?, Wanted::Photos)
    }

    fn paste(&self) -> Result<Option<Opened>, Fault> {
        opening::paste(self)
    }

    fn open_text(&self, text: String) -> Result<Option<Opened>, Fault> {
        opening::text(self, &text)
    }

    fn open_waiting(&self) -> Result<Option<Opened>, Fault> {
        let files = mem::take(&mut *self.waiting.lock());
        opening::files(self, files, Wanted::Anything)
    }

    fn restore_backups(&self) -> Result<Option<Opened>, Fault> {
        backups::restore_confirmed(self).inspect(|_| self.signals.raise(events::Topic::PhotoBox))
    }

    fn decline_backups(&self) -> Result<(), Fault> {
        self.unconfirmed_backups.lock().clear();
        Ok(())
    }

    fn asks_photo_permission(&self) -> Result<bool, Fault> {
        Ok(self.shell.asks_photo_permission())
    }

    fn cancel(&self) -> Result<(), Fault> {
        self.jobs.cancel();
        Ok(())
    }

    fn judge_crop(&self, picture: PictureId, crop: Crop, grid: Grid) -> Result<Fairness, Fault> {
        self.drafts.find(&picture)?.judge(crop, grid)
    }

    fn render(&self, picture: PictureId, crop: Crop, size: Size, options: Options) -> Result<Vec<Rendering>, Fault> {
        self.drafts.find(&picture)?.render(crop, size, &options)
    }

    fn examine(&self, cells: Board) -> Result<Examination, Fault> {
        Ok(jogak_nonogram_maker::examine(&cells))
    }

    fn repair(&self, cells: Board) -> Result<Board, Fault> {
        Ok(jogak_nonogram_maker::repair(&cells))
    }

    fn keep_drawing(&self, form: DrawingForm) -> Result<Item, Fault> {
        drawings::keep(self, &form)
    }

    fn places_at(&self, spot: Spot) -> Result<Vec<Label>, Fault> {
        Ok(photos::places_at(spot))
    }

    fn try_question(&self, forms: Vec<QuestionForm>, index: usize) -> Result<Option<Question>, Fault> {
        Ok(jogak_places::question(&forms, index))
    }

    fn create_puzzles(&self, form: SetForm) -> Result<Item, Fault> {
        making::create(self, &form)
    }

    fn edit(&self, item: ItemId, maker: Option<PlayerId>, language: Language) -> Result<Editing, Fault> {
        editing::open(self, &item, maker.as_ref(), language)
    }

    fn rename(&self, item: ItemId, title: String) -> Result<(), Fault> {
        library::rename(self, &item, &title)
    }

    fn delete(&self, item: ItemId) -> Result<(), Fault> {
        bin::delete(self, &item)
    }

    fn undelete(&self, item: ItemId) -> Result<(), Fault> {
        self.storage.with(|store| store.undelete(&item))
    }

    fn bin(&self) -> Result<Vec<Item>, Fault> {
        bin::list(self)
    }

    fn empty_bin(&self) -> Result<(), Fault> {
        self.storage.with(|store| store.empty_bin())
    }

    fn standings(&self, puzzle: PuzzleId) -> Result<Standings, Fault> {
        standings::gather(self, &puzzle)
    }

    fn evenings(&self, item: ItemId) -> Result<Vec<Evening>, Fault> {
        standings::evenings(self, &item)
    }

    fn replay(&self, attempt: AttemptId) -> Result<Replay, Fault> {
        standings::replay(self, &attempt)
    }

    fn more_evenings(&self, skip: usize) -> Result<EveningCards, Fault> {
        past::cards(self, &shelf::Viewer::new(self)?, skip)
    }

    fn look_back(&self, evening: EveningId, round: Option<usize>) -> Result<Scoreboard, Fault> {
        past::look_back(self, &evening, round)
    }

    fn forget_evening(&self, evening: EveningId) -> Result<(), Fault> {
        self.storage.with(|store| store.forget_evening(&evening))
    }

    fn save_keepsake(&self, base64: String) -> Result<Delivery, Fault> {
        keepsake::keep(self, &base64)
    }

    fn export(&self, item: ItemId) -> Result<Delivery, Fault> {
        sending::export(self, &item)
    }

    fn export_page(&self, item: ItemId, greeting: String) -> Result<Delivery, Fault> {
        page::export(self, &item, &greeting)
    }

    fn export_nonogram(&self, puzzle: PuzzleId, format: Format) -> Result<Delivery, Fault> {
        nonogram_export::export(self, &puzzle, format)
    }

    fn back_up(&self) -> Result<Delivery, Fault> {
        backups::save(self)
    }

    fn set_store_aside(&self) -> Result<(), Fault> {
        backups::set_store_aside(self)
    }

    fn relay(&self) -> Result<Option<String>, Fault> {
        Ok(relay::address(self)?.map(|address| address.to_string()))
    }

    fn set_relay(&self, address: String) -> Result<Option<String>, Fault> {
        relay::choose(self, &address)
    }

    fn send_link(&self, item: ItemId, greeting: String) -> Result<SentLink, Fault> {
        links::send(self, &item, &greeting)
    }

    fn offer_link(&self, url: String) -> Result<Delivery, Fault> {
        self.shell.offer_text(&url).map_err(Fault::internal)
    }

    fn sent_links(&self) -> Result<Vec<SentLink>, Fault> {
        links::list(self)
    }

    fn take_back(&self, link: String) -> Result<Vec<FriendResult>, Fault> {
        links::take_back(self, &link)
    }

    fn collect_results(&self, item: Option<ItemId>) -> Result<Vec<FriendResult>, Fault> {
        links::collect(self, item.as_ref())
    }

    fn open_results(&self, text: String) -> Result<Option<Opened>, Fault> {
        opening::report(results::open(self, &text)?.ok_or(Fault::NoResult)?)
    }

    fn open_room(&self, items: Vec<ItemId>) -> Result<(), Fault> {
        rooms::open(self, &items, false)
    }

    fn pass_round(&self, items: Vec<ItemId>) -> Result<(), Fault> {
        rooms::open(self, &items, true)
    }

    fn room(&self) -> Result<Option<RoomNews>, Fault> {
        Ok(rooms::news(self))
    }

    fn invite(&self) -> Result<Invite, Fault> {
        rooms::current(self)?.server()?.invite()
    }

    fn invite_from_afar(&self) -> Result<String, Fault> {
        rooms::afar::invite(self)
    }

    fn move_room(&self, to: IpAddr) -> Result<(), Fault> {
        rooms::current(self)?.server()?.choose(to)
    }

    fn command_room(&self, command: RoomCommand) -> Result<(), Fault> {
        rooms::command(self, command)
    }

    fn join_room(&self) -> Result<(), Fault> {
        rooms::join(self, None)
    }

    fn seat_player(&self, player: PlayerId) -> Result<(), Fault> {
        rooms::join(self, Some(&player))
    }

    fn own_board(&self) -> Result<Option<OpenGame>, Fault> {
        Ok(rooms::current(self)?.open_own_board(play::next_number(self)))
    }

    fn close_room(&self) -> Result<(), Fault> {
        rooms::close(self)
    }
}
