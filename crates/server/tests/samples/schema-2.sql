-- A database that version 2 of the schema wrote, with a far expiry: a race whose code was changed.
PRAGMA application_id = 1198682216;
PRAGMA user_version = 2;
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE players (
    game TEXT PRIMARY KEY,
    counted INTEGER NOT NULL,
    -- The highest number that players.json has held. The count is the sum of the two.
    imported INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE TABLE rooms (
    code TEXT PRIMARY KEY,
    kind TEXT NOT NULL CHECK (kind IN ('match', 'class', 'race')),
    host_key BLOB NOT NULL UNIQUE,
    is_locked INTEGER NOT NULL DEFAULT 0,
    -- In seconds since 1970.
    expires INTEGER NOT NULL,
    -- Goes up with each change, so that a server notices those of another.
    revision INTEGER NOT NULL DEFAULT 0
, entry_code TEXT NOT NULL DEFAULT '', entry_until INTEGER, invitation TEXT NOT NULL DEFAULT '', starts INTEGER) STRICT, WITHOUT ROWID;
INSERT INTO rooms VALUES('BH9RRD','race',X'2aa351e226336ef9987529aad4c1e8e1dc0bb625a60d673563cb7e9f197cc4fc',0,32503680000,6,'YGTXVB',1798896257,'a3c09e055f8c346a4f729dea',1798895015453);
CREATE TABLE packs (
    room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    audience TEXT NOT NULL CHECK (audience IN ('host', 'players', 'visitors')),
    pack TEXT NOT NULL,
    UNIQUE (room, audience)
) STRICT;
INSERT INTO packs VALUES('BH9RRD','host',replace('graphe pack 2\npack.id unnamed-de0cbc1d\nlevel null,null,0/1/ 3\nid cake\nend\n','\n',char(10)));
INSERT INTO packs VALUES('BH9RRD','players',replace('graphe pack 2\npack.id unnamed-de0cbc1d\npack.without hints\npack.without solutions\nlevel null,null,0/1/ 3\nid cake\nend\n','\n',char(10)));
INSERT INTO packs VALUES('BH9RRD','visitors',replace('graphe pack 2\npack.id unnamed-de0cbc1d\nend\n','\n',char(10)));
CREATE TABLE levels (
    room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    fingerprint INTEGER NOT NULL,
    id TEXT NOT NULL,
    rules TEXT NOT NULL
, rules_id INTEGER NOT NULL DEFAULT 0) STRICT;
INSERT INTO levels VALUES('BH9RRD',3725376541,'cake',replace('graphe pack 2\nlevel null,null,0/1/ 3\nend\n','\n',char(10)),3725376541);
CREATE TABLE matches (
    room TEXT PRIMARY KEY REFERENCES rooms ON DELETE CASCADE,
    host_name TEXT NOT NULL,
    guest_name TEXT,
    guest_key BLOB,
    is_unlimited INTEGER NOT NULL,
    first INTEGER NOT NULL,
    round INTEGER NOT NULL DEFAULT 0,
    -- JSON: the clicks of each turn.
    turns TEXT NOT NULL DEFAULT '[]',
    resigned INTEGER,
    challenger INTEGER,
    host_score INTEGER NOT NULL DEFAULT 0,
    guest_score INTEGER NOT NULL DEFAULT 0
) STRICT, WITHOUT ROWID;
CREATE TABLE pupils (
    room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    id INTEGER NOT NULL,
    key BLOB NOT NULL,
    -- NULL once the pupil is removed.
    name TEXT,
    PRIMARY KEY (room, id),
    UNIQUE (room, key)
) STRICT, WITHOUT ROWID;
INSERT INTO pupils VALUES('BH9RRD',1,X'6d5a78c48a5a2b7414a47e13043d56e7386ba0312c3513f82262f31182338832','Zoe');
INSERT INTO pupils VALUES('BH9RRD',2,X'3d3ccd0f34f66b1621c4e2d7d623b3b1558f15644f2896fce2656559a218eb0d','Max');
CREATE TABLE wins (
    room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    pupil INTEGER NOT NULL,
    level INTEGER NOT NULL,
    is_helped INTEGER NOT NULL,
    peak INTEGER NOT NULL,
    moves INTEGER NOT NULL,
    seconds INTEGER NOT NULL,
    game TEXT NOT NULL, came_after INTEGER,
    UNIQUE (room, pupil, level)
) STRICT;
INSERT INTO wins VALUES('BH9RRD',1,3725376541,0,3,3,42,replace('graphe game 2\non 3725376541\nsteps 0 1 2\ncursor 3\nseconds 0\nhinted no\nundone no\nfinished no\nend\n','\n',char(10)),42007);
CREATE TABLE efforts (
    room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    pupil INTEGER NOT NULL,
    level INTEGER NOT NULL,
    seconds INTEGER NOT NULL,
    is_helped INTEGER NOT NULL,
    saw_solution INTEGER NOT NULL,
    PRIMARY KEY (room, pupil, level)
) STRICT, WITHOUT ROWID;
INSERT INTO efforts VALUES('BH9RRD',1,3725376541,0,0,0);
INSERT INTO efforts VALUES('BH9RRD',2,3725376541,20,1,1);
CREATE INDEX levels_of_a_room ON levels (room, fingerprint);
CREATE UNIQUE INDEX rooms_by_entry_code ON rooms (entry_code);
COMMIT;
