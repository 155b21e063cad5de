-- What version 6 adds to version 5.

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
