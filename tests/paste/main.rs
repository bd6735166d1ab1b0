//! The paste reader and writer, through their public surface.

mod forms;
mod published;
mod support;
