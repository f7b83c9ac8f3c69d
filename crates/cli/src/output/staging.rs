//! A build's changes, gathered in a hidden folder and moved into place only once all are known to be good.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Cursor, Seek, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard};

use super::lock::Turn;
use super::manifest::{self, Paths};
use super::place::Overwrite;
use super::survey::{self, Occupant, occupant};
use crate::failure::{Failure, OrCannot, Result};
use crate::marks::{STAGING, is_output};
use crate::problems::{abridged, counted};
use crate::sources::under;
use crate::terminal::Terminal;

/// Dropping it without `commit` leaves the output folder as it was.
pub(crate) struct Staging {
    out: PathBuf,
    /// Inside `out`, which may be a mount point or the only place where the user can write.
    folder: PathBuf,
    earlier: Paths,
    wanted: Paths,
    /// Whether `out` holds a site of carom's that has lost its manifest.
    is_unlisted_site: bool,
    overwrite: Overwrite,
    plan: Mutex<Plan>,
    _turn: Turn,
}

#[derive(Clone, Copy, PartialEq)]
enum Origin {
    /// Bytes that only carom would have written, such as a page.
    Made,
    /// The author's, who may have put the same in the output folder.
    Copied,
}

#[derive(Default)]
struct Plan {
    staged: Vec<String>,
    /// Files and links in the way, which carom did not write.
    foreign: BTreeSet<String>,
    /// Those of them that a copy would replace.
    copied_over: BTreeSet<String>,
    /// Files that carom did not write, but that have the right bytes. They stay their owner's.
    borrowed: Paths,
    /// Folders that stand where a file must go.
    folders: BTreeSet<String>,
}

impl Staging {
    pub(crate) fn begin<'a>(
        out: &Path,
        paths: impl Iterator<Item = &'a str>,
        overwrite: Overwrite,
        terminal: Terminal,
    ) -> Result<Self> {
        let wanted: Paths = paths.map(str::to_owned).collect();
        if let Some(path) = wanted.iter().find(|path| !manifest::is_publishable(path)) {
            return Err(Failure::new(
                format!("cannot publish a file as {path}"),
                "give it another name",
            ));
        }
        let turn = Turn::take(out, terminal)?;
        let earlier = manifest::read(out, overwrite != Overwrite::Nothing, terminal)?;
        let staging = Self {
            out: out.to_owned(),
            folder: out.join(STAGING),
            is_unlisted_site: earlier.is_none() && out.join("_carom").is_dir(),
            earlier: earlier.unwrap_or_default(),
            wanted,
            overwrite,
            plan: Mutex::default(),
            _turn: turn,
        };
        // A build that was killed has left its own.
        let _ = fs::remove_dir_all(&staging.folder).or_else(|_| fs::remove_file(&staging.folder));
        fs::create_dir(&staging.folder).or_cannot("write in", out)?;
        Ok(staging)
    }

    pub(crate) fn add_made(&self, path: &str, bytes: &[u8]) -> Result {
        self.add(path, Origin::Made, &mut Cursor::new(bytes))
    }

    pub(crate) fn add_copy(&self, path: &str, source: File) -> Result {
        self.add(path, Origin::Copied, &mut BufReader::with_capacity(256 << 10, source))
    }

    /// Stages a file, unless the output folder has those very bytes already.
    fn add(&self, path: &str, origin: Origin, body: &mut (impl BufRead + Seek)) -> Result {
        let target = under(&self.out, path);
        let (mut foreign, mut folder) = (None, None);
        match occupant(&self.out, path) {
            Occupant::Nothing => {}
            Occupant::File if !self.earlier.contains(path) && self.is_respelled(path) => {}
            Occupant::File if survey::has_bytes(&target, body).unwrap_or(false) => {
                let is_ours =
                    self.earlier.contains(path) || self.is_unlisted_site && origin == Origin::Made;
                self.plan().borrowed.extend((!is_ours).then(|| path.to_owned()));
                return Ok(());
            }
            Occupant::File => foreign = (!self.earlier.contains(path)).then_some(path),
            Occupant::Obstacle(obstacle) => {
                foreign = (!self.is_withdrawn(obstacle)).then_some(obstacle)
            }
            Occupant::Folder => folder = Some(path),
        }
        let staged = under(&self.folder, path);
        let mut write = || {
            body.rewind()?;
            let mut file = in_new_folder(&staged, || File::create(&staged))?;
            // `io::copy` would write a page that is all in memory 8 KiB at a time.
            while let chunk @ [_, ..] = body.fill_buf()? {
                let length = chunk.len();
                file.write_all(chunk)?;
                body.consume(length);
            }
            io::Result::Ok(())
        };
        write().or_cannot("write", &target)?;
        let mut plan = self.plan();
        plan.staged.push(path.to_owned());
        plan.foreign.extend(foreign.map(str::to_owned));
        plan.copied_over.extend(foreign.filter(|_| origin == Origin::Copied).map(str::to_owned));
        plan.folders.extend(folder.map(str::to_owned));
        Ok(())
    }

    fn plan(&self) -> MutexGuard<'_, Plan> {
        self.plan.lock().expect("no panic holds the plan")
    }

    /// Changes the output folder, and says how.
    pub(crate) fn commit(self) -> Result<String> {
        let mut plan = std::mem::take(&mut *self.plan());
        self.refuse_losses(&plan)?;
        let withdrawn: Vec<_> =
            self.earlier.iter().filter(|path| self.is_withdrawn(path)).collect();

        // At every moment the manifest covers all that any build has written, so the next can finish this one.
        let ours = &self.wanted - &plan.borrowed;
        let both = &self.earlier | &ours;
        if both != self.earlier || !is_output(&self.out) {
            manifest::write(&self.out, &both)?;
        }
        for path in withdrawn.iter().copied().chain(&plan.foreign) {
            let file = under(&self.out, path);
            // Windows removes a link to a folder as a folder.
            fs::remove_file(&file)
                .or_else(|error| fs::remove_dir(&file).or(Err(error)))
                .or_cannot("remove", &file)?;
        }
        for path in self.earlier.difference(&self.wanted) {
            self.remove_empty_folders(path);
        }
        for folder in
            plan.folders.iter().map(|path| under(&self.out, path)).filter(|folder| folder.exists())
        {
            fs::remove_dir_all(&folder).or_cannot("remove", &folder)?;
        }
        // Pages go last, so that none is ever there before what it needs.
        plan.staged.sort_by_key(|path| path.ends_with(".html"));
        for path in &plan.staged {
            let target = under(&self.out, path);
            in_new_folder(&target, || fs::rename(under(&self.folder, path), &target))
                .or_cannot("write", &target)?;
        }
        if both != ours {
            manifest::write(&self.out, &ours)?;
        }

        let others =
            [(self.wanted.len() - plan.staged.len(), "unchanged"), (withdrawn.len(), "removed")];
        let others = others
            .iter()
            .filter(|(count, _)| *count > 0)
            .map(|(count, what)| format!(", {count} {what}"));
        Ok(format!("{} written{}", counted(plan.staged.len(), "file"), others.collect::<String>()))
    }

    fn refuse_losses(&self, plan: &Plan) -> Result {
        let out = self.out.display();
        let is_ours = |file: Option<String>| file.is_some_and(|file| self.is_withdrawn(&file));
        if let Some(folder) =
            plan.folders.iter().find(|folder| !survey::files_in(&self.out, folder).all(is_ours))
        {
            let message =
                format!("cannot write {folder} in {out}: a folder of that name holds other files");
            return Err(Failure::new(message, "move that folder away"));
        }
        if self.overwrite == Overwrite::Pages && !plan.copied_over.is_empty() {
            let names = abridged(&Vec::from_iter(&plan.copied_over));
            let message = format!(
                "the build would overwrite what may be the course's sources in {out}: {names}"
            );
            let hint = "give the site a folder of its own with -o, or delete those files if they are an old site's";
            return Err(Failure::new(message, hint));
        }
        if !plan.foreign.is_empty() && self.overwrite == Overwrite::Nothing {
            let (files, names) =
                (counted(plan.foreign.len(), "file"), abridged(&Vec::from_iter(&plan.foreign)));
            let message = format!(
                "the build would overwrite {files} in {out} that carom did not write: {names}"
            );
            return Err(Failure::new(
                message,
                "pass --force to allow that, or choose another folder with -o",
            ));
        }
        Ok(())
    }

    /// Whether an earlier build wrote this file and this one does not.
    fn is_withdrawn(&self, path: &str) -> bool {
        self.earlier.contains(path)
            && !self.wanted.contains(path)
            && occupant(&self.out, path) == Occupant::File
    }

    /// Where letter case is ignored, `fig.png` finds the `Fig.png` that is about to be removed.
    fn is_respelled(&self, path: &str) -> bool {
        survey::spelling(&self.out, path).is_some_and(|spelling| self.is_withdrawn(&spelling))
    }

    fn remove_empty_folders(&self, path: &str) {
        for folder in survey::folders_of(path).rev() {
            if occupant(&self.out, folder) == Occupant::Folder
                && fs::remove_dir(under(&self.out, folder)).is_err()
            {
                break;
            }
        }
    }
}

impl Drop for Staging {
    fn drop(&mut self) {
        // What cannot be cleared now, the next build clears.
        let _ = fs::remove_dir_all(&self.folder);
    }
}

/// Creates `file`, making its folder first if that turns out to be needed.
fn in_new_folder<T>(file: &Path, create: impl Fn() -> io::Result<T>) -> io::Result<T> {
    match (create(), file.parent()) {
        (Err(error), Some(folder)) if error.kind() == io::ErrorKind::NotFound => {
            fs::create_dir_all(folder).and_then(|()| create())
        }
        (outcome, _) => outcome,
    }
}
