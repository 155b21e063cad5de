//! The solver and the hints, held against brute force.

mod brute_force;
mod checks;
mod hints;
mod lines;
mod reasons;
mod searches;
mod stopping;
mod vectors;
