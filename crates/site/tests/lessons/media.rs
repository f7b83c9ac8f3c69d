//! How one tree comes out in a page, a book, an embed and a reference.

use crate::built::Built;

const LESSON: &str = "# A\n\n> [!note]- Aside\n> Folded.\n\n::::{question}\n:answer: 2\nFind it.\n\
    :::{hint}\nAdd.\n:::\n:::{solution}\nTwo.\n:::\n::::\n\n??? tip \"Answer\"\n    Three.\n\n\
    ![Cart](https://example.org/a.png)\n\n:::{widget} collision-1d\n:id: carts\nSee [](#a).\n:::";

/// The class of each folded block that starts open.
fn open_blocks(html: &str) -> Vec<&str> {
    let tags =
        html.split("<details class=\"callout ").skip(1).map(|rest| rest.split('>').next().unwrap());
    tags.filter(|tag| tag.ends_with(" open")).map(|tag| tag.split('"').next().unwrap()).collect()
}

#[test]
fn a_book_unfolds_all_but_hints_and_solutions() {
    let built = Built::for_tutors(LESSON);
    assert_eq!(open_blocks(built.article()), [""; 0]);
    assert_eq!(open_blocks(&built.files["print.html"]), ["callout-note"]);
    assert_eq!(built.files["print.html"].matches("callout callout-solution").count(), 2);
}

#[test]
fn a_book_has_ids_of_its_own_and_no_lazy_picture() {
    let built = Built::for_tutors(LESSON);
    let book = &built.files["print.html"];
    assert!(book.contains("id=\"p1-carts\"") && book.contains("href=\"#p1-a\""));
    assert!(built.article().contains("loading=\"lazy\"") && !book.contains("loading=\"lazy\""));
}

#[test]
fn an_embed_has_its_widget_and_caption_alone() {
    let built = Built::for_tutors(LESSON);
    let embed = &built.files["a.carts.embed.html"];
    assert!(embed.contains("id=\"carts\"") && embed.contains("href=\"a.html#a\""));
    assert!(!embed.contains("Find it"));
}

table! {
    |target: String| {
        let references = "[](#t) and [](b.md). ".repeat(20);
        let built = Built::of(&[("a.md", &references), ("b.md", &target), ("course.toml", "print = false")], false);
        assert_eq!(built.levels(), []);
        assert!(built.files["a.html"].len() < 200_000, "{}", built.files["a.html"].len());
        assert!(built.files["a.html"].contains('…') && built.files["b.html"].len() > 300_000);
    };
    a_long_theorem_is_cut_short: format!(":::{{theorem}}\n:id: t\n{}:::", "Some words and $x$.\n\n".repeat(2000));
    a_long_paragraph_is_cut_short: format!(":::{{theorem}}\n:id: t\n{}\n:::", "word ".repeat(80_000));
    a_long_heading_is_cut_short: format!("# {} {{#t}}", "word ".repeat(80_000));
    a_long_table_is_cut_short: format!(":::{{table}} T\n:id: t\n|a|b|\n|-|-|\n{}:::", "| | |\n".repeat(15_000));
    a_long_macro_is_cut_short: format!("$\\def\\a{{{}}}$\n\n$$\\a\\label{{t}}$$", "x+".repeat(3000));
}

#[test]
fn emphasis_of_any_depth_is_written() {
    let built = Built::for_tutors(&format!("{0}deep{0}", "*".repeat(100_000)));
    assert!(built.article().contains("deep"));
    assert_eq!(
        built.article().matches("<strong>").count(),
        built.article().matches("</strong>").count()
    );
}

#[test]
fn a_tag_with_an_address_is_no_part_of_plain_text() {
    let built = Built::for_tutors("# One <a href='a.md'>two</a>");
    assert!(built.files["a.html"].contains("<title>One two"));
}

#[test]
fn a_footnote_typed_in_a_caption_leaves_it_one_line() {
    let built =
        Built::for_tutors(":::{figure} https://example.org/a.png\nCart[^n]\n\n[^n]: Note.\n:::");
    assert!(built.article().contains("</span> Cart<sup"), "{}", built.article());
}

#[test]
fn a_bare_name_means_the_file_in_the_same_folder() {
    let files = [
        ("a.md", "[[B]] ![[p.svg]]"),
        ("b.md", ""),
        ("p.svg", ""),
        ("x/b.md", ""),
        ("x/p.svg", ""),
    ];
    let built = Built::of(&files, false);
    assert!(
        built.article().contains("href=\"b.html\"") && built.article().contains("src=\"p.svg\"")
    );
    assert_eq!(built.levels(), []);
}
