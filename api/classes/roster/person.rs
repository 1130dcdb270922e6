use serde::Serialize;
use sqlx::FromRow;
use utoipa::ToSchema;

/// What a class list says about one student.
#[derive(Debug, Clone, Default, PartialEq, Eq, FromRow, Serialize, ToSchema)]
pub struct Person {
    /// Given name first.
    pub name: String,
    /// The end of `name`, where the list told the two apart.
    pub family_name: Option<String>,
    pub email: Option<String>,
    /// The school's own id: Moodle's ID number, or Canvas's SIS User ID.
    pub external_id: Option<String>,
    pub canvas_id: Option<String>,
    /// Their user name in the school's system: Canvas's SIS Login ID.
    pub login: Option<String>,
    #[sqlx(rename = "group_name")]
    pub group: Option<String>,
}

impl Person {
    pub fn named(name: &str) -> Self {
        Self {
            name: name.to_owned(),
            ..Self::default()
        }
    }
}
