//! Many boards in one bit per square.

pub mod layout;
pub mod level;
pub mod packed;
