-- One dialect for SQLite and PostgreSQL: only BIGINT and TEXT, times in milliseconds since 1970,
-- ids made by the application (they sort by age), and no CHECK on a list of values that may grow.

CREATE TABLE settings (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
);

-- People with a user name. A pupil who signs in with a code is only an enrolment.
CREATE TABLE accounts (
    id TEXT PRIMARY KEY,
    username TEXT NOT NULL,
    username_key TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    role TEXT NOT NULL, -- student, teacher, admin
    password_hash TEXT,
    locked_out_at BIGINT,
    created_at BIGINT NOT NULL
);

-- A one-time link that sets an account's password or, with no account, makes the first admin.
CREATE TABLE password_links (
    token_hash TEXT PRIMARY KEY,
    account_id TEXT REFERENCES accounts (id) ON DELETE CASCADE,
    made_by TEXT REFERENCES accounts (id) ON DELETE CASCADE, -- NULL from the command line
    expires_at BIGINT NOT NULL
);

CREATE TABLE classes (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    time_zone TEXT NOT NULL,
    language TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    archived_at BIGINT
);

-- A person's place in a class. Its id is the student's id on every route.
CREATE TABLE enrolments (
    id TEXT PRIMARY KEY,
    class_id TEXT NOT NULL REFERENCES classes (id) ON DELETE CASCADE,
    role TEXT NOT NULL, -- student, teacher
    account_id TEXT REFERENCES accounts (id),
    code_hash TEXT UNIQUE,
    name TEXT NOT NULL,
    family_name TEXT,
    email TEXT,
    external_id TEXT,
    canvas_id TEXT,
    login TEXT,
    group_name TEXT,
    position BIGINT NOT NULL DEFAULT 0,
    work_revision BIGINT NOT NULL DEFAULT 0, -- rises whenever this person's work changes
    created_at BIGINT NOT NULL,
    UNIQUE (class_id, account_id),
    CHECK (account_id IS NULL OR code_hash IS NULL)
);
CREATE INDEX enrolments_by_account ON enrolments (account_id);

CREATE TABLE invitations (
    id TEXT PRIMARY KEY,
    token_hash TEXT NOT NULL UNIQUE,
    class_id TEXT REFERENCES classes (id) ON DELETE CASCADE,
    class_role TEXT,
    account_role TEXT NOT NULL,
    uses_left BIGINT,
    created_by TEXT NOT NULL REFERENCES accounts (id),
    created_at BIGINT NOT NULL,
    expires_at BIGINT NOT NULL
);

-- Sign-ins, which expire, and API tokens, which have a name and last until revoked.
CREATE TABLE sessions (
    id TEXT PRIMARY KEY,
    token_hash TEXT NOT NULL UNIQUE,
    account_id TEXT REFERENCES accounts (id) ON DELETE CASCADE,
    enrolment_id TEXT REFERENCES enrolments (id) ON DELETE CASCADE,
    token_name TEXT,
    created_at BIGINT NOT NULL,
    expires_at BIGINT,
    CHECK ((account_id IS NULL) <> (enrolment_id IS NULL))
);
CREATE INDEX sessions_by_account ON sessions (account_id);
CREATE INDEX sessions_by_enrolment ON sessions (enrolment_id);

CREATE TABLE failed_sign_ins (
    subject TEXT PRIMARY KEY,
    failures BIGINT NOT NULL,
    since BIGINT NOT NULL
);

CREATE TABLE idempotency_keys (
    key_hash TEXT PRIMARY KEY,
    request_hash TEXT NOT NULL,
    reply TEXT, -- encrypted, as it may hold login codes or a token
    created_at BIGINT NOT NULL
);

CREATE TABLE assignments (
    id TEXT PRIMARY KEY,
    class_id TEXT NOT NULL REFERENCES classes (id) ON DELETE CASCADE,
    title TEXT NOT NULL,
    instructions TEXT,
    opens_at BIGINT NOT NULL,
    due_at BIGINT,
    closes_at BIGINT,
    closed_at BIGINT, -- when the teacher closed it by hand
    max_attempts BIGINT NOT NULL, -- 0 is unlimited
    late_penalty BIGINT NOT NULL, -- per cent of the score for each day begun
    hint_cost BIGINT, -- per cent of the score for each hint; NULL allows none
    allow_analysis BIGINT NOT NULL,
    weight BIGINT NOT NULL,
    ready_made TEXT,
    revision BIGINT NOT NULL DEFAULT 0, -- rises whenever its terms, items or marks change
    created_at BIGINT NOT NULL
);
CREATE INDEX assignments_by_class ON assignments (class_id);

CREATE TABLE items (
    id TEXT PRIMARY KEY,
    assignment_id TEXT NOT NULL REFERENCES assignments (id) ON DELETE CASCADE,
    position BIGINT NOT NULL,
    exercise TEXT, -- NULL for a written question
    level BIGINT,
    preset TEXT,
    positions TEXT, -- JSON: the teacher's own problems
    prompt TEXT,
    points BIGINT NOT NULL,
    retry TEXT NOT NULL, -- fresh, same
    tasks_dealt BIGINT NOT NULL DEFAULT 0, -- to students; tells an instance that another has dealt
    removed_at BIGINT -- a removed item counts for nothing, and keeps its work
);
CREATE INDEX items_by_assignment ON items (assignment_id);

-- One student's own dates and extra attempts. NULL keeps the assignment's.
CREATE TABLE extensions (
    assignment_id TEXT NOT NULL REFERENCES assignments (id) ON DELETE CASCADE,
    enrolment_id TEXT NOT NULL REFERENCES enrolments (id) ON DELETE CASCADE,
    due_at BIGINT,
    closes_at BIGINT,
    extra_attempts BIGINT NOT NULL,
    made_by TEXT NOT NULL REFERENCES accounts (id),
    created_at BIGINT NOT NULL,
    PRIMARY KEY (assignment_id, enrolment_id)
);
CREATE INDEX extensions_by_enrolment ON extensions (enrolment_id);

-- A student's current task for an item is the one not replaced. A teacher's tasks are a trial.
CREATE TABLE tasks (
    id TEXT PRIMARY KEY,
    item_id TEXT NOT NULL REFERENCES items (id) ON DELETE CASCADE,
    enrolment_id TEXT NOT NULL REFERENCES enrolments (id) ON DELETE CASCADE,
    number BIGINT NOT NULL,
    body TEXT, -- versioned JSON; NULL for a written question
    game TEXT,
    fingerprint TEXT,
    shared BIGINT NOT NULL, -- classmates have the same one
    hints BIGINT NOT NULL DEFAULT 0,
    all_hints TEXT, -- JSON, once the first is taken
    hint_penalty BIGINT NOT NULL DEFAULT 0,
    draft TEXT,
    created_at BIGINT NOT NULL,
    opened_at BIGINT, -- first seen by the student; paper sheets are dealt unseen
    printed_at BIGINT,
    revealed_at BIGINT, -- its solution was shown
    replaced_at BIGINT,
    UNIQUE (enrolment_id, item_id, number)
);
CREATE INDEX tasks_by_item ON tasks (item_id, fingerprint);
CREATE INDEX tasks_seen ON tasks (enrolment_id, game, fingerprint);

-- Only ever added to. Credit is not stored: it follows the deadline, which may move.
CREATE TABLE submissions (
    id TEXT PRIMARY KEY,
    task_id TEXT NOT NULL REFERENCES tasks (id) ON DELETE CASCADE,
    class_id TEXT NOT NULL,
    assignment_id TEXT NOT NULL,
    item_id TEXT NOT NULL,
    enrolment_id TEXT NOT NULL,
    answer TEXT NOT NULL, -- as typed
    moves TEXT NOT NULL, -- as read, to know the same answer again
    attempt BIGINT, -- NULL if it cost none
    verdict TEXT, -- versioned JSON; NULL for a written answer
    status TEXT NOT NULL,
    score BIGINT,
    hint_penalty BIGINT NOT NULL,
    typed_by TEXT REFERENCES accounts (id), -- the teacher who typed it in from paper; never late
    created_at BIGINT NOT NULL
);
CREATE INDEX submissions_by_task ON submissions (task_id);
CREATE INDEX submissions_by_class ON submissions (class_id, id);
CREATE INDEX submissions_by_assignment ON submissions (assignment_id);
CREATE INDEX submissions_by_student ON submissions (enrolment_id, item_id);

-- A later mark for one submission: the engine's when re-marking, or the teacher's for a written answer.
CREATE TABLE remarks (
    id TEXT PRIMARY KEY,
    submission_id TEXT NOT NULL REFERENCES submissions (id) ON DELETE CASCADE,
    verdict TEXT,
    status TEXT NOT NULL,
    score BIGINT,
    comment TEXT,
    made_by TEXT NOT NULL REFERENCES accounts (id),
    created_at BIGINT NOT NULL
);
CREATE INDEX remarks_by_submission ON remarks (submission_id, id);

-- Each submission with its latest mark.
CREATE VIEW marked_submissions AS
SELECT s.id, s.task_id, s.class_id, s.assignment_id, s.item_id, s.enrolment_id, s.answer, s.moves,
       s.attempt, s.hint_penalty, s.typed_by, s.created_at, r.comment,
       COALESCE(r.verdict, s.verdict) AS verdict,
       COALESCE(r.status, s.status) AS status,
       COALESCE(r.score, s.score) AS score
FROM submissions s
LEFT JOIN remarks r ON r.id = (SELECT MAX(id) FROM remarks WHERE submission_id = s.id);

-- The teacher's word on one student's item. The latest stands, whatever is submitted or re-marked.
CREATE TABLE overrides (
    id TEXT PRIMARY KEY,
    item_id TEXT NOT NULL REFERENCES items (id) ON DELETE CASCADE,
    enrolment_id TEXT NOT NULL REFERENCES enrolments (id) ON DELETE CASCADE,
    kind TEXT NOT NULL, -- credit, excused, cleared
    credit BIGINT,
    comment TEXT,
    made_by TEXT NOT NULL REFERENCES accounts (id),
    created_at BIGINT NOT NULL
);
CREATE INDEX overrides_by_item ON overrides (item_id);
CREATE INDEX overrides_by_enrolment ON overrides (enrolment_id);

-- A line that the engine has verified for an open problem, from a member of a class or a visitor.
CREATE TABLE record_entries (
    id TEXT PRIMARY KEY,
    exercise TEXT NOT NULL,
    enrolment_id TEXT REFERENCES enrolments (id) ON DELETE CASCADE,
    nickname TEXT,
    answer TEXT NOT NULL, -- as read
    fingerprint TEXT NOT NULL UNIQUE, -- of the exercise, the enrolment and the answer
    achieved BIGINT NOT NULL,
    is_cleared BIGINT NOT NULL, -- a teacher allowed the member's name, or an admin the visitor's entry
    created_at BIGINT NOT NULL,
    CHECK ((enrolment_id IS NULL) <> (nickname IS NULL))
);
CREATE INDEX record_entries_by_rank ON record_entries (exercise, achieved, id);
CREATE INDEX record_entries_by_member ON record_entries (enrolment_id, exercise, achieved, id);
