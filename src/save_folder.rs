//! The folder of saved games, with one small text file for each. No other module touches the disk.
//!
//! Copying the folder gives every file a new modification time, so the order of the games cannot
//! rely on that time. The time of a game's last move is in its file's name, and the time when it
//! was last open is in the file [`LAST_OPEN_LIST`].
//!
//! A name is `TIME-PROCESS.txt`. Before the `.txt`, a retry that began at move 31 has `-retry-31`,
//! or `-postgame-retry-31` if the game that it retries was finished. After that, a game or a retry
//! that is over has `-finished`.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::fs::{self, DirBuilder, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime, UNIX_EPOCH};
use std::{env, iter, process};

use itertools::Itertools;

use crate::games::rounds::Retry;

/// The largest file that is read. The longest possible game needs about 300 bytes.
const MAX_FILE_BYTES: u64 = 2_000;
/// How the name of a finished game's file ends. A search for an unfinished game skips such a file
/// without opening it.
const FINISHED: &str = "-finished.txt";
/// The name of the file that says when games were last open. Each line has a time and a file name.
/// A game needs a line only if it was still open after another game's last move.
const LAST_OPEN_LIST: &str = ".left";
/// The most lines in that file. This many fit in [`MAX_FILE_BYTES`].
const MOST_IN_LAST_OPEN_LIST: usize = 20;

/// A time this far ahead of the clock was not written by this program. If it counted, every later
/// game would need a still larger number in its name, and the numbers would run out.
const A_CENTURY: Duration = Duration::from_secs(100 * 365 * 24 * 60 * 60);

/// Microseconds since 1970.
type Time = u128;

/// Where games are saved. The default value has no folder, and saves nothing.
#[derive(Clone, Default)]
pub struct SaveFolder {
    pub path: Option<PathBuf>,
    /// Whether this run of the program may write games. Every run may read them.
    pub is_writing: bool,
}

/// A file in the folder, which has not been read yet. Files sort by the time of their last move,
/// and then by their name.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct SavedFile {
    last_move: Time,
    pub path: PathBuf,
    /// When its game was last on the board.
    pub last_open: Time,
}

impl SavedFile {
    /// How long ago its last move was made.
    pub fn age(&self) -> Duration {
        // The time in a name can be later than the clock: see `next_time`.
        let last_move = self.last_move.min(modified(&self.path));
        Duration::from_micros(time_of(SystemTime::now()).saturating_sub(last_move) as u64)
    }

    /// Whether its name says that its game is over.
    pub fn is_named_as_finished(&self) -> bool {
        self.path.to_string_lossy().ends_with(FINISHED)
    }

    /// The retry that its name describes, if any. Only a name that starts with a time counts, so
    /// `my-best-retry-3.txt` describes none.
    pub fn retry(&self) -> Option<Retry> {
        let name = name_of(&self.path);
        let parts = name.split(['-', '.']).collect_vec();
        let (time, number, is_of_a_finished_game) = match parts[..] {
            [time, _process, "retry", number, ..] => (time, number, false),
            [time, _process, "postgame", "retry", number, ..] => (time, number, true),
            _ => return None,
        };
        let start = number.parse::<usize>().ok()?.checked_sub(1)?;
        time_in(time).is_some().then_some(Retry { start, is_of_a_finished_game })
    }
}

impl SaveFolder {
    /// The user's folder. It is not touched until a game is read or written.
    pub fn from_environment(is_writing: bool) -> Self {
        let absolute =
            |name| env::var_os(name).map(PathBuf::from).filter(|path| path.is_absolute());
        let parent = if cfg!(windows) {
            absolute("LOCALAPPDATA")
        } else {
            absolute("XDG_STATE_HOME").or_else(|| Some(absolute("HOME")?.join(".local/state")))
        };
        // Writing more than `ulimit -f` allows would kill the program with a signal. With the
        // signal caught, it is an ordinary error.
        #[cfg(unix)]
        if is_writing {
            let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Default::default());
        }
        Self { path: parent.map(|parent| parent.join("tictactoe")), is_writing }
    }

    /// The files of the games, with the most recently played first.
    pub fn newest_first(&self) -> io::Result<Vec<SavedFile>> {
        let Some(folder) = &self.path else { return Ok(Vec::new()) };
        let entries = match fs::read_dir(folder) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
            entries => entries?,
        };
        let last_open_list = read(&folder.join(LAST_OPEN_LIST)).unwrap_or_default();
        let lines = last_open_list.lines().filter_map(|line| line.split_once(' '));
        let last_open_times: HashMap<&str, Time> =
            lines.filter_map(|(time, name)| Some((name, time_in(time)?))).collect();

        let mut files = Vec::new();
        for entry in entries {
            let path = entry?.path();
            let name = name_of(&path);
            if !name.starts_with('.') {
                let last_move = time_in(&name).unwrap_or_else(|| modified(&path));
                let last_open = last_open_times
                    .get(name.as_str())
                    .map_or(last_move, |&last_open| last_open.max(last_move));
                files.push(SavedFile { last_move, path, last_open });
            }
        }
        files.sort();
        files.reverse();
        Ok(files)
    }

    /// Records that this file's game is the one that was open last.
    pub fn mark_as_last_open(&self, path: &Path) -> io::Result<()> {
        let mut files = self.newest_first()?;
        files.sort_by_key(|file| Reverse(file.last_open));
        if files.first().is_some_and(|file| file.path == path) {
            return Ok(());
        }
        let others =
            files.iter().filter(|file| file.last_open > file.last_move && file.path != path);
        let lines = iter::once((next_time(&files), path))
            .chain(others.map(|file| (file.last_open, file.path.as_path())))
            .map(|(time, path)| format!("{time} {}\n", name_of(path)));
        let text = lines.take(MOST_IN_LAST_OPEN_LIST).join("");
        write_whole(&path.with_file_name(LAST_OPEN_LIST), &text, None)
    }

    /// Saves a line in place of the `earlier` file, and returns the path of the new file. After an
    /// error the folder holds the same games as before, and `earlier` is that file's current name.
    ///
    /// Every save uses a new name. So if another program has continued the same game, the earlier
    /// file is gone, and this line is saved beside that program's file instead of over it.
    pub fn write(
        &self,
        earlier: Option<&mut PathBuf>,
        line: &str,
        retry: Option<Retry>,
        is_over: bool,
    ) -> io::Result<PathBuf> {
        let folder = self.path.as_ref().ok_or_else(|| io::Error::other("no home folder is set"))?;
        let mut builder = DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        builder.recursive(true).create(folder)?;

        let time = next_time(&self.newest_first().unwrap_or_default());
        let mut stem = format!("{time}-{}", process::id());
        if let Some(retry) = retry {
            let kind = if retry.is_of_a_finished_game { "postgame-retry" } else { "retry" };
            stem += &format!("-{kind}-{}", retry.start + 1);
        }
        let path = folder.join(format!("{stem}.txt"));
        write_whole(&path, &format!("{line}\n"), earlier)?;
        let finished = folder.join(format!("{stem}{FINISHED}"));
        Ok(if is_over && fs::rename(&path, &finished).is_ok() { finished } else { path })
    }
}

/// Reads a file. Anything but a small, regular file is an error.
pub fn read(path: &Path) -> io::Result<String> {
    // Opening a named pipe would wait for ever, so the kind of file is checked first.
    let metadata = fs::metadata(path)?;
    if !metadata.is_file() || metadata.len() > MAX_FILE_BYTES {
        return Err(io::Error::other("it is not a small text file"));
    }
    io::read_to_string(File::open(path)?.take(MAX_FILE_BYTES))
}

/// Deletes a game's file. It is no error if the file is gone already.
pub fn remove(path: &Path) -> io::Result<()> {
    match fs::remove_file(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        result => result,
    }
}

/// A file's name, without its folder.
pub fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// The time to give to the next save. That is now, unless the clock has been put back: then it is
/// just after the latest time among these files.
fn next_time(files: &[SavedFile]) -> Time {
    files.iter().map(|file| file.last_open + 1).fold(time_of(SystemTime::now()), Ord::max)
}

/// The time at the start of a name, if this program could have written it. Every time since 2001
/// has at least 16 digits.
fn time_in(name: &str) -> Option<Time> {
    name.split('-').next().filter(|digits| digits.len() >= 16)?.parse().ok().filter(is_believable)
}

fn is_believable(time: &Time) -> bool {
    *time < time_of(SystemTime::now()) + A_CENTURY.as_micros()
}

fn modified(path: &Path) -> Time {
    let moment = fs::metadata(path).and_then(|metadata| metadata.modified());
    moment.ok().map(time_of).filter(is_believable).unwrap_or(0)
}

fn time_of(moment: SystemTime) -> Time {
    moment.duration_since(UNIX_EPOCH).unwrap_or_default().as_micros()
}

/// Writes a draft and then renames it, so that a failure never leaves half a file. The new file
/// takes the place of an `earlier` one that has another name.
fn write_whole(path: &Path, text: &str, earlier: Option<&mut PathBuf>) -> io::Result<()> {
    let draft = path.with_file_name(format!(".{}.draft", process::id()));
    let result = write_draft(&draft, text).and_then(|()| put_in_place(&draft, earlier, path));
    if result.is_err() {
        let _ = fs::remove_file(&draft);
    }
    result
}

fn write_draft(path: &Path, text: &str) -> io::Result<()> {
    let mut file = File::create(path)?;
    file.write_all(text.as_bytes())?;
    file.sync_data().or_else(forgive_a_missing_flush)
}

/// Renames the earlier file to `path`, and then the draft over it. If the program is killed between
/// the two steps, there is still exactly one file, with the old game in it.
fn put_in_place(draft: &Path, earlier: Option<&mut PathBuf>, path: &Path) -> io::Result<()> {
    if let Some(earlier) = earlier {
        match fs::rename(&earlier, path) {
            Ok(()) => *earlier = path.to_owned(),
            Err(error) if error.kind() == ErrorKind::NotFound => {}
            Err(error) => return Err(error),
        }
    }
    fs::rename(draft, path)
}

/// A flush makes the system write a file to the disk. Some file systems, such as network shares,
/// cannot do that, and say so with one of these errors. After any other error the draft may be
/// empty, so it must not replace a good file.
fn forgive_a_missing_flush(error: io::Error) -> io::Result<()> {
    #[cfg(unix)]
    let codes = {
        use rustix::io::Errno;
        [Errno::INVAL, Errno::NOTSUP, Errno::OPNOTSUPP, Errno::NOSYS, Errno::NOTTY]
            .map(Errno::raw_os_error)
    };
    // Windows calls these ERROR_INVALID_FUNCTION and ERROR_NOT_SUPPORTED.
    #[cfg(not(unix))]
    let codes = [1, 50];
    if error.raw_os_error().is_some_and(|code| codes.contains(&code)) { Ok(()) } else { Err(error) }
}

#[cfg(all(test, unix))]
mod tests {
    use rustix::io::Errno;

    use super::*;

    #[test]
    fn every_failed_flush_stops_a_save_unless_the_file_system_has_no_flush() {
        let no_flush = [Errno::INVAL, Errno::NOTSUP, Errno::OPNOTSUPP, Errno::NOSYS, Errno::NOTTY];
        for errno in (1..150).map(Errno::from_raw_os_error) {
            let is_forgiven = forgive_a_missing_flush(errno.into()).is_ok();
            assert_eq!(is_forgiven, no_flush.contains(&errno), "{errno}");
        }
    }

    #[test]
    fn a_rename_that_fails_leaves_one_entry_and_no_draft() {
        let folder = tempfile::tempdir().unwrap();
        let save_folder = SaveFolder { path: Some(folder.path().into()), is_writing: true };
        let names = || fs::read_dir(&folder).unwrap().map(|it| it.unwrap().path()).collect_vec();
        let mut file = save_folder.write(None, "first", None, false).unwrap();

        // A path that leads through a file cannot be renamed.
        assert!(save_folder.write(Some(&mut file.join("inside")), "second", None, false).is_err());
        assert_eq!(names(), [file.clone()]);

        // A folder can be renamed, but the draft cannot then take its place.
        fs::remove_file(&file).unwrap();
        fs::create_dir(&file).unwrap();
        assert!(save_folder.write(Some(&mut file), "third", None, false).is_err());
        assert_eq!(names(), [file]);
    }
}
