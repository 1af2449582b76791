-- A review database of format 2. Every release must open it, so never edit this file.
PRAGMA application_id = 1129083499;
PRAGMA user_version = 2;
BEGIN TRANSACTION;
CREATE TABLE corrections (
    number INTEGER PRIMARY KEY,
    case_key TEXT NOT NULL,
    other_key TEXT NOT NULL,     -- of the pair's other case; '' if this is about the products
    id TEXT NOT NULL,
    other_id TEXT NOT NULL,
    said TEXT NOT NULL,          -- 'merged', 'apart', the products as JSON, or '' to undo
    reviewer TEXT NOT NULL,
    time TEXT NOT NULL,
    undoes INTEGER REFERENCES corrections
);
INSERT INTO "corrections" VALUES(1,'2','','2','','{"digest":"da0186c5f317732f","checked":false,"account":{"products":[{"name":"amoxicillin","counted_as":"amoxicillin","role":"suspect","dechallenge":"positive","spans":[[4,15]],"reactions":["rash"],"given_for":["infection"]}],"findings":{"infection":[[18,27]],"rash":[[40,44]]}}}','first','2027-01-02T17:42:41+00:00',NULL);
INSERT INTO "corrections" VALUES(2,'2','','2','','{"digest":"da0186c5f317732f","checked":true,"account":{"products":[{"name":"amoxicillin","counted_as":"amoxicillin","role":"suspect","dechallenge":"positive","spans":[[4,15]],"reactions":["rash"],"given_for":["infection"]}],"findings":{"infection":[[18,27]],"rash":[[40,44]]}}}','first','2027-01-02T17:42:41+00:00',NULL);
INSERT INTO "corrections" VALUES(3,'3','4','3','4','merged','first','2027-01-02T17:42:41+00:00',NULL);
INSERT INTO "corrections" VALUES(4,'3','4','3','4','apart','first','2027-01-02T17:42:41+00:00',NULL);
INSERT INTO "corrections" VALUES(5,'3','4','3','4','','first','2027-01-02T17:42:41+00:00',4);
INSERT INTO "corrections" VALUES(6,'2','3','2','3','apart','first','2027-01-02T17:42:41+00:00',NULL);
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
