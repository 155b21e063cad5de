#![cfg(test)]

mod corpus;
mod landmarks;
mod questions;
mod suggest;
