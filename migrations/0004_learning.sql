-- A saved word's FSRS state, as JSON. Without one, it follows from the word's stars and when it was last seen.
ALTER TABLE wordbox ADD COLUMN recall TEXT;

-- The level that a player learns a lexicon at, and the last grid of a lesson that they were dealt in it.
CREATE TABLE learners (
    player_id BIGINT NOT NULL REFERENCES players,
    lexicon TEXT NOT NULL,
    level TEXT NOT NULL,
    attempt_id BIGINT NOT NULL,
    dealt_at BIGINT NOT NULL,
    PRIMARY KEY (player_id, lexicon)
);

-- For each tile, how many grids in a row have lacked it, as JSON.
ALTER TABLE magicword_memories ADD COLUMN absences TEXT NOT NULL DEFAULT '[]';

-- Whether a server's usual lexicon and deck have been chosen for its language. One that has played keeps its own.
ALTER TABLE servers ADD COLUMN has_defaults BIGINT NOT NULL DEFAULT 0;
INSERT INTO servers (id, has_defaults)
SELECT server_id, 1 FROM (
    SELECT server_id FROM settings UNION SELECT server_id FROM profiles UNION SELECT server_id FROM finditout_games
    UNION SELECT server_id FROM magicword_memories UNION SELECT server_id FROM lexicons UNION SELECT server_id FROM decks
) AS known WHERE server_id > 0
ON CONFLICT (id) DO UPDATE SET has_defaults = 1;
