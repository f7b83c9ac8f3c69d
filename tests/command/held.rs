//! Drafts, dates and held folders: what looks meant to be held is in no published byte.

use crate::course::{Course, Run};
use crate::table::table;

const SECRET: &str = "anzibar";
const BODY: &str = "\n# Zanzibar\n\n![A map](map.svg) [The paper](paper.txt)\n";

/// A lesson that starts with `head`, beside one that is published.
fn lesson(head: &str) -> Course {
    Course::with("a.md", "# A\n\n[Next](b.md), [](b.md), [[b]].")
        .and("b.md", format!("{head}\n{BODY}"))
        .and("map.svg", "<svg id='zanzibar'/>")
        .and("paper.txt", "zanzibar")
        .flags(&["--now", "2027-01-15"])
}

fn severities(course: &Course) -> Vec<String> {
    course.problems().into_iter().map(|problem| problem.severity).collect()
}

#[track_caller]
fn keeps_the_secret(built: Run) {
    assert!(built.has("a.html"), "{}", built.stderr);
    assert_eq!(built.files_holding(SECRET), [""; 0]);
}

/// `told` has the severity of each problem.
fn is_held(head: &str, told: &[&str]) {
    let course = lesson(head);
    assert_eq!(severities(&course), told, "{:#?}", course.problems());
    keeps_the_secret(course.run(&["build", "--keep-going"]));
    assert!(course.run(&["build", "--keep-going", "--drafts"]).has("b.html"));
}

table! { is_held;
    draft: "---\ndraft: true\n---", &[];
    draft_in_capitals: "---\nDraft: True\n---", &[];
    draft_in_quotes: "---\n\"draft\": 'yes'\n---", &[];
    draft_in_toml: "+++\nDRAFT = true\n+++", &[];
    draft_with_windows_line_ends: "\u{feff}---\r\ndraft: true\r\n---\r", &[];
    draft_against_another_spelling: "---\ndraft: false\nDraft: true\n---", &[];
    date_in_capitals: "---\nPublish: 2099-01-01\n---", &[];
    merged_draft: "---\nbase: &base {draft: true}\n<<: *base\n---", &[];
    merged_in_place: "---\n<<: {draft: true}\n---", &[];
    merged_from_a_list: "---\n<<: [{order: 1}, {publish: 2099-01-01}]\n---", &[];
    jekylls_key: "---\npublished: false\n---", &[];
    hugos_date: "---\npublishDate: 2099-01-01\n---", &[];
    obsidians_key: "---\npublish: false\n---", &[];

    swapped_letters: "---\ndarft: true\n---", &["warning"];
    jumbled_letters: "---\ndrfta: true\n---", &["warning"];
    in_spanish: "---\nborrador: true\n---", &["note"];
    plural: "---\ndrafts: true\n---", &["warning"];
    dropped_letter: "---\npublsh: 2099-01-01\n---", &["warning"];
    slip_with_a_slip: "---\ndarft: ture\n---", &["note"];
    slip_with_a_date_in_words: "---\npublsh: 1 March 2027\n---", &["note"];
    capitals_with_no_date: "---\nPublish: next week\n---", &["note"];
    private: "---\nprivate: true\n---", &["note"];
    status: "---\nstatus: Draft\n---", &["note"];
    under_a_toml_table: "+++\n[extra]\nweek = 3\ndraft = true\n+++", &["note"];
    indented_into_a_text: "---\ndescription: |\n  Maps.\n  draft: true\n---", &["warning"];

    blank_line_and_comment: "---\n\n# not yet\ndraft: true\n---", &[];
    blank_line_and_spaced_key: "---\n\nlast edited: May\ndraft: true\n---", &[];
    after_an_html_comment: "<!-- CC-BY,\nsecond line -->\n\n---\ndraft: true\n---", &[];
    after_an_obsidian_comment: "%% to do %%\n---\npublish: 2099-01-01\n---", &[];
    after_a_tex_comment: "% to do\n---\ndraft: true\n---", &["warning"];
    after_the_heading: "# Zanzibar\n\n---\ndraft: true\n---", &["warning"];
    after_other_front_matter: "---\ndraft: false\n---\n---\ndraft: true\n---", &["warning"];
    with_no_fences: "Draft: true", &["warning"];
    with_long_fences: "----\npublish: 2099-01-01\n----", &["warning"];
    with_dashes_for_fences: "—\ndraft: true\n—", &["warning"];
    on_the_line_of_its_fences: "--- draft: true ---", &["warning"];
    indented_whole: "    ---\n    draft: true\n    ---", &["warning"];
    in_one_line_of_json: r#"{"order": 1, "draft": true}"#, &["warning"];
    misplaced_with_a_date_in_words: "% to do\n---\npublish: 1 Feb 2099\n---", &["warning"];
    misplaced_and_doubtful: "---\n\n# not yet\nprivate: true\n---", &["note"];
    misplaced_in_braces: "% to do\n---\n{order: 1, draft: true}\n---", &["warning"];
    capitals_with_a_table: "---\nPublish:\n  date: 2099-01-01\n---", &["note"];
    swallowed_by_a_text: "---\ndraft: false\ndescription: A\n  publish:2099-01-01\n---", &["warning"];
    broken_after_a_comment: "<!-- c -->\n---\ntitle: a: b\ndraft: maybe\n---", &["error"];
    in_json: "{\n  \"draft\": true,\n  \"order\": 1\n}", &["warning"];

    broken_with_capitals: "---\ntitle: a: b\ndraft: True\n---", &["error"];
    broken_with_a_date: "---\ntitle: [\n  Publish: 2099-01-01\n---", &["error"];
    with_no_space: "---\ndraft:true\n---", &["error"];
    with_no_colon: "---\ntitle: A\ndraft true\n---", &["error"];
    toml_between_yaml_fences: "---\ndraft = true\n---", &["error"];
    yaml_between_toml_fences: "+++\ndraft: true\n+++", &["error"];
    never_closed: "---\ntitle: A\ndraft: true", &["error"];
    set_twice: "---\ndraft: false\ndraft: true\n---", &["error"];
    unreadable_flag: "---\ndraft: ture\n---", &["error"];
    unreadable_date: "---\npublish: 01/02/2020\n---", &["error"];
    unknown_zone: "---\npublish: 2020-02-01T09:00[America/Gotham]\n---", &["error"];
    too_large: &format!("+++\ndraft = true\nx = '{}'\n+++", "x".repeat(2 << 20)), &["error"];
}

fn is_published(head: &str) {
    let course = lesson(head);
    assert_eq!(course.problems(), []);
    let built = course.build().passes();
    assert!(built.has("b.html") && built.has("map.svg") && built.has("paper.txt"));
}

table! { is_published;
    no_draft: "---\nDraft: false\npublish: true\n---";
    empty_keys: "---\ndraft:\npublish:\n---";
    commented_out: "---\n# draft: true\n---\n<!-- draft: true -->";
    slip_whose_day_has_come: "---\npublsh: 2020-01-01\n---";
    words_that_are_near: "---\ndrift: true\ncraft: boat\npublisher: no\n---";
    a_citation: "---\npublished: Leiden, 1687\nstatus: final\n---";
    a_lectures_date: "---\ndate: 2099-01-01\n---";
    doubt_that_is_settled: "---\nhidden: true\ndraft: false\n---";
    a_past_date_in_quotes: "---\n'publish': 2020-01-01\n---";
    merge_that_is_overridden: "---\nbase: &base {draft: true}\n<<: *base\ndraft: false\n---";
    example_in_a_fence: "```yaml\n---\ndraft: true\n---\n```";
    example_indented: "Write:\n\n    title: A\n    draft: true";
    example_in_a_list: "1. ```yaml\n   draft: true\n   ```";
    a_timetable: "# Plan\n\nA.\n\nB.\n\nC.\n\nD.\n\nPublish: 2099-01-01";
    a_ships_draft: "---\norder: 1\n---\nDraft: 2 m\n\n---";
    a_checklist: "- Draft: yes\n- Publish: 2099-01-01";
}

#[test]
fn a_rule_with_prose_under_it_is_no_front_matter() {
    let built = lesson("---\n\n# Aside\n\nMind this: it stays.\n\n---").build().passes();
    assert!(built.page("b.html").text("article").contains("Mind this: it stays."));
}

#[test]
fn broken_front_matter_with_no_hold_is_shown_under_keep_going() {
    let built = lesson("---\ntitle: a: b\ndraft: false\n---").run(&["build", "--keep-going"]);
    assert!(built.exits(1).has("b.html"));
}

#[test]
fn toml_front_matter_has_the_limit_of_yaml() {
    lesson(&format!("+++\nx = '{}'\n+++", "x".repeat(2 << 20))).check().exits(1).says("1 MiB");
}

/// A lesson with this `publish` is held a minute `before`, and is out `at`, in a course with this `config`.
fn comes_out(config: &str, publish: &str, before: &str, at: &str) {
    let course = lesson(&format!("---\npublish: {publish}\n---")).and("course.toml", config);
    keeps_the_secret(course.flags(&["--strict", "--now", before]).build().passes());
    assert!(course.flags(&["--strict", "--now", at]).build().passes().has("b.html"));
}

const TOKYO: &str = "timezone = 'Asia/Tokyo'";
const NEW_YORK: &str = "timezone = 'America/New_York'";

table! { comes_out;
    in_utc: "", "2027-02-01", "2027-01-31T23:59Z", "2027-02-01T00:00Z";
    in_its_own_zone: TOKYO, "2027-02-01T09:00[America/New_York]", "2027-02-01T13:59Z", "2027-02-01T14:00Z";
    on_a_day_in_its_own_zone: "", "2027-07-01[America/New_York]", "2027-07-01T03:59Z", "2027-07-01T04:00Z";
    at_its_own_offset: TOKYO, "2027-02-01T09:00+01:00", "2027-02-01T07:59Z", "2027-02-01T08:00Z";
    in_the_courses_zone: TOKYO, "2027-02-01", "2027-01-31T14:59Z", "2027-01-31T15:00Z";
    in_summer_time: NEW_YORK, "2027-07-01 09:00", "2027-07-01T12:59Z", "2027-07-01T13:00Z";
    in_an_hour_that_comes_twice: NEW_YORK, "2027-11-07T01:30", "2027-11-07T06:29Z", "2027-11-07T06:30Z";
    with_now_in_the_courses_zone: NEW_YORK, "2027-02-01", "2027-01-31T23:59", "2027-02-01";
    with_now_in_a_named_zone: "", "2027-02-01", "2027-02-01T08:59[Asia/Tokyo]", "2027-02-01T09:00[Asia/Tokyo]";
}

fn is_an_error_and_releases_nothing_early(config: &str, saying: &str) {
    let course = lesson("---\npublish: 2027-02-01\n---").and("course.toml", config);
    let built = course.flags(&["--keep-going", "--now", "2027-02-01T04:00Z"]).build().exits(1);
    keeps_the_secret(built.says("course.toml:1:").says(saying));
}

table! { is_an_error_and_releases_nothing_early;
    a_timezone_that_is_a_city: "timezone = 'New York'", "write `America/New_York`";
    a_timezone_with_a_colon: "timezone: America/New_York", "this is TOML";
}

/// A folder whose index has these settings. A published lesson links into it.
fn section(index: &str, settings: &str) -> Course {
    Course::with("a.md", "# A\n\n[Soon](<Week 2/>), [then](<Week 2/b.md>), [[c]].")
        .and(&format!("Week 2/{index}"), format!("---\n{settings}\n---\n# Zanzibar week"))
        .and("Week 2/b.md", format!("---\npublish: 2020-01-01\n---{BODY}"))
        .and("Week 2/deeper/c.md", "# Zanzibar again")
        .and("Week 2/map.svg", "<svg id='zanzibar'/>")
        .and("Week 2/paper.txt", "zanzibar")
        .and("Week 22/d.md", "# D")
        .and("course.toml", "nav = ['Week 2', 'a.md']\nbase_url = 'https://example.org'")
}

fn holds_its_folder(index: &str, settings: &str) {
    let course = section(index, settings).flags(&["--now", "2027-01-15", "--keep-going"]);
    let built = course.build();
    assert!(built.has("week-22/d.html") && !built.has("week-2"));
    assert_eq!(built.files_holding("week-2/"), [""; 0]);
    keeps_the_secret(built);
    assert!(course.run(&["build", "--drafts"]).has("week-2/deeper/c.html"));
}

table! { holds_its_folder;
    a_dated_index: "index.md", "publish: 2027-02-01";
    a_dated_readme: "README.md", "publish: 2027-02-01";
    a_dated_draft: "index.md", "draft: true\npublish: 2027-02-01";
    draft_folder: "index.md", "draft: folder";
    hugos_section: "_index.md", "draft: true";
    hugos_dated_section: "_index.md", "publishDate: 2027-02-01";
    hugos_cascade: "index.md", "cascade:\n  draft: true";
    an_index_with_an_unreadable_date: "index.md", "publish: February";
    a_broken_index: "index.md", "title: a: b\npublish: 2027-02-01";
}

#[test]
fn a_folder_comes_out_on_its_day_but_for_a_later_lesson() {
    let course = section("index.md", "publish: 2027-02-01")
        .and("Week 2/late.md", "---\npublish: 2027-03-01\n---");
    course.flags(&["--now", "2027-01-31", "--strict"]).check().passes().says("no problems");
    let built = course.flags(&["--now", "2027-02-01", "--strict"]).build().passes();
    assert!(built.has("week-2/deeper/c.html") && built.has("week-2/paper.txt"));
    assert!(!built.has("week-2/late.html"));
}

#[test]
fn a_file_in_a_held_folder_waits_with_it() {
    let links = "[Paper](<Week 2/paper.txt>) ![[map.svg|A map]] <img alt='' src='Week 2/map.svg'>";
    let course = section("index.md", "draft: folder").and("e.md", links).flags(&["--strict"]);
    keeps_the_secret(course.build().passes().says("is held back with its folder"));
}

#[test]
fn a_draft_index_holds_only_itself_and_says_so() {
    let course = section("index.md", "draft: true").flags(&["--strict"]);
    let built = course.build().passes().says("index.md:2:1").says("`draft: folder`");
    assert!(built.has("week-2/b.html"));
    assert_eq!(built.files_holding("Zanzibar week"), [""; 0]);
}

#[test]
fn a_dated_home_page_holds_the_course_and_says_so() {
    let course = lesson("").and("index.md", "---\npublish: 2099-01-01\n---\n# Zanzibar");
    let built = course.build().passes().says("the whole course");
    assert_eq!(built.files_holding(SECRET), [""; 0]);
}

#[test]
fn the_list_gives_each_files_fate_and_writes_nothing() {
    let course = section("index.md", "publish: 2027-02-01T09:00")
        .and("course.toml", "timezone = 'Europe/Paris'\nlogo = 'logo.svg'")
        .and("e.md", "![Shown](shown.svg)\n\n:::{solution}\n![Hidden](hidden.svg)\n:::")
        .and("f.md", "---\ndraft: true\n---")
        .and("_notes.md", "")
        .and("static/CNAME", "");
    let pictures = ["logo.svg", "shown.svg", "hidden.svg"].into_iter();
    let course = pictures.fold(course, |course, name| course.and(name, "<svg/>"));
    let run = course.run(&["build", "--list", "--now", "2027-01-15", "--solutions", "hide"]);
    let folder = "its folder is held, since content/Week 2/index.md comes out on 2027-02-01 09:00 Europe/Paris";
    let expected = format!(
        "\
published  content/Week 22/d.md as week-22/d.html
published  content/a.md as a.html
published  content/e.md as e.html
published  content/logo.svg as a part of the theme
published  content/shown.svg as shown.svg
published  content/static/CNAME as CNAME
held back  content/Week 2/b.md: {folder}
held back  content/Week 2/deeper/c.md: {folder}
held back  content/Week 2/index.md: it comes out on 2027-02-01 09:00 Europe/Paris
held back  content/Week 2/map.svg: {folder}
held back  content/Week 2/paper.txt: {folder}
held back  content/_notes.md: a name in its path starts with `_`
held back  content/f.md: it is a draft
held back  content/hidden.svg: nothing that is published refers to it
"
    );
    assert_eq!(run.passes().says("6 files to publish and 8 held back").stdout, expected);
    assert!(!course.path("public").exists());
}

#[test]
fn the_list_shows_drafts_that_go_out_and_fails_as_a_build_would() {
    let course = lesson("---\ndraft: true\n---\n$\\frca$");
    let run = course.run(&["build", "--list", "--drafts"]).exits(1).says("frca");
    assert!(run.stdout.contains("published  content/b.md as b.html under --drafts: it is a draft"));
}
