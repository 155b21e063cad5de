//! Leads each call to the file that does its job.

use std::{mem, net::IpAddr};

use jogak_api::{
    Calls, Card, Delivery, DrawingForm, Editing, Fairness, Fault, GameKey, HintReply, Opened, PhotoForm, Picture,
    Progress, PuzzleId, Replay, Settings, Shelf, Sitting, Standings,
    room::{Door, Hear, Order, RoomNews, Say},
};
use jogak_formats::Format;
use jogak_maker::{Examination, Options, Rendering, Size};
use jogak_nonogram::Board;
use jogak_tiles::{Crop, Grid};

use crate::{
    Host, backups, collection, drawings, hints, making,
    opening::{self, Wanted},
    players, report, rooms, sending, shelf, sittings, standings,
};

impl Calls for Host {
    fn settings(&self) -> Result<Settings, Fault> {
        self.storage.with(|store| store.settings())
    }

    fn set_settings(&self, settings: Settings) -> Result<(), Fault> {
        self.storage.with(|store| store.set_settings(&settings))
    }

    fn shelf(&self) -> Result<Shelf, Fault> {
        shelf::gather(self)
    }

    fn card(&self, puzzle: PuzzleId) -> Result<Card, Fault> {
        Ok(shelf::puzzle(self, self.storage.signed_in()?, &puzzle)?.card)
    }

    fn start(&self, puzzle: PuzzleId) -> Result<Sitting, Fault> {
        sittings::start(self, &puzzle)
    }

    fn rejoin(&self) -> Result<Option<Sitting>, Fault> {
        Ok(sittings::rejoin(self))
    }

    fn leave(&self) -> Result<(), Fault> {
        sittings::leave(self);
        Ok(())
    }

    fn player(&self) -> Result<Option<String>, Fault> {
        Ok(self.storage.with(|store| store.signed_in())?.map(|player| player.name))
    }

    fn players(&self) -> Result<Vec<String>, Fault> {
        Ok(self.storage.with(|store| store.players())?.into_iter().map(|player| player.name).collect())
    }

    fn sign_in(&self, name: String) -> Result<String, Fault> {
        players::sign_in(self, &name)
    }

    fn sign_out(&self) -> Result<(), Fault> {
        players::sign_out(self)
    }

    fn hint(&self, deeper: bool) -> Result<HintReply, Fault> {
        hints::give(self, deeper)
    }

    fn hints_left(&self) -> Result<u32, Fault> {
        hints::left(self)
    }

    fn save_report(&self) -> Result<Delivery, Fault> {
        report::save(self)
    }

    fn open_file(&self) -> Result<Option<Opened>, Fault> {
        opening::files(self, Vec::from_iter(self.shell.pick_file()?), Wanted::Anything)
    }

    fn pick_photos(&self) -> Result<Option<Opened>, Fault> {
        opening::files(self, self.shell.pick_photos()?, Wanted::Photos)
    }

    fn paste(&self) -> Result<Option<Opened>, Fault> {
        opening::paste(self)
    }

    fn open_waiting(&self) -> Result<Option<Opened>, Fault> {
        let files = mem::take(&mut *self.waiting.lock());
        opening::files(self, files, Wanted::Anything)
    }

    fn restore_backups(&self) -> Result<Option<Opened>, Fault> {
        backups::restore_confirmed(self)
    }

    fn decline_backups(&self) -> Result<(), Fault> {
        self.unconfirmed_backups.lock().clear();
        Ok(())
    }

    fn asks_photo_permission(&self) -> Result<bool, Fault> {
        Ok(self.shell.asks_photo_permission())
    }

    fn progress(&self) -> Result<Option<Progress>, Fault> {
        Ok(self.chores.progress())
    }

    fn cancel(&self) -> Result<(), Fault> {
        self.chores.cancel();
        Ok(())
    }

    fn judge_crop(&self, picture: Picture, crop: Crop, grid: Grid) -> Result<Fairness, Fault> {
        self.drafts.find(&picture)?.judge(crop, grid)
    }

    fn render(&self, picture: Picture, crop: Crop, size: Size, options: Options) -> Result<Vec<Rendering>, Fault> {
        self.drafts.find(&picture)?.render(crop, size, &options)
    }

    fn examine(&self, cells: Board) -> Result<Examination, Fault> {
        Ok(jogak_maker::examine(&cells))
    }

    fn repair(&self, cells: Board) -> Result<Board, Fault> {
        Ok(jogak_maker::repair(&cells))
    }

    fn keep_drawing(&self, form: DrawingForm) -> Result<Card, Fault> {
        drawings::keep(self, &form)
    }

    fn create_puzzles(&self, forms: Vec<PhotoForm>) -> Result<Vec<Card>, Fault> {
        making::create(self, &forms)
    }

    fn edit(&self, puzzle: PuzzleId) -> Result<Editing, Fault> {
        making::edit(self, &puzzle)
    }

    fn rename(&self, puzzle: PuzzleId, title: String) -> Result<(), Fault> {
        collection::rename(self, &puzzle, &title)
    }

    fn delete(&self, puzzles: Vec<PuzzleId>) -> Result<(), Fault> {
        collection::delete(self, &puzzles)
    }

    fn undelete(&self, puzzles: Vec<PuzzleId>) -> Result<(), Fault> {
        collection::undelete(self, &puzzles)
    }

    fn bin(&self) -> Result<Vec<Card>, Fault> {
        collection::bin(self)
    }

    fn standings(&self, puzzle: PuzzleId) -> Result<Standings, Fault> {
        standings::gather(self, &puzzle)
    }

    fn replay(&self, game: GameKey) -> Result<Replay, Fault> {
        standings::replay(self, &game)
    }

    fn export(&self, puzzles: Vec<PuzzleId>) -> Result<Delivery, Fault> {
        sending::export(self, &puzzles)
    }

    fn export_nonogram(&self, puzzle: PuzzleId, format: Format) -> Result<Delivery, Fault> {
        report::export(self, &puzzle, format)
    }

    fn back_up(&self) -> Result<Delivery, Fault> {
        backups::save(self)
    }

    fn open_room(&self, puzzles: Vec<PuzzleId>) -> Result<(), Fault> {
        rooms::open(self, &puzzles)
    }

    fn watch_room(&self, seen: Option<u32>) -> Result<Option<RoomNews>, Fault> {
        Ok(rooms::current(self).ok().map(|room| room.watch(seen)))
    }

    fn room_door(&self) -> Result<Door, Fault> {
        rooms::door(self)
    }

    fn move_room(&self, to: IpAddr) -> Result<(), Fault> {
        rooms::move_to(self, to)
    }

    fn order(&self, order: Order) -> Result<(), Fault> {
        Ok(rooms::current(self)?.server.with_room(|room| room.order(order))?)
    }

    fn play_along(&self, says: Vec<Say>) -> Result<Vec<Hear>, Fault> {
        Ok(rooms::current(self)?.server.play_along(says))
    }

    fn close_room(&self) -> Result<(), Fault> {
        rooms::close(self)
    }
}
