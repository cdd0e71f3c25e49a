//! Java. Each method's body goes inside a `try`, so that it reports its end however it ends.

mod rewriter;

use super::{
    failures::{Omissions, does_not_build, recorder_says},
    tokens::Tokens,
};
use crate::{error::Result, host::scripts::Script, stress::BuiltProgram};
use rewriter::Rewriter;
use std::fs;

const FILES: [(&str, &str); 2] =
    [("grundy/Call.java", include_str!("Call.java")), ("grundy/Values.java", include_str!("Values.java"))];
/// A call finds its line in a stack trace, which must be short to be quick. The others keep the memory small.
const FLAGS: [&str; 4] =
    ["-XX:+IgnoreUnrecognizedVMOptions", "-XX:MaxJavaStackTraceDepth=10", "-XX:+UseSerialGC", "-Xmn32m"];

pub fn build(script: &Script, built: &mut BuiltProgram) -> Result<Omissions> {
    fs::create_dir(built.path("grundy"))?;
    FILES.into_iter().try_for_each(|(name, text)| fs::write(built.path(name), text))?;
    let (mut omissions, source) = (Omissions::default(), built.text.clone());
    for failures in 0.. {
        let mut tokens = Tokens::new(&source);
        tokens.read(0..source.len(), 1, "");
        let rewritten = Rewriter::new(tokens, &omissions).rewritten();
        let Some(errors) = built.java(&rewritten, &FILES.map(|(name, _)| name))? else { break };
        if failures == 0
            && let Some(own) = built.java(&source, &[])?
        {
            return Err(does_not_build(script, built, &own));
        }
        if !omissions.add_from(&errors, std::slice::from_ref(&built.file), failures) {
            return Err(error!("program-not-recorded", errors = recorder_says(built, &errors)).at(&script.name));
        }
    }
    built.command.splice(1..1, FLAGS.map(String::from));
    Ok(omissions)
}
