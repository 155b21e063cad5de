-- What version 5 adds to version 4. Its logs may also hold a year.

-- The photos that surprises are dealt from.
CREATE TABLE photo_box (
    picture TEXT PRIMARY KEY,
    fingerprint INTEGER NOT NULL,
    -- Null once it has been dropped. The row stays, so that the photo is not taken in again.
    bytes INTEGER,
    aspect REAL NOT NULL,
    date TEXT NOT NULL,
    spot TEXT NOT NULL,
    -- A count, like `last_chosen`. 0 if it has never been dealt.
    last_dealt INTEGER NOT NULL DEFAULT 0
) STRICT, WITHOUT ROWID;
CREATE INDEX box_by_last_dealt ON photo_box (last_dealt) WHERE bytes NOT NULL;

-- Files that wait to go into the box, for a restarted app to go on with.
CREATE TABLE box_queue (
    number INTEGER PRIMARY KEY,
    path TEXT NOT NULL UNIQUE
) STRICT;

-- Puzzles that are on no shelf: a surprise, or another size of a puzzle.
CREATE TABLE unlisted (
    puzzle TEXT PRIMARY KEY REFERENCES puzzles,
    -- The box's picture or the puzzle that it was made from, and goes with.
    origin TEXT NOT NULL,
    -- If it is the photo of a day, in days from 1970-01-01.
    day INTEGER
) STRICT;
CREATE INDEX unlisted_by_origin ON unlisted (origin);
CREATE INDEX unlisted_by_day ON unlisted (day) WHERE day NOT NULL;

ALTER TABLE captions ADD COLUMN years TEXT;
ALTER TABLE results ADD COLUMN year_points INTEGER;
