-- Erasing a player reads no whole table. `erasing` is set while that goes on, so that a restart can finish it.
ALTER TABLE players ADD COLUMN erasing BIGINT NOT NULL DEFAULT 0;
CREATE INDEX players_being_erased ON players (id) WHERE erasing = 1;
CREATE INDEX finditout_seats_by_player ON finditout_seats (player_id);
CREATE INDEX finditout_reports_by_reporter ON finditout_reports (reporter_id);
CREATE INDEX finditout_reports_by_accused ON finditout_reports (accused_id);
CREATE INDEX picture_judgements_by_player ON picture_judgements (player_id);
CREATE INDEX magicword_grids_by_author ON magicword_grids (author_id) WHERE author_id IS NOT NULL;
CREATE INDEX magicword_contests_by_host ON magicword_contests (host_id, created_at);
CREATE INDEX magicword_removals_by_player ON magicword_removals (player_id);
CREATE INDEX magicword_sets_by_author ON magicword_sets (author_id);

-- Nor does purging a scope.
CREATE INDEX servers_that_left ON servers (left_at) WHERE left_at IS NOT NULL;
CREATE INDEX ledger_by_server ON ledger (server_id);
CREATE INDEX profiles_by_server ON profiles (server_id);
CREATE INDEX screens_by_server ON screens (server_id);
CREATE INDEX decks_by_server ON decks (server_id);
CREATE INDEX picture_judgements_by_server ON picture_judgements (server_id);
CREATE INDEX finditout_games_by_server ON finditout_games (server_id);
CREATE INDEX finditout_games_by_guest_server ON finditout_games (guest_server_id);
CREATE INDEX magicword_grids_by_server ON magicword_grids (server_id);
CREATE INDEX magicword_attempts_by_server ON magicword_attempts (server_id);
CREATE INDEX magicword_contests_by_server ON magicword_contests (server_id);
CREATE INDEX magicword_contests_by_guest_server ON magicword_contests (guest_server_id);
CREATE INDEX magicword_schedules_by_server ON magicword_schedules (server_id);

-- Nor does pruning. After a week a grid is deleted, or loses its words unless a set has it, and is then `pruned`.
ALTER TABLE magicword_grids ADD COLUMN pruned BIGINT NOT NULL DEFAULT 0;
CREATE INDEX magicword_grids_to_prune ON magicword_grids (created_at, id) WHERE pruned = 0;
CREATE INDEX finditout_games_not_started ON finditout_games (ended_at) WHERE started_at IS NULL;
CREATE INDEX magicword_attempts_not_started ON magicword_attempts (created_at) WHERE millis = 0 AND running = 0;

-- Erased players who know an open contest's grids, as SHA-256 of a salt and their account, until it closes.
CREATE TABLE magicword_entrants (
    contest_id BIGINT NOT NULL REFERENCES magicword_contests,
    salt BIGINT NOT NULL,
    hash BYTEA NOT NULL,
    PRIMARY KEY (contest_id, salt)
);

-- Pictures that one scope's players found wrong. `retired_pictures` holds for all scopes.
CREATE TABLE retired_pictures_by_server (
    server_id BIGINT NOT NULL,
    picture TEXT NOT NULL,
    PRIMARY KEY (server_id, picture)
);

-- The operator's choices: topics that make no facts, and players whose games and judgements do not count.
CREATE TABLE blocked_topics (
    topic TEXT PRIMARY KEY
);
ALTER TABLE players ADD COLUMN discounted BIGINT NOT NULL DEFAULT 0;

-- Which facts everyone may see has changed, so all topics are weighed again.
UPDATE knowledge_topics SET due_at = 0;

-- The Discord front's shards. Each has been connected since that time, for as long as its `beat` keeps changing.
CREATE TABLE shards (
    shard BIGINT PRIMARY KEY,
    total BIGINT NOT NULL,
    since BIGINT NOT NULL,
    beat BIGINT NOT NULL
);

-- One row, which the health check writes anew to see that the disk has room.
CREATE TABLE health_checks (
    id BIGINT PRIMARY KEY,
    filler BYTEA NOT NULL
);
