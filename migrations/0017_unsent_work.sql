-- A gradebook looks for work that was never sent. Without these it reads every task of the class.
CREATE INDEX tasks_drafted ON tasks (item_id) WHERE draft IS NOT NULL OR draft_files IS NOT NULL;
CREATE INDEX tasks_with_standing ON tasks (item_id) WHERE standing IS NOT NULL;
