//! Finding a file from the source file that names it.

use std::path::{self, Path, PathBuf};
use std::{env, fs, io};

use proc_macro2::TokenTree;

use crate::tokens::Piece;

/// Resolves a path from the folder of the file that it is written in. Where a user's macro builds
/// the path, its caller is the one who wrote a part of it in another file.
///
/// rust-analyzer does not say which file that is. The result is then the only file of the package
/// that fits, or `None`.
pub fn beside_source(argument: &Piece, name: &str) -> io::Result<Option<PathBuf>> {
    let (mut files, mut tokens) = (Vec::new(), argument.0.clone());
    while let Some(token) = tokens.pop() {
        match token {
            TokenTree::Group(group) => tokens.extend(group.stream()),
            token => files.extend(token.span().unwrap().local_file()),
        }
    }
    // The first token, which is found last, is the macro's own.
    match files.iter().find(|&file| Some(file) != files.last()).or(files.last()) {
        Some(source) => path::absolute(source.with_file_name("").join(name)).map(Some),
        None if Path::new(name).is_absolute() => Ok(Some(name.into())),
        None => Ok(only_fitting_file(name)),
    }
}

fn only_fitting_file(name: &str) -> Option<PathBuf> {
    let (mut folders, mut found) = (vec![PathBuf::from(env::var_os("CARGO_MANIFEST_DIR")?)], None);
    while let Some(folder) = folders.pop() {
        let mut has_source = false;
        for entry in fs::read_dir(&folder).into_iter().flatten().flatten() {
            let path = entry.path();
            has_source |= path.extension().is_some_and(|extension| extension == "rs");
            let is_hidden = entry.file_name().as_encoded_bytes().starts_with(b".");
            // Cargo marks the folders that it builds in.
            if entry.file_type().ok()?.is_dir() && !is_hidden && !path.join("CACHEDIR.TAG").exists()
            {
                folders.push(path);
            }
        }
        if has_source
            && let Ok(file) = folder.join(name).canonicalize()
            && *found.get_or_insert(file.clone()) != file
        {
            return None;
        }
    }
    found
}
