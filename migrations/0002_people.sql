-- A student who has left keeps their work, but cannot sign in and is on no list.
ALTER TABLE enrolments ADD COLUMN withdrawn_at BIGINT;

-- When it was settled that a student with an account is not on the class list a second time.
ALTER TABLE enrolments ADD COLUMN identified_at BIGINT;

-- A personal invitation gives this place to whoever accepts it.
ALTER TABLE invitations ADD COLUMN enrolment_id TEXT REFERENCES enrolments (id) ON DELETE CASCADE;
CREATE INDEX invitations_by_enrolment ON invitations (enrolment_id);

-- A class's creator was enrolled in it as it was made. If they have since left, nobody is named.
ALTER TABLE classes ADD COLUMN created_by TEXT REFERENCES accounts (id) ON DELETE SET NULL;
UPDATE classes SET created_by = (
    SELECT e.account_id FROM enrolments e
    WHERE e.class_id = classes.id AND e.role = 'teacher' AND e.created_at < classes.created_at + 30000
    ORDER BY e.id LIMIT 1
);

-- Codes or links that a teacher has just made, kept for a day so that their page can be reloaded.
CREATE TABLE handouts (
    key_hash TEXT PRIMARY KEY,
    class_id TEXT NOT NULL REFERENCES classes (id) ON DELETE CASCADE,
    secrets TEXT NOT NULL, -- encrypted with the key, which is only in the page's address
    created_at BIGINT NOT NULL
);
