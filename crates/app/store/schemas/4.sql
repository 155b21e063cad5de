-- What version 4 adds to version 3. Its logs may also hold typed guesses, and the end of a time limit.

ALTER TABLE attempts ADD COLUMN level TEXT NOT NULL DEFAULT 'normal';
-- In an evening: the player knew the answer from before, and gets no points for the place.
ALTER TABLE attempts ADD COLUMN has_seen INTEGER NOT NULL DEFAULT 0;

UPDATE attempts AS this SET has_seen = 1 WHERE evening NOT NULL AND (
    EXISTS (SELECT 1 FROM results WHERE attempt = this.number AND by_maker)
    OR EXISTS (SELECT 1 FROM attempts WHERE player = this.player AND version = this.version AND begun_at < this.begun_at)
);
