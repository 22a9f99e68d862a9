//! The file of `--save`.

use std::fs::{self, File};
use std::io::{ErrorKind, Read, Write};
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result, ensure};
use const_minefield::{GameBuf, Size, Square, State};
use tempfile::NamedTempFile;

use super::dealer::drawing;
use super::round::Round;

/// More than any save takes.
const LONGEST: u64 = Size::MAX_AREA as u64 / 2;

/// Without a path, it does nothing.
#[derive(Default)]
pub struct SaveFile {
    path: Option<PathBuf>,
    /// The save that the file was last seen to hold.
    bytes: Option<Vec<u8>>,
}

impl SaveFile {
    pub fn open(path: Option<&Path>) -> Result<Self> {
        let Some(path) = path else { return Ok(Self::default()) };
        // A link keeps pointing at the save.
        let path = fs::canonicalize(path).or_else(|_| path::absolute(path))?;
        let mut file = Self { path: Some(path.clone()), bytes: None };
        file.reread(&path).with_context(|| format!("cannot use {} as a save", path.display()))?;
        Ok(file)
    }

    /// The saved game, unless it is over or its mines were never laid.
    pub fn unfinished(&self) -> Option<Round> {
        let game = GameBuf::from_save(self.bytes.as_ref()?).ok()?;
        let is_begun = game.mine_count() > 0
            || game.squares().any(|(_, square)| matches!(square, Square::Open(_)));
        (is_begun && game.state() == State::Playing).then(|| {
            let macro_call = drawing(&game.board());
            Round::laid(game, None, macro_call)
        })
    }

    pub fn keep(&mut self, game: &GameBuf) -> Result<()> {
        let Some(path) = self.path.clone() else { return Ok(()) };
        self.replace(&path, game).with_context(|| format!("cannot save to {}", path.display()))
    }

    /// A rename puts the whole new save in place at once.
    fn replace(&mut self, path: &Path, game: &GameBuf) -> Result<()> {
        self.reread(path)?;
        let mut bytes = vec![0; game.size().save_len()];
        let mut file = NamedTempFile::new_in(path.parent().context("it is not a file")?)?;
        file.write_all(game.save(&mut bytes)?)?;
        file.as_file().sync_all()?;
        if self.bytes.is_some() { file.persist(path) } else { file.persist_noclobber(path) }?;
        self.bytes = Some(bytes);
        Ok(())
    }

    /// Fails if the file is there and is anything but a save.
    fn reread(&mut self, path: &Path) -> Result<()> {
        let metadata = match fs::symlink_metadata(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => {
                ensure!(path.parent().is_some_and(Path::is_dir), "its folder does not exist");
                self.bytes = None;
                return Ok(());
            }
            metadata => metadata?,
        };
        ensure!(metadata.is_file(), "it is not a plain file");
        let mut bytes = Vec::new();
        File::open(path)?.take(LONGEST).read_to_end(&mut bytes)?;
        if self.bytes.as_ref() != Some(&bytes) {
            let len = GameBuf::from_save(&bytes)?.size().save_len();
            ensure!(len == bytes.len(), "it holds more than a save");
        }
        self.bytes = Some(bytes);
        Ok(())
    }
}
