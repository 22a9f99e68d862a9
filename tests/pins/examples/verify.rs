//! Checks every pin, and fails through the exit code alone, which any target can report.

fn main() -> std::process::ExitCode {
    u8::from(minefield_pins::first_broken().is_some()).into()
}
