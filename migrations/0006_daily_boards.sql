-- Each player's one try at a day's solo board. `questions` is set if they found the card.
CREATE TABLE finditout_dailies (
    player_id BIGINT NOT NULL REFERENCES players,
    deck TEXT NOT NULL,
    day TEXT NOT NULL,
    game_id BIGINT NOT NULL UNIQUE,
    questions BIGINT,
    PRIMARY KEY (player_id, deck, day)
);
CREATE INDEX finditout_dailies_by_board ON finditout_dailies (deck, day, questions);
