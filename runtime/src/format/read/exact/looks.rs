//! What the formats look like, so that none is taken for a title.

use crate::format::read::lines::{Line, number};

/// A game ID of Simon Tatham's Mines, cut into its parts.
pub struct GameId<'a> {
    pub rows_and_cols: (usize, usize),
    /// The rest, from the `:` or the `#` on.
    pub description: &'a str,
}

impl<'a> GameId<'a> {
    /// Takes `WxH` or one number for both, any other settings, and then a `:` or a `#`.
    #[inline]
    pub fn split(text: &'a str) -> Option<Self> {
        let is_url = !text.starts_with(|first: char| first.is_ascii_digit());
        let id = if is_url {
            text.split_once('#').filter(|(address, _)| address.contains('/'))?.1
        } else {
            text
        };
        let (settings, description) =
            id.split_at(id.bytes().position(|byte| !byte.is_ascii_alphanumeric())?);
        let leading_number =
            |text: &str| number(&text[..text.bytes().take_while(u8::is_ascii_digit).count()]);
        let cols = leading_number(settings)?;
        let rows =
            settings.split_once(['x', 'X']).map_or(Some(cols), |(_, rest)| leading_number(rest))?;
        let is_id = description.len() > 1
            && matches!(description.as_bytes(), [b':' | b'#', ..] | [b'%', b'3', b'A' | b'a', ..]);
        is_id.then_some(Self { rows_and_cols: (rows, cols), description })
    }

    /// Whether a line holds one. Among other words, it must not be a time of day or prose.
    #[inline]
    pub fn is_on(line: Line<'_>) -> bool {
        let is_plain = |id: GameId<'_>| {
            let mut bytes = id.description.bytes().skip(1);
            bytes.clone().any(|byte| !byte.is_ascii_digit() && byte != b':')
                && bytes.all(|byte| byte.is_ascii_hexdigit() || b",muMU".contains(&byte))
        };
        let text = line.trimmed();
        if !text.contains(' ') {
            return GameId::split(text).is_some();
        }
        text.split(' ').filter_map(|word| GameId::split(word.trim_matches('"'))).any(is_plain)
    }
}

/// The value of a parameter of a share link.
#[inline]
pub fn parameter<'a>(link: &'a str, name: &str) -> Option<&'a str> {
    let (mut rest, marks) = (link, ['?', '&', '#']);
    // A search for one character at a time is quick, however long a value is.
    while let Some((before, after)) = rest.split_once('=') {
        let key = before.rsplit(marks).next()?.trim_start_matches("amp;");
        if key.eq_ignore_ascii_case(name) {
            return after.split('&').next()?.split('#').next();
        }
        rest = after;
    }
    None
}

#[inline]
pub fn has_link(line: Line<'_>) -> bool {
    line.text.contains('=')
        && ["b", "m"].iter().any(|name| parameter(line.trimmed(), name).is_some())
}

/// The kind of puzzle that a puzz.link address names, and what follows it.
#[inline]
pub fn address(line: Line<'_>) -> Option<(&str, &str)> {
    line.text.contains('/').then_some(())?;
    line.trimmed().split(['?', '&']).enumerate().find_map(|(index, query)| {
        let (name, rest) = query.split([' ', ')', '>', '#']).next()?.split_once('/')?;
        let genre = name.rsplit_once('_').map_or(name, |(genre, _)| genre);
        let has_size = rest.split('/').filter_map(number).nth(1).is_some();
        (genre.eq_ignore_ascii_case("mines")
            || index > 0 && (has_size || genre.starts_with("pzprv")))
        .then_some((genre, rest))
    })
}

/// Whether a text starts as JSON does. A title may start with a bracket too.
#[inline]
pub fn opens_json(text: &str) -> bool {
    let mut letters = text.trim_start_matches(['\u{FEFF}', ' ', '\t']).chars();
    match letters.next() {
        Some('{') => true,
        Some('[') => {
            letters.find(|letter| !letter.is_whitespace()).is_none_or(|next| "[{]".contains(next))
        }
        _ => false,
    }
}

/// Whether a line holds any of these, even among other words.
#[inline]
pub fn is_exact(line: Line<'_>) -> bool {
    let has_json = opens_json(line.text) || line.text.contains("{\"") || line.text.contains("[[");
    has_json || has_link(line) || GameId::is_on(line) || address(line).is_some()
}
