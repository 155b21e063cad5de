//! The solver and the hints, held against brute force.

#![cfg(test)]

mod brute_force;
mod checks;
mod colours;
mod hints;
mod lines;
mod reasons;
mod searches;
mod stopping;
mod vectors;
