//! Standard input and output that wait, even if an earlier program left them non-blocking.
//!
//! To clear `O_NONBLOCK` instead would change it for every process that shares the terminal.

use std::io::{self, ErrorKind, Read, Write};

/// Standard input.
pub struct Input;

/// Standard output.
pub struct Output;

impl Read for Input {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        patiently(Need::Input, || io::stdin().read(buffer))
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        patiently(Need::Room, || io::stdout().write(bytes))
    }

    fn flush(&mut self) -> io::Result<()> {
        patiently(Need::Room, || io::stdout().flush())
    }
}

#[derive(Clone, Copy)]
enum Need {
    Input,
    Room,
}

fn patiently<T>(need: Need, mut attempt: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    loop {
        match attempt() {
            Err(error) if error.kind() == ErrorKind::WouldBlock => wait_for(need)?,
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            result => return result,
        }
    }
}

#[cfg(unix)]
fn wait_for(need: Need) -> io::Result<()> {
    use rustix::event::{PollFd, PollFlags, poll};

    let (stdin, stdout) = (io::stdin(), io::stdout());
    let mut watched = [match need {
        Need::Input => PollFd::new(&stdin, PollFlags::IN),
        Need::Room => PollFd::new(&stdout, PollFlags::OUT),
    }];
    rustix::io::retry_on_intr(|| poll(&mut watched, None))?;
    Ok(())
}

#[cfg(not(unix))]
fn wait_for(_: Need) -> io::Result<()> {
    std::thread::sleep(std::time::Duration::from_millis(10));
    Ok(())
}
