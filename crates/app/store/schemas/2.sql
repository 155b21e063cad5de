CREATE TABLE players (
    id TEXT PRIMARY KEY,
    -- Null for an owner who has not given one yet.
    name TEXT,
    -- The name as it is compared.
    folded TEXT UNIQUE,
    -- Raised by each change of name, so that two devices agree on the newer one.
    revision INTEGER NOT NULL,
    colour INTEGER NOT NULL,
    picture INTEGER NOT NULL,
    -- A count and not a time, so that setting the device's clock cannot reorder the players.
    -- Null for someone who has only been a guest in a room.
    last_chosen INTEGER
) STRICT;

-- The ids of players who were merged into another, by which other devices may still know them.
CREATE TABLE former_players (
    id TEXT PRIMARY KEY,
    player TEXT NOT NULL REFERENCES players
) STRICT, WITHOUT ROWID;

CREATE TABLE pictures (
    id TEXT PRIMARY KEY,
    -- CRC-32 of the JPEG. Null once the picture is known to be damaged.
    checksum INTEGER,
    -- First, because SQLite walks through every earlier column to reach a later one.
    thumbnail BLOB NOT NULL,
    jpeg BLOB NOT NULL
) STRICT;
CREATE INDEX damaged_pictures ON pictures (id) WHERE checksum IS NULL;

-- The user's own puzzles. Built-in ones have no row, so `attempts.puzzle` is no foreign key.
CREATE TABLE puzzles (
    id TEXT PRIMARY KEY,
    revision TEXT NOT NULL,
    title TEXT NOT NULL,
    credit TEXT NOT NULL,
    -- The one that is played now.
    version TEXT NOT NULL
) STRICT, WITHOUT ROWID;

-- Each picture, grid and place that a puzzle has had. Its id names its table of results.
CREATE TABLE versions (
    number INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    puzzle TEXT NOT NULL REFERENCES puzzles,
    -- The digest of the content, by which a puzzle that comes with no id is found.
    board TEXT NOT NULL,
    picture TEXT,
    question TEXT NOT NULL,
    content TEXT NOT NULL
) STRICT;
CREATE INDEX versions_by_puzzle ON versions (puzzle);
CREATE INDEX versions_by_board ON versions (board);
CREATE INDEX versions_by_picture ON versions (picture);

CREATE TABLE sets (
    id TEXT PRIMARY KEY,
    revision TEXT NOT NULL,
    title TEXT NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE rounds (
    set_id TEXT NOT NULL REFERENCES sets,
    position INTEGER NOT NULL,
    puzzle TEXT NOT NULL REFERENCES puzzles,
    PRIMARY KEY (set_id, position)
) STRICT, WITHOUT ROWID;
CREATE INDEX rounds_by_puzzle ON rounds (puzzle);

-- Every set, and every puzzle that is in no set, oldest first.
CREATE TABLE shelf (
    number INTEGER PRIMARY KEY,
    item TEXT NOT NULL,
    is_set INTEGER NOT NULL,
    UNIQUE (item, is_set)
) STRICT;

-- Deleted sets and puzzles, which keep their rows, games and pictures until they are purged.
CREATE TABLE bin (
    number INTEGER PRIMARY KEY,
    item TEXT NOT NULL,
    is_set INTEGER NOT NULL,
    -- By `device.bin_clock`.
    deleted_at INTEGER NOT NULL,
    UNIQUE (item, is_set)
) STRICT;

-- Who has seen a puzzle's answer, by making or editing it.
CREATE TABLE makers (
    puzzle TEXT NOT NULL REFERENCES puzzles,
    player TEXT NOT NULL REFERENCES players,
    PRIMARY KEY (puzzle, player)
) STRICT, WITHOUT ROWID;

CREATE TABLE attempts (
    number INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    -- The id that it was begun under. Copies that have parted on two devices share it.
    origin TEXT NOT NULL,
    player TEXT NOT NULL REFERENCES players,
    puzzle TEXT NOT NULL,
    version TEXT NOT NULL,
    -- Both null unless it was played in a room.
    evening TEXT,
    round INTEGER,
    -- Unix milliseconds of its first action, and always after the player's earlier attempts at this version.
    begun_at INTEGER,
    elapsed_ms INTEGER NOT NULL,
    is_paused INTEGER NOT NULL,
    -- A count, like `last_chosen`.
    last_played INTEGER NOT NULL,
    -- Its log could not be replayed. It is kept, but no longer resumed.
    set_aside INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX attempts_by_origin ON attempts (origin);
CREATE INDEX attempts_by_player ON attempts (player, version);
CREATE INDEX attempts_by_puzzle ON attempts (puzzle, version);
CREATE INDEX attempts_by_evening ON attempts (evening) WHERE evening NOT NULL;
CREATE INDEX attempts_by_last_played ON attempts (last_played);

CREATE TABLE actions (
    attempt INTEGER NOT NULL REFERENCES attempts ON DELETE CASCADE,
    -- From 0, with no gaps.
    number INTEGER NOT NULL,
    at_ms INTEGER NOT NULL,
    action TEXT NOT NULL,
    PRIMARY KEY (attempt, number)
) STRICT, WITHOUT ROWID;

-- What the log of a finished attempt comes to, so that a table needs no replay.
CREATE TABLE results (
    attempt INTEGER PRIMARY KEY REFERENCES attempts ON DELETE CASCADE,
    ended_at INTEGER NOT NULL,
    by_maker INTEGER NOT NULL,
    cleared INTEGER NOT NULL,
    gave_up INTEGER NOT NULL,
    is_whole INTEGER NOT NULL,
    time_ms INTEGER NOT NULL,
    moves INTEGER NOT NULL,
    hints INTEGER NOT NULL,
    wrong_guesses INTEGER NOT NULL,
    picture_points INTEGER NOT NULL,
    place_points INTEGER,
    stars INTEGER NOT NULL
) STRICT;

CREATE TABLE hint_budgets (
    player TEXT NOT NULL REFERENCES players,
    -- As in `versions`, so the same clues share one budget under any title.
    board TEXT NOT NULL,
    spent INTEGER NOT NULL CHECK (spent >= 0),
    PRIMARY KEY (player, board)
) STRICT, WITHOUT ROWID;

-- The room that is open, if any, for a restarted app to go on with. Its games are attempts.
CREATE TABLE room (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    record TEXT NOT NULL
) STRICT;

CREATE TABLE seats (
    number INTEGER PRIMARY KEY,
    record TEXT NOT NULL
) STRICT;

CREATE TABLE device (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    settings TEXT NOT NULL,
    owner TEXT NOT NULL REFERENCES players,
    playing TEXT NOT NULL REFERENCES players,
    on_screen TEXT REFERENCES attempts (id) ON DELETE SET NULL,
    -- Seconds that the bin has seen pass, and the Unix time at which it last looked.
    bin_clock INTEGER NOT NULL DEFAULT 0,
    bin_clock_read_at INTEGER NOT NULL DEFAULT (unixepoch())
) STRICT;
