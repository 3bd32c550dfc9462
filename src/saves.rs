//! The folder of kept games: one small text file each. No other file touches the disk.

use std::fs::{self, DirBuilder, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime, UNIX_EPOCH};
use std::{env, process};

/// Several times the longest game.
const MAX_FILE_BYTES: u64 = 2_000;
/// The end of a finished game's name, so that a search for an unfinished one need not open it.
const FINISHED: &str = "-finished.txt";

/// Where games are kept. The default is nowhere.
#[derive(Clone, Default)]
pub struct Saves {
    pub folder: Option<PathBuf>,
    /// Whether this run adds to them. Any run may read them.
    pub is_writing: bool,
}

/// A file in the folder. Files are ordered by their time, and then by their name.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct SavedFile {
    changed: SystemTime,
    pub path: PathBuf,
}

impl SavedFile {
    /// How long ago its game was last played.
    pub fn age(&self) -> Duration {
        self.changed.elapsed().unwrap_or_default()
    }

    /// Whether its name says that its game is over.
    pub fn is_named_as_finished(&self) -> bool {
        self.path.to_string_lossy().ends_with(FINISHED)
    }
}

impl Saves {
    /// The user's folder. It is not touched until a game is read or written.
    pub fn from_environment(is_writing: bool) -> Self {
        let absolute =
            |name| env::var_os(name).map(PathBuf::from).filter(|path| path.is_absolute());
        let parent = if cfg!(windows) {
            absolute("LOCALAPPDATA")
        } else {
            absolute("XDG_STATE_HOME").or_else(|| Some(absolute("HOME")?.join(".local/state")))
        };
        // A write beyond `ulimit -f` should fail like any other, and not kill the game.
        #[cfg(unix)]
        if is_writing {
            let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Default::default());
        }
        Self { folder: parent.map(|parent| parent.join("tictactoe")), is_writing }
    }

    /// The files, the last changed first.
    pub fn newest_first(&self) -> io::Result<Vec<SavedFile>> {
        let entries = match self.folder.as_ref().map(fs::read_dir) {
            None => return Ok(Vec::new()),
            Some(Err(error)) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
            Some(entries) => entries?,
        };
        let mut files = Vec::new();
        for entry in entries {
            let entry = entry?;
            if !entry.file_name().to_string_lossy().starts_with('.') {
                let changed = entry.metadata().and_then(|metadata| metadata.modified());
                files
                    .push(SavedFile { changed: changed.unwrap_or(UNIX_EPOCH), path: entry.path() });
            }
        }
        files.sort();
        files.reverse();
        Ok(files)
    }

    /// Keeps a line in place of an `earlier` file, and returns the new file. After an error the
    /// folder holds what it did before, and `earlier` is that file's current name.
    ///
    /// Each state gets a name that no other has. So if another program has carried the same game
    /// on, the earlier file is gone, and this line goes beside that program's and not over it.
    pub fn write(
        &self,
        earlier: Option<&mut PathBuf>,
        line: &str,
        is_over: bool,
    ) -> io::Result<PathBuf> {
        let folder =
            self.folder.as_ref().ok_or_else(|| io::Error::other("no home folder is set"))?;
        let mut builder = DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        builder.recursive(true).create(folder)?;

        let time = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_micros();
        let stem = format!("{time}-{}", process::id());
        let path = folder.join(format!("{stem}.txt"));
        let draft = folder.join(format!(".{}.draft", process::id()));
        let written = write_draft(&draft, line).and_then(|()| put_in_place(&draft, earlier, &path));
        if let Err(error) = written {
            let _ = fs::remove_file(&draft);
            return Err(error);
        }
        let finished = folder.join(format!("{stem}{FINISHED}"));
        Ok(if is_over && fs::rename(&path, &finished).is_ok() { finished } else { path })
    }
}

/// The text of a file, unless it is not a small, plain one.
pub fn read(path: &Path) -> io::Result<String> {
    // To open a named pipe would wait for ever.
    let metadata = fs::metadata(path)?;
    if !metadata.is_file() || metadata.len() > MAX_FILE_BYTES {
        return Err(io::Error::other("it is not a small text file"));
    }
    io::read_to_string(File::open(path)?.take(MAX_FILE_BYTES))
}

/// Makes a file the newest. Its name stays, so another program with the same game still finds it.
pub fn touch(path: &Path) -> io::Result<()> {
    File::options().write(true).open(path)?.set_modified(SystemTime::now())
}

/// Forgets a game, unless its file is gone already.
pub fn remove(path: &Path) -> io::Result<()> {
    match fs::remove_file(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        result => result,
    }
}

fn write_draft(path: &Path, line: &str) -> io::Result<()> {
    let mut file = File::create(path)?;
    file.write_all(format!("{line}\n").as_bytes())?;
    // The file system's clock can lag behind the one that `touch` reads, and so upset the order.
    let _ = file.set_modified(SystemTime::now());
    match file.sync_data() {
        Err(error) if is_unsupported(&error) => Ok(()),
        result => result,
    }
}

/// Each step is one rename, so a kill leaves one file, with the old state or the new.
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

/// Whether a flush failed only because the file system has none, as on a Mac's network share.
fn is_unsupported(error: &io::Error) -> bool {
    #[cfg(unix)]
    if rustix::io::Errno::from_io_error(error) == Some(rustix::io::Errno::NOTSUP) {
        return true;
    }
    matches!(error.kind(), ErrorKind::Unsupported | ErrorKind::InvalidInput)
}

#[cfg(all(test, unix))]
mod tests {
    use itertools::Itertools;
    use rustix::io::Errno;

    use super::*;

    #[test]
    fn only_a_flush_that_does_not_exist_may_fail() {
        for errno in [Errno::NOTSUP, Errno::OPNOTSUPP, Errno::NOSYS, Errno::INVAL] {
            assert!(is_unsupported(&errno.into()), "{errno}");
        }
        assert!(!is_unsupported(&Errno::NOSPC.into()) && !is_unsupported(&Errno::IO.into()));
    }

    #[test]
    fn a_rename_that_fails_leaves_one_entry_and_no_draft() {
        let folder = tempfile::tempdir().unwrap();
        let saves = Saves { folder: Some(folder.path().into()), is_writing: true };
        let names = || fs::read_dir(&folder).unwrap().map(|it| it.unwrap().path()).collect_vec();
        let mut file = saves.write(None, "first", false).unwrap();

        // A path that leads through a file cannot be renamed.
        assert!(saves.write(Some(&mut file.join("inside")), "second", false).is_err());
        assert_eq!(names(), [file.clone()]);

        // A folder can be renamed, but the draft cannot then take its place.
        fs::remove_file(&file).unwrap();
        fs::create_dir(&file).unwrap();
        assert!(saves.write(Some(&mut file), "third", false).is_err());
        assert_eq!(names(), [file]);
    }
}
