//! Whole puzzles in colour.

use std::collections::BTreeSet;

use jogak_nonogram::{Advice, Block, Board, Clues, Hint, Line, Mark, Spot, Tutor, Verdict, check};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;

use crate::brute_force::{draw, fits, in_colours, placements, puzzle_of, random_picture, solutions};

fn picture(rng: &mut Pcg64, most_a_side: usize) -> Board {
    let (width, height) = (rng.random_range(2..=most_a_side), rng.random_range(2..=most_a_side));
    let (density, colours) = (rng.random_range(0.25..0.7), rng.random_range(2..=4));
    in_colours(random_picture(rng, width, height, density), colours, rng)
}

/// Every way to draw a clue in which each cell is something that it `may_be`.
fn ways(clue: &[Block], length: usize, may_be: impl Fn(usize, Mark) -> bool) -> Vec<Vec<Mark>> {
    let lines = placements(clue, &vec![Mark::Unknown; length]).into_iter().map(|starts| draw(clue, &starts, length));
    lines.filter(|line| line.iter().enumerate().all(|(index, &mark)| may_be(index, mark))).collect()
}

/// All that line logic rules out from `board`, each with the line that does. `None` if it breaks a line.
fn ruled_out(puzzle: &Clues, board: &Board) -> Option<Vec<(Line, Spot, Mark)>> {
    let marks = Vec::from_iter(puzzle.palette().colours().iter().copied().map(Mark::Filled).chain([Mark::Crossed]));
    let mut facts: Vec<(Line, Spot, Mark)> = Vec::new();
    loop {
        let known = facts.len();
        for line in puzzle.lines() {
            let may_be = |facts: &[(Line, Spot, Mark)], index, mark| {
                let spot = line.spot(index);
                fits(&[board[spot]], &[mark]) && !facts.iter().any(|fact| (fact.1, fact.2) == (spot, mark))
            };
            let ways = ways(puzzle.clue(line), puzzle.length(line), |index, mark| may_be(&facts, index, mark));
            ways.first()?;
            for (index, &mark) in (0..puzzle.length(line)).flat_map(|index| marks.iter().map(move |mark| (index, mark)))
            {
                if may_be(&facts, index, mark) && ways.iter().all(|way| way[index] != mark) {
                    facts.push((line, line.spot(index), mark));
                }
            }
        }
        if facts.len() == known {
            return Some(facts);
        }
    }
}

#[test]
fn small_puzzles_get_the_verdict_of_brute_force() {
    let (mut rng, mut seen) = (Pcg64::seed_from_u64(13), BTreeSet::new());
    for round in 0..3_000 {
        let drawn = puzzle_of(&picture(&mut rng, 6));
        let mut rows = drawn.rows().to_vec();
        rows.swap(0, usize::from(round % 4 == 0));
        let puzzle = Clues::new(rows, drawn.columns().to_vec(), *drawn.palette()).unwrap();

        let (all, blank) = (solutions(&puzzle), puzzle.empty_board());
        let line_cells = ruled_out(&puzzle, &blank).map(|facts| {
            let is_settled =
                |&spot: &Spot| facts.iter().filter(|fact| fact.1 == spot).count() == puzzle.palette().colours().len();
            blank.spots().filter(is_settled).count()
        });
        let verdict = match all.len() {
            0 => Verdict::None,
            1 if line_cells == Some(blank.marks().len()) => Verdict::Line,
            1 => Verdict::Unique,
            _ => Verdict::Multiple,
        };
        let checked = check(&puzzle, true, &|| false);
        assert_eq!((checked.verdict, checked.line_cells), (verdict, line_cells), "{puzzle:?}");
        assert_eq!(all.iter().filter(|solution| checked.solutions.contains(solution)).count(), all.len().min(2));
        seen.insert(format!("{verdict:?}"));
    }
    assert_eq!(seen.len(), 4, "only {seen:?} came up");
}

#[test]
fn hints_are_true_and_never_get_stuck_on_a_line_puzzle() {
    let (mut rng, mut crossings) = (Pcg64::seed_from_u64(14), 0);
    for _ in 0..300 {
        let picture = picture(&mut rng, 7);
        let puzzle = puzzle_of(&picture);
        let (mut board, mut tutor) = (puzzle.empty_board(), Tutor::new(puzzle.clone(), None));
        while let Advice::Hint(hint) = tutor.hint(&board, false, &|| false).unwrap() {
            if let Hint::Crossing { line, before, settled, ruled_out: told } = &hint {
                let facts = ruled_out(&puzzle, &board).unwrap();
                let is_fact = |&(index, mark): &(usize, Mark)| {
                    facts.iter().any(|&(by, spot, other)| by != *line && (spot, other) == (line.spot(index), mark))
                };
                assert!(told.iter().all(is_fact), "{hint:?} in {puzzle:?}");
                let settles = |told: &[(usize, Mark)]| {
                    let may_be = |index, mark| fits(&[before[index]], &[mark]) && !told.contains(&(index, mark));
                    let ways = ways(puzzle.clue(*line), before.len(), may_be);
                    settled.iter().all(|&(index, mark)| ways.iter().all(|way| way[index] == mark))
                };
                assert!(settles(told), "{hint:?} does not follow");
                let without = |spared: usize| [&told[..spared], &told[spared + 1..]].concat();
                assert!(!(0..told.len()).any(|spared| settles(&without(spared))), "{hint:?} says too much");
                crossings += 1;
            }
            hint.cells().into_iter().for_each(|(spot, mark)| board[spot] = mark);
            assert!(fits(board.marks(), picture.marks()), "{hint:?}");
        }
        assert_eq!(puzzle.is_won_by(&board), check(&puzzle, false, &|| false).verdict == Verdict::Line, "{puzzle:?}");
    }
    assert!(crossings > 300, "only {crossings} crossing hints came up");
}

#[test]
fn mistakes_and_deeper_hints_lead_to_a_solution() {
    let (mut rng, mut mistakes, mut deeper) = (Pcg64::seed_from_u64(15), 0, 0);
    for _ in 0..1_500 {
        let picture = in_colours(random_picture(&mut rng, 6, 6, 0.3), 2, &mut rng);
        let (puzzle, scribbles) = (puzzle_of(&picture), in_colours(random_picture(&mut rng, 6, 6, 0.5), 2, &mut rng));
        let (all, mut tutor) = (solutions(&puzzle), Tutor::new(puzzle.clone(), None));
        let mut board =
            Board::from_fn(6, 6, |spot| if rng.random_bool(0.03) { scribbles[spot] } else { Mark::Unknown });
        let fitting = |board: &Board| all.iter().filter(|solution| fits(board.marks(), solution.marks())).count();
        while let Advice::Hint(hint) = tutor.deeper_hint(&board, &|| false).unwrap() {
            let before = fitting(&board);
            hint.cells().into_iter().for_each(|(spot, mark)| board[spot] = mark);
            assert_eq!(matches!(hint, Hint::Mistake { .. }), before == 0);
            assert!(before == 0 || fitting(&board) == before, "{hint:?} rules a solution out");
            mistakes += usize::from(before == 0);
            deeper += usize::from(matches!(hint, Hint::Deeper { .. }));
        }
        assert!(puzzle.is_won_by(&board) || all.len() > 1);
    }
    assert!(mistakes > 100 && deeper > 5, "{mistakes} mistakes and {deeper} deeper hints came up");
}

#[test]
fn clues_and_boards_keep_their_colours_as_json_and_plain_ones_gain_no_field() {
    let picture = Board::from_rows(&["colours #fffbf3 #d62828 #3a9a48", "ab", "xb"]).unwrap();
    let json = r##"{"rows":[[1,1],[1]],"columns":[[1],[2]],"colours":{"palette":"#fffbf3 #d62828 #3a9a48","rows":["ab","b"],"columns":["a","b"]}}"##;
    assert_eq!(serde_json::to_string(&puzzle_of(&picture)).unwrap(), json);
    assert_eq!(serde_json::from_str::<Clues>(json).unwrap(), puzzle_of(&picture));
    for damaged in [json.replace(r#""ab""#, r#""a""#), json.replace(r#""ab""#, r#""ac""#), json.replace("#d6", "d6")] {
        assert!(serde_json::from_str::<Clues>(&damaged).is_err(), "{damaged}");
    }
    assert_eq!(serde_json::from_value::<Board>(serde_json::json!(picture)).unwrap(), picture);
    let plain = puzzle_of(&Board::from_rows(&["#"]).unwrap());
    assert_eq!(serde_json::to_string(&plain).unwrap(), r#"{"rows":[[1]],"columns":[[1]]}"#);
}

#[test]
fn spare_colours_are_dropped_and_one_colour_is_black_and_white() {
    let tidied =
        |row| Board::from_rows(&["colours #ffffff #110000 #220000 #330000", row]).unwrap().without_spare_colours();
    assert_eq!(tidied("cxb").to_text(), ["colours #ffffff #220000 #330000", "bxa"]);
    assert_eq!(tidied("cxc").to_text(), ["#x#"]);
}

#[test]
fn there_is_a_white_crayon_only_where_the_paper_and_the_picture_have_no_white() {
    let whites = |palette: &str| {
        let crayons = palette.parse::<jogak_nonogram::Palette>().unwrap().with_crayons();
        crayons
            .colours()
            .iter()
            .filter(|&&colour| crayons.rgb(colour).name() == jogak_nonogram::ColourName::White)
            .count()
    };
    assert_eq!(
        ["#3a9a48 #26242b #d62828", "#ffffff #26242b #d62828", "#3a9a48 #26242b #fafafa"].map(whites),
        [1, 0, 1]
    );
}
