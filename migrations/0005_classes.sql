-- A lexicon that is stored keeps the letters that it has, until its admin opts in.
UPDATE lexicons SET spec = spec || '
LOOKALIKES: keep';
UPDATE lexicon_drafts SET spec = spec || '
LOOKALIKES: keep' WHERE spec IS NOT NULL;

-- The specification that was in play when a draft was read, so that changes to it since then can be kept.
ALTER TABLE lexicon_drafts ADD COLUMN earlier_spec TEXT;

-- An author's last vocabulary sheet as JSON, for as long as its columns can be chosen again.
CREATE TABLE magicword_sheets (
    player_id BIGINT PRIMARY KEY REFERENCES players,
    id BIGINT NOT NULL,
    server_id BIGINT NOT NULL,
    state TEXT NOT NULL,
    expires_at BIGINT NOT NULL
);
CREATE INDEX magicword_sheets_by_server ON magicword_sheets (server_id);
CREATE INDEX magicword_sheets_by_expiry ON magicword_sheets (expires_at);
