-- `file` is the study's TOML, as it was uploaded.
CREATE TABLE studies (
    id BIGINT PRIMARY KEY,
    server_id BIGINT NOT NULL,
    name TEXT NOT NULL,
    file TEXT NOT NULL,
    opened_at BIGINT NOT NULL,
    closed_at BIGINT,
    UNIQUE (server_id, name)
);

-- Proof of each `agreed`, `declined` and `withdrew`, with the version of the consent text.
CREATE TABLE study_choices (
    study_id BIGINT NOT NULL REFERENCES studies ON DELETE CASCADE,
    player_id BIGINT NOT NULL REFERENCES players,
    choice TEXT NOT NULL,
    version TEXT NOT NULL,
    at BIGINT NOT NULL
);
CREATE INDEX study_choices_by_study ON study_choices (study_id);
CREATE INDEX study_choices_by_player ON study_choices (player_id);

CREATE TABLE study_participants (
    id BIGINT PRIMARY KEY,
    study_id BIGINT NOT NULL REFERENCES studies ON DELETE CASCADE,
    player_id BIGINT NOT NULL REFERENCES players,
    condition_name TEXT NOT NULL,
    joined_at BIGINT NOT NULL,
    comment TEXT NOT NULL DEFAULT '',
    UNIQUE (study_id, player_id)
);
CREATE INDEX study_participants_by_player ON study_participants (player_id);

-- What a participant was given to play: a game, a duel, or a grid of their own.
CREATE TABLE study_plays (
    participant_id BIGINT NOT NULL REFERENCES study_participants ON DELETE CASCADE,
    subject_id BIGINT NOT NULL,
    at BIGINT NOT NULL,
    PRIMARY KEY (participant_id, subject_id)
);
CREATE INDEX study_plays_by_subject ON study_plays (subject_id);

CREATE TABLE study_answers (
    participant_id BIGINT NOT NULL REFERENCES study_participants ON DELETE CASCADE,
    item TEXT NOT NULL,
    answer BIGINT NOT NULL,
    at BIGINT NOT NULL,
    PRIMARY KEY (participant_id, item)
);

-- A right word's place in its combo, from 1. It is 0 for any other try, and for older rows.
ALTER TABLE magicword_words ADD COLUMN combo BIGINT NOT NULL DEFAULT 0;
