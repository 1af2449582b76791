-- A review database of format 2. Every release must open it, so never edit this file.
PRAGMA application_id = 1129083499;
PRAGMA user_version = 2;
BEGIN TRANSACTION;
CREATE TABLE decisions (
    number INTEGER PRIMARY KEY,
    case_key TEXT NOT NULL,      -- the id, as it stays from one download to the next
    id TEXT NOT NULL,            -- the id as the input wrote it
    definition TEXT NOT NULL,
    digest TEXT NOT NULL,        -- of the narratives that were read
    verdict TEXT NOT NULL CHECK (verdict IN ('case', 'not_case', 'unsure', 'undo')),
    level TEXT,                  -- the reviewer's correction, if any; '' is no level
    note TEXT NOT NULL,
    sampled INTEGER NOT NULL,    -- 1 if the case was in the random sample
    rules_level TEXT NOT NULL,
    rules_version TEXT NOT NULL,
    reviewer TEXT NOT NULL,
    time TEXT NOT NULL,          -- ISO 8601, in UTC
    undoes INTEGER REFERENCES decisions
, facts TEXT, details TEXT);
INSERT INTO "decisions" VALUES(1,'1','1','anaphylaxis','f107ef4982c4af22','case','2','chart seen',0,'1','32f64f4a7c44','first','2027-01-02T15:51:29+00:00',NULL,'5207652b 54296e2d 4ab09161 066443db 7a2d469e','5207652b c281a6e2 54296e2d 2a0104c0 4ab09161 066443db 7a2d469e 43359baa');
CREATE TABLE samples (definition TEXT PRIMARY KEY, cutoff REAL NOT NULL);
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "settings" VALUES('salt','31d393a5e76cce79');
CREATE INDEX decisions_by_case ON decisions (case_key, definition);
COMMIT;
