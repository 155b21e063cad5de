use std::collections::HashSet;

use jogak_nonogram::{Board, Clues, Difficulty, Mark, Verdict, play, propagate};
use jogak_puzzle::{
    Label, Puzzle, PuzzleId,
    builtin::{after, all, cleared_title, colour_lesson, daily, find, packs},
    digest,
    games::{Content, Kind, Still},
};

const DAYS_IN_CYCLE: i64 = 53 * 7;
const TEN_WEEKS: i64 = 70;
/// 2027-01-04.
const A_MONDAY: i64 = 20_822;
/// A digest of the ids and pictures of each, in order.
const RELEASED_PACKS: [(&str, &str); 11] = [
    ("First steps", "f802f78c8e574a2f0e91e3ed699501cc"),
    ("Little things", "d46948e39c8036fbb060c92cd73c23a4"),
    ("Korea", "4c22f0d8d27be767ae68afe48edfd1e7"),
    ("Out and about", "d6c95f394d984771fe1d34364d93e82b"),
    ("At home", "98772fe2d36cf78a11fd49bbd93a9928"),
    ("At the table", "b6089f4aacdd5d0768c345260c7c4568"),
    ("On the move", "f5fbd0a910666586f6ba73cd5f61767e"),
    ("Animals", "094913015efdbeb2b42d02f93af579ff"),
    ("Wings and fins", "4b725b70d8d12fccae4a6f385db94237"),
    ("Once upon a time", "b94a2b645ca91c412e035e2b85ab093b"),
    ("Around the world", "d56ffa568cd67de6d6d0ca30909b566c"),
];
const RELEASED_TEN_WEEKS: &str = "61f3e3bb64afcefa70c4f5f8355f51e1";

fn nonograms() -> impl Iterator<Item = &'static Puzzle> {
    all().filter(|builtin| builtin.content.kind() == Kind::Nonogram)
}

fn packed() -> impl Iterator<Item = &'static Puzzle> {
    packs().iter().flat_map(|pack| &pack.puzzles)
}

fn one_cycle(first_day: i64) -> impl Iterator<Item = &'static Puzzle> {
    (first_day..first_day + DAYS_IN_CYCLE).map(daily)
}

/// Under its own id, and not the day's.
fn ten_week_daily(day: i64) -> &'static Puzzle {
    let found = find(&PuzzleId::of_ten_week_day(day)).expect("a puzzle for every day");
    nonograms().find(|builtin| builtin.content == found.content).expect("a built-in puzzle")
}

fn ten_weeks(first_day: i64) -> impl Iterator<Item = &'static Puzzle> {
    (first_day..first_day + TEN_WEEKS).map(ten_week_daily)
}

fn content(builtin: &Puzzle) -> &play::Content {
    let Content::Nonogram(content) = &builtin.content else { panic!("{:?} is no nonogram", builtin.id) };
    content
}

fn clues(builtin: &Puzzle) -> &Clues {
    &content(builtin).clues
}

fn solution(builtin: &Puzzle) -> &Board {
    content(builtin).solution.as_ref().expect("a picture")
}

fn is_coloured(builtin: &Puzzle) -> bool {
    !clues(builtin).palette().is_plain()
}

fn pin<'a>(puzzles: impl Iterator<Item = &'a Puzzle>) -> String {
    let line = |builtin: &Puzzle| format!("{} {}\n", builtin.id.0, solution(builtin).to_text().join(" "));
    digest(String::from_iter(puzzles.map(line)))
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
        let puzzles = pack.puzzles.iter().filter(|builtin| !content(builtin).is_lesson);
        assert!(puzzles.map(effort).is_sorted(), "{}", pack.title.en);
    }
}

#[test]
fn the_packs_cover_every_size_and_difficulty() {
    assert!(packed().count() >= 500);
    assert!(packed().filter(|builtin| is_coloured(builtin)).count() >= 200);
    assert!(packed().filter(|builtin| content(builtin).difficulty == Difficulty::Hard).count() >= 120);
    assert!(packed().flat_map(sides).all(|side| (5..=60).contains(&side)));
    for corner in [[5, 5], [40, 40], [60, 60]] {
        assert!(packed().any(|builtin| sides(builtin) == corner), "{corner:?}");
    }
    for difficulty in [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard] {
        assert!(packed().filter(|builtin| effort(builtin).0 == difficulty).count() >= 20, "{difficulty:?}");
    }
}

#[test]
fn no_id_or_picture_is_used_twice_nor_a_subject_within_its_kind() {
    let (mut ids, mut pictures, mut subjects) = (HashSet::new(), HashSet::new(), HashSet::new());
    for builtin in nonograms() {
        let Label { en, ko } = builtin.content.subject().unwrap();
        assert!(ids.insert(&builtin.id) && pictures.insert(clues(builtin)), "{en}");
        assert!([en, ko].into_iter().all(|name| subjects.insert((is_coloured(builtin), name))), "{en}");
    }
}

#[test]
fn a_pack_is_all_in_colour_or_all_black_and_white() {
    for pack in packs() {
        let kinds = HashSet::<bool>::from_iter(pack.puzzles.iter().map(is_coloured));
        assert!(kinds.len() == 1 && (15..=30).contains(&pack.puzzles.len()), "{}", pack.title.en);
    }
}

#[test]
fn few_pictures_are_mirror_images() {
    let is_symmetric = |picture: &Board| picture.to_rows().iter().all(|row| row.chars().eq(row.chars().rev()));
    assert!(packed().filter(|builtin| is_symmetric(solution(builtin))).count() * 6 <= packed().count());
}

#[test]
fn a_colour_puzzle_uses_all_of_its_two_to_six_colours() {
    for builtin in nonograms().filter(|builtin| is_coloured(builtin)) {
        let colours = clues(builtin).palette().colours();
        let is_used = |&colour| solution(builtin).marks().contains(&Mark::Filled(colour));
        assert!((2..=6).contains(&colours.len()) && colours.iter().all(is_used), "{:?}", builtin.id);
    }
}

#[test]
fn a_black_and_white_picture_blooms_on_its_own_grid() {
    assert!(packed().filter(|builtin| content(builtin).bloom.is_some()).count() >= 40);
    for builtin in nonograms() {
        let (Some(bloom), plain) = (&content(builtin).bloom, solution(builtin)) else { continue };
        assert!(!is_coloured(builtin) && !bloom.palette().is_plain(), "{:?}", builtin.id);
        assert_eq!([bloom.width(), bloom.height()], sides(builtin), "{:?}", builtin.id);
        assert!(plain.spots().all(|spot| bloom[spot].is_filled() || !plain[spot].is_filled()), "{:?}", builtin.id);
    }
}

#[test]
fn released_puzzles_keep_their_ids_pictures_and_numbers() {
    for (title, released) in RELEASED_PACKS {
        let pack = packs().iter().find(|pack| pack.title.en == title).unwrap();
        assert_eq!(pin(pack.puzzles.iter()), released, "{title}");
    }
    assert_eq!(pin(ten_weeks(-3)), RELEASED_TEN_WEEKS);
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
    assert_eq!(Vec::from_iter(lessons.map(|lesson| lesson.id.clone())), [id("lesson"), id("colour-lesson")]);
    assert_eq!(first.id, id("lesson"));
    assert_eq!(heart.to_rows(), ["x#x#x", "#####", "#####", "x###x", "xx#xx"]);
    assert_eq!(cleared_title(first).en, "How to play");
}

#[test]
fn the_colour_lesson_opens_the_second_pack_and_draws_a_tulip() {
    let lesson = colour_lesson();
    assert_eq!([&lesson.id, &packs()[1].puzzles[0].id], [&id("colour-lesson"); 2]);
    let tulip = ["colours #fffbf3 #d62828 #3a9a48", "axaxa", "aaaaa", "xaaax", "bxbxb", "xbbbx"];
    assert_eq!(solution(lesson).to_text(), tulip);
    assert_eq!(*cleared_title(lesson), Label::new("How to play in colour", "컬러 푸는 법 배우기"));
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
    let fox = packed().find(|builtin| cleared_title(builtin).en == "Fox" && !is_coloured(builtin)).unwrap();
    let credit = fox.credit.as_ref().unwrap();
    assert_eq!((&*credit.author, &*credit.license), ("Caro Asercion, game-icons.net", "CC BY 3.0"));
}

#[test]
fn a_date_of_the_ten_weeks_keeps_its_puzzle() {
    for (day, key, subject) in [
        (-1, "daily-3", "Petrol pump"),
        (0, "daily-4", "Seedling"),
        (A_MONDAY, "daily-36", "Tooth"),
        (A_MONDAY + 365, "daily-51", "Piano keys"),
    ] {
        assert_eq!((&ten_week_daily(day).id, &*cleared_title(ten_week_daily(day)).en), (&id(key), subject));
    }
}

#[test]
fn a_date_keeps_its_puzzle() {
    assert_eq!(pin(one_cycle(A_MONDAY)), "1f7334cdf5c633a383916cc28f5c263e");
    for day in [-1, A_MONDAY, A_MONDAY + 365] {
        let found = find(&PuzzleId::of_day(day)).unwrap();
        assert_eq!((found.id.day(), &found.content), (Some(day), &daily(day).content));
    }
}

#[test]
fn the_ten_weeks_come_round_in_their_own_calendar_and_late_in_the_year() {
    for first_day in [i64::MIN, -30, A_MONDAY, i64::MAX - TEN_WEEKS] {
        assert_eq!(HashSet::<&PuzzleId>::from_iter(ten_weeks(first_day).map(|builtin| &builtin.id)).len(), 70);
        assert_eq!(ten_week_daily(first_day).id, ten_week_daily(first_day + TEN_WEEKS).id);
    }
    // From 2027-10-25.
    assert_eq!(pin(one_cycle(A_MONDAY + 42 * 7).take(70)), RELEASED_TEN_WEEKS);
}

#[test]
fn a_week_outside_those_ten_has_colour_on_three_or_four_days() {
    let days = Vec::from_iter(one_cycle(A_MONDAY - 7).map(is_coloured));
    for week in days.chunks(7).take(43) {
        assert!((3..=4).contains(&week.iter().filter(|&&is_coloured| is_coloured).count()), "{week:?}");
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
        assert!(sides(builtin).iter().all(|side| (10..=25).contains(side)), "{id:?}");
        assert!(find(id).is_some() && after(id).is_none(), "{id:?}");
        assert!(packed().all(|other| other.id != *id), "{id:?}");
    }
    assert!(ten_weeks(0).flat_map(sides).all(|side| (10..=20).contains(&side)));
}

#[test]
fn a_week_grows_harder_from_monday_to_sunday() {
    let efforts: Vec<_> = one_cycle(A_MONDAY).chain(ten_weeks(A_MONDAY)).map(effort).collect();
    assert!(efforts.chunks(7).all(<[_]>::is_sorted), "{efforts:?}");
}
