-- A store of version 1: two players, both games in progress, two results and two hint budgets.
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE players (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    folded TEXT NOT NULL UNIQUE,
    last_sign_in INTEGER
) STRICT;
INSERT INTO players VALUES(1,'B','b',1);
INSERT INTO players VALUES(2,'가','가',2);
CREATE TABLE pictures (
    key TEXT PRIMARY KEY,
    thumbnail BLOB NOT NULL,
    jpeg BLOB NOT NULL
) STRICT;
INSERT INTO pictures VALUES('27e2d9b3bae23a0288241cecc8a4821f',X'ffd8ffe000104a46494600010200000100010000ffc0001108000c000c03011100021101031101ffdb0043000403030303020403030304040405060a06060505060c0809070a0e0c0f0e0e0c0d0d0f1116130f1015110d0d131a131517181919190f121b1d1b181d16181918ffdb0043010404040605060b06060b18100d101818181818181818181818181818181818181818181818181818181818181818181818181818181818181818181818181818ffc4001f0000010501010101010100000000000000000102030405060708090a0bffc400b5100002010303020403050504040000017d01020300041105122131410613516107227114328191a1082342b1c11552d1f02433627282090a161718191a25262728292a3435363738393a434445464748494a535455565758595a636465666768696a737475767778797a838485868788898a92939495969798999aa2a3a4a5a6a7a8a9aab2b3b4b5b6b7b8b9bac2c3c4c5c6c7c8c9cad2d3d4d5d6d7d8d9dae1e2e3e4e5e6e7e8e9eaf1f2f3f4f5f6f7f8f9faffc4001f0100030101010101010101010000000000000102030405060708090a0bffc400b51100020102040403040705040400010277000102031104052131061241510761711322328108144291a1b1c109233352f0156272d10a162434e125f11718191a262728292a35363738393a434445464748494a535455565758595a636465666768696a737475767778797a82838485868788898a92939495969798999aa2a3a4a5a6a7a8a9aab2b3b4b5b6b7b8b9bac2c3c4c5c6c7c8c9cad2d3d4d5d6d7d8d9dae2e3e4e5e6e7e8e9eaf2f3f4f5f6f7f8f9faffda000c03010002110311003f00fcff00a002800a002803ffd9',X'ffd8ffe000104a46494600010200000100010000ffc0001108000c000c03011100021101031101ffdb0043000403030303020403030304040405060a06060505060c0809070a0e0c0f0e0e0c0d0d0f1116130f1015110d0d131a131517181919190f121b1d1b181d16181918ffdb0043010404040605060b06060b18100d101818181818181818181818181818181818181818181818181818181818181818181818181818181818181818181818181818ffc4001f0000010501010101010100000000000000000102030405060708090a0bffc400b5100002010303020403050504040000017d01020300041105122131410613516107227114328191a1082342b1c11552d1f02433627282090a161718191a25262728292a3435363738393a434445464748494a535455565758595a636465666768696a737475767778797a838485868788898a92939495969798999aa2a3a4a5a6a7a8a9aab2b3b4b5b6b7b8b9bac2c3c4c5c6c7c8c9cad2d3d4d5d6d7d8d9dae1e2e3e4e5e6e7e8e9eaf1f2f3f4f5f6f7f8f9faffc4001f0100030101010101010101010000000000000102030405060708090a0bffc400b51100020102040403040705040400010277000102031104052131061241510761711322328108144291a1b1c109233352f0156272d10a162434e125f11718191a262728292a35363738393a434445464748494a535455565758595a636465666768696a737475767778797a82838485868788898a92939495969798999aa2a3a4a5a6a7a8a9aab2b3b4b5b6b7b8b9bac2c3c4c5c6c7c8c9cad2d3d4d5d6d7d8d9dae2e3e4e5e6e7e8e9eaf2f3f4f5f6f7f8f9faffda000c03010002110311003f00fcff00a002800a002803ffd9');
CREATE TABLE puzzles (
    number INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    made_at INTEGER NOT NULL DEFAULT (unixepoch()),
    title TEXT NOT NULL,
    art TEXT NOT NULL,
    credit TEXT NOT NULL,
    scene TEXT NOT NULL,
    setup TEXT NOT NULL,
    set_id TEXT,
    set_position INTEGER
) STRICT;
INSERT INTO puzzles VALUES(1,'2d4a9c774d957cf653deb1f05f87a428',1798183687,'{"en":"우리 집","ko":"우리 집"}','{"photo":{"picture":"27e2d9b3bae23a0288241cecc8a4821f","aspect":1.0,"start":{"grid":[3,3],"pieces":[5,6,7,1,0,8,2,4,3]}}}','null','{"photo":{"picture":"27e2d9b3bae23a0288241cecc8a4821f","alike":[]}}','{"rules":{"photo":{"start":{"grid":[3,3],"pieces":[5,6,7,1,0,8,2,4,3]},"aspect":1.0}},"question":{"place":{"en":"Seoul","ko":"Seoul"},"aliases":[],"prompt":null,"decoys":[]}}',NULL,NULL);
INSERT INTO puzzles VALUES(2,'clues-af53545b7732a0c79aee55b1f9dd4e2e',1798183687,'{"en":"puzzle","ko":"puzzle"}','{"nonogram":{"width":4,"height":4,"difficulty":"expert","solution":null}}','null','{"nonogram":{"clues":{"rows":[[2],[2],[1,1],[2]],"columns":[[1,1],[1,1],[1,1],[2]]},"verdict":"unique","subject":null,"lesson":null}}','{"rules":{"nonogram":{"clues":{"rows":[[2],[2],[1,1],[2]],"columns":[[1,1],[1,1],[1,1],[2]]},"solution":["##xx","xx##","#xx#","x##x"]}},"question":null}',NULL,NULL);
CREATE TABLE bin (
    number INTEGER PRIMARY KEY,
    puzzle TEXT NOT NULL UNIQUE REFERENCES puzzles (id),
    deleted_at INTEGER NOT NULL DEFAULT (unixepoch())
) STRICT;
CREATE TABLE makers (
    puzzle TEXT NOT NULL REFERENCES puzzles (id),
    player INTEGER REFERENCES players
) STRICT;
CREATE UNIQUE INDEX makers_once ON makers (puzzle, ifnull(player, 0));
INSERT INTO makers VALUES('2d4a9c774d957cf653deb1f05f87a428',1);
CREATE TABLE games (
    id INTEGER PRIMARY KEY,
    puzzle TEXT NOT NULL,
    player INTEGER REFERENCES players,
    attempt INTEGER NOT NULL,
    elapsed_ms INTEGER NOT NULL,
    action_count INTEGER NOT NULL,
    last_played INTEGER NOT NULL,
    set_aside INTEGER NOT NULL DEFAULT 0
) STRICT;
INSERT INTO games VALUES(-8812478440679998225,'2d4a9c774d957cf653deb1f05f87a428',2,2,1250,2,4,0);
INSERT INTO games VALUES(-5454964248261038904,'clues-af53545b7732a0c79aee55b1f9dd4e2e',2,1,0,1,13,0);
INSERT INTO games VALUES(795335387292820315,'2d4a9c774d957cf653deb1f05f87a428',2,1,8000,10,2,0);
INSERT INTO games VALUES(5374789169667881658,'nonogram-lesson',2,1,3000,16,11,0);
INSERT INTO games VALUES(9090267284730386794,'nonogram-house',2,1,2500,8,19,0);
CREATE TABLE actions (
    game INTEGER NOT NULL REFERENCES games,
    number INTEGER NOT NULL,
    at_ms INTEGER NOT NULL,
    action TEXT NOT NULL,
    PRIMARY KEY (game, number)
) STRICT, WITHOUT ROWID;
INSERT INTO actions VALUES(-8812478440679998225,0,1000,'{"move":{"grabbed":0,"target":5}}');
INSERT INTO actions VALUES(-8812478440679998225,1,1000,'"hint"');
INSERT INTO actions VALUES(-5454964248261038904,0,0,'{"hinted":{"deeper":{"spot":{"row":1,"col":1},"mark":"crossed","fails":{"row":0}}}}');
INSERT INTO actions VALUES(795335387292820315,0,1000,'{"move":{"grabbed":0,"target":5}}');
INSERT INTO actions VALUES(795335387292820315,1,2000,'{"move":{"grabbed":0,"target":8}}');
INSERT INTO actions VALUES(795335387292820315,2,3000,'{"move":{"grabbed":0,"target":3}}');
INSERT INTO actions VALUES(795335387292820315,3,4000,'{"move":{"grabbed":0,"target":1}}');
INSERT INTO actions VALUES(795335387292820315,4,5000,'{"move":{"grabbed":0,"target":6}}');
INSERT INTO actions VALUES(795335387292820315,5,6000,'{"move":{"grabbed":0,"target":2}}');
INSERT INTO actions VALUES(795335387292820315,6,7000,'{"move":{"grabbed":0,"target":7}}');
INSERT INTO actions VALUES(795335387292820315,7,8000,'{"move":{"grabbed":0,"target":4}}');
INSERT INTO actions VALUES(795335387292820315,8,8000,'{"guess":"wrong"}');
INSERT INTO actions VALUES(795335387292820315,9,8000,'{"guess":"right"}');
INSERT INTO actions VALUES(5374789169667881658,0,3000,'{"paint":{"ink":"filled","spots":[{"row":0,"col":1}]}}');
INSERT INTO actions VALUES(5374789169667881658,1,3000,'{"paint":{"ink":"filled","spots":[{"row":0,"col":3}]}}');
INSERT INTO actions VALUES(5374789169667881658,2,3000,'{"paint":{"ink":"filled","spots":[{"row":1,"col":0}]}}');
INSERT INTO actions VALUES(5374789169667881658,3,3000,'{"paint":{"ink":"filled","spots":[{"row":1,"col":1}]}}');
INSERT INTO actions VALUES(5374789169667881658,4,3000,'{"paint":{"ink":"filled","spots":[{"row":1,"col":2}]}}');
INSERT INTO actions VALUES(5374789169667881658,5,3000,'{"paint":{"ink":"filled","spots":[{"row":1,"col":3}]}}');
INSERT INTO actions VALUES(5374789169667881658,6,3000,'{"paint":{"ink":"filled","spots":[{"row":1,"col":4}]}}');
INSERT INTO actions VALUES(5374789169667881658,7,3000,'{"paint":{"ink":"filled","spots":[{"row":2,"col":0}]}}');
INSERT INTO actions VALUES(5374789169667881658,8,3000,'{"paint":{"ink":"filled","spots":[{"row":2,"col":1}]}}');
INSERT INTO actions VALUES(5374789169667881658,9,3000,'{"paint":{"ink":"filled","spots":[{"row":2,"col":2}]}}');
INSERT INTO actions VALUES(5374789169667881658,10,3000,'{"paint":{"ink":"filled","spots":[{"row":2,"col":3}]}}');
INSERT INTO actions VALUES(5374789169667881658,11,3000,'{"paint":{"ink":"filled","spots":[{"row":2,"col":4}]}}');
INSERT INTO actions VALUES(5374789169667881658,12,3000,'{"paint":{"ink":"filled","spots":[{"row":3,"col":1}]}}');
INSERT INTO actions VALUES(5374789169667881658,13,3000,'{"paint":{"ink":"filled","spots":[{"row":3,"col":2}]}}');
INSERT INTO actions VALUES(5374789169667881658,14,3000,'{"paint":{"ink":"filled","spots":[{"row":3,"col":3}]}}');
INSERT INTO actions VALUES(5374789169667881658,15,3000,'{"paint":{"ink":"filled","spots":[{"row":4,"col":2}]}}');
INSERT INTO actions VALUES(9090267284730386794,0,2000,'{"paint":{"ink":"filled","spots":[{"row":0,"col":0}]}}');
INSERT INTO actions VALUES(9090267284730386794,1,2000,'{"hinted":{"mistake":{"spot":{"row":0,"col":0},"mark":"crossed"}}}');
INSERT INTO actions VALUES(9090267284730386794,2,2000,'{"hinted":{"line":{"line":{"row":1},"before":["unknown","unknown","unknown","unknown","unknown"],"settled":[[2,"filled"]],"reason":"overlap","placements":[[0],[2]]}}}');
INSERT INTO actions VALUES(9090267284730386794,3,2000,'{"tick":{"line":{"row":0},"index":0}}');
INSERT INTO actions VALUES(9090267284730386794,4,2000,'{"paint":{"ink":"pencil_filled","spots":[{"row":3,"col":0},{"row":3,"col":1}]}}');
INSERT INTO actions VALUES(9090267284730386794,5,2000,'"keep_pencil"');
INSERT INTO actions VALUES(9090267284730386794,6,2000,'{"paint":{"ink":"filled","spots":[{"row":4,"col":3},{"row":4,"col":4}]}}');
INSERT INTO actions VALUES(9090267284730386794,7,2000,'"undo"');
CREATE TABLE results (
    game INTEGER PRIMARY KEY REFERENCES games,
    finished_at INTEGER NOT NULL DEFAULT (unixepoch()),
    cleared INTEGER NOT NULL,
    time_ms INTEGER NOT NULL,
    moves INTEGER NOT NULL,
    hints INTEGER NOT NULL,
    wrong_guesses INTEGER NOT NULL,
    marks TEXT NOT NULL,
    by_maker INTEGER NOT NULL
) STRICT;
INSERT INTO results VALUES(795335387292820315,1798183687,1,8000,8,0,1,'null',0);
INSERT INTO results VALUES(5374789169667881658,1798183687,1,3000,16,0,0,'[".#.#.","#####","#####",".###.","..#.."]',0);
CREATE TABLE hint_budgets (
    player INTEGER NOT NULL REFERENCES players,
    clues_hash TEXT NOT NULL,
    spent INTEGER NOT NULL CHECK (spent >= 0),
    PRIMARY KEY (player, clues_hash)
) STRICT, WITHOUT ROWID;
INSERT INTO hint_budgets VALUES(2,'4f3a1dfcece0081042c395b29141b9d0',2);
INSERT INTO hint_budgets VALUES(2,'af53545b7732a0c79aee55b1f9dd4e2e',1);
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
INSERT INTO device VALUES(1,'{"language":"ko","sound":false,"auto_cross":true}',2,9090267284730386794);
CREATE INDEX puzzles_by_set ON puzzles (set_id, set_position, id);
CREATE INDEX games_by_player ON games (player, puzzle);
CREATE INDEX games_by_last_played ON games (last_played);
COMMIT;
PRAGMA application_id = 1248814955;
PRAGMA user_version = 1;
