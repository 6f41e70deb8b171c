-- Format 2.
--
-- Damage is noticed in two ways. A row that names a puzzle has a checksum, which is checked as the
-- row is read. A row whose key is damaged would never be read, so every key also stands in an
-- index, and SQLite's integrity check compares the two.
PRAGMA application_id = 1397179218; -- "SGCR"
PRAGMA user_version = 2;

CREATE TABLE publications (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    kind TEXT NOT NULL,
    edition TEXT NOT NULL,
    UNIQUE (name, kind, edition)
);

-- The config that last built under each name, from the archive's folder, and the edition it built.
CREATE TABLE owners (
    name TEXT NOT NULL,
    kind TEXT NOT NULL,
    config BLOB NOT NULL,
    edition TEXT NOT NULL,
    PRIMARY KEY (name, kind)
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
    checksum INTEGER NOT NULL,
    PRIMARY KEY (publication, stream, position)
) WITHOUT ROWID;
CREATE INDEX draws_by_puzzle ON draws (puzzle);

-- Each build, replacement or restoration that changed a slot. A build writes its serial into its
-- manifest, and a restoration takes it from there, so builds keep their order without any clock.
CREATE TABLE revisions (
    id INTEGER PRIMARY KEY,
    publication INTEGER NOT NULL REFERENCES publications,
    serial INTEGER NOT NULL,
    title TEXT NOT NULL,
    batch TEXT,
    time TEXT NOT NULL
);
CREATE INDEX revisions_by_serial ON revisions (publication, serial, batch);

-- The history of every slot. Its latest revision is what it holds now.
-- A slot is a number, a date, or a date and a letter where the date has several puzzles. Rows with
-- an empty paper are the publication's own. A column's client paper has rows under its name, for
-- what it was sent: the layouts of a book all print the same numbers, and need none.
CREATE TABLE placements (
    publication INTEGER NOT NULL REFERENCES publications,
    paper TEXT NOT NULL,
    slot TEXT NOT NULL,
    revision INTEGER NOT NULL REFERENCES revisions,
    status TEXT NOT NULL,
    puzzle INTEGER REFERENCES puzzles,
    stream TEXT,
    credit TEXT,
    solutions TEXT NOT NULL, -- The puzzles whose solutions were printed with it, parted by spaces.
    number INTEGER, -- A column's running number, where one was printed.
    checksum INTEGER NOT NULL,
    PRIMARY KEY (publication, paper, slot, revision)
) WITHOUT ROWID;
CREATE INDEX placements_by_puzzle ON placements (puzzle);

-- A revision whose files are being moved into place. It counts only if the witness got there.
CREATE TABLE pending (
    revision INTEGER PRIMARY KEY REFERENCES revisions,
    witness BLOB NOT NULL,
    stamp TEXT NOT NULL
);

-- Manifests that were found to agree with the archive. History only grows, so they always will.
CREATE TABLE agreed_manifests (sha256 TEXT PRIMARY KEY) WITHOUT ROWID;
