//! `carom export sheets`: versions of the questions to print, and their key.

use carom_site::{Export, Memo, Site};

use crate::arguments::Sheets;
use crate::compile::Verdict;
use crate::failure::{Failure, Result};
use crate::sources::{self, Sources};
use crate::terminal::Terminal;
use crate::{bundle, output};

pub(super) fn export(arguments: &Sheets, terminal: Terminal) -> Result<Verdict> {
    let course = &arguments.part.course;
    let root = sources::locate(&course.dir)?;
    let sources = Sources::scan(&root, &output::resolve(&course.default_out())?)?;
    let options =
        super::options(&arguments.part, Export::Sheets { versions: arguments.versions }, &root);
    let site = Site::load(&sources, &bundle::theme(), &options, &mut Memo::default())?;
    terminal.problems(&site.diagnostics().iter().cloned().collect());
    let message = format!("cannot write {} yet", arguments.out.display());
    Err(Failure::new(message, if arguments.force { "" } else { "it is being built" }))
}
