//! The paste reader and writer, through their public surface.

mod forms;
mod limits;
mod properties;
mod published;
mod support;
