//! Owns the terminal: sets it up, feeds keys to the app, and puts it back however the run ends.

use super::{
    Key, Screen,
    app::App,
    keyboard::{Input, Keyboard},
};
use crate::{
    error::{Error, Result},
    language::words::count,
    render::{
        ansi,
        text::{TextOptions, truncate},
    },
    system::{native, signals},
};
use crossterm::{
    cursor,
    event::{DisableMouseCapture, EnableMouseCapture},
    execute, style,
    terminal::{self, ClearType, EnterAlternateScreen, LeaveAlternateScreen},
};
use ratatui::{Terminal, backend::CrosstermBackend};
use std::{
    cell::RefCell,
    collections::VecDeque,
    io::{self, BufWriter},
    mem::ManuallyDrop,
    rc::Rc,
    time::{Duration, Instant},
};

/// Work shorter than this shows no progress, and signals are noticed at least this often.
const POLL_INTERVAL: Duration = Duration::from_millis(100);

fn restore() {
    let _ = execute!(io::stdout(), DisableMouseCapture, LeaveAlternateScreen, cursor::Show);
    let _ = terminal::disable_raw_mode();
}

/// Shared between the loop and the progress listener of a long computation.
struct PendingInput {
    keyboard: Keyboard,
    /// Keys typed meanwhile, to be handled afterwards.
    keys: VecDeque<Key>,
    drew: bool,
}

/// Shows progress on the last line, and cancels on Escape.
fn progress_listener(pending: Rc<RefCell<PendingInput>>, options: TextOptions) -> native::ProgressListener {
    let (started, mut next, mut cancelled) = (Instant::now(), POLL_INTERVAL, false);
    Box::new(move |done, total| {
        if cancelled || started.elapsed() < next {
            return !cancelled;
        }
        next = started.elapsed() + POLL_INTERVAL;
        let pending = &mut *pending.borrow_mut();
        while !cancelled {
            match pending.keyboard.next(Duration::ZERO) {
                Ok(None) => break,
                Ok(Some(Input::Key(Key::Escape))) | Err(_) => cancelled = true,
                Ok(Some(Input::Key(key))) => {
                    cancelled = key == Key::Ctrl('c');
                    pending.keys.push_back(key);
                }
                Ok(Some(_)) => {}
            }
        }
        cancelled |= signals::check().is_err();
        let amount = (done * 100).checked_div(total).map_or_else(|| count(done), |percent| format!("{percent}%"));
        let text = t!("working", amount, seconds = started.elapsed().as_secs());
        let (columns, rows) = terminal::size().unwrap_or((80, 24));
        let line =
            ansi::line(&truncate(options.clean(&spans![text]), usize::from(columns).saturating_sub(1), ' '), false);
        let _ = execute!(
            io::stdout(),
            cursor::MoveTo(0, rows.saturating_sub(1)),
            terminal::Clear(ClearType::CurrentLine),
            style::Print(line)
        );
        pending.drew = true;
        !cancelled
    })
}

pub fn run(screen: Box<dyn Screen>, options: TextOptions) -> Result<()> {
    signals::defer();
    let usual = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        restore();
        usual(panic);
    }));
    terminal::enable_raw_mode()?;
    let result = show(screen, options);
    restore();
    signals::forget_interrupt();
    result
}

fn show(screen: Box<dyn Screen>, options: TextOptions) -> Result<()> {
    // We decide on colour ourselves, so that --color always wins over NO_COLOR.
    style::force_color_output(true);
    execute!(io::stdout(), EnterAlternateScreen, EnableMouseCapture)?;
    // Dropping it would only show the cursor, and panic if the terminal has gone.
    let backend = CrosstermBackend::new(BufWriter::with_capacity(1 << 16, io::stdout()));
    let mut terminal = ManuallyDrop::new(Terminal::new(backend)?);
    let pending = PendingInput { keyboard: Keyboard::open(), keys: VecDeque::new(), drew: false };
    let (mut app, pending) = (App::new(screen, options), Rc::new(RefCell::new(pending)));
    let (mut key, mut idle) = (None, false);
    while native::with_progress(progress_listener(pending.clone(), options), || app.update(key, idle)) {
        if std::mem::take(&mut pending.borrow_mut().drew) {
            // Resizing forgets what is on screen, so all of it is drawn again.
            let size = terminal.size()?;
            terminal.resize(size.into())?;
        }
        terminal.draw(|frame| app.draw(frame))?;
        signals::check()?;
        let queued = pending.borrow_mut().keys.pop_front();
        (key, idle) =
            if queued.is_some() { (queued, false) } else { wait(&pending.borrow().keyboard, app.refresh_interval())? };
        if key == Some(Key::Ctrl('c')) {
            return Err(Error::Cancelled);
        }
    }
    Ok(())
}

/// The next key; or none, and whether that is because the timeout passed.
fn wait(keyboard: &Keyboard, timeout: Duration) -> Result<(Option<Key>, bool)> {
    let deadline = Instant::now() + timeout;
    while let Some(left) = deadline.checked_duration_since(Instant::now()) {
        signals::check()?;
        match keyboard.next(left.min(POLL_INTERVAL))? {
            Some(Input::Key(key)) => return Ok((Some(key), false)),
            Some(Input::Resized) => return Ok((None, false)),
            _ => {}
        }
    }
    Ok((None, true))
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;
    use crate::tui::{Action, Canvas};
    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    struct Faulty;

    impl Screen for Faulty {
        fn key(&mut self, _: Key) -> Result<Action> {
            Ok(Action::Close)
        }

        fn draw(&mut self, _: &mut Canvas) {
            panic!("a screen went wrong");
        }

        fn keys(&self) -> Vec<(&'static str, String)> {
            Vec::new()
        }
    }

    /// Runs itself again inside a pseudo-terminal, where it panics on the full screen.
    #[test]
    fn a_panic_restores_the_terminal() {
        if std::env::var_os("GRUNDY_TEST_PANIC").is_some() {
            return run(Box::new(Faulty), TextOptions::PAPER).unwrap();
        }
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let before = pty.master.get_termios().unwrap().local_flags;
        let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
        command.args(["a_panic_restores_the_terminal", "--nocapture"]);
        command.env("GRUNDY_TEST_PANIC", "1");
        let mut child = pty.slave.spawn_command(command).unwrap();
        drop(pty.slave);
        let mut bytes = Vec::new();
        pty.master.try_clone_reader().unwrap().read_to_end(&mut bytes).unwrap();
        assert!(!child.wait().unwrap().success());
        let output = String::from_utf8_lossy(&bytes);
        let at = |text: &str| output.find(text).unwrap();
        assert!(at("\x1b[?1049h") < at("\x1b[?1049l") && at("\x1b[?1049l") < at("a screen went wrong"));
        assert_eq!(pty.master.get_termios().unwrap().local_flags, before);
    }
}
