//! What every program here needs: a way to end the emulator with an exit code.

#![no_std]

// It holds the critical section that printing takes.
use cortex_m as _;
use cortex_m_semihosting::debug;

/// Ends the run.
pub fn exit(succeeded: bool) -> ! {
    loop {
        debug::exit(if succeeded { debug::EXIT_SUCCESS } else { debug::EXIT_FAILURE });
    }
}

/// It prints nothing, which keeps formatting code out of flash.
#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    exit(false)
}
