CREATE TABLE players (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    -- The name as it is compared.
    folded TEXT NOT NULL UNIQUE,
    -- A count and not a time, so that setting the device's clock cannot reorder the players.
    -- Null for someone who has only been a guest in a room.
    last_sign_in INTEGER
) STRICT;

CREATE TABLE pictures (
    key TEXT PRIMARY KEY,
    -- First, because SQLite walks through every earlier column to reach a later one.
    thumbnail BLOB NOT NULL,
    jpeg BLOB NOT NULL
) STRICT;

-- The user's own puzzles. Built-in ones have no row, so `games.puzzle` is no foreign key.
CREATE TABLE puzzles (
    number INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    made_at INTEGER NOT NULL DEFAULT (unixepoch()),
    title TEXT NOT NULL,
    art TEXT NOT NULL,
    credit TEXT NOT NULL,
    scene TEXT NOT NULL,
    setup TEXT NOT NULL,
    -- Both null unless it is a round of a set. Positions only give the order, and may have gaps.
    set_id TEXT,
    set_position INTEGER
) STRICT;
CREATE INDEX puzzles_by_set ON puzzles (set_id, set_position, id);

-- Deleted puzzles, which keep their row, games and picture until they are purged.
CREATE TABLE bin (
    number INTEGER PRIMARY KEY,
    puzzle TEXT NOT NULL UNIQUE REFERENCES puzzles (id),
    deleted_at INTEGER NOT NULL DEFAULT (unixepoch())
) STRICT;

-- Who has seen a puzzle's answer, by making or editing it. A null player is the nameless one.
CREATE TABLE makers (
    puzzle TEXT NOT NULL REFERENCES puzzles (id),
    player INTEGER REFERENCES players
) STRICT;
CREATE UNIQUE INDEX makers_once ON makers (puzzle, ifnull(player, 0));

CREATE TABLE games (
    id INTEGER PRIMARY KEY,
    puzzle TEXT NOT NULL,
    player INTEGER REFERENCES players,
    -- From 1, among this player's games of this puzzle.
    attempt INTEGER NOT NULL,
    elapsed_ms INTEGER NOT NULL,
    action_count INTEGER NOT NULL,
    -- A count, like `last_sign_in`.
    last_played INTEGER NOT NULL,
    -- Its log could not be replayed. It is kept, but no longer resumed.
    set_aside INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX games_by_player ON games (player, puzzle);
CREATE INDEX games_by_last_played ON games (last_played);

CREATE TABLE actions (
    game INTEGER NOT NULL REFERENCES games,
    -- From 0, with no gaps.
    number INTEGER NOT NULL,
    at_ms INTEGER NOT NULL,
    action TEXT NOT NULL,
    PRIMARY KEY (game, number)
) STRICT, WITHOUT ROWID;

CREATE TABLE results (
    game INTEGER PRIMARY KEY REFERENCES games,
    finished_at INTEGER NOT NULL DEFAULT (unixepoch()),
    cleared INTEGER NOT NULL,
    time_ms INTEGER NOT NULL,
    moves INTEGER NOT NULL,
    hints INTEGER NOT NULL,
    wrong_guesses INTEGER NOT NULL,
    -- A nonogram's last position, since any of several solutions may have won.
    marks TEXT NOT NULL,
    -- As it stood when the game ended, so that a later edit takes no rank away.
    by_maker INTEGER NOT NULL
) STRICT;

CREATE TABLE hint_budgets (
    player INTEGER NOT NULL REFERENCES players,
    clues_hash TEXT NOT NULL,
    spent INTEGER NOT NULL CHECK (spent >= 0),
    PRIMARY KEY (player, clues_hash)
) STRICT, WITHOUT ROWID;

-- The room that is open, if any, for a restarted app to go on with.
CREATE TABLE room (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    snapshot TEXT NOT NULL
) STRICT;

CREATE TABLE device (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    settings TEXT NOT NULL,
    signed_in INTEGER REFERENCES players,
    on_screen INTEGER REFERENCES games
) STRICT;
INSERT INTO device (id, settings) VALUES (1, '{}');
