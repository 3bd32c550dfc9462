//! `make bench`: the release binary on an 80x24 pty, interleaved with `cat` as the floor.
//!
//! It reads `/proc`, so it runs on Linux only. `docs/performance.md` explains the figures.

#[cfg(target_os = "linux")]
mod linux;

fn main() {
    #[cfg(target_os = "linux")]
    linux::report();
    #[cfg(not(target_os = "linux"))]
    println!("The benchmark needs Linux.");
}
