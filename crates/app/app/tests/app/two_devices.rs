//! Two devices play, edit and exchange backups at random.

use std::collections::BTreeMap;

use jogak_api::{Calls, PhotoForm};
use jogak_question::QuestionForm;
use jogak_session::{Input, Outcome, Phase, Rank};
use rand::{Rng, SeedableRng, rngs::StdRng, seq::IndexedRandom};

use crate::rig::Device;

type Table = Vec<(Option<String>, Rank, Outcome)>;

fn puzzles(device: &Device) -> Vec<String> {
    let mut ids = Vec::from_iter(
        device.shelved().into_iter().flat_map(|item| device.app.rounds(item.id).unwrap()).map(|card| card.id.0),
    );
    ids.sort();
    ids
}

/// Each puzzle's title and tables. Equal results, and earlier versions, may come in any order.
fn tables(device: &Device) -> BTreeMap<String, (Vec<String>, Vec<Table>)> {
    let tables_of = |id: &String| {
        let standings = device.standings(id);
        let mut tables = Vec::from_iter([standings.rows].into_iter().chain(standings.earlier).map(|rows| {
            let mut table = Table::from_iter(rows.into_iter().map(|row| (row.player.name, row.rank, row.outcome)));
            table.sort_by_key(|row| format!("{row:?}"));
            table
        }));
        tables[1..].sort_by_key(|table| format!("{table:?}"));
        (device.round_titles(id), tables)
    };
    puzzles(device).into_iter().map(|id| (id.clone(), tables_of(&id))).collect()
}

/// Gives the result, if the game ended. `step` makes each game's time its own.
fn play(device: &Device, puzzle: &str, step: u32, rng: &mut StdRng) -> Option<Outcome> {
    let mut page = device.start(puzzle);
    page.wait(f64::from(step));
    match (rng.random_range(0..4), &page.view.phase) {
        (0, _) => page.send([Input::GiveUp]),
        (1, Phase::Playing) => page.move_homeward(),
        _ => page.assemble().guess("Seoul"),
    };
    if let Phase::Over { outcome, .. } = page.view.phase { Some(outcome) } else { None }
}

#[test]
fn they_end_with_equal_tables_and_no_game_lost() {
    for seed in 0..12 {
        let (mut rng, devices, mut results) =
            (StdRng::seed_from_u64(seed), [Device::of("Mum"), Device::of("Dad")], Vec::new());
        devices[0].create_set(["A", "B"]);
        devices[1].create("C", "Seoul");
        for step in 1..=40 {
            let side = rng.random_range(0..2);
            let (device, other) = (&devices[side], &devices[1 - side]);
            let puzzle = puzzles(device).choose(&mut rng).unwrap().clone();
            match rng.random_range(0..10) {
                0 => _ = device.play_as(["Mum", "Dad", "Kid"].choose(&mut rng).unwrap()),
                1 => device.app.rename(device.standings(&puzzle).item, format!("Title {step}")).unwrap(),
                2 => {
                    _ = device.submit(PhotoForm {
                        question: QuestionForm::typed(["Seoul", "Busan"].choose(&mut rng).unwrap()),
                        ..device.edit(&puzzle)
                    })
                }
                3 | 4 => _ = device.restore(&other.back_up()),
                _ => results.extend(play(device, &puzzle, step, &mut rng)),
            }
        }
        for side in [0, 1, 0] {
            devices[side].restore(&devices[1 - side].back_up());
        }
        assert_eq!(devices[1].restore(&devices[0].back_up()), Default::default(), "seed {seed}");

        let [ours, theirs] = devices.each_ref().map(tables);
        assert_eq!(ours, theirs, "seed {seed}");
        let kept =
            Vec::from_iter(ours.into_values().flat_map(|(_, tables)| tables).flatten().map(|(.., outcome)| outcome));
        assert!(kept.len() == results.len() && results.iter().all(|result| kept.contains(result)), "seed {seed}");
    }
}
