use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// What a column of a class list holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = RosterColumnMeaning)]
pub enum Column {
    Name,
    GivenName,
    SecondGivenName,
    FamilyName,
    SecondFamilyName,
    Email,
    ExternalId,
    CanvasId,
    Login,
    Group,
    Status,
    Ignore,
}

use Column::*;

impl Column {
    pub const ALL: [Self; 12] = [
        Name,
        GivenName,
        SecondGivenName,
        FamilyName,
        SecondFamilyName,
        Email,
        ExternalId,
        CanvasId,
        Login,
        Group,
        Status,
        Ignore,
    ];

    pub fn id(self) -> &'static str {
        match self {
            Name => "name",
            GivenName => "given_name",
            SecondGivenName => "second_given_name",
            FamilyName => "family_name",
            SecondFamilyName => "second_family_name",
            Email => "email",
            ExternalId => "external_id",
            CanvasId => "canvas_id",
            Login => "login",
            Group => "group",
            Status => "status",
            Ignore => "ignore",
        }
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|column| column.id() == id)
    }

    pub(super) fn names_someone(self) -> bool {
        matches!(self, Name | GivenName | FamilyName)
    }

    pub(super) fn is_part_of_a_name(self) -> bool {
        self.names_someone() || matches!(self, SecondGivenName | SecondFamilyName)
    }
}
