-- An archive as release 0.1.0 wrote it, for the configs beside it. Never regenerate it.
PRAGMA application_id = 1397179218;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE draws (
    publication INTEGER NOT NULL REFERENCES publications,
    stream TEXT NOT NULL,
    position INTEGER NOT NULL,
    puzzle INTEGER NOT NULL REFERENCES puzzles,
    rank REAL NOT NULL,
    PRIMARY KEY (publication, stream, position)
) WITHOUT ROWID;
INSERT INTO "draws" VALUES(1,'orthogonal 5x4 easy symmetry=half-turn seed=1',0,1,1.3);
INSERT INTO "draws" VALUES(1,'suguru 5x5 easy holes=0,4,20,24 seed=1',0,2,1.4);
INSERT INTO "draws" VALUES(1,'suguru 5x5 medium blocks=1-5 givens=30% seed=1',0,3,2.9);
INSERT INTO "draws" VALUES(1,'suguru 5x5 medium blocks=1-5 givens=30% seed=1',1,5,2.900001);
INSERT INTO "draws" VALUES(2,'suguru 4x4 easy',763358,6,1.5);
INSERT INTO "draws" VALUES(2,'suguru 4x4 easy',763359,7,1.4);
INSERT INTO "draws" VALUES(2,'suguru 5x4 easy',763363,8,1.4);
CREATE TABLE pending (
    revision INTEGER PRIMARY KEY REFERENCES revisions,
    witness BLOB NOT NULL,
    stamp TEXT NOT NULL
);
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
INSERT INTO "placements" VALUES(1,'1',1,'built',3,'suguru 5x5 medium blocks=1-5 givens=30% seed=1',NULL,NULL);
INSERT INTO "placements" VALUES(1,'2',1,'built',4,'suguru 5x5 medium blocks=1-5 givens=30% seed=1',NULL,NULL);
INSERT INTO "placements" VALUES(1,'2',2,'replaced',5,'suguru 5x5 medium blocks=1-5 givens=30% seed=1',NULL,NULL);
INSERT INTO "placements" VALUES(1,'2',3,'built',5,'suguru 5x5 medium blocks=1-5 givens=30% seed=1',NULL,NULL);
INSERT INTO "placements" VALUES(1,'3',1,'built',1,'orthogonal 5x4 easy symmetry=half-turn seed=1',NULL,NULL);
INSERT INTO "placements" VALUES(1,'4',1,'built',2,'suguru 5x5 easy holes=0,4,20,24 seed=1',NULL,NULL);
INSERT INTO "placements" VALUES(2,'2090-12-31',4,'blank',NULL,NULL,NULL,NULL);
INSERT INTO "placements" VALUES(2,'2091-01-01',4,'built',6,'suguru 4x4 easy','A. Setter',NULL);
INSERT INTO "placements" VALUES(2,'2091-01-02',4,'built',7,'suguru 4x4 easy',NULL,6);
INSERT INTO "placements" VALUES(2,'2091-01-02',5,'withdrawn',7,'suguru 4x4 easy',NULL,6);
INSERT INTO "placements" VALUES(2,'2091-01-03',4,'blank',NULL,NULL,NULL,NULL);
INSERT INTO "placements" VALUES(2,'2091-01-04',4,'blank',NULL,NULL,NULL,NULL);
INSERT INTO "placements" VALUES(2,'2091-01-05',4,'blank',NULL,NULL,NULL,NULL);
INSERT INTO "placements" VALUES(2,'2091-01-06',4,'built',8,'suguru 5x4 easy',NULL,7);
INSERT INTO "placements" VALUES(2,'2091-01-06',5,'built',8,'suguru 5x4 easy',NULL,6);
INSERT INTO "placements" VALUES(2,'2091-01-07',4,'blank',NULL,NULL,NULL,NULL);
CREATE TABLE publications (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    kind TEXT NOT NULL,
    edition TEXT NOT NULL,
    UNIQUE (name, kind, edition)
);
INSERT INTO "publications" VALUES(1,'book','book','1');
INSERT INTO "publications" VALUES(2,'daily','column','');
CREATE TABLE puzzles (
    id INTEGER PRIMARY KEY,
    fingerprint BLOB NOT NULL,
    content TEXT NOT NULL,
    checksum INTEGER NOT NULL
);
INSERT INTO "puzzles" VALUES(1,X'90CA6CDF4D502E8FFAC2403427BD43CA','{"rules":"orthogonal","size":[5,4],"blocks":[0,1,1,2,2,0,3,3,2,2,4,4,3,5,6,4,4,5,5,6],"givens":"12020000141200004032","solution":"12123212141232134132","grade":["easy",1.3,10],"credit":null}',1395113192);
INSERT INTO "puzzles" VALUES(2,X'C773FF753C6EB25973E5651A101D9084','{"rules":"suguru","size":[5,5],"blocks":[-1,0,0,0,-1,1,1,0,2,2,3,1,2,2,2,3,3,4,4,4,-1,3,4,4,-1],"givens":"0030030014403000250100020","solution":"0132032414413253254101320","grade":["easy",1.4,11],"credit":null}',545854038);
INSERT INTO "puzzles" VALUES(3,X'7D47B1F235EDD55DC5DDE973AF01A2B2','{"rules":"suguru","size":[5,5],"blocks":[0,1,1,2,2,0,0,3,2,2,0,3,3,3,4,5,5,3,4,4,5,5,5,4,4],"givens":"0000040404001000205040040","solution":"2121243434151213235345142","grade":["medium",2.9,21],"credit":null}',3073491547);
INSERT INTO "puzzles" VALUES(4,X'66093C9747012DC2BB0138DABE1A1857','{"rules":"suguru","size":[5,5],"blocks":[0,0,0,1,1,0,0,1,1,2,3,3,3,2,2,3,3,4,4,2,5,5,4,4,4],"givens":"4000100000050010025020030","solution":"4253113424251314325221431","grade":["medium",2.9,21],"credit":null}',2986620224);
INSERT INTO "puzzles" VALUES(5,X'DA090463DE4AD4EB9EFF455180246EB1','{"rules":"suguru","size":[5,5],"blocks":[0,0,1,1,2,0,0,1,1,1,0,3,3,3,3,4,5,5,6,6,4,5,5,6,6],"givens":"0040140003000401000003040","solution":"1342145153232411413223241","grade":["medium",2.9,21],"credit":null}',1689398621);
INSERT INTO "puzzles" VALUES(6,X'7996EED152BCA162FC6E3D9DDC85F2D1','{"rules":"suguru","size":[4,4],"blocks":[0,0,1,1,0,2,1,1,2,2,3,3,2,3,3,3],"givens":"2020040410500402","solution":"2121343412513432","grade":["easy",1.5,8],"credit":null}',1645687951);
INSERT INTO "puzzles" VALUES(7,X'79CE2167D05576DA3BD3383864641737','{"rules":"suguru","size":[4,4],"blocks":[0,1,1,2,0,1,1,2,0,0,3,3,0,3,3,3],"givens":"5202010030350002","solution":"5232414132351412","grade":["easy",1.4,8],"credit":null}',3405463784);
INSERT INTO "puzzles" VALUES(8,X'E58E2A6EFC13947492820E6F192CA519','{"rules":"suguru","size":[5,4],"blocks":[0,0,1,2,2,0,1,1,2,2,1,1,3,3,3,4,4,4,3,3],"givens":"00102150000004012023","solution":"23142152313414512323","grade":["easy",1.4,11],"credit":null}',1530918533);
CREATE TABLE revisions (
    id INTEGER PRIMARY KEY,
    publication INTEGER NOT NULL REFERENCES publications,
    title TEXT NOT NULL,
    batch TEXT,
    time TEXT NOT NULL
);
INSERT INTO "revisions" VALUES(1,1,'Old book',NULL,'2027-01-02T14:36:37+00:00');
INSERT INTO "revisions" VALUES(2,1,'Old book',NULL,'2027-01-02T14:36:42+00:00');
INSERT INTO "revisions" VALUES(3,1,'Old book',NULL,'2027-01-02T14:36:45+00:00');
INSERT INTO "revisions" VALUES(4,2,'Old column','2091-01-01_2091-01-06','2027-01-02T14:36:49+00:00');
INSERT INTO "revisions" VALUES(5,2,'Old column','2091-01-01_2091-01-06','2027-01-02T14:36:53+00:00');
CREATE INDEX puzzles_by_fingerprint ON puzzles (fingerprint);
COMMIT;
