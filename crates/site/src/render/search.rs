//! What the search index is told about a page: its text as a reader sees it, and the places in it.

use carom_search::document::{Block, Document, Name, Naming, Part, Standing};
use carom_tex::Style;

use super::Renderer;
use super::medium::Detached;
use super::writer::{Form, Scope, Writer};
use crate::html;
use crate::lesson::{
    Arrangement, Callout, Destination, Fold, Heading, Kind, Math, Node, Question, Secret, Styling,
    TargetId, TargetKind, Tone, Value, on_one_line, plain_text,
};
use crate::resolve::SEARCH_FOLDER;

/// In bytes. A cue this long is seldom anywhere else in its section.
const CUE_LENGTH: usize = 32;
/// In bytes. A longer stretch in bold is a statement, and names nothing.
const LONGEST_PHRASE: usize = 60;

pub(super) fn file(renderer: &Renderer, path: &str) -> Vec<u8> {
    let Some(index) = &renderer.course.outputs.search else { return Vec::new() };
    let mut pages = None;
    let page = |number: usize| {
        document(renderer, pages.get_or_insert_with(|| renderer.course.searched_pages())[number])
    };
    index.file_from(&path[SEARCH_FOLDER.len()..], page).unwrap_or_default().to_vec()
}

fn document(renderer: &Renderer, number: usize) -> Document {
    let page = &renderer.course.pages[number];
    let mut reader = Reader {
        writer: Writer::new(renderer, "", &Detached),
        scope: Scope::new(number, Form::Label),
        document: Document::new(page.url.clone(), String::new()),
        part: 0,
        open: OpenBlock::default(),
        is_defining: false,
    };
    reader.document.title = match page.lent_title() {
        Some(title) => title.to_owned(),
        None => reader.line(&page.lesson.title),
    };
    reader.blocks(&page.lesson.description);
    reader.blocks(&page.lesson.body);
    for (index, note) in page.lesson.footnotes.iter().enumerate() {
        let [id, _] = reader.writer.footnote_ids(reader.scope, index + 1);
        reader.part = reader.document.parts.len();
        reader.document.parts.push(Part { id, ..Part::default() });
        reader.blocks(note);
    }
    reader.document
}

struct Reader<'a> {
    writer: Writer<'a>,
    scope: Scope,
    document: Document,
    /// The one that text now goes to.
    part: usize,
    open: OpenBlock,
    /// Whether this is inside a definition, where what is stressed is what is defined.
    is_defining: bool,
}

#[derive(Default)]
struct OpenBlock {
    text: String,
    /// The block from its first tag on, as HTML, since a `<script>` may span many nodes.
    html: String,
    cue: String,
    /// A title or a cell is never split.
    is_one_line: bool,
}

impl OpenBlock {
    fn push(&mut self, text: &str) {
        if self.html.is_empty() {
            self.text.push_str(text);
        } else {
            html::push_text(&mut self.html, text);
        }
    }

    /// Takes its cue from `text`, which the page has in one piece, unless it has as good a one.
    fn offer_cue(&mut self, text: &str) {
        if self.cue.len() < CUE_LENGTH / 2 {
            let text = text.trim_start_matches(|c: char| !c.is_alphanumeric());
            let cue = text[..text.floor_char_boundary(CUE_LENGTH)]
                .trim_end_matches(|c: char| !c.is_alphanumeric());
            if cue.len() > self.cue.len() {
                self.cue = on_one_line(cue);
            }
        }
    }

    fn finish(mut self) -> Block {
        if !self.html.is_empty() {
            self.text.push_str(&html::text_of(&self.html));
        }
        Block { text: on_one_line(&self.text), cue: self.cue, ..Block::default() }
    }
}

impl Reader<'_> {
    fn close_block(&mut self) {
        if self.open.is_one_line {
            return self.open.push(" ");
        }
        if self.open.text.is_empty() && self.open.html.is_empty() {
            return;
        }
        let block = std::mem::take(&mut self.open).finish();
        if !block.text.is_empty() {
            self.document.parts[self.part].blocks.push(block);
        }
    }

    fn line(&mut self, nodes: &[Node]) -> String {
        let line = OpenBlock { is_one_line: true, ..OpenBlock::default() };
        let outer = std::mem::replace(&mut self.open, line);
        self.nodes(nodes);
        std::mem::replace(&mut self.open, outer).finish().text
    }

    fn blocks(&mut self, nodes: &[Node]) {
        self.close_block();
        self.nodes(nodes);
        self.close_block();
    }

    fn nodes(&mut self, nodes: &[Node]) {
        for node in nodes {
            if self.is_solution(node) {
                self.unlisted(std::slice::from_ref(node));
            } else {
                self.node(node);
            }
        }
    }

    fn is_solution(&self, node: &Node) -> bool {
        let stretches = &self.writer.lesson(self.scope).solution_stretches;
        node.secret == Some(Secret::Solution)
            || match node.kind {
                Kind::Text(_) | Kind::Html(_) => !stretches.meeting(node.span).is_empty(),
                // What is in these may go on past the solution's end.
                Kind::Paragraph(_)
                | Kind::HtmlBlock(_)
                | Kind::Quote(_)
                | Kind::List(_)
                | Kind::Item(_) => false,
                _ => stretches.hold_start_of(node.span),
            }
    }

    fn unlisted(&mut self, nodes: &[Node]) {
        crate::lesson::walk(nodes, &mut |node: &Node| {
            if let Kind::Text(text) | Kind::Html(text) = &node.kind {
                self.document.unlisted.extend([&**text, " "]);
            }
        });
    }

    fn node(&mut self, node: &Node) {
        match &node.kind {
            Kind::Text(text) => self.words(text),
            Kind::CodeSpan(code) => self.words(code),
            Kind::Code(code) => {
                self.close_block();
                self.words(&code.text);
                self.close_block();
            }
            Kind::Html(markup) => self.markup(markup),
            Kind::HtmlAddress(_) => self.open.html.push_str("\"\""),
            Kind::LineBreak => self.open.push(" "),
            Kind::Math(math) => self.math(math),
            Kind::BrokenMath(broken) => self.words(&broken.tex),
            Kind::Value(value) => {
                let text = self.value(value);
                self.open.push(&text);
            }
            Kind::Image(image) => self.open.push(image.alt_text()),
            Kind::Styled(styling, nodes) => self.styled(*styling, nodes),
            Kind::Link(link) if link.text.is_empty() => {
                let mut html = String::new();
                self.writer.link(self.scope, link, &mut html);
                self.open.push(&html::text_of(&html));
            }
            Kind::Link(link) => self.nodes(&link.text),
            Kind::Heading(heading) => self.heading(heading),
            Kind::Question(question) => self.question(question),
            Kind::Callout(callout) => self.callout(callout),
            Kind::Figure(figure) => self.apart(figure.target, &[], |reader| {
                reader.blocks(&figure.caption);
                // A picture with no description of its own has its caption for one.
                if plain_text(&figure.body) != plain_text(&figure.caption) {
                    reader.blocks(&figure.body);
                }
            }),
            Kind::Widget(widget) => {
                self.apart(Some(widget.target), &[], |reader| reader.blocks(&widget.caption))
            }
            Kind::Table(table) => table.rows.iter().for_each(|row| self.row(row)),
            Kind::Arranged(Arrangement::TypedLetter, _) => {}
            Kind::Arranged(Arrangement::Term, term) => {
                self.close_block();
                self.name(plain_text(term), Naming::Phrase(Standing::Definition));
                self.blocks(term);
            }
            _ => node.for_each_list(|nodes| self.blocks(nodes)),
        }
    }

    fn words(&mut self, text: &str) {
        self.open.push(text);
        self.open.offer_cue(text);
    }

    fn markup(&mut self, markup: &str) {
        for (at, piece) in markup.split('<').enumerate() {
            let (tag, text) =
                if at == 0 { ("", piece) } else { piece.split_once('>').unwrap_or((piece, "")) };
            let name = tag.split_ascii_whitespace().next().unwrap_or_default().to_ascii_lowercase();
            self.open.html.extend([
                if name == "sup" { "^" } else { "" },
                if at == 0 { "" } else { "<" },
                piece,
            ]);
            if !matches!(&*name, "script" | "style") {
                self.open.offer_cue(text.split('&').next().unwrap_or(text));
            }
        }
    }

    fn row(&mut self, cells: &[Vec<Node>]) {
        self.close_block();
        let was_one_line = std::mem::replace(&mut self.open.is_one_line, true);
        for (at, cell) in cells.iter().filter(|cell| !cell.is_empty()).enumerate() {
            self.open.push(if at == 0 { "" } else { " | " });
            self.nodes(cell);
        }
        self.open.is_one_line = was_one_line;
        self.close_block();
    }

    fn styled(&mut self, styling: Styling, nodes: &[Node]) {
        let is_term = matches!(nodes, [Node { kind: Kind::Link(link), .. }]
            if matches!(&link.reference.to, Destination::Label(label, _) if label.starts_with("term-")));
        let standing = match styling {
            Styling::Strong | Styling::Emphasis if is_term => Some(Standing::Introduced),
            Styling::Strong | Styling::Emphasis if self.is_defining => Some(Standing::Definition),
            Styling::Strong => Some(Standing::Bold),
            _ => None,
        };
        if let Some(standing) = standing {
            self.name(plain_text(nodes), Naming::Phrase(standing));
        }
        if matches!(styling, Styling::Superscript) {
            self.open.push("^");
        }
        self.nodes(nodes);
    }

    /// Names the block that is open, or else the next.
    fn name(&mut self, text: String, kind: Naming) {
        if !text.is_empty() && text.len() <= LONGEST_PHRASE {
            let (part, block) = (self.part, self.document.parts[self.part].blocks.len());
            self.document.names.push(Name { text, kind, part, block });
        }
    }

    /// Notes a target's number, and gives its id and its label, such as `Figure 2.1`.
    fn place(&mut self, target: TargetId) -> (String, String) {
        let page = &self.writer.course.pages[self.scope.page];
        let target = &page.lesson.targets.all[target];
        let label = page.number_of(target).map(|number| {
            let word = self.writer.string("blocks", target.kind.key());
            let label = match target.kind {
                TargetKind::Equation => format!("{word} ({number})"),
                _ => format!("{word} {number}"),
            };
            self.name(number, Naming::Number(format!("{} {word}", target.kind.key())));
            label
        });
        (target.id.clone(), label.unwrap_or_default())
    }

    fn value(&mut self, value: &Value) -> String {
        html::text_of(&self.writer.value(self.scope, value))
    }

    fn math(&mut self, math: &Math) {
        let values: Vec<_> = math.values.iter().map(|value| self.value(value)).collect();
        let links = math.references.iter().map(|it| self.writer.reference_in_math(self.scope, it));
        let references: Vec<_> =
            links.map(|link| link.map(|it| it.text).unwrap_or_default()).collect();
        let text = math.formula.reading(&references, &values);
        if math.style != Style::Display || self.open.is_one_line || !self.open.html.is_empty() {
            math.rows.iter().flatten().for_each(|&row| _ = self.place(row));
            return self.open.push(&text);
        }
        self.close_block();
        // The page has a formula's TeX in its MathML.
        self.open.offer_cue(math.formula.source());
        let cue = std::mem::take(&mut self.open.cue);
        let mut block = Block { text, cue, ..Block::default() };
        // Its first row has the text, and each other row is only a place.
        for &row in math.rows.iter().flatten() {
            let (id, label) = self.place(row);
            let text = std::mem::take(&mut block.text);
            self.document.parts[self.part].blocks.push(Block {
                text,
                id,
                label,
                ..Block::default()
            });
        }
        if !block.text.is_empty() {
            self.document.parts[self.part].blocks.push(block);
        }
    }

    fn open_part(&mut self, target: TargetId, heading: String, is_section: bool) {
        self.close_block();
        self.part = self.document.parts.len();
        self.document.parts.push(Part::default());
        let (id, label) = self.place(target);
        self.document.parts[self.part] =
            Part { id, label, heading, is_section, blocks: Vec::new() };
    }

    fn heading(&mut self, heading: &Heading) {
        let title = self.line(&heading.title);
        if self.part > 0 || title != self.document.title {
            self.open_part(heading.target, title, true);
        }
    }

    /// Reads something as a part of its own if it has an id, and then goes back to the part around it.
    fn apart(&mut self, target: Option<TargetId>, title: &[Node], read: impl FnOnce(&mut Self)) {
        let outer = self.part;
        match target {
            Some(target) => {
                let heading = self.line(title);
                self.open_part(target, heading, false);
            }
            None => self.blocks(title),
        }
        read(self);
        if target.is_some() {
            self.part = outer;
        }
    }

    fn callout(&mut self, callout: &Callout) {
        if matches!(callout.tone, Tone::Hint | Tone::Solution) && callout.fold != Fold::Never {
            return self.unlisted(&callout.body);
        }
        let standing = match callout.name {
            "term" => Some(Standing::Term),
            _ => (callout.tone == Tone::Definition).then_some(Standing::Definition),
        };
        self.apart(callout.target, &callout.title, |reader| {
            if let Some(standing) = standing {
                reader.name(plain_text(&callout.title), Naming::Phrase(standing));
            }
            let is_defining = standing == Some(Standing::Definition);
            let was_defining = std::mem::replace(&mut reader.is_defining, is_defining);
            reader.blocks(&callout.body);
            reader.is_defining = was_defining;
        });
    }

    fn question(&mut self, question: &Question) {
        let target = question.part.is_none().then_some(question.target);
        self.apart(target, &question.title, |reader| {
            reader.blocks(&question.prompt);
            question.choices.iter().for_each(|choice| reader.blocks(&choice.text));
        });
        let feedback = question.choices.iter().map(|choice| &choice.feedback);
        for nodes in
            feedback.chain(&question.mistakes).chain([&question.hints, &question.solutions])
        {
            self.unlisted(nodes);
        }
    }
}
