//! Doing many jobs on every core, with their output in order and in bounded memory.

use std::io::{self, IsTerminal, Write};
use std::time::Duration;

use anyhow::Result;
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};
use rayon::prelude::*;

/// About how many squares each core is given at a time.
const SQUARES_PER_CORE: usize = 1 << 18;
/// What a job costs beyond its squares.
const JOB_OVERHEAD: usize = 64;
/// A board past this is done alone and written as it is made, so its output is never held whole.
const MOST_SQUARES_TO_BUFFER: usize = 1 << 24;
/// A run shorter than this shows no progress.
const QUIET_TIME: Duration = Duration::from_millis(500);

/// Runs `work` on each job with its index, up to the first error. A job comes with its squares.
pub fn run<J: Sync + Send>(
    jobs: impl Iterator<Item = (J, usize)> + Send,
    total: Option<u64>,
    out: &mut (dyn Write + Send),
    work: impl Fn(u64, &J, &mut dyn Write) -> Result<()> + Sync,
) -> Result<()> {
    let progress = progress_bar(total);
    let mut jobs = (0..).zip(jobs).peekable();
    let mut next_batch = || {
        let (mut batch, mut squares) = (Vec::new(), 0);
        while let Some((index, (job, area))) = jobs.next() {
            batch.push((index, job));
            squares += area + JOB_OVERHEAD;
            let Some((_, (_, next_area))) = jobs.peek() else { break };
            let cores = rayon::current_num_threads();
            if area.max(*next_area) > MOST_SQUARES_TO_BUFFER
                || (squares >= cores * SQUARES_PER_CORE && batch.len() >= cores)
            {
                break;
            }
        }
        batch
    };
    let (mut batch, mut finished) = (next_batch(), Vec::new());
    while !batch.is_empty() {
        if let [(index, job)] = &batch[..] {
            write(finished.drain(..), out)?;
            work(*index, job, out)?;
            batch.clear();
            batch = next_batch();
        } else {
            let (next, outputs) = rayon::join(
                || write(finished.drain(..), out).map(|()| next_batch()),
                || buffered(&batch, &work),
            );
            (batch, finished) = (next?, outputs);
        }
        if let Some((index, _)) = batch.first().filter(|_| progress.elapsed() > QUIET_TIME) {
            progress.set_position(*index);
        }
    }
    write(finished.drain(..), out)
}

/// The output of some jobs, and the error that ended them.
type Output = (Vec<u8>, Result<()>);

fn buffered<J: Sync>(
    batch: &[(u64, J)],
    work: &(impl Fn(u64, &J, &mut dyn Write) -> Result<()> + Sync),
) -> Vec<Output> {
    let shares = batch.par_chunks(batch.len().div_ceil(8 * rayon::current_num_threads()));
    let run_share = |share: &[(u64, J)]| {
        let mut bytes = Vec::new();
        let result = share.iter().try_for_each(|(index, job)| work(*index, job, &mut bytes));
        (bytes, result)
    };
    shares.map(run_share).collect()
}

fn write(mut outputs: impl Iterator<Item = Output>, out: &mut dyn Write) -> Result<()> {
    outputs.try_for_each(|(bytes, result)| {
        out.write_all(&bytes)?;
        result
    })
}

fn progress_bar(total: Option<u64>) -> ProgressBar {
    // Results that scroll by are progress enough, and would tear the bar.
    let target = if io::stdout().is_terminal() {
        ProgressDrawTarget::hidden()
    } else {
        ProgressDrawTarget::stderr()
    };
    let template = if total.is_some() {
        "{wide_bar} {human_pos}/{human_len} boards, {eta} left"
    } else {
        "{spinner} {human_pos} boards"
    };
    let style = ProgressStyle::with_template(template).expect("the templates are valid");
    ProgressBar::with_draw_target(total, target)
        .with_style(style)
        .with_finish(ProgressFinish::AndClear)
}
