//! The camera effects.
