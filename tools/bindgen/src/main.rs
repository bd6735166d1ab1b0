//! Writes the JavaScript glue for a wasm file.
//!
//! As a workspace member it shares `Cargo.lock` with the crate, so the two halves of wasm-bindgen
//! always have the same version and nobody has to install its command line.

use std::error::Error;
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [wasm, folder, name] = arguments.as_slice() else {
        return Err("usage: gridstep-bindgen WASM_FILE OUTPUT_FOLDER OUTPUT_NAME".into());
    };
    Bindgen::new()
        .input_path(wasm)
        .out_name(name)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .generate(folder)?;
    Ok(())
}
