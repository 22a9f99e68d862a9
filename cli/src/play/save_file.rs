//! The file of `--save`.

use std::fs::{self, File};
use std::io::{ErrorKind, Read, Seek, Write};
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result, ensure};
use const_minefield::{GameBuf, Size, Square, State};
use fs4::fs_std::FileExt;
use same_file::Handle;
use tempfile::NamedTempFile;

use super::dealer::drawing;
use super::round::Round;
use super::signals::Signals;

/// More than any save takes.
const LONGEST: u64 = Size::MAX_AREA as u64 / 2;
/// A disk writes this much whole or not at all.
const SECTOR: usize = 512;

pub struct SaveFile {
    /// Without one, nothing is saved.
    path: Option<PathBuf>,
    /// The file, which is locked for as long as it is open, and the save that it holds.
    held: Option<(Handle, Vec<u8>)>,
    signals: Signals,
}

impl SaveFile {
    pub fn open(path: Option<&Path>, signals: Signals) -> Result<Self> {
        // A link keeps pointing at the save.
        let path = path
            .map(|path| fs::canonicalize(path).or_else(|_| path::absolute(path)))
            .transpose()?;
        let mut file = Self { path: path.clone(), held: None, signals };
        if let Some(path) = path {
            file.claim(&path)
                .with_context(|| format!("cannot use {} as a save", path.display()))?;
        }
        Ok(file)
    }

    /// The saved game, unless it is over or its mines were never laid.
    pub fn unfinished(&self) -> Option<Round> {
        let game = GameBuf::from_save(&self.held.as_ref()?.1).ok()?;
        let is_begun = game.mine_count() > 0
            || game.squares().any(|(_, square)| matches!(square, Square::Open(_)));
        (is_begun && game.state() == State::Playing).then(|| {
            let macro_call = drawing(&game.board());
            Round::laid(game, None, macro_call)
        })
    }

    /// Makes the file if there is none yet, so that another game finds it in use.
    pub fn reserve(&mut self, game: &GameBuf) -> Result<()> {
        if self.held.is_none() { self.keep(game) } else { Ok(()) }
    }

    pub fn keep(&mut self, game: &GameBuf) -> Result<()> {
        let Some(path) = self.path.clone() else { return Ok(()) };
        self.replace(&path, game).with_context(|| format!("cannot save to {}", path.display()))
    }

    /// Puts the whole new save in place at once: by one small write, or else by a rename.
    fn replace(&mut self, path: &Path, game: &GameBuf) -> Result<()> {
        self.claim(path)?;
        let (mut bytes, _signals) = (vec![0; game.size().save_len()], self.signals.hold());
        game.save(&mut bytes)?;
        if let Some((handle, old)) = &mut self.held
            && old.len() == bytes.len()
            && old.len() <= SECTOR
        {
            *old = bytes;
            handle.as_file_mut().rewind()?;
            handle.as_file_mut().write_all(old)?;
            return Ok(handle.as_file().sync_all()?);
        }
        let mut new = NamedTempFile::new_in(path.parent().context("it is not a file")?)?;
        new.write_all(&bytes)?;
        new.as_file().sync_all()?;
        lock(new.as_file())?;
        let file = match &self.held {
            Some((old, _)) => {
                new.as_file().set_permissions(old.as_file().metadata()?.permissions())?;
                new.persist(path)?
            }
            None => new.persist_noclobber(path)?,
        };
        self.held = Some((Handle::from_file(file)?, bytes));
        Ok(())
    }

    /// Fails if the file is there, and is anything but a save that this game may change.
    fn claim(&mut self, path: &Path) -> Result<()> {
        let metadata = match fs::symlink_metadata(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => {
                ensure!(path.parent().is_some_and(Path::is_dir), "its folder does not exist");
                self.held = None;
                return Ok(());
            }
            metadata => metadata?,
        };
        ensure!(metadata.is_file(), "it is not a plain file");
        ensure!(!metadata.permissions().readonly(), "it is read-only");
        let found = Handle::from_file(File::options().read(true).write(true).open(path)?)?;
        let (mut handle, known) = match self.held.take() {
            Some((handle, bytes)) if handle == found => (handle, bytes),
            _ => {
                lock(found.as_file())?;
                // The other game may have put a new file in its place just now.
                ensure!(found == Handle::from_path(path)?, IN_USE);
                (found, Vec::new())
            }
        };
        let mut bytes = Vec::new();
        handle.as_file_mut().rewind()?;
        handle.as_file_mut().take(LONGEST).read_to_end(&mut bytes)?;
        if bytes != known || bytes.is_empty() {
            let len = GameBuf::from_save(&bytes)?.size().save_len();
            ensure!(len == bytes.len(), "it holds more than a save");
        }
        self.held = Some((handle, bytes));
        Ok(())
    }
}

const IN_USE: &str = "another game is using it";

/// The system lets go of the lock however the program ends.
fn lock(file: &File) -> Result<()> {
    ensure!(file.try_lock_exclusive()?, IN_USE);
    Ok(())
}
