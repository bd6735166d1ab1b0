//! What the checker knows about the ball.
