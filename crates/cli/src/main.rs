//! The `carom` command: the only part of carom that touches the disk, the clock or a socket.

mod arguments;
mod bundle;
mod compile;
mod failure;
mod output;
mod problems;
mod scaffold;
mod serve;
mod sources;
mod terminal;

use std::process::ExitCode;
use std::thread;

use carom_site::STACK_BYTES;
use clap::{CommandFactory, Parser};

use arguments::{Arguments, Command, ThemeCommand};
use compile::Verdict;
use failure::{Failure, Result};
use terminal::Terminal;

// Typesetting is mostly small allocations, which the system's allocator makes a quarter slower.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    let Arguments { command, quiet } = Arguments::parse();
    let terminal = Terminal { quiet };
    match with_deep_stacks(move || run(command, terminal)) {
        Ok(Verdict::Passed) => ExitCode::SUCCESS,
        Ok(Verdict::Failed) => ExitCode::from(1),
        Err(failure) => {
            terminal.failure(&failure);
            ExitCode::from(2)
        }
    }
}

fn run(command: Command, terminal: Terminal) -> Result<Verdict> {
    match command {
        Command::Build(build) => return compile::build(&build, terminal),
        Command::Check(check) => return compile::check(&check, terminal),
        Command::Serve(serve) => serve::serve(&serve, terminal)?,
        Command::Init(init) => scaffold::init(&init, terminal)?,
        Command::Theme(ThemeCommand::Eject(eject)) => scaffold::eject(&eject, terminal)?,
        Command::Theme(ThemeCommand::List) => terminal::print(&scaffold::template_names())?,
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "carom", &mut script);
            terminal::print(&String::from_utf8_lossy(&script))?;
        }
    }
    Ok(Verdict::Passed)
}

/// A thread that may run the compiler, which recurses deeply.
fn deep_thread() -> thread::Builder {
    thread::Builder::new().stack_size(STACK_BYTES)
}

fn with_deep_stacks(work: impl FnOnce() -> Result<Verdict> + Send + 'static) -> Result<Verdict> {
    rayon::ThreadPoolBuilder::new()
        .stack_size(STACK_BYTES)
        .build_global()
        .map_err(Failure::no_thread)?;
    let worker = deep_thread().spawn(work).map_err(Failure::no_thread)?;
    worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}
