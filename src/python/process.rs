//! One Python process, and the messages to and from it.

use super::{fault::Fault, notation};
use crate::{
    document::printed,
    error::{Error, Result},
    host::{self, PythonProcess, monitor, scripts::Script},
    limits,
};
use serde::de::DeserializeOwned;
use serde_json::{Value as Json, json};

pub struct Process(Box<dyn PythonProcess>);

/// Gets each part of a reply that is sent ahead of it.
type Batches<'a> = &'a mut dyn FnMut(&[u8]) -> Result<()>;

/// Whether there is no Python to run a file with.
pub fn is_missing() -> bool {
    host::current().start_python(true).is_err()
}

fn parse<T: DeserializeOwned>(payload: &[u8], script: &Script) -> Result<T> {
    serde_json::from_slice(payload).map_err(|status| error!("python-ended", status).at(&script.name))
}

impl Process {
    /// A process that holds the file, and has not yet run it.
    pub fn start(script: &Script) -> Result<Process> {
        if !script.is_trusted {
            bail!("python-untrusted", file = script.name);
        }
        let python = host::current().start_python(script.path.is_none());
        let mut process = Process(python.map_err(|error| error.at(&script.name))?);
        let path = script.path.as_ref().map(|path| path.to_string_lossy());
        let limits = json!({
            "positions": limits::PYTHON_POSITIONS,
            "moves": limits::PYTHON_MOVES,
            "moves_each": limits::PYTHON_MOVES_EACH,
            "bytes": limits::PYTHON_POSITION_BYTES,
            "memory": limits::PYTHON_MEMORY,
            "seconds": limits::PYTHON_SECONDS,
            "printed": limits::PRINTED_BYTES,
        });
        let first = json!({
            "file": script.name,
            "path": path,
            "source": script.source,
            "settings": notation::settings(script)?,
            "respelt": notation::respelt_characters(),
            "limits": limits,
        });
        process.0.send(&first.to_string()).map_err(|_| process.why_it_ended(script))?;
        Ok(process)
    }

    /// Why the pipe has closed.
    fn why_it_ended(&mut self, script: &Script) -> Error {
        let (status, log) = self.0.kill();
        Fault::of_log(&log, script, status).into_error(script)
    }

    pub fn ask<T: DeserializeOwned>(&mut self, script: &Script, request: Json, batch: Batches) -> Result<T> {
        parse(&self.reply(script, request, batch)?, script)
    }

    fn reply(&mut self, script: &Script, request: Json, batch: Batches) -> Result<Vec<u8>> {
        self.0.send(&request.to_string()).map_err(|_| self.why_it_ended(script))?;
        loop {
            let (letter, payload) = self.0.receive().map_err(|_| self.why_it_ended(script))?;
            let went_on = match letter {
                b'J' => return Ok(payload),
                b'F' => return Err(parse::<Fault>(&payload, script)?.into_error(script)),
                b'B' => monitor::report(serde_json::from_slice(&payload).unwrap_or(0), 0),
                // The host notes each file that was read.
                b'I' => Ok(()),
                b'P' => {
                    printed::keep(&script.name, &payload);
                    Ok(())
                }
                _ => batch(&payload),
            };
            if let Err(error) = went_on {
                // The reply is still to come, and must not pass for that of the next request.
                self.0.kill();
                return Err(error);
            }
        }
    }
}
