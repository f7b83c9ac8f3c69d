//! Handling a widget as a reader does: by finding things in its view, and using them.

use carom_physics::Vector;
use carom_widgets_core::markup::Node;
use carom_widgets_core::message::{Control, Key, Message, Setting};
use carom_widgets_core::widget::{Redraw, Response, Surroundings, Widget};
use carom_widgets_core::wording::Wording;

pub(crate) struct Hand(pub Box<dyn Widget>);

pub(crate) fn surroundings() -> Surroundings {
    let english =
        include_str!("../../../english.txt").lines().filter_map(|line| line.split_once(" = "));
    Surroundings::new(&Wording::new(english, '.'))
}

/// `options` are `KEY=VALUE`, with `;` between them.
pub(crate) fn open(name: &str, options: &str) -> Hand {
    open_in(name, options, surroundings())
}

pub(crate) fn open_in(name: &str, options: &str, surroundings: Surroundings) -> Hand {
    let lines: Vec<_> = options.split("; ").filter_map(|it| it.split_once('=')).collect();
    let checked = carom_widgets_collisions::check(name, &lines).unwrap().unwrap();
    let mut widget = checked.widget(surroundings);
    widget.update(Message::Mounted);
    Hand(widget)
}

pub(crate) fn query(text: &str) -> Vec<Setting> {
    text.split('&')
        .filter_map(|it| it.split_once('='))
        .map(|(name, text)| Setting::new(name, text))
        .collect()
}

pub(crate) fn all<'a>(node: &'a Node, test: &dyn Fn(&Node) -> bool) -> Vec<&'a Node> {
    let inner = node.children.iter().flat_map(|child| all(child, test));
    test(node).then_some(node).into_iter().chain(inner).collect()
}

pub(crate) fn has_class(node: &Node, class: &str) -> bool {
    node.attribute("class").is_some_and(|classes| classes.split(' ').any(|it| it == class))
}

pub(crate) fn text(node: &Node) -> String {
    node.text.replace('\u{a0}', " ") + &node.children.iter().map(text).collect::<String>()
}

impl Hand {
    pub(crate) fn view(&self) -> Node {
        self.0.view(Redraw::All)
    }

    pub(crate) fn texts(&self, class: &str) -> Vec<String> {
        all(&self.view(), &|node| has_class(node, class)).into_iter().map(text).collect()
    }

    pub(crate) fn text(&self, class: &str) -> String {
        self.texts(class).concat()
    }

    pub(crate) fn value(&self, name: &str) -> f64 {
        self.0.quantity(name).unwrap().0
    }

    pub(crate) fn picture(&self) -> String {
        all(&self.view(), &|node| has_class(node, "widget-scene"))[0].html()
    }

    /// The control whose text, name or label this is.
    pub(crate) fn control(&self, name: &str) -> Control {
        let is_named = |node: &Node| {
            node.control.is_some()
                && (node.text == name
                    || ["name", "aria-label", "data-panel"]
                        .iter()
                        .any(|it| node.attribute(it) == Some(name)))
        };
        all(&self.view(), &is_named)
            .first()
            .unwrap_or_else(|| panic!("there is no {name}"))
            .control
            .unwrap()
    }

    pub(crate) fn press(&mut self, name: &str) -> Response {
        match self.control(name) {
            Control::Button(command) => self.0.update(Message::Press(command)),
            Control::Panel(panel) => self.0.update(Message::Fold { panel, is_open: true }),
            other => panic!("{other:?} cannot be pressed"),
        }
    }

    pub(crate) fn fill(&mut self, name: &str, text: &str) {
        self.0.update(Message::Input(self.control(name), text.to_owned()));
    }

    /// Types over what the box holds, one key at a time, and leaves it.
    pub(crate) fn type_in(&mut self, name: &str, text: &str) {
        for (start, character) in text.char_indices() {
            self.fill(name, &text[..start + character.len_utf8()]);
        }
        self.0.update(Message::Settle(self.control(name)));
    }

    pub(crate) fn key(&mut self, name: &str, key: Key) {
        self.0.update(Message::Key(self.control(name), key));
    }

    /// Drags a handle through these places, each measured from its origin in the picture's units.
    pub(crate) fn drag(&mut self, name: &str, places: &[Vector]) {
        let Control::Handle(grip) = self.control(name) else { panic!("{name} is no handle") };
        self.0.update(Message::Grab);
        for &place in places {
            self.0.update(Message::Drag(grip, grip.origin + place));
        }
        self.0.update(Message::Release);
    }

    pub(crate) fn scrub(&mut self, tick: i32) {
        self.fill("Time from the impact", &tick.to_string());
    }

    /// Lets it play to its end, in frames of so many `seconds`. Gives what each frame asked for.
    pub(crate) fn watch(&mut self, seconds: f64) -> Vec<Response> {
        let responses: Vec<_> = (0..100_000)
            .map_while(|_| self.0.is_playing().then(|| self.0.advance(seconds)))
            .collect();
        assert!(!self.0.is_playing(), "it never ends");
        responses
    }
}
