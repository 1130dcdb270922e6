//! Class lists, and adults who join a class.

use super::{Class, Client, Reply, Site, Value, array, json, text};

impl Site {
    /// Accepts an invitation with a new account, and gives it signed in.
    #[track_caller]
    pub fn join(&self, invitation: &Value, username: &str, name: &str) -> Client {
        let body = json!({
            "token": invitation["token"], "username": username, "name": name, "password": "twelve pits",
        });
        let joined = self.visitor().post("/join", body).created();
        self.visitor().with_token(text(&joined["session"]["token"]))
    }
}

impl Class {
    /// Gets a path under the class's own, as its teacher.
    pub fn get(&self, path: &str) -> Reply {
        self.teacher.get(&format!("/classes/{}{path}", self.id))
    }

    /// Adds a student to the list, and gives them as the import does.
    #[track_caller]
    pub fn add_student(&self, student: Value) -> Value {
        let path = format!("/classes/{}/roster", self.id);
        let reply = self.teacher.post(&path, json!({ "students": [student] }));
        array(&reply.created()["students"])[0].clone()
    }

    /// The class's link for students.
    #[track_caller]
    pub fn link(&self) -> Value {
        let body = json!({ "class_id": self.id });
        self.teacher.post("/invitations", body).created()
    }

    pub fn set_withdrawn(&self, student_id: &str, withdrawn: bool) -> Reply {
        let body = json!({ "withdrawn": withdrawn });
        self.teacher.patch(&format!("/students/{student_id}"), body)
    }

    /// The id of the student who signs in with this user name.
    #[track_caller]
    pub fn id_of(&self, username: &str) -> String {
        let all = self.get("/students").items();
        let found = all.iter().find(|one| one["username"] == username);
        text(&found.unwrap()["id"]).to_owned()
    }
}

/// One field of each item of a list.
#[track_caller]
pub fn each<'a>(items: &'a Value, field: &str) -> Vec<&'a str> {
    array(items).iter().map(|item| text(&item[field])).collect()
}
