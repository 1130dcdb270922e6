-- Work on paper, answers that a teacher accepts, and deadlines that include their own minute.

ALTER TABLE assignments ADD COLUMN delivery TEXT NOT NULL DEFAULT 'online'; -- online, paper
ALTER TABLE assignments ADD COLUMN handed_back_at BIGINT;
-- When the first answer was typed in from paper.
ALTER TABLE assignments ADD COLUMN first_typed_at BIGINT;
-- Whether extensions granted before `closed_at` go on after it.
ALTER TABLE assignments ADD COLUMN keeps_extensions BIGINT NOT NULL DEFAULT 0;

ALTER TABLE tasks ADD COLUMN drafted_at BIGINT;

-- The teacher who accepted an answer that its student had saved and not sent.
ALTER TABLE submissions ADD COLUMN accepted_by TEXT REFERENCES accounts (id);

DROP INDEX submissions_by_assignment;
CREATE INDEX submissions_by_assignment ON submissions (assignment_id, enrolment_id);

-- Each submission with its latest mark. A 'blank' row only records that a teacher emptied what
-- they had typed in from paper, so it is no submission.
DROP VIEW marked_submissions;
CREATE VIEW marked_submissions AS
SELECT s.id, s.task_id, s.class_id, s.assignment_id, s.item_id, s.enrolment_id, s.answer, s.moves,
       s.attempt, s.hint_penalty, s.typed_by, s.accepted_by, s.created_at, r.comment,
       r.id AS remark_id,
       COALESCE(r.verdict, s.verdict) AS verdict,
       COALESCE(r.status, s.status) AS status,
       COALESCE(r.score, s.score) AS score
FROM submissions s
LEFT JOIN remarks r ON r.id = (SELECT MAX(id) FROM remarks WHERE submission_id = s.id)
WHERE s.status <> 'blank';

-- A deadline of 18:00 was stored as 18:00:00, and is now 18:00:59.
UPDATE assignments SET due_at = due_at + 59000 WHERE due_at % 60000 = 0;
UPDATE assignments SET closes_at = closes_at + 59000 WHERE closes_at % 60000 = 0;
UPDATE assignments SET closes_at = due_at WHERE closes_at < due_at;
UPDATE extensions SET due_at = due_at + 59000 WHERE due_at % 60000 = 0;
UPDATE extensions SET closes_at = closes_at + 59000 WHERE closes_at % 60000 = 0;
