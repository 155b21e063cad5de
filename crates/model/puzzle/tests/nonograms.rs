use std::collections::HashSet;

use jogak_nonogram::{Clues, Difficulty, Verdict, play, propagate};
use jogak_puzzle::{
    Label, Puzzle, PuzzleId,
    builtin::{after, all, cleared_title, daily, find, packs},
    games::{Content, Kind, Still},
};

const DAYS_IN_CYCLE: i64 = 70;
/// 2027-01-04.
const A_MONDAY: i64 = 20_822;

fn nonograms() -> impl Iterator<Item = &'static Puzzle> {
    all().filter(|builtin| builtin.content.kind() == Kind::Nonogram)
}

fn packed() -> impl Iterator<Item = &'static Puzzle> {
    packs().iter().flat_map(|pack| &pack.puzzles)
}

fn one_cycle(first_day: i64) -> impl Iterator<Item = &'static Puzzle> {
    (first_day..first_day + DAYS_IN_CYCLE).map(daily)
}

fn content(builtin: &Puzzle) -> &play::Content {
    let Content::Nonogram(content) = &builtin.content else { panic!("{:?} is no nonogram", builtin.id) };
    content
}

fn clues(builtin: &Puzzle) -> &Clues {
    &content(builtin).clues
}

fn sides(builtin: &Puzzle) -> [usize; 2] {
    [clues(builtin).width(), clues(builtin).height()]
}

fn effort(builtin: &Puzzle) -> (Difficulty, u32) {
    let end = propagate(clues(builtin)).expect("clues that agree");
    (end.difficulty, end.work)
}

fn id(key: &str) -> PuzzleId {
    PuzzleId(format!("nonogram-{key}"))
}

#[test]
fn line_logic_alone_leads_to_every_picture_at_the_stated_difficulty() {
    for builtin in nonograms() {
        let play::Content { clues, solution, verdict, difficulty, .. } = content(builtin);
        let end = propagate(clues).unwrap();
        assert_eq!(Some(&end.board), solution.as_ref(), "{:?}", builtin.id);
        assert_ne!(end.difficulty, Difficulty::Expert, "{:?}", builtin.id);
        assert_eq!((*difficulty, *verdict), (end.difficulty, Verdict::Line), "{:?}", builtin.id);
    }
}

#[test]
fn every_pack_goes_from_easy_to_hard() {
    for pack in packs() {
        let puzzles = pack.puzzles.iter().filter(|builtin| builtin.id != id("lesson"));
        assert!(puzzles.map(effort).is_sorted(), "{}", pack.title.en);
    }
}

#[test]
fn the_packs_cover_every_size_and_difficulty() {
    assert!(packed().count() >= 160);
    assert!(packed().flat_map(sides).all(|side| (5..=40).contains(&side)));
    for corner in [[5, 5], [40, 40]] {
        assert!(packed().any(|builtin| sides(builtin) == corner), "{corner:?}");
    }
    for difficulty in [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard] {
        assert!(packed().filter(|builtin| effort(builtin).0 == difficulty).count() >= 20, "{difficulty:?}");
    }
}

#[test]
fn no_id_picture_or_subject_is_used_twice() {
    let (mut ids, mut pictures, mut subjects) = (HashSet::new(), HashSet::new(), HashSet::new());
    for builtin in nonograms() {
        let Label { en, ko } = builtin.content.subject().unwrap();
        assert!(ids.insert(&builtin.id) && pictures.insert(clues(builtin)), "{en}");
        assert!(subjects.insert(en) && subjects.insert(ko), "{en}");
    }
}

#[test]
fn the_first_release_keeps_its_ids() {
    for key in "house fir key mug mushroom umbrella sailboat cat duck anchor whale".split(' ') {
        assert!(find(&id(key)).is_some(), "{key}");
    }
}

#[test]
fn the_lesson_comes_first_and_draws_a_heart() {
    let lessons = nonograms().filter(|builtin| content(builtin).is_lesson);
    let first = &packs()[0].puzzles[0];
    let heart = content(first).solution.as_ref().filter(|_| content(first).is_lesson).unwrap();
    assert_eq!((lessons.count(), &first.id), (1, &id("lesson")));
    assert_eq!(heart.to_rows(), ["x#x#x", "#####", "#####", "x###x", "xx#xx"]);
    assert_eq!(cleared_title(first).en, "How to play");
}

#[test]
fn a_card_tells_its_subject_only_once_cleared() {
    let house = find(&id("house")).unwrap();
    assert_eq!(house.title, Label::new("No. 2", "2번"));
    assert!(matches!(house.content.cover(), Still::Nonogram(play::Still { cells: None, .. })));
    assert_eq!(*cleared_title(&house), Label::new("House", "집"));
    assert!(matches!(house.content.answer(), Some(Still::Nonogram(play::Still { cells: Some(_), .. }))));
    assert_eq!(daily(0).title, Label::new("Daily puzzle", "오늘의 퍼즐"));
}

#[test]
fn a_traced_picture_credits_its_artist() {
    let fox = packed().find(|builtin| cleared_title(builtin).en == "Fox").unwrap();
    let credit = fox.credit.as_ref().unwrap();
    assert_eq!((&*credit.author, &*credit.license), ("Caro Asercion, game-icons.net", "CC BY 3.0"));
}

#[test]
fn a_date_keeps_its_puzzle() {
    for (day, key, subject) in [
        (-1, "daily-3", "Petrol pump"),
        (0, "daily-4", "Seedling"),
        (A_MONDAY, "daily-36", "Tooth"),
        (A_MONDAY + 365, "daily-51", "Piano keys"),
    ] {
        assert_eq!((&daily(day).id, &*cleared_title(daily(day)).en), (&id(key), subject));
    }
}

#[test]
fn no_daily_puzzle_returns_before_all_have_come() {
    for first_day in [i64::MIN, -30, A_MONDAY, i64::MAX - DAYS_IN_CYCLE] {
        let ids: HashSet<_> = one_cycle(first_day).map(|builtin| &builtin.id).collect();
        assert_eq!(ids.len(), nonograms().count() - packed().count());
        assert_eq!(daily(first_day).id, daily(first_day + DAYS_IN_CYCLE).id);
    }
}

#[test]
fn a_daily_puzzle_is_middle_sized_can_be_found_and_is_in_no_pack() {
    for builtin in one_cycle(0) {
        let id = &builtin.id;
        assert!(sides(builtin).iter().all(|side| (10..=20).contains(side)), "{id:?}");
        assert!(find(id).is_some() && after(id).is_none(), "{id:?}");
        assert!(packed().all(|other| other.id != *id), "{id:?}");
    }
}

#[test]
fn a_week_grows_harder_from_monday_to_sunday() {
    let efforts: Vec<_> = one_cycle(A_MONDAY).map(effort).collect();
    assert!(efforts.chunks(7).all(<[_]>::is_sorted), "{efforts:?}");
}
