//! Reads the cases in a pasted text.
