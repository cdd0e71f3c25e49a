//! Lessons and messages are embedded, so a change to them must rebuild the binary.

fn main() {
    println!("cargo::rerun-if-changed=lessons");
    println!("cargo::rerun-if-changed=locales");
}
