//! `carom init` and `carom theme`: copying bundled files out, never over an existing one.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use crate::arguments::{Eject, Init};
use crate::bundle;
use crate::failure::{Failure, OrCannot, Result};
use crate::problems::{abridged, counted};
use crate::sources::{self, under};
use crate::terminal::Terminal;

const WORKFLOW: &str = ".github/workflows/pages.yml";

/// A path with `/`, and what to write there.
type NewFile = (String, &'static [u8]);

pub(crate) fn init(init: &Init, terminal: Terminal) -> Result {
    let (dir, shown) = (&init.dir, init.dir.display());
    let content = if sources::has_content_folder(dir) { dir.join("content") } else { dir.clone() };
    let has_lessons = sources::holds_lessons(&content);
    let adds_course = init.blank || !(init.github_pages && has_lessons);

    let mut files = Vec::new();
    if adds_course {
        let course = if init.blank { bundle::STARTER } else { bundle::COURSE };
        files.extend(course.iter().map(|&(name, bytes)| (format!("content/{name}"), bytes)));
    }
    if init.github_pages {
        files.push((WORKFLOW.to_owned(), bundle::PAGES_WORKFLOW));
        files.extend(
            Some((".gitignore".to_owned(), &b"/public/\n"[..])).filter(|file| !exists(dir, file)),
        );
    }
    let taken: Vec<_> =
        files.iter().filter(|file| exists(dir, file)).map(|(path, _)| path).collect();
    if !taken.is_empty() {
        let message = format!("{shown} already has {}", abridged(&taken));
        return Err(Failure::new(
            message,
            "nothing was written; name a new folder, or move those files away",
        ));
    }
    create(dir, &files)?;

    terminal.say(&format!("Wrote {} into {shown}", counted(files.len(), "file")));
    if adds_course && has_lessons && content == *dir {
        terminal.say(
            "Lessons now come from content/ alone: move any other notes there to publish them.",
        );
    }
    if init.github_pages {
        terminal.say(&format!("The top of {WORKFLOW} names the settings to make on GitHub."));
    }
    if adds_course {
        terminal.say(&format!("Next: carom serve {} --open", for_shell(dir)));
    }
    Ok(())
}

pub(crate) fn eject(eject: &Eject, terminal: Terminal) -> Result {
    sources::locate(&eject.dir)?;
    let asked = eject.file.as_deref().unwrap_or_default().replace('\\', "/");
    let asked = asked.strip_prefix("templates/").unwrap_or(&asked).trim_end_matches('/');
    let is_asked = |name: &str| asked.is_empty() || Path::new(name).starts_with(asked);
    let chosen = bundle::TEMPLATES.iter().filter(|(name, _)| is_asked(name));
    let files = chosen.map(|&(name, bytes)| (format!("templates/{name}"), bytes));
    let (kept, new): (Vec<_>, Vec<_>) = files.partition(|file| exists(&eject.dir, file));

    let names =
        |files: &[NewFile]| abridged(&files.iter().map(|(path, _)| path).collect::<Vec<_>>());
    if new.is_empty() && kept.is_empty() {
        return Err(Failure::new(
            format!("the theme has no file {asked}"),
            nearest_template(asked),
        ));
    }
    if new.is_empty() {
        let hint = "nothing was written; to start afresh from the built-in file, move yours away";
        return Err(Failure::new(format!("the course already has {}", names(&kept)), hint));
    }
    create(&eject.dir, &new)?;
    terminal.say(&format!("Wrote {}", names(&new)));
    if !kept.is_empty() {
        terminal.say(&format!("Kept your {}", names(&kept)));
    }
    Ok(())
}

pub(crate) fn template_names() -> String {
    bundle::TEMPLATES.iter().map(|(name, _)| format!("{name}\n")).collect()
}

fn nearest_template(asked: &str) -> String {
    let file = |path: &'static str| path.rsplit('/').next().unwrap_or(path);
    let paths = || bundle::TEMPLATES.iter().map(|(path, _)| *path);
    let known: Vec<_> = paths().chain(paths().map(file)).collect();
    let nearest = similar::get_close_matches(asked, &known, 1, 0.6).pop();
    match paths().find(|path| nearest == Some(path) || nearest == Some(file(path))) {
        Some(path) => format!("did you mean {path}? `carom theme list` names them all"),
        None => "`carom theme list` names them all".to_owned(),
    }
}

/// A link that leads nowhere counts too.
fn exists(dir: &Path, (path, _): &NewFile) -> bool {
    fs::symlink_metadata(under(dir, path)).is_ok()
}

/// Writes all the files or none, so that the same command works once a full disk has room again.
fn create(dir: &Path, files: &[NewFile]) -> Result {
    let mut created = Vec::<PathBuf>::new();
    let outcome = files.iter().try_for_each(|(path, bytes)| {
        let path = under(dir, path);
        let folder = path.parent().unwrap_or(dir);
        fs::create_dir_all(folder).or_cannot("create", folder)?;
        let mut file = File::create_new(&path).or_cannot("write", &path)?;
        created.push(path.clone());
        file.write_all(bytes).or_cannot("write", &path)
    });
    if outcome.is_err() {
        let _ = created.iter().try_for_each(fs::remove_file);
    }
    outcome
}

/// Double quotes are the ones that every shell reads.
fn for_shell(dir: &Path) -> String {
    let dir = dir.to_string_lossy();
    let is_plain = dir.chars().all(|c| c.is_alphanumeric() || "._-/\\:".contains(c));
    if is_plain { dir.into_owned() } else { format!("\"{dir}\"") }
}
