-- Version 2: invitations, short codes that run out, races with a start, and pupils' efforts.

-- `code` stays the room's name. Newcomers type `entry_code`, until a time in seconds since 1970,
-- or at any time where that is NULL. An empty invitation means that the code alone is one.
ALTER TABLE rooms ADD COLUMN entry_code TEXT NOT NULL DEFAULT '';
ALTER TABLE rooms ADD COLUMN entry_until INTEGER;
ALTER TABLE rooms ADD COLUMN invitation TEXT NOT NULL DEFAULT '';
-- In milliseconds since 1970. It is NULL while a race waits for its host's signal.
ALTER TABLE rooms ADD COLUMN starts INTEGER;
UPDATE rooms SET entry_code = code, invitation = iif(kind = 'match', '', lower(hex(randomblob(12))));
CREATE UNIQUE INDEX rooms_by_entry_code ON rooms (entry_code);

-- Wins name a level by its rules' id. Pages may still hold wins that name it by its fingerprint.
ALTER TABLE levels ADD COLUMN rules_id INTEGER NOT NULL DEFAULT 0;

-- In a race, the milliseconds from its start until the win came. A stored race was ranked by the
-- sum of its wins' seconds, so each win takes the sum up to it, and the race has run for the longest.
ALTER TABLE wins ADD COLUMN came_after INTEGER;
UPDATE wins SET came_after = 1000 * sums.seconds
FROM (SELECT rowid AS win, sum(seconds) OVER (PARTITION BY room, pupil ORDER BY rowid) AS seconds
      FROM wins WHERE room IN (SELECT code FROM rooms WHERE kind = 'race')) AS sums
WHERE wins.rowid = sums.win;
UPDATE rooms
SET starts = 1000 * unixepoch() - (SELECT coalesce(max(came_after), 0) FROM wins WHERE room = code)
WHERE kind = 'race';

-- The most time and help that a pupil is known to have had on a level, won or not.
CREATE TABLE efforts (
    room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    pupil INTEGER NOT NULL,
    level INTEGER NOT NULL,
    seconds INTEGER NOT NULL,
    is_helped INTEGER NOT NULL,
    saw_solution INTEGER NOT NULL,
    PRIMARY KEY (room, pupil, level)
) STRICT, WITHOUT ROWID;
