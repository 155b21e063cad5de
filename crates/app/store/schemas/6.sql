-- What version 6 adds to version 5. Its photo puzzles may also have up to 20 pieces a side, and its logs a
-- picture that was made together.

-- Null if none was ever chosen, and empty if the user wants none.
ALTER TABLE device ADD COLUMN relay TEXT;

-- The links that were sent through a relay. One outlives its puzzle, so that it can still be taken back.
CREATE TABLE links (
    id TEXT PRIMARY KEY,
    item TEXT NOT NULL,
    is_set INTEGER NOT NULL,
    title TEXT NOT NULL,
    relay TEXT NOT NULL,
    token TEXT NOT NULL,
    key TEXT NOT NULL,
    -- In seconds of Unix time.
    sent_at INTEGER NOT NULL,
    -- How many of its results have been looked at.
    collected INTEGER NOT NULL
) STRICT;

-- The board that was last played together, for each version of a puzzle.
CREATE TABLE joint_boards (
    version TEXT PRIMARY KEY,
    puzzle TEXT NOT NULL,
    -- 100 once it is whole.
    percent INTEGER NOT NULL,
    -- A count, like `last_chosen`.
    last_played INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE joint_steps (
    version TEXT NOT NULL REFERENCES joint_boards ON DELETE CASCADE,
    -- From 0, with no gaps.
    number INTEGER NOT NULL,
    step TEXT NOT NULL,
    PRIMARY KEY (version, number)
) STRICT, WITHOUT ROWID;

ALTER TABLE results ADD COLUMN together INTEGER NOT NULL DEFAULT 0;
