//! The engine through its front. Tests that go over the whole catalogue can be narrowed, while
//! writing a game, to the ids that contain `SIEMBRA_ONLY`.

mod abalone;
mod abalone_exercises;
mod counts;
mod dealing;
mod exercises;
mod explanations;
mod habits;
mod hindsight;
mod jumping;
mod kalah;
mod kiarabu;
mod laws;
mod levels;
mod messages;
mod morris;
mod openspiel;
mod paper;
mod pictures;
mod samples;
mod secrecy;
mod seeds;
mod set_up;
mod shortlists;
mod skills;
mod small_games;
mod solvers;
mod stated_rules;
mod statements;
mod support;
mod tables;
mod tchuka;
mod teaching;
mod tutorials;
mod wari;
mod wari_exercises;
