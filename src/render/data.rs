//! JSON and CSV, for programs.

use super::escape;
use crate::{
    document::{Data, Trace},
    error::Result,
    host::monitor,
    language::words,
};
use serde_json::Value as Json;
use std::io::{self, Write};

fn rows(data: &Data, mut each: impl FnMut(usize, Vec<Json>) -> io::Result<()>) -> Result<()> {
    (0..data.len).try_for_each(|index| {
        if index % 4096 == 4095 {
            monitor::report(index as u64, data.len as u64)?;
        }
        Ok(each(index, (data.row)(index))?)
    })
}

fn field(value: &Json) -> String {
    match value {
        Json::Null => String::new(),
        Json::String(text) => escape::csv(text),
        Json::Array(items) => words::join(items.iter().map(field), "; "),
        other => other.to_string(),
    }
}

pub fn csv(data: &Data, out: &mut dyn Write) -> Result<()> {
    let mut writer = csv::Writer::from_writer(out);
    // Unwrapped, so that a closed pipe or a full disk is still recognised.
    let cause = |error: csv::Error| match error.into_kind() {
        csv::ErrorKind::Io(error) => error,
        other => io::Error::other(format!("{other:?}")),
    };
    writer.write_record(&data.columns).map_err(cause)?;
    rows(data, |_, row| writer.write_record(row.iter().map(field)).map_err(cause))?;
    Ok(writer.flush()?)
}

pub fn json(data: &Data, out: &mut dyn Write) -> Result<()> {
    write!(out, "[")?;
    rows(data, |index, row| write!(out, "{}\n{}", if index == 0 { "" } else { "," }, data.object(row)))?;
    Ok(writeln!(out, "\n]")?)
}

pub fn events(trace: &dyn Trace, out: &mut dyn Write) -> Result<()> {
    (0..trace.len()).try_for_each(|at| writeln!(out, "{}", trace.event(at)))?;
    Ok(writeln!(out, "{}", trace.totals_event())?)
}
