//! Writes a page with a widget and a question to the folder that is named, with no site generator.

use std::path::PathBuf;
use std::{env, fs, io};

use carom_widgets::{Question, Setup, Wording};

fn main() -> io::Result<()> {
    let folder = PathBuf::from(env::args_os().nth(1).expect("name a folder"));
    let wording = Wording::default();
    let widget = Setup::new("collision-1d", &[("m1", "1"), ("u1", "2"), ("u2", "0"), ("e", "1")]);
    let widget = widget.expect("the options are valid").html(&wording);
    let question = Question::new(&[("answer", "2 m/s")], &[], &[], &|_| None);
    let no_choices: [(&str, &str); 0] = [];
    let no_mistakes: [&str; 0] = [];
    let form =
        question.expect("it has an answer").form_html("q", &no_choices, &no_mistakes, &wording);
    let table = wording.table().replace('&', "&amp;").replace('<', "&lt;");
    let page = format!(
        r#"<!doctype html><meta charset="utf-8"><title>Carts</title><link rel="icon" href="data:,">
<script defer src="widgets.js" data-wasm="widgets.wasm" data-fallback="from-disk.js"></script>
<template id="carom-wording">{table}</template>
<div data-question id="q">{form}</div>
<figure data-widget="collision-1d" id="carts">{widget}</figure>"#
    );

    let runtime = carom_widgets::runtime();
    fs::write(folder.join("index.html"), page)?;
    fs::write(folder.join("widgets.js"), runtime.script)?;
    fs::write(folder.join("widgets.wasm"), runtime.wasm)?;
    fs::write(folder.join("from-disk.js"), runtime.fallback)
}
