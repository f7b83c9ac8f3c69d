//! Which lessons are published, at which URLs, and in what order.

use std::cmp::Ordering;
use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::{Materials, Page, Role};
use crate::diagnostic::Diagnostic;
use crate::folder::markdown_stem;
use crate::lesson::Lesson;
use crate::problem::{Problem, did_you_mean};
use crate::url;

const INDEX: &str = "index.html";
const GLOSSARY: &str = "glossary.html";
const NOT_FOUND: &str = "404.html";

/// A lesson and the URL that it has, or would have.
pub(super) type Placed = (Arc<Lesson>, String);

/// A page whose place in the order is not yet known.
struct Node {
    lesson: Option<Arc<Lesson>>,
    url: String,
    /// Its file's or folder's name.
    name: String,
    /// The first place that `nav` gives to it or to anything in it.
    rank: usize,
    children: Vec<usize>,
}

/// The pages in reading order, and the lessons that are held back.
pub(super) fn arrange(
    materials: &Materials,
    diagnostics: &mut Vec<Diagnostic>,
) -> (Vec<Page>, Vec<Placed>) {
    let Materials { layout, config, look, options, .. } = materials;
    let is_draft = |lesson: &Lesson| {
        lesson.front.draft || lesson.front.publish.is_some_and(|time| time > options.now)
    };
    let placed = place(materials);
    let ranks = ranks(materials, &placed, diagnostics);
    let (published, mut held): (Vec<_>, Vec<_>) =
        placed.into_iter().partition(|(lesson, _)| options.drafts || !is_draft(lesson));

    for (index, url) in held.iter().filter(|(lesson, _)| lesson.front.draft) {
        let (folder, name) = url::split_folder(url);
        if name == INDEX && published.iter().any(|(_, url)| url.starts_with(folder)) {
            let message = "this draft holds back only itself, and not the lessons in its folder";
            let hint = "to hold them too, start the folder's name with `_`";
            diagnostics.extend(index.locate(vec![Problem::note("draft", 0..0, message, hint)]));
        }
    }

    let home_name = config.title.as_deref().unwrap_or(look.strings.get("page", "contents"));
    let mut tree = Tree { nodes: Vec::new(), by_url: HashMap::new() };
    tree.node(INDEX, home_name);
    let mut not_found = None;
    for (lesson, url) in published {
        let rival = if url == NOT_FOUND {
            not_found.as_ref()
        } else {
            tree.by_url.get(&url).and_then(|node| tree.nodes[*node].lesson.as_ref())
        };
        if let Some(rival) = rival {
            diagnostics.push(super::outputs::clash(&lesson.file, &rival.file, &url));
            held.push((lesson, url));
        } else if url == NOT_FOUND {
            not_found = Some(lesson);
        } else {
            tree.insert(layout.inner(&lesson.file), &lesson, &url, &ranks);
        }
    }

    let mut pages = Vec::with_capacity(tree.nodes.len() + 2);
    tree.flatten(0, None, &mut pages);
    for (number, page) in pages.iter_mut().filter(|page| page.role == Role::Lesson).enumerate() {
        page.number = Some(number + 1);
    }
    let titled = |key| Arc::new(Lesson::contents_page(look.strings.get("page", key)));
    if !tree.by_url.contains_key(GLOSSARY) && pages.iter().any(|page| page.terms().next().is_some())
    {
        let glossary = append(&mut pages, titled("glossary"), GLOSSARY, Role::Glossary, Some(0));
        pages[0].children.push(glossary);
        pages[0].end = pages.len();
    }
    if let Some(lesson) =
        not_found.or_else(|| config.base_url.as_ref().map(|_| titled("not_found")))
    {
        append(&mut pages, lesson, NOT_FOUND, Role::NotFound, None);
    }
    for page in &mut pages {
        page.is_draft = is_draft(&page.lesson);
    }
    (pages, held)
}

fn append(
    pages: &mut Vec<Page>,
    lesson: Arc<Lesson>,
    url: &str,
    role: Role,
    parent: Option<usize>,
) -> usize {
    let end = pages.len() + 1;
    pages.push(Page {
        lesson,
        url: url.to_owned(),
        role,
        number: None,
        is_draft: false,
        parent,
        children: Vec::new(),
        end,
    });
    end - 1
}

/// The URL of the markdown file whose path in the content is `stem`, with no extension.
pub(super) fn page_url(stem: &str) -> String {
    url::url_path(&format!("{stem}.html"))
}

fn place(materials: &Materials) -> Vec<Placed> {
    let url = |lesson: &Lesson| {
        page_url(markdown_stem(materials.layout.inner(&lesson.file)).unwrap_or_default())
    };
    let mut placed: Vec<_> =
        materials.lessons.iter().map(|lesson| (lesson.clone(), url(lesson))).collect();
    let indexes: HashSet<_> =
        placed.iter().map(|(_, url)| url).filter(|url| url.ends_with(INDEX)).cloned().collect();
    for (_, url) in &mut placed {
        if let (folder, "readme.html") = url::split_folder(url) {
            *url = Some(format!("{folder}{INDEX}"))
                .filter(|index| !indexes.contains(index))
                .unwrap_or_else(|| url.clone());
        }
    }
    placed
}

/// Each URL that `nav` names, with its place there.
fn ranks(
    materials: &Materials,
    placed: &[Placed],
    diagnostics: &mut Vec<Diagnostic>,
) -> HashMap<String, usize> {
    let (mut ranks, mut problems) = (HashMap::new(), Vec::new());
    if materials.config.nav.is_empty() {
        return ranks;
    }
    let folders = placed.iter().flat_map(|(_, url)| {
        url.match_indices('/').map(|(slash, _)| format!("{}/{INDEX}", &url[..slash]))
    });
    let known: HashSet<_> = placed
        .iter()
        .map(|(_, url)| url.clone())
        .chain(folders)
        .chain([INDEX.to_owned()])
        .collect();
    for (rank, entry) in materials.config.nav.iter().enumerate() {
        let path = url::join("", &entry.text).unwrap_or_default();
        let stem = markdown_stem(&path).or_else(|| path.strip_suffix(".html"));
        let as_page = Some(page_url(stem.unwrap_or(&path))).filter(|_| !entry.text.ends_with('/'));
        let as_index = as_page
            .as_ref()
            .and_then(|url| url.strip_suffix("readme.html"))
            .map(|folder| format!("{folder}{INDEX}"));
        let as_folder = stem.is_none().then(|| page_url(&format!("{path}/index")));
        if let Some(url) =
            [as_page, as_index, as_folder].into_iter().flatten().find(|url| known.contains(url))
        {
            ranks.entry(url).or_insert(rank);
        } else {
            let files = placed.iter().map(|(lesson, _)| materials.layout.inner(&lesson.file));
            let hint = did_you_mean(
                &path,
                files.map(
                    |file| if stem.is_some() { file } else { markdown_stem(file).unwrap_or(file) },
                ),
            );
            let hint = hint.unwrap_or_else(|| {
                "give the path of a lesson or a folder, from this file's folder".to_owned()
            });
            problems.push(Problem::warning(
                "link",
                entry.span.clone(),
                format!("there is no lesson or section `{}`", entry.text),
                hint,
            ));
        }
    }
    diagnostics.extend(materials.config.locate(problems));
    ranks
}

struct Tree {
    nodes: Vec<Node>,
    by_url: HashMap<String, usize>,
}

impl Tree {
    fn node(&mut self, url: &str, name: &str) -> usize {
        let name = url::composed(name).into_owned();
        self.nodes.push(Node {
            lesson: None,
            url: url.to_owned(),
            name,
            rank: usize::MAX,
            children: Vec::new(),
        });
        self.by_url.insert(url.to_owned(), self.nodes.len() - 1);
        self.nodes.len() - 1
    }

    /// Adds a lesson, and the sections on the way to it.
    fn insert(
        &mut self,
        path: &str,
        lesson: &Arc<Lesson>,
        url: &str,
        ranks: &HashMap<String, usize>,
    ) {
        let rank_of = |url: &str| ranks.get(url).copied().unwrap_or(usize::MAX);
        let sections =
            url.match_indices('/').map(|(slash, _)| format!("{}/{INDEX}", &url[..slash]));
        let mut steps: Vec<_> = sections.chain([url.to_owned()]).collect();
        steps.dedup();
        let mut parent = 0;
        for (depth, name) in
            markdown_stem(path).unwrap_or(path).split('/').take(steps.len()).enumerate()
        {
            let node = self.by_url.get(&steps[depth]).copied().unwrap_or_else(|| {
                let node = self.node(&steps[depth], name);
                self.nodes[parent].children.push(node);
                node
            });
            self.nodes[node].rank = steps[depth..]
                .iter()
                .map(|url| rank_of(url))
                .fold(self.nodes[node].rank, usize::min);
            parent = node;
        }
        self.nodes[parent].lesson = Some(lesson.clone());
    }

    fn flatten(&self, node: usize, parent: Option<usize>, pages: &mut Vec<Page>) -> usize {
        let Node { lesson, url, name, children, .. } = &self.nodes[node];
        let role = if url::split_folder(url).1 == INDEX { Role::Section } else { Role::Lesson };
        let page = append(
            pages,
            lesson.clone().unwrap_or_else(|| Arc::new(Lesson::contents_page(name))),
            url,
            role,
            parent,
        );
        let mut children = children.clone();
        children.sort_by(|a, b| self.nodes[*a].compare(&self.nodes[*b]));
        pages[page].children =
            children.into_iter().map(|child| self.flatten(child, Some(page), pages)).collect();
        pages[page].end = pages.len();
        page
    }
}

impl Node {
    fn compare(&self, other: &Self) -> Ordering {
        let order = |node: &Self| {
            node.lesson.as_ref().and_then(|lesson| lesson.front.order).unwrap_or(f64::INFINITY)
        };
        let by_name = || runs(&self.name).cmp(runs(&other.name));
        self.rank
            .cmp(&other.rank)
            .then(order(self).total_cmp(&order(other)))
            .then_with(by_name)
            .then_with(|| self.url.cmp(&other.url))
    }
}

/// A name as its numbers and letters, which compare as a reader would have them: `2` before `10`, and `é` beside `e`.
pub(crate) fn runs(mut name: &str) -> impl Iterator<Item = (char, usize, &str)> {
    std::iter::from_fn(move || {
        let first = name.chars().next()?;
        let (digits, rest) = crate::html::split_while(name, |byte| byte.is_ascii_digit());
        if !digits.is_empty() {
            name = rest;
            let number = digits.trim_start_matches('0');
            return Some(('0', number.len(), number));
        }
        name = &name[first.len_utf8()..];
        let mut base = None;
        unicode_normalization::char::decompose_canonical(first, |part| base = base.or(Some(part)));
        Some((base.unwrap_or(first).to_lowercase().next().unwrap_or(first), 0, ""))
    })
}
