//! Quarto's options for slides: a background picture, and notes on those that are not followed.

use super::Builder;
use crate::lesson::{Alt, Custom, Kind, Node, Nodes, Secret};
use crate::parse::attributes::Attributes;
use crate::problem::Problem;
use crate::source::Span;

/// How the classes start that make a fragment do something other than appear.
const EFFECTS: [&str; 8] =
    ["fade-out", "fade-in-then", "semi-", "current-", "highlight-", "strike", "grow", "shrink"];

impl Builder<'_> {
    /// The picture that a heading puts behind its slide.
    pub(super) fn background(&mut self, heading: &Attributes, span: Span) -> Option<Node> {
        for key in ["background-video", "background-iframe"] {
            if heading.option(key).is_some() {
                self.not_followed(span, &format!("`{key}`"), "put it in the slide's text");
            }
        }
        let address =
            heading.option("background-image").or(heading.option("data-background-image"));
        let address = address.filter(|_| self.manuscript.front.has_slides())?.to_word();
        let alt = Alt::Text(String::new());
        let image = self.image(address, alt, String::new(), heading);
        let kind = Kind::Custom(Box::new(Custom {
            name: "slide-background".to_owned(),
            name_span: span,
            is_layout: true,
            misplaced: None,
            target: None,
            classes: Vec::new(),
            argument: String::new(),
            title: Nodes::new(),
            options: Default::default(),
            body: vec![Node::new(span, image)],
        }));
        // The group takes any secret that its section has.
        let picture = Node { span, secret: Some(Secret::OnlyOnSlides), kind };
        Some(Node::new(span, Kind::Group(vec![picture])))
    }

    pub(super) fn check_phrase_step(&mut self, phrase: &Attributes, span: Span) {
        let is_effect = |class: &str| EFFECTS.iter().any(|effect| class.starts_with(effect));
        if phrase.has_class("fragment")
            && (phrase.option("fragment-index").is_some() || phrase.class_names().any(is_effect))
        {
            let hint = "it appears in its turn; a `::: {.fragment}` block can have both";
            self.not_followed(span, "a phrase's effect or `fragment-index`", hint);
        }
    }

    pub(super) fn check_code_steps(&mut self, code: &Attributes, span: Span) {
        if code.option("code-line-numbers").is_some_and(|it| it.text.contains(char::is_numeric)) {
            let hint = "the code is shown whole; for steps, put each part in a `::: {.fragment}`";
            self.not_followed(span, "`code-line-numbers`", hint);
        }
    }

    fn not_followed(&mut self, span: Span, what: &str, hint: &str) {
        if self.manuscript.front.has_slides() {
            self.report(Problem::note("markup", span, format!("the slides ignore {what}"), hint));
        }
    }
}
