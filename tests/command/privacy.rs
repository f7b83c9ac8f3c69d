//! A marker that is planted as a draft, a solution or a comment is in no published byte, or
//! `--strict` fails. Each lesson has a marker of its own, so one build judges hundreds of them.

use std::collections::BTreeSet;

use fastrand::Rng;

use crate::course::Course;

/// In each of these, `@` stands for the private text.
const SOLUTIONS: &[&str] = &[
    ":::{solution}\n@\n:::",
    ":::{ solution }\n@\n:::",
    ":::{Solution} Worked out\n@\n:::",
    "::: solution\n@\n:::",
    "::: {.solution}\n@\n:::",
    "::: { .Answer }\n@\n:::",
    "::: {#sol-first}\n@\n:::",
    ":::{solutions}\n@\n:::",
    ":::{soluton}\n@\n:::",
    "`````{solution}\n@\n`````",
    "~~~~{prf:solution}\n@\n~~~~",
    "```{solution-start}\n```\n@\n```{solution-end}\n```",
    ":::{admonition} Working\n:class: dropdown, solution\n@\n:::",
    ":::{admonition} Solution\n:class: dropdown\n@\n:::",
    ":::{dropdown} Show the answer\n@\n:::",
    "::: {.callout-tip collapse=\"true\"}\n## Solution\n@\n:::",
    "::: {.callout-note title=\"Solution to exercise 2\" collapse=true}\n@\n:::",
    "::: {.content-hidden when-profile=\"student\"}\n@\n:::",
    "::: {.panel-tabset}\n## Task\nTry it.\n\n## Solution\n@\n:::",
    "> [!solution]\n> @",
    "> [!SOLUTION]- Click\n> @",
    "> [!success]- Answer\n> @",
    "> [!question] Why?\n> Think.\n> [!solution]\n> @",
    "> [!solution]\n> One way.\n>\n> [!solution]\n> @",
    "> Think.\n> [!answer]-\n> @",
    "!!! solution\n    @",
    "??? solution \"Try first\"\n    @",
    "??? success \"Solution\"\n    @",
    "???+ note \"Lösung\"\n    @",
    "=== \"Solution\"\n    @",
    "\\begin{solution}\n@\n\\end{solution}",
    "\\begin{solution}[2cm] See\n\n@\n\nthat. \\end{solution}",
    "\\begin{proof}[Solution]\n@\n\\end{proof}",
    "> [!instructor]\n> @",
    "<details>\n<summary>Solution</summary>\n\n@\n\n</details>",
    "<details><summary><b>Show answer</b></summary>\n\n@\n\n</details>",
    "<div class=\"box solution\">\n<div>\n\n@\n\n</div>\n</div>",
];

const HIDDEN: &[&str] = &[
    "<!--\n@\n-->",
    "%%\n@\n%%",
    "Text <!-- \n@\n--> more.",
    "word%%\n@\n%%",
    "\\begin{comment}\n@\n\\end{comment}",
    "\\iffalse\n@\n\\fi",
    "{% comment %}\n@\n{% endcomment %}",
    "> [!private]\n> @",
    "::: {.notes}\n@\n:::",
    "::: notes\n@\n:::",
    ":::{notes}\n@\n:::",
    "::: {.hidden}\n@\n:::",
    "::: {.content-visible when-profile=\"teacher\"}\n@\n:::",
    "::: {.content-visible when-format=\"pdf\"}\n@\n:::",
    "+++ {\"tags\": [\"remove-cell\"]}\n\n@\n\n+++",
    "<!-- #region tags=[\"remove-cell\"] -->\n@\n<!-- #endregion -->",
];

/// What private text may be. `@` is the marker.
const CONTENTS: &[&str] = &[
    "@",
    "It is **@**, so $x = 2$.",
    "First.\n\nThen @.",
    "### About @\n\nMore.",
    "$$ \\text{@} \\label{eq:@} $$",
    "- one\n- @",
    "| a |\n| - |\n| @ |",
    "```python\nprint('@')\n```",
    "![@](@.svg){#fig-@}",
    "[@](https://example.org/@)",
    "<span id=\"@\" title=\"@\">x</span>",
    ":::::{term} @\nA word.\n:::::",
    ":::::{widget} collision-1d\n:id: @\n@\n:::::",
    "See[^n].\n\n[^n]: @",
];

/// `@` is the marker itself.
const ONE_LINERS: &[&str] = &[
    "Text <!-- @ --> and more.",
    "Text %%@%% and more.",
    "word%% @ %%",
    "Text {>> @ <<} and {/* @ */} and <!— @ —> more.",
    "Text \\todo[inline]{Ask {again} about $x$ @} and more.",
    "**Solution.** @",
    "| a | b |\n| - | - |\n| **Solution.** @ | @ |",
    "Text %% so[^n] %%\n\n[^n]: @",
    "Text %% so[^n] %%\n[^n]: @",
    "Text [so[^n]]{.solution}\n\n<div>\n[^n]: @\n</div>",
    "## Solutions to problem set 2\n\n@",
    "```ad-note\ntitle: Solution\n@\n```",
    "```python\n### BEGIN SOLUTION\n@\n### END SOLUTION\n```",
    "% @\n\n```{code-cell}\n:tags: [remove-cell]\n```",
    "Text.\n[//]: # (@)",
    "See https://example.org/a%%@%% too.",
    "US$ <!-- $x$ @ --> each.",
    "Text.\n\n$x % @\n+ y$",
    "$$x <!-- @ --> + y$$",
    "## Title <!-- @ -->",
    ":::{term} Impulse <!-- @ -->\nA word.\n:::",
    ":::{note} Title %%@%%\nText.\n:::",
    ":::{note}\n:title: Title <!-- @ -->\nText.\n:::",
    ":::{glossary}\nForce <!-- @ -->\n  A push. %%@%%\n<!--\n@\n-->\n% @\n:::",
    ":::{figure} shown.svg\n:alt: A cart <!-- @ -->\nText.\n:::",
    ":::::{figure} shown.svg\nText.\n:::{solution}\n@\n:::\n:::::",
    ":::{widget} plot\n:x: t = 0..1 <!-- @ -->\n:y: t\n:y-label: Up %%@%%\n:::",
    "![A cart <!-- @ -->](shown.svg \"Tip <!-- @ -->\"){alt=\"Cart %%@%%\"}",
    "![[shown.svg|A cart %%@%%]] and [[index|home <!-- @ -->]]",
    "<img src=\"shown.svg\" alt=\"A <!-- @ --> cart\">",
    "{kbd}`Ctrl <!-- @ -->`",
    "Shown [@ *@*]{.content-visible when-profile=\"draft\"} too.",
    "Shown [a [b] $\\text{@}$ [@](@.svg)]{.content-hidden} too.",
    "## Title [@]{.hidden}",
    "![A cart [@]{.solution}](shown.svg)",
    "![@](@.svg){.content-hidden}",
    "So \\begin{solution}@\\end{solution} it is.",
    "```{code-cell} python\n:tags: [remove-cell]\n@\n```",
    "```{code-cell}\n---\ntags:\n- remove_cell\n---\n@\n```",
    "```{python}\n#| include: false\n@\n```",
    "```{r setup, include=FALSE}\n@\n```",
    "```python tags=[\"remove-cell\"]\n@\n```",
];

/// Slips, after which carom can only guess where the private text ends.
const SLIPS: &[&str] = &[
    "<!-- @",
    "Text <!-- @",
    "Text <!-- a\n\n@\n\n<!-- b -->",
    "%% @",
    "% @",
    "Text.\n%@\nMore.",
    "word%% @",
    "$$\nx % @",
    "Text :::{solution}\n@\n:::",
    ":::{solution}\n@",
    "::::{solution}\nOne.\n:::\n@\n::::",
    "> [!solution]\n@",
    "??? solution\n  @",
    "[!solution] @",
    "**Solution.** First.\n\n@",
    "Text %% so[^n] %%\n\n<p>[^n]: @</p>",
    "It is 5 %% ask about @",
    "\\todo{@",
    "\\solution{@}",
    "\\ifprintanswers\n@\n\\fi",
    "/// details | Solution\n@\n///",
    "\\begin{solution}\n@",
    "<details><summary>Solution</summary>\n\n@",
    ":::{note} Title <!-- a\n@ -->\n:::",
];

/// What it may all be inside, or straight after.
const CONTAINERS: &[&str] = &[
    "> @",
    "- Item\n\n  @",
    "1. Item\n   @",
    "Text.\n@",
    "<img src=\"shown.svg\" alt=\"A cart\">\n@",
    "<div>\nText\n</div>\n@",
    "<details>\n<summary>More</summary>\n@\n</details>",
    "<div>\n\n@\n\n</div>",
    "| a |\n| - |\n| b |\n@",
    "::::::::{exercise}\nFind it.\n@\n::::::::",
    "::::::: {.callout-note}\n@\n:::::::",
    "> [!exercise] Find it\n> @",
    "!!! question\n    @",
    "## Heading\n@",
];

const DRAFTS: &[&str] = &[
    "---\ndraft: true\n---",
    "---\nDraft: True\n---",
    "---\ndraft:true\n---",
    "---\ndarft: yes\n---",
    "---\ndrfta: true\n---",
    "---\ntitle: @\npublish: 2999-01-01\n---",
    "---\nPublish: 2999-01-01\n---",
    "---\npublish: false\n---",
    "---\nbase: &b {draft: true}\n<<: *b\n---",
    "---\n\n# Not ready\ndraft : true\n---",
    "<!-- soon -->\n---\ndraft: true\n---",
    "---\ntitle: a: b\ndraft: true\n---",
    "---\ndraft: true",
    "+++\ndraft = true\n+++",
];

/// `frame` with `inside` for its `@`, and each further line behind the same quote marks and indent.
fn framed(frame: &str, inside: &str) -> String {
    let (before, after) = frame.split_once('@').unwrap();
    let margin = before.rsplit('\n').next().unwrap();
    format!("{before}{}{after}", inside.replace('\n', &format!("\n{margin}")))
}

fn pick<'a>(random: &mut Rng, choices: &[&'a str]) -> &'a str {
    choices[random.usize(..choices.len())]
}

/// A lesson with `@` wherever it is private, and whether its author slipped.
fn lesson(random: &mut Rng) -> (String, bool) {
    let kind = random.usize(..10);
    let mut text = match kind {
        0..=3 => framed(pick(random, SOLUTIONS), pick(random, CONTENTS)),
        4 | 5 => framed(pick(random, HIDDEN), pick(random, CONTENTS)),
        6 | 7 => pick(random, ONE_LINERS).to_owned(),
        8 => pick(random, SLIPS).to_owned(),
        _ => return (format!("{}\n\n{}\n", pick(random, DRAFTS), pick(random, CONTENTS)), true),
    };
    let is_indented = kind <= 3 && random.usize(..6) == 0;
    if is_indented {
        text = framed("Text.\n\n    @", &text);
    }
    let containers = random.usize(..4);
    for _ in 0..containers {
        text = framed(pick(random, CONTAINERS), &text);
    }
    (
        format!("# Lesson\n\nShown.\n\n{text}\n\nThe end.\n"),
        kind == 8 || is_indented || containers > 1,
    )
}

/// A lesson that takes random lines of the lesson `index`, as markdown and as code.
fn parts_of(random: &mut Rng, index: usize, text: &str) -> String {
    let count = text.lines().count();
    let mut part = |directive: &str| {
        let first = random.usize(1..=count);
        let last = random.usize(first..=count);
        format!(":::{{{directive}}} {index}.md\n:lines: {first}-{last}\n:::\n\n")
    };
    format!("# Parts\n\n{}", ["include", "include", "literalinclude"].map(&mut part).concat())
}

/// Letters only, and ending so that no stemmer changes it.
fn marker(index: usize) -> String {
    let letters: String =
        format!("{index:04}").bytes().map(|digit| char::from(digit - b'0' + b'a')).collect();
    format!("zqx{letters}k")
}

#[test]
fn a_planted_marker_is_in_no_published_byte_or_strict_fails() {
    const PICTURE: &str = r#"<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"/>"#;
    let seed = std::env::var("CAROM_FUZZ_SEED").map_or(1, |seed| seed.parse().unwrap());
    let mut random = Rng::with_seed(seed);
    let lessons: Vec<_> = (0..800).map(|_| lesson(&mut random)).collect();
    let public = marker(lessons.len());
    let course = Course::with("index.md", format!("# Home\n\n{public}\n"))
        .and("shown.svg", PICTURE)
        .and("course.toml", "print = true\nbase_url = 'https://example.org/'")
        .flags(&["--solutions", "hide"]);
    for (index, (text, _)) in lessons.iter().enumerate() {
        let text = text.replace('@', &marker(index));
        course.write(
            &format!("content/{index}.md"),
            if random.bool() { text.replace('\n', "\r\n") } else { text },
        );
        course.write(&format!("content/{}.svg", marker(index)), PICTURE);
    }
    let problems = course.problems().into_iter();
    let failing: BTreeSet<_> =
        problems.filter(|it| it.severity != "note").map(|it| it.file).collect();
    // These come later, since a block that is cut in two draws warnings that would excuse a leak.
    for (index, (text, _)) in lessons.iter().enumerate() {
        let parts = parts_of(&mut random, index, text);
        course.write(&format!("content/parts-{index}.md"), parts);
    }

    let built = course.flags(&["--solutions", "hide", "--keep-going"]).build();
    assert!(built.files_holding(&public).iter().any(|path| path.starts_with("_carom/search/")));
    let mut published = BTreeSet::new();
    for (path, bytes) in built.files() {
        let text = (path + &String::from_utf8_lossy(&bytes)).to_lowercase();
        published.extend(
            text.match_indices("zqx").filter_map(|(at, _)| text.get(at..at + 8).map(str::to_owned)),
        );
    }
    let leaks = lessons.iter().enumerate().filter(|(index, (_, has_slip))| {
        published.contains(&marker(*index))
            && !(*has_slip && failing.contains(&format!("content/{index}.md")))
    });
    let leaks: Vec<_> = leaks.map(|(_, (text, _))| text.as_str()).collect();
    assert!(leaks.is_empty(), "{} leaks with seed {seed}:\n{}", leaks.len(), leaks.join("=====\n"));
    // Refusing everything would pass too.
    assert!(failing.len() < lessons.len() / 3, "{} lessons fail", failing.len());
}
