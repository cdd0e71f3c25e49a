//! Owns the terminal: sets it up, feeds keys to the app, and puts it back however the run ends.

use super::{
    keyboard::{Input, Keyboard, POLL_INTERVAL},
    screen::{App, Screen},
};
use crate::{
    error::Result,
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
    io::{self, BufWriter},
    mem::ManuallyDrop,
    rc::Rc,
    time::Instant,
};

fn restore() {
    let _ = execute!(io::stdout(), DisableMouseCapture, LeaveAlternateScreen, cursor::Show);
    let _ = terminal::disable_raw_mode();
}

/// Shows progress on the last line once work has taken `POLL_INTERVAL`, and cancels on Escape.
fn progress_listener(keyboard: Rc<RefCell<Keyboard>>, options: TextOptions) -> native::ProgressListener {
    let (started, mut next, mut cancelled) = (Instant::now(), POLL_INTERVAL, false);
    Box::new(move |done, total| {
        if cancelled || started.elapsed() < next {
            return !cancelled;
        }
        next = started.elapsed() + POLL_INTERVAL;
        cancelled = keyboard.borrow_mut().cancels();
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
    let keyboard = Rc::new(RefCell::new(Keyboard::open()));
    let mut app = App::new(screen, options);
    let mut input = Input::Resized;
    loop {
        let started = Instant::now();
        if !native::with_progress(progress_listener(keyboard.clone(), options), || app.update(input)) {
            return Ok(());
        }
        if started.elapsed() >= POLL_INTERVAL {
            // Progress may have been shown. Resizing forgets what is on screen, so all of it is drawn again.
            let size = terminal.size()?;
            terminal.resize(size.into())?;
        }
        terminal.draw(|frame| app.draw(frame))?;
        input = keyboard.borrow_mut().next(app.refresh_interval())?;
    }
}

#[cfg(unix)]
#[cfg(test)]
mod tests {
    use super::*;
    use crate::tui::{Action, Canvas, Key};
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
