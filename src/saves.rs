//! The folder of kept games: one small text file each. No other file touches the disk.

use std::cmp::Reverse;
use std::fs::{self, DirBuilder, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};
use std::{env, process};

/// Several times the longest game.
const MAX_FILE_BYTES: u64 = 2_000;
/// The end of a finished game's name, so that a search for an unfinished one need not open it.
const FINISHED: &str = "-finished.txt";

/// Where games are kept. The default is nowhere.
#[derive(Clone, Default)]
pub struct Saves {
    folder: Option<PathBuf>,
    /// Whether this run adds to them. Any run may read them.
    pub is_writing: bool,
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
    pub fn newest_first(&self, with_finished: bool) -> io::Result<Vec<PathBuf>> {
        let entries = match self.folder.as_ref().map(fs::read_dir) {
            None => return Ok(Vec::new()),
            Some(Err(error)) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
            Some(entries) => entries?,
        };
        let mut files = Vec::new();
        for entry in entries {
            let entry = entry?;
            let name = entry.file_name().to_string_lossy().into_owned();
            if !name.starts_with('.') && (with_finished || !name.ends_with(FINISHED)) {
                let changed = entry.metadata().and_then(|metadata| metadata.modified()).ok();
                files.push((Reverse((changed, name)), entry.path()));
            }
        }
        files.sort();
        Ok(files.into_iter().map(|(_, path)| path).collect())
    }

    /// Keeps a line in place of an `earlier` file, and returns the new file.
    ///
    /// Each state gets a name that no other has. So if another program has carried the same game
    /// on, the earlier file is gone, and this line goes beside that program's and not over it.
    pub fn write(&self, earlier: Option<&Path>, line: &str, is_over: bool) -> io::Result<PathBuf> {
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
        if let Err(error) = write_to_disk(&draft, line) {
            let _ = fs::remove_file(&draft);
            return Err(error);
        }
        // Each step is one rename, so a kill leaves one file, with the old state or the new.
        if let Some(earlier) = earlier {
            let _ = fs::rename(earlier, &path);
        }
        fs::rename(&draft, &path)?;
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

/// Forgets a game. If that fails, nothing is lost.
pub fn remove(path: &Path) {
    let _ = fs::remove_file(path);
}

fn write_to_disk(path: &Path, line: &str) -> io::Result<()> {
    let mut file = File::create(path)?;
    file.write_all(format!("{line}\n").as_bytes())?;
    file.sync_data()
}
