-- Every `server_id` column holds a scope: a server's id, 0 for everyone, or minus a player's key for that player.

-- A view that has changed, once for each front, until that front has dealt with it.
-- The player is 0 for the public view. `request_id` is set if the view was returned to a request from this front.
CREATE TABLE changes (
    id BIGINT PRIMARY KEY,
    front TEXT NOT NULL,
    subject_id BIGINT NOT NULL,
    kind TEXT NOT NULL,
    player_id BIGINT NOT NULL,
    server_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    revision BIGINT,
    request_id BIGINT,
    at BIGINT NOT NULL
);

-- The newest revision that a screen has been told of, and whether an older drawing may have landed on top of it.
ALTER TABLE screens ADD COLUMN revision BIGINT;
ALTER TABLE screens ADD COLUMN overtaken BIGINT NOT NULL DEFAULT 0;
DROP INDEX screens_by_player;
CREATE INDEX screens_by_player ON screens (player_id);

-- The guest's venue. Null stands for the host's.
ALTER TABLE finditout_games ADD COLUMN guest_server_id BIGINT;
ALTER TABLE finditout_games ADD COLUMN guest_channel_id BIGINT;
ALTER TABLE magicword_contests ADD COLUMN guest_server_id BIGINT;
ALTER TABLE magicword_contests ADD COLUMN guest_channel_id BIGINT;
CREATE INDEX magicword_contests_by_guest ON magicword_contests (guest_id);
