use const_minefield::minefield;

const SIDE: usize = 5;
const SEED: u64 = 1;
const OWED: i32 = -1;

minefield! { static TOO_MANY = (SIDE, SIDE, 1, start = (2, 2), mines = 17); }
minefield! { static TOO_LARGE = (SIDE * 1000, 5000, 1); }
minefield! { static NEGATIVE = (9, 9, 1, mines = OWED); }
minefield! { static OFF_BOARD = (9, 9, SEED, safe = (0, 9)); }
minefield! { static CONFLICT = (SIDE, SIDE, 1, mines = 1, density = 1/2); }
minefield! { static EMPTY = (0, SIDE, 1); }

minefield! { const BYTE: u8 = 200; static OVERFLOW = (20, 20, 1, mines = BYTE + 100); }

fn main() {}
