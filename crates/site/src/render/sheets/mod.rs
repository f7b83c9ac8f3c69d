//! Versions of a course's questions to print, and their key.
//!
//! A version is written from an edition that has no solutions, so it cannot hold one. Only the key
//! is written from the edition that has them.

mod documents;
mod items;
mod material;
mod notes;
mod paper;
mod plan;
mod references;
mod solutions;

use std::collections::{BTreeMap, BTreeSet};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use rayon::prelude::*;

use self::plan::Plan;
use super::{Body, Output, Renderer, page};
use crate::diagnostic::{Diagnostic, Severity};
use crate::folder::{Folder, READ_LIMIT};
use crate::resolve::Product;

const KEY: &str = "key.html";

/// All that `carom export sheets` writes.
#[doc(hidden)]
#[derive(Default)]
pub struct Printout {
    pub files: BTreeMap<String, Body>,
    pub diagnostics: Vec<Diagnostic>,
    /// How many questions and exercises each version has.
    pub question_count: usize,
}

/// What the sheets are made from.
pub(crate) struct Editions<'a> {
    /// The lessons that were asked for, with no solutions.
    pub unsolved: &'a Renderer,
    /// The whole course, with any solutions that the key is to have.
    pub solved: &'a Renderer,
    pub folder: &'a dyn Folder,
}

pub(crate) fn render(editions: &Editions, seed: u64, versions: usize) -> Printout {
    let Editions { unsolved, solved, .. } = *editions;
    let plan = Plan::new(editions, seed, versions);
    let mut sheets = Printout { question_count: plan.items.len(), ..Printout::default() };
    // Only a lesson's own page reports what is wrong with its formulas and links.
    let check = |it: &plan::Chapter| {
        page::render(solved, &solved.course.pages[it.solved].url, it.solved).diagnostics
    };
    sheets.diagnostics = plan.chapters.par_iter().flat_map_iter(check).collect();
    sheets.diagnostics.extend(notes::all(&plan, solved));
    if plan.items.is_empty() {
        return sheets;
    }

    let write = |version| {
        let path = format!("version-{}.html", version + 1);
        let written = documents::version(unsolved, &plan, version, &path);
        (path, written)
    };
    let mut shared = BTreeSet::new();
    for (path, (output, files)) in (0..versions).into_par_iter().map(write).collect::<Vec<_>>() {
        sheets.add(path, output);
        shared.extend(files);
    }
    let inline = |path: &str| (!shared.contains(path)).then(|| data_address(editions, path));
    let (key, too_large) = documents::key(solved, &plan, &inline);
    sheets.add(KEY.to_owned(), key);
    sheets.diagnostics.extend(too_large.into_iter().map(|path| {
        let message = "this file is left out of the key, since it cannot be read or is over 16 MiB";
        Diagnostic::about_file(Severity::Warning, "limit", path, message, "make it smaller")
    }));

    let assets = &solved.look.assets;
    let is_script = |path: &str| path.ends_with(".js") || path.ends_with(".htm");
    let looks = assets.files.keys().filter(|path| !is_script(path));
    for path in looks.chain(&shared) {
        if let Some(product @ (Product::Copy(_) | Product::Stored(_) | Product::Asset)) =
            solved.course.outputs.get(path)
        {
            sheets.add(path.clone(), solved.output(path, product));
        }
    }
    sheets
}

impl Printout {
    fn add(&mut self, path: String, output: Output) {
        self.diagnostics.extend(output.diagnostics);
        self.files.entry(path).or_insert(output.body);
    }
}

/// A file of the site as an address that holds it, so that a solution's picture is nowhere but in the key.
fn data_address(editions: &Editions, path: &str) -> Option<String> {
    let encoded = match editions.solved.course.outputs.get(path)? {
        Product::Stored(file) => STANDARD.encode(&file.bytes),
        Product::Copy(file) => {
            STANDARD.encode(editions.folder.read(file).ok().filter(|it| it.len() <= READ_LIMIT)?)
        }
        _ => return None,
    };
    Some(format!("data:{};base64,{encoded}", mime_guess::from_path(path).first_or_octet_stream()))
}
