-- What version 3 adds to version 2. Its questions and logs may also hold pins.

CREATE TABLE captions (
    puzzle TEXT PRIMARY KEY REFERENCES puzzles,
    caption TEXT,
    date TEXT NOT NULL
) STRICT, WITHOUT ROWID;
