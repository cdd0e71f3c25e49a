//! Lessons and messages are embedded, so a change to them must rebuild the binary. They and the code also give the
//! checksum by which the program knows an engine that was built from the same sources.

use std::{fs, io, path::Path};

const STACK_BYTES: usize = 8 << 20;

/// FNV-1a, since the hasher of the standard library may differ between the two compilers.
fn add_to_checksum(path: &Path, checksum: &mut u64) -> io::Result<()> {
    if path.is_dir() {
        let mut inside = fs::read_dir(path)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
        inside.sort();
        return inside.iter().try_for_each(|path| add_to_checksum(path, checksum));
    }
    // An editor's or a file manager's own files do not count.
    let is_hidden = path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
    if !is_hidden
        && path.extension().is_some_and(|it| ["rs", "ftl", "cpp", "java", "py", "txt"].iter().any(|known| it == *known))
    {
        for byte in fs::read(path)?.into_iter().filter(|&byte| byte != b'\r') {
            *checksum = (*checksum ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        }
    }
    Ok(())
}

fn main() -> io::Result<()> {
    let mut checksum = 0xcbf2_9ce4_8422_2325;
    for folder in ["src", "lessons", "locales"] {
        println!("cargo::rerun-if-changed={folder}");
        add_to_checksum(Path::new(folder), &mut checksum)?;
    }
    println!("cargo::rustc-env=GRUNDY_SOURCES={checksum:016x}");
    // Windows gives the main thread an eighth of the stack that Linux and macOS do.
    if std::env::var_os("CARGO_CFG_WINDOWS").is_some() {
        let is_msvc = std::env::var("CARGO_CFG_TARGET_ENV").is_ok_and(|name| name == "msvc");
        println!("cargo::rustc-link-arg-bins={}{STACK_BYTES}", if is_msvc { "/STACK:" } else { "-Wl,--stack," });
    }
    Ok(())
}
