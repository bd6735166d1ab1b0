//! The paste reader and writer.
