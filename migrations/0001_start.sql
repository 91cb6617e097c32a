-- One schema for SQLite and Postgres. Keys are random 63-bit numbers, and times are milliseconds since 1970.

-- The only place where Discord's user ids stand.
CREATE TABLE players (
    id BIGINT PRIMARY KEY,
    user_id BIGINT NOT NULL UNIQUE,
    -- Kept only for those who join a contest, for its podium and results.
    name TEXT,
    shares BIGINT NOT NULL DEFAULT 0
);

-- Each time that a player turned sharing on or off.
CREATE TABLE consents (
    player_id BIGINT NOT NULL REFERENCES players,
    interaction_id BIGINT NOT NULL,
    shares BIGINT NOT NULL,
    at BIGINT NOT NULL,
    PRIMARY KEY (player_id, interaction_id)
);

-- The servers that the gateway has named, and when each removed the bot.
CREATE TABLE servers (
    id BIGINT PRIMARY KEY,
    left_at BIGINT
);

-- A channel's value overrides its server's, which has channel 0.
CREATE TABLE settings (
    server_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    name TEXT NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (server_id, channel_id, name)
);

-- Each cause pays a player once. It is a game or an attempt, or a later part of one such as a bonus guess.
-- The day is the server's, and news is what the end screen announces, as JSON.
CREATE TABLE ledger (
    player_id BIGINT NOT NULL REFERENCES players,
    subject_id BIGINT NOT NULL,
    part BIGINT NOT NULL,
    server_id BIGINT NOT NULL,
    board TEXT NOT NULL,
    points BIGINT NOT NULL,
    day TEXT NOT NULL,
    news TEXT NOT NULL,
    at BIGINT NOT NULL,
    PRIMARY KEY (player_id, subject_id, part)
);

-- The ledger's sums for a week (2027-W01), a month (2027-01) or all time.
CREATE TABLE scores (
    player_id BIGINT NOT NULL REFERENCES players,
    server_id BIGINT NOT NULL,
    board TEXT NOT NULL,
    period TEXT NOT NULL,
    points BIGINT NOT NULL,
    PRIMARY KEY (player_id, server_id, board, period)
);
CREATE INDEX leaderboards ON scores (server_id, board, period, points, player_id);

CREATE TABLE profiles (
    player_id BIGINT NOT NULL REFERENCES players,
    server_id BIGINT NOT NULL,
    state TEXT NOT NULL,
    PRIMARY KEY (player_id, server_id)
);

-- Interactions already dealt with, so that a replayed event does nothing.
CREATE TABLE interactions (
    id BIGINT PRIMARY KEY,
    at BIGINT NOT NULL
);

-- Answers that Discord shows as "thinking". One whose process has died falls due.
CREATE TABLE deferrals (
    token TEXT PRIMARY KEY,
    locale TEXT NOT NULL,
    due_at BIGINT NOT NULL
);

CREATE TABLE deadlines (
    subject_id BIGINT PRIMARY KEY,
    kind TEXT NOT NULL,
    due_at BIGINT NOT NULL
);
CREATE INDEX deadlines_by_time ON deadlines (due_at);

-- The messages that show a game: one for each player, and the channel's under player 0.
-- Those with a due_at are out of date, and make up the outbox.
CREATE TABLE screens (
    subject_id BIGINT NOT NULL,
    player_id BIGINT NOT NULL,
    kind TEXT NOT NULL,
    server_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    locale TEXT NOT NULL,
    generation BIGINT NOT NULL,
    touched_at BIGINT NOT NULL,
    due_at BIGINT,
    failures BIGINT NOT NULL DEFAULT 0,
    interaction_id BIGINT NOT NULL DEFAULT 0,
    token TEXT,
    token_expires_at BIGINT,
    message_id BIGINT,
    picture TEXT,
    nudge_id BIGINT,
    nudged_for TEXT,
    PRIMARY KEY (subject_id, player_id)
);
CREATE INDEX outbox ON screens (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX screens_by_player ON screens (player_id, channel_id);

CREATE TABLE finditout_games (
    id BIGINT PRIMARY KEY,
    server_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    host_id BIGINT REFERENCES players,
    guest_id BIGINT REFERENCES players,
    stage TEXT NOT NULL,
    state TEXT NOT NULL,
    version BIGINT NOT NULL,
    created_at BIGINT NOT NULL,
    started_at BIGINT,
    ended_at BIGINT,
    -- Set while its turns wait to become knowledge.
    study_at BIGINT
);
CREATE INDEX finditout_games_by_host ON finditout_games (host_id, ended_at);
CREATE INDEX finditout_games_by_guest ON finditout_games (guest_id, ended_at);
CREATE INDEX finditout_games_by_end ON finditout_games (ended_at, id);
CREATE INDEX finditout_unstudied ON finditout_games (study_at) WHERE study_at IS NOT NULL;
CREATE INDEX finditout_challenges ON finditout_games (channel_id) WHERE stage = 'challenge';

-- A player's one game in a channel.
CREATE TABLE finditout_seats (
    channel_id BIGINT NOT NULL,
    player_id BIGINT NOT NULL REFERENCES players,
    game_id BIGINT NOT NULL REFERENCES finditout_games,
    PRIMARY KEY (channel_id, player_id)
);
CREATE INDEX finditout_seats_by_game ON finditout_seats (game_id);

-- Covered cards are JSON arrays of names.
CREATE TABLE finditout_turns (
    game_id BIGINT NOT NULL REFERENCES finditout_games,
    turn BIGINT NOT NULL,
    asker_id BIGINT REFERENCES players,
    relation TEXT,
    target TEXT,
    reply TEXT,
    covered_before TEXT NOT NULL,
    covered_after TEXT NOT NULL,
    timed_out BIGINT NOT NULL,
    at BIGINT NOT NULL,
    PRIMARY KEY (game_id, turn)
);
CREATE INDEX finditout_turns_by_asker ON finditout_turns (asker_id);

-- The reports of false replies that no moderator has dismissed.
CREATE TABLE finditout_reports (
    game_id BIGINT NOT NULL REFERENCES finditout_games,
    turn BIGINT NOT NULL,
    server_id BIGINT NOT NULL,
    reporter_id BIGINT NOT NULL REFERENCES players,
    accused_id BIGINT NOT NULL REFERENCES players,
    at BIGINT NOT NULL,
    PRIMARY KEY (game_id, turn)
);
CREATE INDEX finditout_reports_by_server ON finditout_reports (server_id, at);

-- Status is draft, live or removed. A removed deck's pictures stay a while, for the games under way.
CREATE TABLE decks (
    id BIGINT PRIMARY KEY,
    server_id BIGINT NOT NULL,
    name TEXT NOT NULL,
    status TEXT NOT NULL,
    state TEXT NOT NULL,
    changed_at BIGINT NOT NULL
);
CREATE UNIQUE INDEX live_decks ON decks (server_id, name) WHERE status = 'live';

CREATE TABLE deck_pictures (
    name TEXT PRIMARY KEY,
    deck_id BIGINT NOT NULL REFERENCES decks ON DELETE CASCADE,
    png BYTEA NOT NULL
);
CREATE INDEX deck_pictures_by_deck ON deck_pictures (deck_id);

CREATE TABLE picture_judgements (
    picture TEXT NOT NULL,
    player_id BIGINT NOT NULL REFERENCES players,
    server_id BIGINT NOT NULL,
    deck TEXT NOT NULL,
    card TEXT NOT NULL,
    fits BIGINT NOT NULL,
    PRIMARY KEY (picture, player_id)
);

CREATE TABLE retired_pictures (
    picture TEXT PRIMARY KEY
);

-- The knowledge tables all derive from finished games. A topic, such as en/HasA/tail, is weighed anew once due.
-- `voids` counts the changes that took evidence away.
CREATE TABLE knowledge_topics (
    topic TEXT PRIMARY KEY,
    due_at BIGINT,
    changes BIGINT NOT NULL DEFAULT 0,
    voids BIGINT NOT NULL DEFAULT 0,
    turns BIGINT NOT NULL DEFAULT 0,
    assertions BIGINT NOT NULL DEFAULT 0,
    likely BIGINT NOT NULL DEFAULT 0,
    confident BIGINT NOT NULL DEFAULT 0
);
CREATE INDEX knowledge_due ON knowledge_topics (due_at) WHERE due_at IS NOT NULL;

-- One row, with the sums over all topics.
CREATE TABLE knowledge_totals (
    id BIGINT PRIMARY KEY,
    turns BIGINT NOT NULL,
    assertions BIGINT NOT NULL,
    likely BIGINT NOT NULL,
    confident BIGINT NOT NULL
);

CREATE TABLE knowledge_sources (
    topic TEXT NOT NULL,
    game_id BIGINT NOT NULL REFERENCES finditout_games,
    PRIMARY KEY (topic, game_id)
);
CREATE INDEX knowledge_sources_by_game ON knowledge_sources (game_id);

CREATE TABLE knowledge_voters (
    player_id BIGINT NOT NULL REFERENCES players,
    topic TEXT NOT NULL,
    replying BIGINT NOT NULL,
    votes BIGINT NOT NULL,
    checked BIGINT NOT NULL,
    agreed BIGINT NOT NULL,
    PRIMARY KEY (player_id, topic, replying)
);
CREATE INDEX knowledge_voters_by_topic ON knowledge_voters (topic);

-- Likely and confident facts, once for each server that may see them, or under server 0 for all.
-- Confidence is in thousandths.
CREATE TABLE knowledge_facts (
    topic TEXT NOT NULL,
    server_id BIGINT NOT NULL,
    object TEXT NOT NULL,
    relation TEXT NOT NULL,
    target TEXT NOT NULL,
    result BIGINT NOT NULL,
    confidence BIGINT NOT NULL,
    players BIGINT NOT NULL,
    PRIMARY KEY (topic, server_id, object)
);
CREATE INDEX knowledge_facts_by_object ON knowledge_facts (server_id, object, confidence);

-- A puzzle is the grid with all its words, as zstd of JSON. It never changes.
CREATE TABLE magicword_grids (
    id BIGINT PRIMARY KEY,
    server_id BIGINT NOT NULL,
    lexicon TEXT NOT NULL,
    tiles TEXT NOT NULL,
    signature TEXT NOT NULL,
    author_id BIGINT REFERENCES players,
    puzzle BYTEA NOT NULL,
    created_at BIGINT NOT NULL
);
CREATE INDEX magicword_grids_by_signature ON magicword_grids (signature);

-- A tag is what there can be only one of: a channel's open massive round, or a day's grid.
CREATE TABLE magicword_contests (
    id BIGINT PRIMARY KEY,
    server_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    format TEXT NOT NULL,
    host_id BIGINT REFERENCES players,
    guest_id BIGINT REFERENCES players,
    set_id BIGINT,
    season_id BIGINT,
    tag TEXT UNIQUE,
    seals BIGINT NOT NULL,
    state TEXT NOT NULL,
    created_at BIGINT NOT NULL
);
CREATE INDEX magicword_contests_by_channel ON magicword_contests (channel_id, format, created_at);
CREATE INDEX magicword_contests_by_set ON magicword_contests (set_id);
CREATE INDEX magicword_contests_by_season ON magicword_contests (season_id);

CREATE TABLE magicword_rounds (
    contest_id BIGINT NOT NULL REFERENCES magicword_contests,
    round BIGINT NOT NULL,
    grid_id BIGINT NOT NULL REFERENCES magicword_grids,
    PRIMARY KEY (contest_id, round)
);
CREATE INDEX magicword_rounds_by_grid ON magicword_rounds (grid_id);

-- Players whom a moderator took off a contest's board.
CREATE TABLE magicword_removals (
    contest_id BIGINT NOT NULL REFERENCES magicword_contests,
    player_id BIGINT NOT NULL REFERENCES players,
    PRIMARY KEY (contest_id, player_id)
);

-- Its id names the season.
CREATE TABLE magicword_schedules (
    id BIGINT PRIMARY KEY,
    server_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL UNIQUE,
    state TEXT NOT NULL
);

-- Pages are a JSON list of grids, each with the tasks that it was built from.
CREATE TABLE magicword_sets (
    id BIGINT PRIMARY KEY,
    server_id BIGINT NOT NULL,
    name TEXT NOT NULL,
    author_id BIGINT NOT NULL REFERENCES players,
    lexicon TEXT NOT NULL,
    published BIGINT NOT NULL,
    pages TEXT NOT NULL,
    version BIGINT NOT NULL,
    created_at BIGINT NOT NULL,
    UNIQUE (server_id, name)
);

CREATE TABLE wordbox (
    player_id BIGINT NOT NULL REFERENCES players,
    lexicon TEXT NOT NULL,
    form TEXT NOT NULL,
    analysis TEXT NOT NULL,
    mastery BIGINT NOT NULL,
    seen_at BIGINT NOT NULL,
    PRIMARY KEY (player_id, lexicon, form)
);

-- An attempt is not ranked when its player wrote the grid or has seen it before.
CREATE TABLE magicword_attempts (
    id BIGINT PRIMARY KEY,
    grid_id BIGINT NOT NULL REFERENCES magicword_grids,
    player_id BIGINT NOT NULL REFERENCES players,
    server_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    state TEXT NOT NULL,
    version BIGINT NOT NULL,
    contest_id BIGINT REFERENCES magicword_contests,
    round BIGINT NOT NULL,
    ranked BIGINT NOT NULL,
    running BIGINT NOT NULL,
    score BIGINT NOT NULL,
    millis BIGINT NOT NULL,
    created_at BIGINT NOT NULL,
    UNIQUE (contest_id, player_id, round)
);
CREATE INDEX magicword_attempts_by_grid ON magicword_attempts (grid_id, player_id);
CREATE INDEX magicword_attempts_by_player ON magicword_attempts (player_id);

-- The attempt that a player's words go to.
CREATE TABLE magicword_clocks (
    player_id BIGINT PRIMARY KEY REFERENCES players,
    attempt_id BIGINT REFERENCES magicword_attempts
);
CREATE INDEX magicword_clocks_by_attempt ON magicword_clocks (attempt_id);

CREATE TABLE magicword_words (
    attempt_id BIGINT NOT NULL REFERENCES magicword_attempts,
    place BIGINT NOT NULL,
    -- Null for a slur.
    word TEXT,
    verdict TEXT NOT NULL,
    points BIGINT NOT NULL,
    at BIGINT NOT NULL,
    PRIMARY KEY (attempt_id, place)
);

-- The roots that a server's grids have held, a bit each, in one numbering of a lexicon's roots.
CREATE TABLE magicword_memories (
    server_id BIGINT NOT NULL,
    lexicon TEXT NOT NULL,
    numbering TEXT NOT NULL,
    grids BIGINT NOT NULL,
    roots BYTEA NOT NULL,
    PRIMARY KEY (server_id, lexicon)
);

-- An upload's rows, as zstd of TSV.
CREATE TABLE lexicon_tables (
    id BIGINT PRIMARY KEY,
    content BYTEA NOT NULL
);

-- Server 0 is the operator, whose lexicons all servers have.
-- Without a table, a row is a server's changes to such a lexicon or to a shipped one.
CREATE TABLE lexicons (
    server_id BIGINT NOT NULL,
    name TEXT NOT NULL,
    table_id BIGINT REFERENCES lexicon_tables,
    spec TEXT NOT NULL,
    revision BIGINT NOT NULL,
    PRIMARY KEY (server_id, name)
);

-- A word that is banned, or else added.
CREATE TABLE lexicon_edits (
    server_id BIGINT NOT NULL,
    name TEXT NOT NULL,
    form TEXT NOT NULL,
    root TEXT NOT NULL,
    features TEXT NOT NULL,
    banned BIGINT NOT NULL,
    PRIMARY KEY (server_id, name, form, root, features)
);

-- A server's one import: under way until it has a table, then waiting for Confirm.
CREATE TABLE lexicon_drafts (
    server_id BIGINT PRIMARY KEY,
    id BIGINT NOT NULL,
    name TEXT NOT NULL,
    table_id BIGINT REFERENCES lexicon_tables,
    spec TEXT,
    expires_at BIGINT NOT NULL
);
