"""The tables of the review database, as the steps that lead from each format to the next."""

import sqlite3

APPLICATION_ID = int.from_bytes(b"CLrk")

#: A new database takes every step. A released step is never edited; a change is one more.
_STEPS = (
    (
        """CREATE TABLE decisions (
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
)""",
        "CREATE INDEX decisions_by_case ON decisions (case_key, definition)",
        "CREATE TABLE samples (definition TEXT PRIMARY KEY, cutoff REAL NOT NULL)",
        "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
        "INSERT INTO settings VALUES ('salt', lower(hex(randomblob(8))))",
        f"PRAGMA application_id = {APPLICATION_ID}",
    ),
    (
        # The hashes of a `Fingerprint`. An older entry gets them when its case is next loaded.
        "ALTER TABLE decisions ADD COLUMN facts TEXT",
        "ALTER TABLE decisions ADD COLUMN details TEXT",
        """CREATE TABLE corrections (
    number INTEGER PRIMARY KEY,
    case_key TEXT NOT NULL,
    other_key TEXT NOT NULL,     -- of the pair's other case; '' if this is about the products
    id TEXT NOT NULL,
    other_id TEXT NOT NULL,
    said TEXT NOT NULL,          -- 'merged', 'apart', the products as JSON, or '' to undo
    reviewer TEXT NOT NULL,
    time TEXT NOT NULL,
    undoes INTEGER REFERENCES corrections
)""",
    ),
)
FORMAT = len(_STEPS)


def upgrade(db: sqlite3.Connection, found: int) -> None:
    """From the format that was found, or 0 for an empty file. The caller holds a transaction."""
    for reached, step in enumerate(_STEPS[found:], found + 1):
        for statement in *step, f"PRAGMA user_version = {reached}":
            db.execute(statement)
