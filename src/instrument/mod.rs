//! Records a C, C++ or Java program: a copy of its source gets calls to a recorder, and is built as `stress` builds it.
//! Nothing that is added has a line break, so every line keeps its number.

mod cpp;
mod declarations;
mod failures;
mod java;
mod process;
mod tokens;

use crate::{
    error::Result,
    host::scripts::{Recorder, Script},
    language::Code,
    stress::BuiltProgram,
    system::signals,
};
use process::InstrumentedProgram;
use std::path::Path;

pub fn build(script: &Script, watch: &[String]) -> Result<Box<dyn Recorder>> {
    let hold = signals::Hold::start();
    let path = script.path.as_deref().unwrap_or(Path::new(&script.name));
    let mut built = BuiltProgram::new(path, script.source.clone())?;
    let omissions = if script.code() == Code::Java {
        java::build(script, &mut built)
    } else {
        cpp::build(script, path, watch, &mut built)
    };
    signals::check()?;
    Ok(Box::new(InstrumentedProgram { remarks: omissions?.remarks(), built, name: script.name.clone(), _hold: hold }))
}
