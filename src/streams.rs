//! Standard input and output that wait until they are ready, even if an earlier program left them
//! in non-blocking mode.
//!
//! Clearing the `O_NONBLOCK` flag would be simpler, but would change it for every process that
//! shares the terminal.

use std::io::{self, ErrorKind, Read, Write};

/// Standard input.
pub struct BlockingStdin;

/// Standard output.
pub struct BlockingStdout;

impl Read for BlockingStdin {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        retry_until_ready(Readiness::ToRead, || io::stdin().read(buffer))
    }
}

impl Write for BlockingStdout {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        retry_until_ready(Readiness::ToWrite, || io::stdout().write(bytes))
    }

    fn flush(&mut self) -> io::Result<()> {
        retry_until_ready(Readiness::ToWrite, || io::stdout().flush())
    }
}

#[derive(Clone, Copy)]
enum Readiness {
    ToRead,
    ToWrite,
}

fn retry_until_ready<T>(
    readiness: Readiness,
    mut attempt: impl FnMut() -> io::Result<T>,
) -> io::Result<T> {
    loop {
        match attempt() {
            Err(error) if error.kind() == ErrorKind::WouldBlock => wait_for(readiness)?,
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            result => return result,
        }
    }
}

#[cfg(unix)]
fn wait_for(readiness: Readiness) -> io::Result<()> {
    use rustix::event::{PollFd, PollFlags, poll};

    let stdin = io::stdin();
    let stdout = io::stdout();
    let mut watched = [match readiness {
        Readiness::ToRead => PollFd::new(&stdin, PollFlags::IN),
        Readiness::ToWrite => PollFd::new(&stdout, PollFlags::OUT),
    }];
    rustix::io::retry_on_intr(|| poll(&mut watched, None))?;
    Ok(())
}

#[cfg(not(unix))]
fn wait_for(_: Readiness) -> io::Result<()> {
    std::thread::sleep(std::time::Duration::from_millis(10));
    Ok(())
}
