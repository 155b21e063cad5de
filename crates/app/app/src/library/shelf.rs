//! Puzzles as one player sees them.

use jogak_api::{Card, Fault, Item, Items, PackCover, Shelf};
use jogak_puzzle::{ItemId, Label, Puzzle, builtin, games::Still};
use jogak_session::{AttemptId, Player, last_board};
use jogak_store::PlayerHistory;

use crate::{
    App,
    rooms::{self, past},
};

/// So that Home opens as quickly with ten thousand puzzles as with ten.
const ITEMS_AT_A_TIME: usize = 24;
const BOARDS_PUT_AWAY: usize = 3;
const STILLS_ON_A_COVER: usize = 4;

/// Whoever is playing, with what they have begun and cleared.
pub(crate) struct Viewer<'a> {
    app: &'a App,
    player: Player,
    history: PlayerHistory,
}

pub(crate) fn gather(app: &App) -> Result<Shelf, Fault> {
    let viewer = Viewer::new(app)?;
    let (own, unreadable) = viewer.own_items(0)?;
    let mut waiting = viewer.history.waiting.iter();
    let resume = waiting.find_map(|(id, table)| super::puzzle(app, id).ok().filter(|puzzle| puzzle.table() == *table));
    let lone_card =
        |puzzle: &Puzzle| Card { title: super::collection::title_out_of_pack(puzzle), ..viewer.card(puzzle) };
    let put_away = app.storage.with(|store| store.put_away_boards())?.into_iter().filter_map(|board| {
        let puzzle = super::puzzle(app, &board.puzzle).ok().filter(|puzzle| puzzle.table() == board.table)?;
        Some((lone_card(&puzzle), board.percent))
    });
    Ok(Shelf {
        put_away: if rooms::is_free_for_joint_board(app) {
            put_away.take(BOARDS_PUT_AWAY).collect()
        } else {
            Vec::new()
        },
        resume: resume.as_ref().map(lone_card),
        pictures: super::progress::latest_pictures(app)?,
        lesson: [builtin::lesson(), builtin::colour_lesson()]
            .map(|lesson| viewer.card(lesson))
            .into_iter()
            .find(|card| !card.cleared),
        own,
        evenings: past::cards(app, &viewer, 0)?,
        photos: builtin::photos().iter().map(|puzzle| viewer.lone(puzzle)).collect(),
        packs: builtin::packs().iter().map(|pack| viewer.cover(pack)).collect(),
        room_is_open: app.room.lock().is_some(),
        trouble: app.storage.trouble().or_else(|| app.writer.trouble()).or(unreadable),
        damaged: app.storage.with(|store| store.damaged_titles())?,
        player: viewer.player,
    })
}

pub(crate) fn more_items(app: &App, skip: usize) -> Result<Items, Fault> {
    Ok(Viewer::new(app)?.own_items(skip)?.0)
}

pub(crate) fn item(app: &App, item: &ItemId) -> Result<Item, Fault> {
    Viewer::new(app)?.item(item)
}

pub(crate) fn rounds(app: &App, item: &ItemId) -> Result<Vec<Card>, Fault> {
    let viewer = Viewer::new(app)?;
    Ok(super::rounds(app, item)?.1.iter().map(|puzzle| viewer.card(puzzle)).collect())
}

impl<'a> Viewer<'a> {
    pub fn new(app: &'a App) -> Result<Self, Fault> {
        app.flush();
        let player = app.storage.with(|store| store.playing())?;
        Ok(Self { app, history: app.storage.with(|store| store.history(&player.id))?, player })
    }

    pub fn card(&self, puzzle: &Puzzle) -> Card {
        let (progress, Puzzle { id, content, picture, .. }) = (self.history.of(puzzle), puzzle);
        let is_builtin = || builtin::find(id).is_some();
        let cleared = progress.cleared_in.is_some();
        Card {
            id: id.clone(),
            title: if cleared && is_builtin() { builtin::cleared_title(puzzle) } else { &puzzle.title }.clone(),
            picture: picture.clone().filter(|_| content.kind().plays_on_picture()),
            still: progress
                .cleared_in
                .and_then(|attempt| self.winning_board(puzzle, &attempt))
                .unwrap_or_else(|| content.cover()),
            begun: progress.is_begun,
            cleared,
        }
    }

    /// Also for one in the bin.
    pub fn item(&self, item: &ItemId) -> Result<Item, Fault> {
        let stored = |id| self.app.storage.with(|store| store.puzzle(id))?.ok_or(Fault::Gone);
        match item {
            ItemId::Puzzle(id) => Ok(self.lone(&builtin::find(id).map_or_else(|| stored(id), Ok)?)),
            ItemId::Set(id) => {
                let set = self.app.storage.with(|store| store.playable_set(id))?.ok_or(Fault::Gone)?;
                let rounds =
                    set.rounds.iter().map(|id| self.app.storage.with(|store| store.puzzle(id))?.ok_or(Fault::Gone));
                self.due(item.clone(), set.title.clone(), &rounds.collect::<Result<Vec<_>, _>>()?)
            }
        }
    }

    /// A player has come to the first round that they have not played to its end, and after that to the first not cleared.
    fn due(&self, id: ItemId, title: Label, rounds: &[Puzzle]) -> Result<Item, Fault> {
        let progress = Vec::from_iter(rounds.iter().map(|puzzle| self.history.of(puzzle)));
        let round = [
            progress.iter().position(|round| !round.has_ended),
            progress.iter().position(|round| round.is_begun),
            progress.iter().position(|round| round.cleared_in.is_none()),
        ];
        let round = round.into_iter().flatten().next().unwrap_or(0);
        let is_through = progress.iter().all(|round| round.has_ended && !round.is_begun);
        let cleared_rounds = is_through.then(|| progress.iter().filter(|round| round.cleared_in.is_some()).count());
        let due = self.card(rounds.get(round).ok_or(Fault::Gone)?);
        let holds_spots = rounds.iter().any(|puzzle| puzzle.pin().is_some());
        Ok(Item { id, title, due, round, rounds: rounds.len(), cleared_rounds, holds_spots })
    }

    pub fn lone(&self, puzzle: &Puzzle) -> Item {
        let due = self.card(puzzle);
        Item {
            id: ItemId::Puzzle(puzzle.id.clone()),
            title: due.title.clone(),
            due,
            round: 0,
            rounds: 1,
            cleared_rounds: None,
            holds_spots: puzzle.pin().is_some(),
        }
    }

    /// One that cannot be read does not hide the others. Its fault comes second.
    fn own_items(&self, skip: usize) -> Result<(Items, Option<Fault>), Fault> {
        let ids = self.app.storage.with(|store| store.shelf(skip, ITEMS_AT_A_TIME + 1))?;
        let (next, mut unreadable) = ((ids.len() > ITEMS_AT_A_TIME).then_some(skip + ITEMS_AT_A_TIME), None);
        let items = ids
            .iter()
            .take(ITEMS_AT_A_TIME)
            .filter_map(|id| self.item(id).map_err(|fault| unreadable = Some(fault)).ok());
        Ok((Items { items: items.collect(), next }, unreadable))
    }

    fn cover(&self, pack: &builtin::Pack) -> PackCover {
        let solved = Vec::from_iter(pack.puzzles.iter().filter(|puzzle| self.history.of(puzzle).cleared_in.is_some()));
        let stills = solved.iter().rev().take(STILLS_ON_A_COVER).filter_map(|puzzle| puzzle.content.answer()).collect();
        let is_coloured = pack
            .puzzles
            .first()
            .is_some_and(|first| matches!(first.content.cover(), Still::Nonogram(still) if still.is_coloured));
        PackCover { title: pack.title.clone(), is_coloured, solved: solved.len(), count: pack.puzzles.len(), stills }
    }

    /// Any of several solutions may have won. A clear counts even if its log cannot be read.
    fn winning_board(&self, puzzle: &Puzzle, attempt: &AttemptId) -> Option<Still> {
        let replayed = || last_board(puzzle, &self.app.storage.with(|store| store.log(attempt)).ok()?).ok();
        (!puzzle.content.has_one_answer()).then(replayed).flatten().or_else(|| puzzle.content.answer())
    }
}
