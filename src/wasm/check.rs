//! The checker's cases, answers and smaller candidates.
