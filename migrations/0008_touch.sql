-- `links` signs the links to the touch page.
CREATE TABLE secrets (
    name TEXT PRIMARY KEY,
    secret TEXT NOT NULL
);

-- Whether another front has shown the changed view to its viewer.
ALTER TABLE changes ADD COLUMN is_shown_elsewhere BIGINT NOT NULL DEFAULT 0;

-- The channel that holds a screen's thread.
ALTER TABLE screens ADD COLUMN parent_id BIGINT;
