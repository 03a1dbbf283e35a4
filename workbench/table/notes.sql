-- The lines of a table's log that the rules did not write. A file that lacks this gains it when it is opened, and
-- stays of version 1, since a program that does not know of it can still use the file.
CREATE TABLE IF NOT EXISTS notes (
    id INTEGER PRIMARY KEY,
    "table" INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    after INTEGER NOT NULL, -- so many moves
    sort TEXT NOT NULL,
    text TEXT NOT NULL,
    reader INTEGER -- the only seat that may read it, or -1 for the host
);
CREATE INDEX IF NOT EXISTS notes_by_move ON notes ("table", after);
