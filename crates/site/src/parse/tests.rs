//! The tree's shape and spans, which no page shows directly.

use std::io;
use std::sync::Arc;

use carom_tex::Macros;

use super::build::Builder;
use super::{Rules, parse};
use crate::data_files::DataFiles;
use crate::folder::Folder;
use crate::lesson::{Kind, Manuscript, Node, Secret, walk};
use crate::memo::Inputs;
use crate::problem::locate_in;
use crate::source::Source;

struct NoFiles;

impl Folder for NoFiles {
    fn has_content_folder(&self) -> bool {
        false
    }

    fn paths(&self) -> &[String] {
        &[]
    }

    fn read(&self, _: &str) -> io::Result<Arc<[u8]>> {
        Err(io::ErrorKind::NotFound.into())
    }
}

fn in_empty_course<T>(read: impl FnOnce(Rules, DataFiles) -> T) -> T {
    let (macros, constants) = Default::default();
    let rules = Rules {
        macros: &macros,
        latex_delimiters: true,
        dialect: Default::default(),
        shelf: &Default::default(),
        project: &Default::default(),
        constants: &constants,
        own_directives: &[],
    };
    read(rules, DataFiles::new(&Inputs::of(&NoFiles), "a.md", &[]))
}

fn parsed(text: &str) -> Manuscript {
    in_empty_course(|rules, files| parse("a.md", text.as_bytes(), rules, files))
}

/// Each node by its kind, with its children in brackets.
fn shape(nodes: &[Node]) -> String {
    let describe = |node: &Node| {
        let mut text = match &node.kind {
            Kind::Text(text) => return format!("{:?}", &**text),
            Kind::Paragraph(_) => "paragraph",
            Kind::Styled(..) => "styled",
            Kind::Math(_) => "math",
            Kind::List(_) => "list",
            Kind::Item(_) => "item",
            Kind::Callout(_) => "callout",
            Kind::Figure(_) => "figure",
            Kind::Image(_) => "image",
            _ => "other",
        }
        .to_owned();
        node.for_each_list(|children| text += &format!("[{}]", shape(children)));
        text
    };
    nodes.iter().map(describe).collect::<Vec<_>>().join(" ")
}

#[test]
fn blocks_hold_inlines() {
    assert_eq!(
        shape(&parsed("a *b $x$*\nc\n\n- d").body),
        r#"paragraph["a " styled["b " math] "\nc"] list[item["d"]]"#
    );
}

#[test]
fn every_notation_of_a_callout_gives_one_tree() {
    for text in [
        ":::{tip} T\nB\n:::",
        "> [!tip] T\n> B",
        "!!! tip \"T\"\n    B",
        "::: {.callout-tip}\n## T\nB\n:::",
    ] {
        assert_eq!(shape(&parsed(text).body), r#"callout["T"][paragraph["B"]]"#, "{text}");
    }
}

#[test]
fn a_figure_leaves_its_paragraph() {
    assert_eq!(
        shape(&parsed("a ![C](c.png){#fig-c} b").body),
        r#"paragraph["a"] figure[image]["C"] paragraph["b"]"#
    );
}

#[test]
fn a_solution_is_kept_and_marked() {
    let body = parsed(":::{solution}\nB\n:::\n\nC").body;
    assert_eq!(
        body.iter().map(|node| node.secret).collect::<Vec<_>>(),
        [Some(Secret::Solution), None]
    );
}

#[test]
fn spans_lead_back_to_the_source_through_every_container() {
    let text = "---\ntitle: T\n---\n> - :::{note} One $a$ two\n>   $b$ three <!-- c --> *four*\n>   :::\n\n| five |\n|-|\n| $c$ six |";
    let mut typed = Vec::new();
    let body = parsed(text).body;
    walk(&body, &mut |node| match &node.kind {
        Kind::Text(words) => assert_eq!(&text[node.span.range()], &**words),
        Kind::Math(_) => typed.push(&text[node.span.range()]),
        _ => {}
    });
    assert_eq!(typed, ["$a$", "$b$", "$c$"]);
}

#[test]
fn a_problem_in_a_second_file_is_located_there() {
    let texts = [("a.md", "# A {#same}"), ("part.md", "\n\n## B {#same}")];
    let mut manuscript = Manuscript::default();
    let files = texts.map(|(path, text)| {
        (manuscript.sources.add(Source { path: path.into(), text: text.into() }), text)
    });
    let manuscript = in_empty_course(|rules, data| {
        let mut builder = Builder::new(manuscript, Macros::default(), rules, data);
        let body: Vec<_> =
            files.iter().flat_map(|(file, text)| builder.file(*file, text, 0)).collect();
        assert_eq!([body[0].span.file, body[1].span.file], files.map(|(file, _)| file));
        builder.finish(body)
    });
    let [problem] = &locate_in(&manuscript.sources, manuscript.problems)[..] else {
        panic!("one problem")
    };
    assert_eq!((problem.file.as_str(), problem.line, problem.column), ("part.md", 3, 8));
}
