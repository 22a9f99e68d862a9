//! Headers for C and C++, whose tables can stay in an AVR's flash.

use alloc::format;
use std::io::{self, Write};

use super::code::Contents;
use crate::clues::mine_bits;
use crate::format::record::Record;

/// A file that includes the header need not use all of it.
const MAY_BE_UNUSED: &str = "#ifdef __GNUC__\n__attribute__((unused))\n#endif";

/// The pieces below write `$n` for the name, and `$N` for it in capitals.
const PLAIN_CHOICE: &str = "
/* On AVR, tables are copied to RAM. To leave them in flash, define $N_IN_FLASH before including
   this, and use the functions at the end. The tables then have other names, as C cannot index them. */
#if defined(__AVR__) && defined($N_IN_FLASH)";

const PACKED_CHOICE: &str = "
/* A bit for each square, from the lowest bit up. Use the functions at the end. */
#ifdef __AVR__";

const MEMORY: &str = "
#include <avr/pgmspace.h>
#define $N_TABLE(name) name##_in_flash
#if FLASHEND > 0xFFFF
/* A pointer reaches only the first 64 KB, which other data may need. */
#define $N_MEMORY __attribute__((section(\".progmemx.data\")))
#define $N_READ(width, name, at) pgm_read_##width##_far(pgm_get_far_address($N_TABLE(name)) \\
    + (unsigned)((const char *)&$N_TABLE(name)at - (const char *)$N_TABLE(name)))
#else
#define $N_MEMORY PROGMEM
#define $N_READ(width, name, at) pgm_read_##width(&$N_TABLE(name)at)
#endif
#else
#define $N_TABLE(name) name
#define $N_MEMORY
#define $N_READ(width, name, at) (name at)
#endif
";

const PACKED_SQUARE: &str = "    unsigned long r, c, at;
    signed char clue = 0;
    for (r = row - (row > 0); r <= row + 1 && r < $N_ROWS; r++) {
        for (c = col - (col > 0); c <= col + 1 && c < $N_COLS; c++) {
            at = r * $N_COLS + c;
            if ($N_READ(byte, $n_bits, [index][at / 8]) >> at % 8 & 1) {
                if (r == row && c == col) return -1;
                clue++;
            }
        }
    }
    return clue;";

fn fill(out: &mut dyn Write, contents: &Contents<'_>, text: &str) -> io::Result<()> {
    let upper = contents.name.to_ascii_uppercase();
    out.write_all(text.replace("$N", &upper).replace("$n", &contents.name).as_bytes())
}

pub(super) fn head(out: &mut dyn Write, contents: &Contents<'_>) -> io::Result<()> {
    let (&Contents { count, size, is_packed, .. }, legend) = (contents, contents.legend());
    let mut put = |text: &str| fill(out, contents, text);
    put(&format!("/* {legend} */\n#ifndef $N_MINEFIELD_H\n#define $N_MINEFIELD_H\n\n"))?;
    put(&format!("#define $N_ROWS {}\n#define $N_COLS {}\n", size.rows, size.cols))?;
    if count > 1 || is_packed {
        put(&format!("#define $N_COUNT {count}\n"))?;
    }
    if let [(row, col)] = contents.starts[..] {
        put(&format!("#define $N_START_ROW {row}\n#define $N_START_COL {col}\n"))?;
    }
    put(if is_packed { PACKED_CHOICE } else { PLAIN_CHOICE })?;
    put(MEMORY)?;
    if contents.starts.len() > 1 {
        put(&format!(
            "\n{MAY_BE_UNUSED}\nstatic const unsigned long $N_TABLE($n_starts)[$N_COUNT][2] $N_MEMORY = {{\n"
        ))?;
        for (row, col) in &contents.starts {
            put(&format!("    {{{row}, {col}}},\n"))?;
        }
        put("};\n")?;
    }
    let table = match (is_packed, count) {
        (true, _) => {
            format!("unsigned char $N_TABLE($n_bits)[$N_COUNT][{}]", size.area().div_ceil(8))
        }
        (false, 1) => "signed char $N_TABLE($n)[$N_ROWS][$N_COLS]".into(),
        (false, _) => "signed char $N_TABLE($n)[$N_COUNT][$N_ROWS][$N_COLS]".into(),
    };
    put(&format!("\n{MAY_BE_UNUSED}\nstatic const {table} $N_MEMORY = {{\n"))?;
    Ok(())
}

pub(super) fn packed_board(out: &mut dyn Write, record: &Record) -> io::Result<()> {
    for (at, eight) in record.board.as_slice().chunks(8).enumerate() {
        let before = if at == 0 {
            "    {"
        } else if at % 16 == 0 {
            ",\n     "
        } else {
            ", "
        };
        write!(out, "{before}0x{:02x}", mine_bits(eight))?;
    }
    out.write_all(b"},\n")
}

pub(super) fn tail(out: &mut dyn Write, contents: &Contents<'_>) -> io::Result<()> {
    let mut put = |text: &str| fill(out, contents, text);
    put("};\n")?;
    let square = match (contents.is_packed, contents.count) {
        (true, _) => PACKED_SQUARE,
        (false, 1) => {
            "    (void)$n_index;\n    return (signed char)$N_READ(byte, $n, [$n_row][$n_col]);"
        }
        (false, _) => "    return (signed char)$N_READ(byte, $n, [$n_index][$n_row][$n_col]);",
    };
    // Arguments carry the name, so that none of them can hide the table.
    let arguments = if contents.is_packed {
        "unsigned long index, unsigned long row, unsigned long col"
    } else {
        "unsigned long $n_index, unsigned long $n_row, unsigned long $n_col"
    };
    put(&format!(
        "\n{MAY_BE_UNUSED}\nstatic signed char $n_square_at({arguments}) {{\n{square}\n}}\n"
    ))?;
    for (at, side) in ["row", "col"].into_iter().enumerate() {
        let body = match contents.starts.len() {
            0 => break,
            1 => format!("(void)index;\n    return $N_START_{};", side.to_ascii_uppercase()),
            _ => format!("return $N_READ(dword, $n_starts, [index][{at}]);"),
        };
        put(&format!(
            "\n{MAY_BE_UNUSED}\nstatic unsigned long $n_start_{side}_of(unsigned long index) {{\n    {body}\n}}\n"
        ))?;
    }
    put("\n#endif\n")
}
