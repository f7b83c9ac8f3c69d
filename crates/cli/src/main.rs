//! The `carom` command: the only part of carom that touches the disk, the clock or a socket.

mod arguments;
mod bundle;
mod compile;
mod explain;
mod export;
mod failure;
mod marks;
mod output;
mod problems;
mod scaffold;
mod serve;
mod sources;
mod terminal;
mod threads;

use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use arguments::{Arguments, Command, ThemeCommand};
use compile::Verdict;
use failure::Result;
use terminal::Terminal;

// Typesetting is mostly small allocations, which the system's allocator makes a quarter slower.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    let Arguments { command, quiet } = Arguments::parse();
    let terminal = Terminal { quiet };
    match threads::with_deep_stacks(move || run(command, terminal)) {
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
        Command::Export(export) => return export::export(&export, terminal),
        Command::Serve(serve) => serve::serve(&serve, terminal)?,
        Command::Init(init) => scaffold::init(&init, terminal)?,
        Command::Theme(ThemeCommand::Eject(eject)) => scaffold::eject(&eject, terminal)?,
        Command::Theme(ThemeCommand::List) => terminal::print(&scaffold::template_names())?,
        Command::Explain { name } => terminal::print(&explain::explain(name.as_deref())?)?,
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "carom", &mut script);
            terminal::print(&String::from_utf8_lossy(&script))?;
        }
    }
    Ok(Verdict::Passed)
}
