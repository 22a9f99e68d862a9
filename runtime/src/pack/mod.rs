//! Many boards in one bit per square.

pub mod level;
pub mod packed;
