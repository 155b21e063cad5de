use crate::{
    Block, Hint, Line, Mark, Reason,
    block::is_finished,
    line::newly_settled,
    placements::{Placement, Placements, Span},
};

/// As many placements as a hint's picture has room for.
const MOST_SHOWN: usize = 4;

/// The hint for a line, if the line solver settles anything new in it.
pub(crate) fn line_hint(line: Line, clue: &[Block], before: Vec<Mark>) -> Option<Hint> {
    let settled = newly_settled(clue, &before).filter(|settled| !settled.is_empty())?;
    let fitting = Placements::new(clue, &before)?;
    let (first, last) = (fitting.part_way(0, 1), fitting.part_way(1, 1));
    let (reason, placements) = if first == last {
        (if is_finished(clue, before.iter().copied()) { Reason::Finished } else { Reason::OneWay }, vec![first])
    } else if let Some(reason) = reason_from_ends(&fitting.spans().collect::<Vec<_>>(), &before, &settled) {
        (reason, vec![first, last])
    } else {
        every_way(&fitting)
    };
    Some(Hint::Line { line, before, settled, reason, placements })
}

fn reason_from_ends(spans: &[Span], before: &[Mark], settled: &[(usize, Mark)]) -> Option<Reason> {
    let overlaps = |cell| spans.iter().any(|span| span.overlap().contains(&cell));
    let out_of_reach = |cell| !spans.iter().any(|span| span.reach().contains(&cell));
    let too_small = |cell| {
        let gap = gap_around(before, cell);
        // Where no block reaches, the gap's size is only the reason if it would hold none of them.
        let beyond_all = out_of_reach(cell);
        spans.iter().filter(|span| beyond_all || span.reach().contains(&cell)).all(|span| span.length > gap)
    };
    let all = |holds: &dyn Fn(usize) -> bool| settled.iter().all(|&(cell, _)| holds(cell));

    if all(&overlaps) {
        Some(Reason::Overlap)
    } else if all(&out_of_reach) {
        Some(Reason::OutOfReach)
    } else if all(&|cell| overlaps(cell) || out_of_reach(cell)) {
        Some(Reason::OverlapAndOutOfReach)
    } else {
        all(&too_small).then_some(Reason::TooSmall)
    }
}

/// The length of the run without crosses that holds `cell`.
fn gap_around(marks: &[Mark], cell: usize) -> usize {
    let open = |mark: &&Mark| **mark != Mark::Crossed;
    marks[..cell].iter().rev().take_while(open).count() + marks[cell..].iter().take_while(open).count()
}

fn every_way(fitting: &Placements) -> (Reason, Vec<Placement>) {
    let earliest = fitting.list(MOST_SHOWN + 1);
    let shows_all = earliest.len() <= MOST_SHOWN;
    // Evenly spaced placements may coincide, and then the earliest make up the number.
    let spaced = (0..MOST_SHOWN).map(|step| fitting.part_way(step, MOST_SHOWN - 1));
    let mut shown = Vec::new();
    for placement in spaced.chain(earliest) {
        if shown.len() < MOST_SHOWN && !shown.contains(&placement) {
            shown.push(placement);
        }
    }
    shown.sort();
    (Reason::EveryWay { shows_all }, shown)
}
