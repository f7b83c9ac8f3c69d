//! Finding the data that a widget, a table or a citation reads.

use std::sync::Arc;

use super::{DataFiles, Refusal, refused};
use crate::folder::{self, markdown_stem};
use crate::problem::did_you_mean;
use crate::url;

impl DataFiles<'_> {
    /// The path from the course folder, and the bytes, of the file that the lesson calls `typed`.
    pub(crate) fn open(&mut self, typed: &str) -> Result<(String, Arc<[u8]>), Refusal> {
        let path = self.find(typed)?;
        self.bytes(path, typed)
    }

    /// Whether the file at this path from the course folder is copied to the site.
    pub(crate) fn is_static(&self, path: &str) -> bool {
        path.strip_prefix(self.inputs.content_prefix()).is_some_and(|it| it.starts_with("static/"))
    }

    /// Only a file that a link could publish may be read, so it is looked for in the listing.
    fn find(&self, typed: &str) -> Result<String, Refusal> {
        let content = self.inputs.content_prefix();
        let lesson_folder = url::split_folder(&self.lesson[content.len()..]).0;
        let is_local = !url::is_outside(typed) && typed.get(1..2) != Some(":");
        let Some(wanted) = url::join(lesson_folder, typed).filter(|_| is_local) else {
            let message = format!("`{typed}` is outside the course's content");
            return refused(message, "put a copy of the file beside the lesson");
        };
        let files = self.inputs.paths().iter().filter(|path| !path.starts_with(folder::TEMPLATES));
        let files = files.filter_map(|path| Some((path, path.strip_prefix(content)?)));
        let at = |wanted: &str| {
            files.clone().find(|(_, inner)| url::composed(inner) == url::composed(wanted))
        };
        let Some((path, inner)) = at(&wanted).or_else(|| at(&format!("static/{wanted}"))) else {
            let name = url::folded(url::split_folder(&wanted).1);
            let names = files.clone().map(|(_, inner)| url::split_folder(inner).1);
            let elsewhere = files.clone().find(|it| url::folded(url::split_folder(it.1).1) == name);
            let hint = elsewhere
                .map(|it| format!("did you mean `{}`?", url::relative_path(lesson_folder, it.1)))
                .or_else(|| did_you_mean(&name, names))
                .unwrap_or_else(|| "a path starts from this lesson's folder".to_owned());
            return refused(format!("there is no file `{typed}`"), hint);
        };
        if markdown_stem(inner).is_some() || inner == folder::CONFIG {
            return refused(format!("`{typed}` is not a data file"), "name a CSV file");
        }
        Ok(path.clone())
    }
}
