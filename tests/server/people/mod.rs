//! Who is in a class, in what order, and how they come and go.

mod cards;
mod leaving;
mod merging;
mod own_place;
mod register;
mod teachers;
