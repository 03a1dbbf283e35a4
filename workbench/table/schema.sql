CREATE TABLE host (key TEXT NOT NULL);

-- A table keeps its own copy of the rules, so it outlives any change to the files.
CREATE TABLE rules (
    digest TEXT PRIMARY KEY,
    request TEXT NOT NULL -- JSON: the first file, the variants' files and the settings
);

CREATE TABLE files (
    rules TEXT NOT NULL REFERENCES rules ON DELETE CASCADE,
    name TEXT NOT NULL,
    is_picture INTEGER NOT NULL,
    content BLOB NOT NULL,
    PRIMARY KEY (rules, name)
);

CREATE TABLE tables (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    title TEXT NOT NULL,
    source TEXT, -- JSON: where the rules are on disk. An uploaded game has none.
    rules TEXT NOT NULL REFERENCES rules,
    players INTEGER NOT NULL, -- at the start
    seed TEXT, -- in decimal, since it may be of any size. Manual chance has none.
    version INTEGER NOT NULL, -- goes up with every change
    settled INTEGER NOT NULL, -- a move that was chosen before this version is stale
    waiting TEXT NOT NULL, -- JSON: seats
    is_finished INTEGER NOT NULL,
    notice TEXT NOT NULL,
    changed_at REAL NOT NULL
);

CREATE TABLE seats (
    "table" INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    name TEXT NOT NULL,
    player TEXT NOT NULL, -- 'host', 'link' or a bot
    PRIMARY KEY ("table", seat)
);

CREATE TABLE links (
    key TEXT PRIMARY KEY,
    "table" INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    role TEXT NOT NULL, -- 'host', 'seat', 'newcomer' or 'spectator'
    seat INTEGER
);
CREATE INDEX links_by_table ON links ("table");

CREATE TABLE moves (
    "table" INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    number INTEGER NOT NULL, -- from 0
    seat INTEGER, -- none for manual chance and adjustments
    move TEXT NOT NULL,
    is_adjustment INTEGER NOT NULL,
    is_final INTEGER NOT NULL, -- it revealed something, so it cannot be taken back
    PRIMARY KEY ("table", number)
) WITHOUT ROWID;
