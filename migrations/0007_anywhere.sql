-- `informed`: has been shown the privacy note. `away_at`: last played outside a server, to the day.
-- `banned`: may not play with strangers.
ALTER TABLE players ADD COLUMN informed BIGINT NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN away_at BIGINT;
ALTER TABLE players ADD COLUMN banned BIGINT NOT NULL DEFAULT 0;
UPDATE players SET informed = 1 WHERE id IN (SELECT player_id FROM profiles);
CREATE INDEX players_by_time_away ON players (away_at) WHERE away_at IS NOT NULL;

-- `reminder_at` is set for a player who wants reminders of lessons.
CREATE TABLE preferences (
    player_id BIGINT PRIMARY KEY REFERENCES players,
    text_only BIGINT NOT NULL,
    time_zone TEXT,
    language TEXT NOT NULL,
    dm_channel_id BIGINT,
    dm_moves BIGINT NOT NULL,
    reminder_at BIGINT
);
CREATE INDEX preferences_by_reminder ON preferences (reminder_at) WHERE reminder_at IS NOT NULL;

-- The number of a card whose page of buttons a board shows, or 0.
ALTER TABLE screens ADD COLUMN card BIGINT NOT NULL DEFAULT 0;

-- A room is a game in a language, such as finditout:en. Its row is locked while a player looks for a stranger.
CREATE TABLE stranger_rooms (
    name TEXT PRIMARY KEY
);

-- The challenges that wait for a stranger.
CREATE TABLE waiting_strangers (
    subject_id BIGINT PRIMARY KEY,
    room TEXT NOT NULL,
    player_id BIGINT NOT NULL REFERENCES players,
    since BIGINT NOT NULL
);
CREATE INDEX waiting_strangers_by_room ON waiting_strangers (room, since);
CREATE INDEX waiting_strangers_by_player ON waiting_strangers (player_id);

-- The room in which a duel's strangers met.
ALTER TABLE magicword_contests ADD COLUMN room TEXT;
CREATE INDEX magicword_contests_by_room ON magicword_contests (room, created_at) WHERE room IS NOT NULL;

-- `report` is set if the player also reported the stranger: it holds the questions that the stranger asked.
CREATE TABLE blocks (
    player_id BIGINT NOT NULL REFERENCES players,
    blocked_id BIGINT NOT NULL REFERENCES players,
    report TEXT,
    at BIGINT NOT NULL,
    PRIMARY KEY (player_id, blocked_id)
);
CREATE INDEX blocks_by_blocked ON blocks (blocked_id);

CREATE TABLE finditout_parties (
    id BIGINT PRIMARY KEY,
    server_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    state TEXT NOT NULL,
    version BIGINT NOT NULL,
    has_started BIGINT NOT NULL,
    ended_at BIGINT
);
CREATE UNIQUE INDEX finditout_parties_under_way ON finditout_parties (channel_id) WHERE ended_at IS NULL;
CREATE INDEX finditout_parties_by_server ON finditout_parties (server_id);
CREATE INDEX finditout_parties_not_started ON finditout_parties (ended_at) WHERE has_started = 0;

-- For the facts, each round of a party is also filed as a game between each guesser and the holder.
ALTER TABLE finditout_games ADD COLUMN party_id BIGINT;
CREATE INDEX finditout_games_by_party ON finditout_games (party_id) WHERE party_id IS NOT NULL;

-- The players of a party of either game.
CREATE TABLE party_members (
    party_id BIGINT NOT NULL,
    player_id BIGINT NOT NULL REFERENCES players,
    seat BIGINT NOT NULL,
    PRIMARY KEY (party_id, player_id)
);
CREATE INDEX party_members_by_player ON party_members (player_id);
