//! The sandbox's engine, against closed forms, a stepwise integration and the laws of conservation.

mod audit;
mod contacts;
mod oracles;
mod properties;
mod random;
mod scenes;
mod setup;
mod tables;
