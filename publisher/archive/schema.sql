-- Format 1. Every later release must open it, and the tests keep one to hold them to that.
BEGIN;
PRAGMA application_id = 1397179218; -- "SGCR"
PRAGMA user_version = 1;

CREATE TABLE publications (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    kind TEXT NOT NULL,
    edition TEXT NOT NULL,
    UNIQUE (name, kind, edition)
);

-- Every puzzle ever drawn or supplied. Rows are never changed or deleted.
CREATE TABLE puzzles (
    id INTEGER PRIMARY KEY,
    fingerprint BLOB NOT NULL,
    content TEXT NOT NULL,
    checksum INTEGER NOT NULL
);
CREATE INDEX puzzles_by_fingerprint ON puzzles (fingerprint);

-- Puzzles set aside for what a config asks. They are saved as they are made.
CREATE TABLE draws (
    publication INTEGER NOT NULL REFERENCES publications,
    stream TEXT NOT NULL,
    position INTEGER NOT NULL,
    puzzle INTEGER NOT NULL REFERENCES puzzles,
    rank REAL NOT NULL,
    PRIMARY KEY (publication, stream, position)
) WITHOUT ROWID;

-- Each build or replacement that changed a slot.
CREATE TABLE revisions (
    id INTEGER PRIMARY KEY,
    publication INTEGER NOT NULL REFERENCES publications,
    title TEXT NOT NULL,
    batch TEXT,
    time TEXT NOT NULL
);

-- The history of every slot. Its latest revision is what it holds now.
CREATE TABLE placements (
    publication INTEGER NOT NULL REFERENCES publications,
    slot TEXT NOT NULL,
    revision INTEGER NOT NULL REFERENCES revisions,
    status TEXT NOT NULL,
    puzzle INTEGER REFERENCES puzzles,
    stream TEXT,
    credit TEXT,
    previous INTEGER REFERENCES puzzles,
    PRIMARY KEY (publication, slot, revision)
) WITHOUT ROWID;

-- A revision whose files are being moved into place. It counts only if the witness got there.
CREATE TABLE pending (
    revision INTEGER PRIMARY KEY REFERENCES revisions,
    witness BLOB NOT NULL,
    stamp TEXT NOT NULL
);
COMMIT;
