//! The index's files. What a query finds in them is tested in a browser: tests/browser/search.spec.js.

use std::{
    collections::BTreeMap,
    sync::atomic::{AtomicUsize, Ordering},
};

use carom_search::{ENTRY, Index, Page, Section};

fn page(title: &str, text: &str) -> Page {
    let section = Section { id: "part".into(), heading: "Part".into(), text: text.into() };
    Page { url: format!("{title}.html"), title: title.into(), sections: vec![section] }
}

fn course(pages: usize) -> Vec<Page> {
    let mut random = fastrand::Rng::with_seed(1);
    let mut letter = |at| if at % 5 == 0 { ' ' } else { random.char('a'..='h') };
    let mut text = || (0..3000).map(&mut letter).collect::<String>();
    (0..pages).map(|number| page(&format!("Lesson {number}"), &text())).collect()
}

fn files(language: &str, pages: &[Page]) -> BTreeMap<String, String> {
    let bytes = pages.iter().flat_map(|page| &page.sections).map(|it| it.text.len()).sum();
    let index = Index::new(language, pages.len(), bytes);
    let text = |name: &str| String::from_utf8(index.file(name, |n| &pages[n]).unwrap().into());
    index.names().map(|name| (name.clone(), text(&name).unwrap())).collect()
}

#[test]
fn every_page_is_in_one_file_whatever_the_size() {
    for count in [0, 1, 2, 3, 33, 65] {
        let files = files("en", &course(count));
        assert!(files.contains_key(ENTRY));
        for number in 0..count {
            let url = format!("\"Lesson {number}.html\"");
            assert_eq!(files.values().filter(|file| file.contains(&url)).count(), 1);
        }
    }
}

#[test]
fn the_same_course_gives_the_same_bytes() {
    assert!(files("sv", &course(40)) == files("sv", &course(40)));
}

#[test]
fn a_new_word_rewrites_a_few_files_and_renames_none() {
    let mut pages = course(60);
    let before = files("en", &pages);
    pages[30].sections[0].text.push_str(" zebra");
    let after = files("en", &pages);
    assert!(before.len() > 20 && before.keys().eq(after.keys()));
    // The entry, the page's text, the word's file, that of its tail, and those that complete "z" and "ze".
    assert_eq!(after.iter().filter(|(name, file)| before[*name] != **file).count(), 6);
}

#[test]
fn other_names_are_refused_without_building() {
    let index = Index::new("en", 1, 10);
    let huge = format!("text-{}.js", usize::MAX);
    for name in
        ["", "a.js", "words-1.js", "words-00.js", "text-1.js", "text-+0.js", "a-0.js", &huge]
    {
        assert_eq!(index.file(name, |_| -> Page { panic!("built for {name}") }), None);
    }
}

#[test]
fn many_threads_share_one_build() {
    let (pages, reads) = (course(20), AtomicUsize::new(0));
    let index = Index::new("en", pages.len(), 60_000);
    let page = |number: usize| {
        reads.fetch_add(1, Ordering::Relaxed);
        &pages[number]
    };
    std::thread::scope(|scope| {
        for name in index.names() {
            let index = &index;
            scope.spawn(move || assert!(index.file(&name, page).is_some()));
        }
    });
    assert_eq!(reads.into_inner(), pages.len());
}

#[test]
fn markup_cannot_end_a_script() {
    let hostile = "</script><!-- \"quoted\" ]]>";
    for (name, file) in files("en", &[page(hostile, hostile)]) {
        assert!(["</script", "<!--", "]]>"].iter().all(|it| !file.contains(it)), "{name}");
    }
}

#[test]
fn any_text_is_indexed_in_any_language() {
    let scripts = [
        '\0'..='\x7f',
        'a'..='z',
        'ß'..='ſ',
        '\u{300}'..='ω',
        'а'..='я',
        'ء'..='\u{652}',
        'அ'..='\u{bcd}',
        '\u{3000}'..='\u{3400}',
        '\u{f900}'..='\u{10ffff}',
    ];
    let mut random = fastrand::Rng::with_seed(2);
    for language in "ar da de el en es-MX fi fr hu it nl no PT_br ro ru sv ta tr zh xx ".split(' ')
    {
        let mut text = format!("{} needle", "long".repeat(5000));
        for _ in 0..2000 {
            let script = &scripts[random.usize(..scripts.len())];
            text.push(' ');
            text.extend((0..random.usize(..9)).map(|_| random.char(script.clone())));
        }
        let files = files(language, &[page("", &text)]);
        let words = || files.iter().filter(|(name, _)| name.starts_with("words")).map(|it| it.1);
        assert!(words().any(|file| file.contains("[\"needle\",")), "{language}");
        assert!(words().all(|file| !file.contains(&"long".repeat(20))), "{language}");
    }
}
