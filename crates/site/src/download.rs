//! What a notebook's file would give away, if it were published as it is.

use crate::data_files::DataFiles;
use crate::edition::Edition;
use crate::folder::{self, Folder, READ_LIMIT, ReadError};
use crate::memo::Inputs;
use crate::parse::{Rules, holds_in_front_matter, parse};
use crate::project::Project;
use crate::release::Hold;

pub(crate) struct Download {
    pub holds: Vec<Hold>,
    /// Whether it has cells or solutions that the edition leaves out of a lesson.
    pub has_private_parts: bool,
    pub has_comments: bool,
}

impl Download {
    pub(crate) fn read(
        folder: &dyn Folder,
        path: &str,
        rules: Rules,
        edition: Edition,
    ) -> Result<Self, ReadError> {
        let bytes = folder::read(folder, path)?;
        let inputs = Inputs::of(folder);
        let rules = Rules { project: &Project::default(), ..rules };
        let mut manuscript = parse(path, &bytes, rules, DataFiles::new(&inputs, path, &[]));
        if manuscript.sources.cell_places.is_empty() {
            return Ok(Self::unreadable(&bytes));
        }
        Ok(Self {
            holds: std::mem::take(&mut manuscript.front.holds),
            has_comments: manuscript.has_comments,
            has_private_parts: edition.leaves_out_any_of(manuscript),
        })
    }

    /// A notebook that is damaged, too large or of an old format is judged by its words.
    fn unreadable(bytes: &[u8]) -> Self {
        const MARKS: [&str; 6] = ["solution", "answer", "hidden", "remove-", "remove_", "#|"];
        let text = String::from_utf8_lossy(bytes).to_lowercase();
        let hold = ["draft:", "publish:"].iter().filter_map(|key| {
            let line = text[text.find(key)?..].split(['\\', '"', '\n']).next()?;
            holds_in_front_matter(&format!("---\n{line}\n---\n")).pop()
        });
        Self {
            holds: hold.collect(),
            has_private_parts: bytes.len() > READ_LIMIT || MARKS.iter().any(|it| text.contains(it)),
            has_comments: false,
        }
    }
}
