//! What the site does. Services decide who may do what and own the transaction; `rest` and `web`
//! only translate.

pub mod access;
pub mod accounts;
pub mod admin;
pub mod agenda;
pub mod assignments;
pub mod classes;
mod dealing;
pub mod decks;
pub mod drafts;
pub mod evaluation;
pub mod extensions;
pub mod games;
pub mod input;
pub mod invitations;
pub mod lab;
pub mod marks;
pub mod paper;
pub mod passwords;
pub mod practice;
pub mod records;
pub mod rosters;
pub mod sessions;
pub mod site;
pub mod students;
pub mod submissions;
pub mod tasks;
pub mod terms;
pub mod throttle;
pub mod upkeep;
pub mod view;
pub mod when;
pub mod work;
pub mod written;
