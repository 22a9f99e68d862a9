//! Timing, and scratch crates to time builds in.

use std::hint::black_box;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;
use std::{fmt, fs};

/// A time in seconds, which prints in a fitting unit.
#[derive(Clone, Copy)]
pub struct Seconds(pub f64);

impl fmt::Display for Seconds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0 == 0.0 {
            return f.write_str("0");
        }
        let units = [(1.0, "s"), (1e-3, "ms"), (1e-6, "µs")];
        let (scale, unit) =
            units.into_iter().find(|&(scale, _)| self.0.abs() >= scale).unwrap_or((1e-9, "ns"));
        let value = self.0 / scale;
        write!(f, "{value:.*} {unit}", usize::from(value < 100.0) + usize::from(value < 10.0))
    }
}

/// The mean time of a job over seeds that never repeat, in the median of five runs of 0.1 s or more.
pub fn time<T>(mut job: impl FnMut(u64) -> T) -> Seconds {
    let (mut seeds, mut count) = (0.., 1);
    let mut run = |count: usize| {
        let start = Instant::now();
        for seed in seeds.by_ref().take(count) {
            black_box(&job(seed));
        }
        start.elapsed().as_secs_f64()
    };
    while run(count) < 0.1 {
        count *= 2;
    }
    Seconds(median([(); 5].map(|()| run(count))) / count as f64)
}

/// [`time`], for a job that takes each of some inputs in turn.
pub fn time_each<I, T>(inputs: &[I], mut job: impl FnMut(&I) -> T) -> Seconds {
    Seconds(
        time(|_| inputs.iter().for_each(|input| drop(black_box(job(input))))).0
            / inputs.len() as f64,
    )
}

fn median<const N: usize>(mut values: [f64; N]) -> f64 {
    values.sort_by(f64::total_cmp);
    values[N / 2]
}

/// What a program and its children used.
#[derive(Clone, Copy)]
pub struct Usage {
    pub wall: Seconds,
    pub cpu: Seconds,
    pub megabytes: f64,
}

/// The median of three runs of a shell command under GNU time, each after `prepare`.
pub fn usage(folder: &Path, command: &str, mut prepare: impl FnMut(u64)) -> Usage {
    let runs = [0, 1, 2].map(|run| {
        prepare(run);
        let start = Instant::now();
        let output = Command::new("time")
            .args(["-f", "%U %S %M", "sh", "-c", command])
            .current_dir(folder)
            .env_remove("CARGO_TARGET_DIR")
            .stdout(Stdio::null())
            .output()
            .expect("GNU time is installed");
        let (wall, report) =
            (start.elapsed().as_secs_f64(), String::from_utf8_lossy(&output.stderr));
        assert!(output.status.success(), "{command}: {report}");
        let figures: Vec<f64> =
            report.lines().last().unwrap().split(' ').map(|word| word.parse().unwrap()).collect();
        [wall, figures[0] + figures[1], figures[2] / 1024.0]
    });
    let [wall, cpu, megabytes] = [0, 1, 2].map(|figure| median(runs.map(|run| run[figure])));
    Usage { wall: Seconds(wall), cpu: Seconds(cpu), megabytes }
}

/// The root of the checkout.
pub fn checkout() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

/// A user's crate, with default settings.
pub struct UserCrate(pub PathBuf);

impl UserCrate {
    pub fn new(folder: &str) -> Self {
        Self::with(folder, &format!("const-minefield.path = '{}'", checkout().display()))
    }

    /// One with this dependency alone.
    pub fn with(folder: &str, dependency: &str) -> Self {
        let folder = Path::new(folder).join("user");
        fs::create_dir_all(folder.join("src")).unwrap();
        let manifest = format!(
            "[package]\nname = 'user'\nedition = '2024'\n[dependencies]\n{dependency}\n[workspace]"
        );
        fs::write(folder.join("Cargo.toml"), manifest).unwrap();
        Self(folder)
    }

    /// What `cargo COMMAND` uses on this source, with the dependencies already built.
    pub fn build(&self, command: &str, source: &str) -> Usage {
        let write = |source: &str| fs::write(self.0.join("src/lib.rs"), source).unwrap();
        let command = format!("cargo {command} -q");
        write("");
        assert!(
            Command::new("sh")
                .args(["-c", &command])
                .current_dir(&self.0)
                .env_remove("CARGO_TARGET_DIR")
                .status()
                .unwrap()
                .success()
        );
        usage(&self.0, &command, |_| {
            fs::remove_dir_all(self.0.join("target/debug/incremental")).ok();
            write(&format!("#![allow(unused_imports)] use const_minefield::*; {source}"));
        })
    }
}
