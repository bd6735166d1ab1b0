//! What the checker knows about the robots.
