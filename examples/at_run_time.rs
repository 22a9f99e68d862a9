//! Boards made at run time, with no allocator: `cargo run --example at_run_time -- SEED`.

use const_minefield::{BoardMut, Options};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let seed = std::env::args().nth(1).map_or(Ok(42), |seed| seed.parse())?;
    let mut buffer = [0; 16 * 30];
    for options in [Options::BEGINNER, Options::INTERMEDIATE, Options::EXPERT] {
        println!("{}\n", BoardMut::generate_in(&options, seed, &mut buffer)?);
    }
    Ok(())
}
