-- +goose Up
-- Keys are bytea so that they sort as bytes. Frames are compressed already.
CREATE TABLE umpire_records (key bytea PRIMARY KEY, frame bytea NOT NULL);
ALTER TABLE umpire_records ALTER frame SET STORAGE MAIN;

CREATE TABLE umpire_marks (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    format text NOT NULL DEFAULT '',
    is_copy boolean NOT NULL DEFAULT false,
    -- How often all the records have been replaced.
    loads bigint NOT NULL DEFAULT 0,
    -- The changes that have erased something, and how many of them have left no trace.
    erasures bigint NOT NULL DEFAULT 0,
    scrubbed bigint NOT NULL DEFAULT 0
);
INSERT INTO umpire_marks DEFAULT VALUES;

CREATE SEQUENCE umpire_numbers;

-- Each session of a process has a number, and holds an advisory lock on it. Lower ones are for kinds of process.
CREATE SEQUENCE umpire_sessions AS integer START 1000;

-- A lease is kept under a digest of its name, which names no server.
CREATE TABLE umpire_leases (name bytea PRIMARY KEY, number bigserial, holder integer NOT NULL, until timestamptz NOT NULL)
    WITH (autovacuum_vacuum_scale_factor = 0);

CREATE UNLOGGED TABLE umpire_pace (only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row), next timestamptz NOT NULL);
