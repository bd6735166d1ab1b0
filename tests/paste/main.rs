//! The paste reader and writer, through their public surface.

mod published;
mod support;
