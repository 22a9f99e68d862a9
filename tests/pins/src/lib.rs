//! The boards that seeds must name for good. **No pin may ever change.**
//!
//! This crate is `no_std`, needs no allocator, and uses every macro, so that it runs on every
//! target that CI has, and shows that the macros switch on neither `std` nor `alloc`.

#![no_std]

mod digests;
mod literals;
mod saves;

/// The name of the first pin that does not hold.
pub fn first_broken() -> Option<&'static str> {
    literals::first_broken().or_else(digests::first_broken).or_else(saves::first_broken)
}

/// Oversized boards are errors and never wrap, whatever the width of `usize`.
const _: () = {
    use renamed::{Options, Size};
    let half = 1 << (usize::BITS / 2);
    assert!(Size::new(half, half).is_err() && Size::new(half + 1, half + 1).is_err());
    assert!(
        Size::new(1, Size::MAX_AREA).is_ok()
            && Options::new(1, Size::MAX_AREA + 1).check().is_err()
    );
    assert!(Size::new(200, 200).is_ok() == (usize::BITS > 16));
};

#[test]
fn every_pin_holds() {
    assert_eq!(first_broken(), None);
}

/// Without `alloc`, each range of sizes keeps its notes in another array on the stack.
#[test]
fn proofs_have_room_at_every_size() {
    extern crate std;
    for side in [20, 24, 32, 36, 60, 64, 124, 128, 356, 360, 1020] {
        let (options, buffer) =
            (renamed::Options::new(side, side).mines(0), &mut std::vec![0; side * side]);
        let board = renamed::BoardMut::generate_in(&options, 0, buffer).unwrap();
        assert_eq!(board.clicks(), Ok(renamed::Clicks { bbbv: 1, openings: 1 }));
    }
}
