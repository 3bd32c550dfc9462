//! However the program ends or pauses, the terminal is given back.

use std::os::fd::AsFd;
use std::os::unix::process::ExitStatusExt;
use std::{env, thread};

use rustix::event::PollFlags;
use rustix::io::ioctl_fionread;
use rustix::process::{Signal, kill_process};
use rustix::termios::{LocalModes, OptionalActions, tcgetattr, tcgetpgrp, tcsetattr};
use signal_hook::consts::SIGUSR1;
use signal_hook::iterator::Signals;
use vt100::MouseProtocolMode;

use crate::GAME;
use crate::patience::PATIENCE;
use crate::window::{Window, command, open_pty, wait_for_event};

const SIZE: (u16, u16) = (80, 24);

fn under_sh(script: &str) -> Window {
    let mut window = Window::open(command("/bin/sh").args(["-c", script, GAME]), SIZE);
    window.wait_for_prompt("");
    window
}

#[test]
fn exit_ctrl_c_and_ctrl_d_bring_back_the_shells_screen() {
    for keys in ["10\r", "q\r", "\x03", "12\x03", "\x04"] {
        let mut window = under_sh("echo earlier; exec \"$0\"");
        assert_eq!(window.screen().mouse_protocol_mode(), MouseProtocolMode::PressRelease);
        window.send(keys);
        assert_eq!(window.finish().code(), Some(0));
        assert_eq!(window.screen().contents().trim(), "earlier");
    }
}

#[test]
fn a_click_on_exit_waits_for_its_release() {
    let mut window = Window::game("", SIZE);
    let (x, y) = window.find("exit");
    window.send(&format!("\x1b[<0;{};{}M7", x + 1, y + 1));
    window.wait_for_prompt("7");
    window.send(&format!("\x1b[<0;{};{}m", x + 1, y + 1));
    assert!(window.finish().success());
}

#[test]
fn a_fatal_signal_kills_once_the_terminal_is_restored() {
    for signal in [Signal::TERM, Signal::INT, Signal::HUP, Signal::QUIT] {
        let mut window = under_sh("ulimit -c 0; exec \"$0\"");
        window.signal(signal);
        assert_eq!(window.finish().signal(), Some(signal.as_raw()));
    }
}

#[test]
fn a_fatal_signal_restores_the_terminal_in_a_flood_of_pastes() {
    let (mut window, its_end) = Window::game_with_its_end(SIZE);
    window.enter("1;4;2;5;3;y", "O goes first.");
    for _ in 0..12 {
        window.paste(&"h\n".repeat(200_000));
    }
    // Once the last paste has been read the queue is full, and the program works to make room.
    window.wait_until("the last key read", |_| ioctl_fionread(&its_end) == Ok(0));
    window.signal(Signal::TERM);
    assert_eq!(window.finish().signal(), Some(Signal::TERM.as_raw()));
    window.find("Score: X 1, O 0, ties 0");
}

/// Only Linux tells a test how much work the program has done.
#[cfg(target_os = "linux")]
#[test]
fn a_fatal_signal_restores_the_terminal_in_the_middle_of_one_slow_paste() {
    let mut window = Window::game("--moves 1,4,2,5,3", SIZE);
    // Each of these pieces ends in half a move, so the whole list is read again for each.
    let command = format!("ultimate --moves {}", "55, ".repeat(110));
    window.send(&format!("\x1b[200~{command}{}", "\r,5".repeat(160_000)));
    window.wait_for("Waiting for the end of the paste");
    window.send("\x1b[201~");
    // Nothing is painted while the paste is worked on. Reading the last keys takes far less than
    // these ticks, so by then the program must be in that work.
    let before = window.ticks_of_work();
    window.wait_until("work on the paste", |window| window.ticks_of_work() >= before + 20);
    window.signal(Signal::TERM);
    assert_eq!(window.finish().signal(), Some(Signal::TERM.as_raw()));
    // The main thread would have printed the score, so it was the other one that left.
    assert_eq!(window.screen().contents().trim(), "");
}

#[test]
fn the_process_ends_with_its_terminal_even_if_no_sighup_reaches_it() {
    // In the last script the signal goes only to the shell, which leads the session.
    for script in ["exec \"$0\"", "trap '' HUP; exec \"$0\"", "trap '' HUP; \"$0\"; exit $?"] {
        let mut window = under_sh(script);
        window.hang_up();
        let status = window.wait_for_exit();
        assert!(
            status.code() == Some(1) || status.signal() == Some(Signal::HUP.as_raw()),
            "{status}"
        );
    }
}

#[test]
fn a_failed_write_restores_the_modes_and_is_reported() {
    let (display, display_pts) = open_pty();
    let stdout = display_pts.as_fd().try_clone_to_owned().unwrap();
    let mut window = Window::open(command(GAME).stdout(stdout), SIZE);
    // The first output comes once the program is in raw mode.
    assert!(wait_for_event(&display, PollFlags::IN, PATIENCE));
    drop(display);
    // A child that another test is starting may hold the pty open a little longer. macOS reports
    // the hang-up only to those who ask for it.
    assert!(wait_for_event(&display_pts, PollFlags::HUP, PATIENCE));
    window.send("5");
    assert_eq!(window.finish().code(), Some(1));
    window.find("tictactoe: Input/output error");
}

/// The program has no known panic, so this test runs a copy of itself that adds a thread with one.
#[test]
fn a_panic_leaves_its_message_on_the_shells_screen() {
    if env::var_os("PANIC_ON_SIGUSR1").is_some() {
        let mut signals = Signals::new([SIGUSR1]).unwrap();
        thread::spawn(move || panic!("a planted fault: {:?}", signals.forever().next()));
        tictactoe::run([]);
        return;
    }
    let this_test = thread::current().name().unwrap().to_owned();
    let copy = command(env::current_exe().unwrap()).args(["--exact", &this_test, "--nocapture"]);
    let mut window = Window::open(copy.env("PANIC_ON_SIGUSR1", "1"), SIZE);
    window.wait_for_prompt("");
    window.signal(Signal::USR1);
    assert_eq!(window.finish().code(), Some(101));
    assert_eq!(window.find("a planted fault").0, 0);
}

/// A shell with job control, whose job has made one move and been suspended by Ctrl-Z.
fn suspended(job: &str) -> Window {
    suspended_by(|window| window.send("\x1a"), job)
}

fn suspended_by(stop: impl FnOnce(&mut Window), job: &str) -> Window {
    let shell = command("/bin/sh").arg("-i").env("GAME", GAME).env("PS1", "shell> ");
    let mut window = Window::open(shell, SIZE);
    window.wait_for("shell>");
    window.enter(job, "X goes first.");
    window.enter("5", "X takes 5.");
    stop(&mut window);
    window.wait_for("Stopped");
    assert!(!window.screen().alternate_screen());
    assert_eq!(window.screen().mouse_protocol_mode(), MouseProtocolMode::None);
    // Some shells turn the marks on for their own prompt, so look at what came before it.
    let output = String::from_utf8_lossy(&window.output);
    assert!(output.rsplit_once("X takes 5.").unwrap().1.contains("\x1b[?2004l"));
    window
}

#[test]
fn ctrl_z_suspends_and_fg_resumes_the_same_game() {
    for (job, resume) in
        [("\"$GAME\"", "fg"), ("\"$GAME\"", "bg; wait; fg"), ("/bin/sh -c '\"$GAME\"; true'", "fg")]
    {
        let mut window = suspended(job);
        window.send(&format!("{resume}; exit\r"));
        window.wait_for("X takes 5.");
        window.enter("1", "O takes 1.");
        assert_eq!(window.screen().mouse_protocol_mode(), MouseProtocolMode::PressRelease);
        assert!(window.screen().bracketed_paste());
        window.send("q\r");

        assert!(window.finish().success());
    }
}

#[test]
fn sigtstp_from_outside_gives_the_terminal_back_too() {
    let stop =
        |window: &mut Window| kill_process(tcgetpgrp(&window.pty).unwrap(), Signal::TSTP).unwrap();
    let mut window = suspended_by(stop, "\"$GAME\"");
    window.send("fg; exit\r");
    window.wait_for("X takes 5.");
    window.send("q\r");
    assert!(window.finish().success());
}

#[test]
fn with_no_shell_to_return_to_ctrl_z_only_repaints() {
    let mut window = Window::game("", SIZE);
    window.repaint_after(|window| window.send("\x1a"));
    window.enter("5", "X takes 5.");
}

#[cfg(target_os = "linux")]
#[test]
fn a_signal_that_was_ignored_at_the_start_stays_ignored() {
    let mut window = under_sh("trap '' INT HUP; exec \"$0\"");
    [Signal::INT, Signal::HUP].into_iter().for_each(|signal| window.signal(signal));
    window.enter("5", "X takes 5.");
    window.signal(Signal::TERM);
    assert_eq!(window.finish().signal(), Some(Signal::TERM.as_raw()));
}

#[test]
fn a_suspended_game_can_be_killed() {
    let mut game = None;
    let stop = |window: &mut Window| {
        game = Some(tcgetpgrp(&window.pty).unwrap());
        window.send("\x1a");
    };
    let mut window = suspended_by(stop, "\"$GAME\"");
    // The signal waits until `fg` continues the game. The shell's own `kill` is not used, because
    // bash's continues the job too, and `fg` may then find it gone.
    kill_process(game.unwrap(), Signal::TERM).unwrap();
    window.send("fg; echo status $?\r");
    window.wait_for("status 143");
    assert!(!window.screen().alternate_screen());
}

#[test]
fn after_a_stop_from_outside_the_game_takes_the_terminal_again() {
    let mut window = Window::game("", SIZE);
    window.signal(Signal::STOP);
    // A shell does this when its job stops.
    let mut modes = tcgetattr(&window.pty).unwrap();
    modes.local_modes |= LocalModes::ISIG | LocalModes::ICANON | LocalModes::ECHO;
    tcsetattr(&window.pty, OptionalActions::Now, &modes).unwrap();

    window.repaint_after(|window| window.signal(Signal::CONT));
    assert!(!tcgetattr(&window.pty).unwrap().local_modes.contains(LocalModes::ICANON));
    window.send("\x03");
    assert!(window.finish().success());
}
