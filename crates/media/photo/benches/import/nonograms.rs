//! The table of nonograms, made from the kept copy of every photo that the corpus lists.

use std::fs;
use std::path::Path;

use anyhow::ensure;

use crate::cost::Cost;
use crate::task;

const RUNS: usize = 3;

pub fn report(photos: &Path, scratch: &Path) -> anyhow::Result<()> {
    let table = fs::read_to_string(photos.join("expected.tsv"))?;
    let rows = table.lines().skip(1).filter_map(|row| row.split_once('\t'));
    let kept = scratch.join("kept.jpg");
    let mut costs = Vec::new();
    for (name, _) in rows {
        Cost::of(&mut task::import(&photos.join(name), &kept)?)?;
        let mut commands =
            [task::child("nonogram", &kept)?, task::child("nonogram", &kept)?, task::child("nonogram", &kept)?];
        commands[1].arg("tapped");
        commands[2].arg("coloured");
        costs.push(Cost::best_of(RUNS, &mut commands)?);
    }
    ensure!(!costs.is_empty(), "the corpus lists no photo");

    println!("| kept copy to 40×40 nonograms, {} photos | wall ms | CPU ms | peak MB |", costs.len());
    println!("| --- | ---: | ---: | ---: |");
    for (index, setting) in ["no tap", "with a tap", "in colour"].into_iter().enumerate() {
        for (rank, at) in [("median", costs.len() / 2), ("worst", costs.len() - 1)] {
            let all = costs.iter().map(|settings| settings[index]);
            let cost = Cost {
                wall: nth_least(all.clone().map(|cost| cost.wall), at),
                cpu: nth_least(all.clone().map(|cost| cost.cpu), at),
                peak_bytes: nth_least(all.map(|cost| cost.peak_bytes), at),
            };
            println!("| {setting}, {rank} | {cost} |");
        }
    }
    println!();
    Ok(())
}

fn nth_least<T: Ord + Copy>(values: impl Iterator<Item = T>, at: usize) -> T {
    *values.collect::<Vec<_>>().select_nth_unstable(at).1
}
