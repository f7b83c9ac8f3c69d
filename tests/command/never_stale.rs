//! After any changes to the sources, the preview and a rebuild both equal a clean build.

use std::collections::BTreeSet;
use std::fs::{self, File};

use fastrand::Rng;

use crate::course::{Course, files_in};
use crate::server::Server;

const FOLDERS: [&str; 4] = ["", "week 1/", "week 2/", "week 2/deeper/"];
const NAMES: [&str; 4] = ["index", "a", "b", "c"];
const KINDS_OF_CHANGE: usize = 14;

#[test]
fn the_preview_equals_a_clean_build_after_every_change() {
    let seeds = std::env::var("CAROM_SEEDS")
        .map_or(2, |count| count.parse().expect("CAROM_SEEDS is a number"));
    for seed in 0..seeds {
        let mut author =
            Author { course: Course::with("a.md", "# A"), random: Rng::with_seed(seed) };
        (0..6).for_each(|_| author.change(0));
        let server = Server::of(&author.course);
        let mut ever_built = BTreeSet::new();
        let mut kinds: Vec<_> = (0..KINDS_OF_CHANGE).collect();
        author.random.shuffle(&mut kinds);
        for kind in kinds {
            if author.random.bool() {
                let another = author.random.usize(..KINDS_OF_CHANGE);
                author.change(another);
            }
            author.change(kind);
            compare(
                &author.course,
                &server,
                &mut ever_built,
                &format!("seed {seed}, after a change of kind {kind}"),
            );
        }
    }
}

#[test]
fn the_preview_follows_a_data_file() {
    let plot =
        ":::{widget} plot\n:id: p\n:data: w/d.csv\n:x: x\n:points: y\n:fit: k = 1\n:y: k * x\n:::";
    let lesson = format!("{plot}\n\nIt is {{value}}`p.k`.\n\n:::{{csv-table}} w/d.csv\n:::");
    let course = Course::with("a.md", &lesson);
    let server = Server::of(&course);
    for (path, text, shown) in [
        ("b.md", "# B", "there is no file"),
        ("w/d.csv", "x,y\n1,27\n2,54\n", ">27</span>."),
        ("w/d.csv", "x,y\n1,38\n2,76\n", ">38</span>."),
        ("w/index.md", "---\ndraft: folder\n---", ">p.k</span>."),
        ("w/index.md", "# W", ">38</span>."),
        ("w/d.csv", "x,y\n1,38\n2,no\n", "there is an error in content/w/d.csv"),
    ] {
        course.write(&format!("content/{path}"), text);
        assert!(server.get("a.html").text().contains(shown), "after {text:?} in {path}");
    }
}

#[test]
fn the_preview_follows_an_included_file_and_an_embedded_note() {
    let course = Course::with("a.md", "{{< include _part.md >}}\n\n![[Note]]");
    let server = Server::of(&course);
    for (path, text, is_shown) in [
        ("_part.md", "Zanzibar", true),
        ("_part.md", "{{< include _inner.md >}}", false),
        ("_inner.md", "Zanzibar", true),
        ("_inner.md", "Nothing", false),
        ("w/Note.md", "Zanzibar", true),
        ("w/index.md", "---\ndraft: folder\n---", false),
    ] {
        course.write(&format!("content/{path}"), text);
        assert_eq!(
            server.get("a.html").text().contains("Zanzibar"),
            is_shown,
            "{text:?} in {path}"
        );
    }
}

#[test]
fn the_preview_follows_a_notebook() {
    let course = Course::with("index.md", "# Home");
    let server = Server::of(&course);
    let mut ever_built = BTreeSet::new();
    for width in [27, 38] {
        let svg = format!("<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='9'/>");
        let outputs = format!(r#"[{{"data": {{"image/svg+xml": "{svg}"}}}}]"#);
        let cell = format!(r#"{{"cell_type": "code", "source": "", "outputs": {outputs}}}"#);
        course.write("content/a.ipynb", format!(r#"{{"cells": [{cell}]}}"#));
        assert!(server.get("a.html").text().contains(&format!(r#"width="{width}""#)));
        compare(&course, &server, &mut ever_built, "after a notebook is run");
    }
    course.write("content/b.md", "# B");
    assert_eq!(server.get("a.html").status, 404);
    compare(&course, &server, &mut ever_built, "once it is beside a markdown lesson");
}

fn compare(course: &Course, server: &Server, ever_built: &mut BTreeSet<String>, when: &str) {
    let _ = fs::remove_dir_all(course.path("../clean"));
    let run = course.run(&["build", "--keep-going", "-o", "../clean"]);
    assert!(matches!(run.status, Some(0 | 1)), "{when}: {}", run.stderr);
    let mut clean = files_in(&course.path("../clean"));
    assert!(course.run(&["build", "--keep-going"]).files() == clean, "{when}: the rebuild differs");

    clean.remove(".carom-manifest");
    ever_built.extend(clean.keys().cloned());
    for path in &*ever_built {
        let reply = server.get(path);
        match clean.get(path) {
            Some(bytes) => {
                assert!(reply.as_built() == *bytes, "{when}: {path} is stale:\n{}", reply.text())
            }
            None => assert_eq!(reply.status, 404, "{when}: {path} lingers"),
        }
    }
}

struct Author {
    course: Course,
    random: Rng,
}

impl Author {
    fn change(&mut self, kind: usize) {
        let (course, n) = (self.course.clone(), self.random.u8(1..10));
        let (existing, other, text) = (self.existing_lesson(), self.any_lesson(), self.lesson());
        // A rename onto a folder that is not empty fails, which is a fair thing to try.
        let rename = |from: &str, to: &str| {
            fs::create_dir_all(course.path(to).parent().unwrap()).unwrap();
            let _ = fs::rename(course.path(from), course.path(to));
        };
        match kind {
            0 => course.write(&other, text),
            1 => course.write(&existing, text),
            2 => course.remove(&existing),
            3 => rename(&existing, &other),
            4 => rename("content/week 2", &format!("content/week {n}")),
            // An editor's save by rename.
            5 => {
                course.write("content/.save", text);
                rename("content/.save", &existing);
            }
            // As `rsync -t` may leave it: other text, of the same size and date.
            6 => {
                let date = fs::metadata(course.path(&existing)).unwrap().modified().unwrap();
                course.write(&existing, course.read(&existing).replace("Lesson", "Lesion"));
                File::options()
                    .write(true)
                    .open(course.path(&existing))
                    .unwrap()
                    .set_modified(date)
                    .unwrap();
            }
            // As a checkout of another branch: every folder is a new one.
            7 => {
                course.remove("content");
                (0..5).for_each(|_| course.write(&self.any_lesson(), self.lesson()));
            }
            8 => course.write(
                "content/course.toml",
                format!("title = 'T{n}'\n[macros]\n'\\vv' = 'v_{n}'"),
            ),
            9 => {
                course.write("content/course.toml", "macros_file = '../tex/macros.tex'");
                course.write("tex/macros.tex", format!("\\newcommand{{\\vv}}{{u^{n}}}"));
            }
            10 => course.write(
                "templates/partials/masthead.html",
                format!("<header>{n} {{{{ page.title }}}}</header>"),
            ),
            11 => course.write("templates/styles/99-own.css", format!("p {{ margin: {n}px }}")),
            12 => {
                course.write("content/figure.svg", format!("<svg width='{n}0' height='10'></svg>"))
            }
            _ => course.write(&format!("content/static/file-{}.txt", n % 2), format!("{n}")),
        }
    }

    fn any_lesson(&mut self) -> String {
        format!(
            "content/{}{}.md",
            self.random.choice(FOLDERS).unwrap(),
            self.random.choice(NAMES).unwrap()
        )
    }

    fn existing_lesson(&mut self) -> String {
        self.course.write(
            "content/kept.md",
            "# Lesson kept\n\n$\\vv$ ![A figure](figure.svg) [[a]] \\eqref{eq:1}",
        );
        let lessons =
            files_in(&self.course.path("content")).into_keys().filter(|path| path.ends_with(".md"));
        format!("content/{}", self.random.choice(lessons.collect::<Vec<_>>()).unwrap())
    }

    /// Every line depends on something outside the lesson, or lets another lesson depend on it.
    fn lesson(&mut self) -> String {
        let mut digit = |below| self.random.u8(..below);
        let (order, title, label, cited, is_draft) =
            (digit(9), digit(9), digit(4), digit(4), digit(8) == 0);
        let name = self.random.choice(NAMES).unwrap();
        format!(
            "---\norder: {order}\ndraft: {is_draft}\n---\n# Lesson {title} on $\\vv$\n\n## Part {title} {{#part}}\n\n\
             $$\\vv = {title} \\label{{eq:{label}}}$$\n\n\
             See \\eqref{{eq:{cited}}}, [[{name}]], []({name}.md#part) and ![a figure](figure.svg).\n"
        )
    }
}

#[test]
fn the_preview_follows_a_bibliography() {
    let course = Course::with("a.md", "---\nbibliography: own.bib\n---\n[@own; @shared]");
    course.write("content/course.toml", "bibliography = 'shared.bib'");
    course.write("content/shared.bib", "");
    let server = Server::of(&course);
    for (path, key, author) in [
        ("content/own.bib", "own", "Alder"),
        ("content/shared.bib", "shared", "Birch"),
        ("content/own.bib", "own", "Cedar"),
        ("content/shared.bib", "shared", "Dogwood"),
    ] {
        course.write(path, format!("@book{{{key}, author = {{{author}}}, year = 2000}}"));
        assert!(server.get("a.html").text().contains(&format!("{author} 2000")), "{author}");
    }
}
