//! The rules of coursework, as plain functions that are given the time. Nothing here reads a
//! database or a clock, so every page and file that asks gets the same answer.

pub mod assignment_mark;
pub mod item_mark;
pub mod terms;
