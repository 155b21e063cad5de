use std::collections::BTreeMap;

use jogak_swap_puzzle::{Board, BoardError, Cell, Grid, IllegalMove, Move};

fn grid(cols: usize, rows: usize) -> Grid {
    Grid::new(cols, rows).expect("a grid within the limits")
}

fn numbers(board: &Board) -> Vec<u16> {
    board.pieces().iter().map(|piece| piece.0).collect()
}

fn each_order(pieces: &mut [usize], fixed: usize, visit: &mut impl FnMut(&[usize])) {
    if fixed == pieces.len() {
        return visit(pieces);
    }
    for next in fixed..pieces.len() {
        pieces.swap(fixed, next);
        each_order(pieces, fixed + 1, visit);
        pieces.swap(fixed, next);
    }
}

#[test]
fn groups_and_legal_moves_over_all_3x3_boards_match_the_known_counts() {
    let grid = grid(3, 3);
    let (mut by_groups, mut legal) = ([0; 9], 0);
    each_order(&mut [0, 1, 2, 3, 4, 5, 6, 7, 8], 0, &mut |pieces| {
        let board = Board::new(grid, pieces).unwrap();
        by_groups[board.groups().count() - 1] += 1;
        for grabbed in grid.cells() {
            legal += grid.cells().filter(|&target| board.landing(Move { grabbed, target }).is_ok()).count();
        }
    });
    assert_eq!(by_groups, [1, 4, 86, 640, 4_225, 21_228, 72_080, 132_464, 132_152]);
    assert_eq!(legal, 23_760_776);
}

#[test]
fn moving_groups_home_solves_any_board_in_fewer_moves_than_pieces() {
    for seed in 0..500 {
        let grid = grid(2 + seed % 11, 2 + seed / 11 % 11);
        let mut board = Board::shuffled(grid, seed as u64);
        for _ in 1..grid.cell_count() {
            if let Some(homeward) = board.homeward_move() {
                board.play(homeward).unwrap();
            }
        }
        assert!(board.is_solved(), "seed {seed}");
    }
}

#[test]
fn the_end_of_a_row_is_not_joined_to_the_start_of_the_next() {
    let board = Board::new(grid(3, 2), &[2, 3, 0, 1, 5, 4]).unwrap();
    assert_eq!(board.groups().count(), 6);
}

#[test]
fn a_group_pushes_pieces_into_the_cells_that_it_left() {
    let mut board = Board::new(grid(3, 2), &[1, 2, 0, 5, 3, 4]).unwrap();
    board.play(Move { grabbed: Cell(0), target: Cell(1) }).unwrap();
    assert_eq!(numbers(&board), [0, 1, 2, 5, 3, 4]);
}

#[test]
fn an_illegal_move_changes_nothing() {
    let before = Board::new(grid(3, 2), &[1, 2, 0, 5, 3, 4]).unwrap();
    for (grabbed, target) in [(0, 0), (0, 2), (0, 6), (255, 0)] {
        let mut board = before.clone();
        assert_eq!(board.play(Move { grabbed: Cell(grabbed), target: Cell(target) }), Err(IllegalMove));
        assert_eq!(board, before);
    }
}

#[test]
fn a_board_holds_each_piece_once() {
    assert_eq!(Board::new(grid(2, 2), &[0, 1, 1, 3]), Err(BoardError::Doubled(1)));
    assert!(matches!(Board::new(grid(2, 2), &[0, 1, 2]), Err(BoardError::Count { found: 3, .. })));
    assert!(matches!(Board::new(grid(2, 2), &[0, 1, 2, 4]), Err(BoardError::Foreign { piece: 4, .. })));
    assert!(serde_json::from_str::<Board>(r#"{"grid":[2,2],"pieces":[0,0,0,0]}"#).is_err());
    assert!(serde_json::from_str::<Board>(r#"{"grid":[0,0],"pieces":[]}"#).is_err());
}

/// The right values come from a separate implementation of PCG32 and Fisher-Yates.
#[test]
fn a_seed_gives_the_same_board_in_every_release() {
    assert_eq!(numbers(&Board::shuffled(grid(3, 3), 0)), [0, 7, 5, 4, 8, 2, 3, 1, 6]);
    assert_eq!(numbers(&Board::shuffled(grid(4, 3), u64::MAX)), [1, 11, 0, 7, 4, 9, 10, 8, 3, 6, 5, 2]);
}

#[test]
fn every_unsolved_board_is_as_likely_as_the_next() {
    let mut counts = BTreeMap::new();
    for seed in 0..46_000 {
        *counts.entry(numbers(&Board::shuffled(grid(2, 2), seed))).or_insert(0.0) += 1.0;
    }
    assert_eq!(counts.len(), 23);
    assert!(!counts.contains_key(&vec![0, 1, 2, 3]));
    let chi_squared: f64 = counts.values().map(|count: &f64| (count - 2_000.0).powi(2) / 2_000.0).sum();
    assert!(chi_squared < 48.3, "past the 99.9th percentile for 22 degrees of freedom: {chi_squared}");
}
