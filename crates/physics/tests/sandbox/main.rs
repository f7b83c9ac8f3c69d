//! The sandbox's engine, against closed forms, a stepwise integration and the laws of conservation.

mod audit;
mod scenes;
mod tables;
