//! Finding the engine that makes pages live, and packing it for them.

use crate::{
    error::{Error, Result},
    render::html,
    system::atomic,
    web::BUILD,
};
use base64::{Engine, engine::general_purpose::STANDARD};
use std::{
    fs,
    path::{Path, PathBuf},
};

const FILE: &str = "grundy.wasm";
const COMPRESSION_LEVEL: u8 = 6;

/// A package manager may have put only a link to the program on the PATH.
pub fn beside_program() -> Option<PathBuf> {
    let program = dunce::canonicalize(std::env::current_exe().ok()?).ok()?;
    Some(program.with_file_name(FILE)).filter(|engine| engine.exists())
}

/// The script that a page loads.
pub fn script(path: &Path) -> Result<String> {
    atomic::note_input(path);
    let read = if path.is_file() || !path.exists() { fs::read(path) } else { Ok(Vec::new()) };
    let wasm = read.map_err(|error| Error::from(error).at(path.display()))?;
    if !wasm.starts_with(b"\0asm") {
        return Err(error!("engine-not-wasm").at(path.display()));
    }
    // Another version would not give the results that the page was written with.
    if !wasm.windows(BUILD.len()).any(|bytes| bytes == BUILD.as_bytes()) {
        return Err(error!("engine-other-build").at(path.display()));
    }
    Ok(html::engine_script(&STANDARD.encode(miniz_oxide::deflate::compress_to_vec_zlib(&wasm, COMPRESSION_LEVEL))))
}
