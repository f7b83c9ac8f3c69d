//! Handling a sandbox as a reader does: by finding things in its view, and using them.

use std::sync::Arc;

use carom_physics::Vector;
use carom_widgets_core::authoring::{Checked, Context, Problem};
use carom_widgets_core::markup::Node;
use carom_widgets_core::message::{Control, Key, Message, Setting};
use carom_widgets_core::widget::{Redraw, Response, Surroundings, Widget};
use carom_widgets_core::wording::Wording;

/// Its picture is 4 m across, so a metre is 100 of the picture's units.
pub(crate) const PAIR: &str = "
given: u = 0..4 m/s at 1; r = 0.1..0.5 m at 0.25
time: t = 0..3 s
box: 4 m, 2 m
view: (-2 m, -1 m), (2 m, 1 m)
body: a = disc, mass 1 kg, radius r, at (-1 m, 0), velocity (u, 0)
body: b = disc, mass 1 kg, radius 0.25 m, at (0, 0)
";

pub(crate) struct Hand(pub Box<dyn Widget>);

/// Each line of `source` is `KEY: VALUE`.
pub(crate) fn lines(source: &str) -> Vec<(&str, &str)> {
    source.lines().filter_map(|line| line.trim().split_once(": ")).collect()
}

pub(crate) fn check(source: &str) -> Result<Arc<dyn Checked>, Vec<Problem>> {
    carom_widgets_sandbox::check(&lines(source), &Context::default())
}

pub(crate) fn open(source: &str) -> Hand {
    Hand::of(&*check(source).unwrap(), false)
}

pub(crate) fn settings(query: &str) -> Vec<Setting> {
    query
        .split('&')
        .filter_map(|it| it.split_once('='))
        .map(|it| Setting::new(it.0, it.1))
        .collect()
}

fn descendants(node: &Node) -> Vec<&Node> {
    [node].into_iter().chain(node.children.iter().flat_map(descendants)).collect()
}

fn text(node: &Node) -> String {
    descendants(node).iter().map(|it| it.text.replace('\u{a0}', " ")).collect()
}

impl Hand {
    pub(crate) fn of(checked: &dyn Checked, is_embed: bool) -> Self {
        let english = include_str!("../../../english.txt").lines();
        let wording = Wording::new(english.filter_map(|line| line.split_once(" = ")), '.');
        let plain = Surroundings::new(&wording);
        let mut widget =
            checked.widget(Surroundings { is_embed, prefers_stillness: true, ..plain });
        widget.update(Message::Mounted);
        Self(widget)
    }

    pub(crate) fn html(&self) -> String {
        self.0.view(Redraw::All).html()
    }

    /// The text of all that has this class.
    pub(crate) fn text(&self, class: &str) -> String {
        let has = |node: &&Node| {
            node.attribute("class").is_some_and(|it| it.split(' ').any(|it| it == class))
        };
        descendants(&self.0.view(Redraw::All)).into_iter().filter(has).map(text).collect()
    }

    pub(crate) fn value(&self, name: &str) -> f64 {
        self.0.quantity(name).unwrap().0
    }

    /// The control that has this name, label or text.
    pub(crate) fn find(&self, name: &str) -> Option<Control> {
        let is_it = |node: &&Node| {
            [node.attribute("name"), node.attribute("aria-label"), Some(&text(node))]
                .contains(&Some(name))
        };
        let view = self.0.view(Redraw::All);
        descendants(&view).into_iter().filter(|it| it.control.is_some()).find(is_it)?.control
    }

    pub(crate) fn controls(&self) -> Vec<Control> {
        descendants(&self.0.view(Redraw::All)).iter().filter_map(|it| it.control).collect()
    }

    pub(crate) fn type_in(&mut self, name: &str, text: &str) {
        let control = self.find(name).unwrap();
        self.0.update(Message::Input(control, text.to_owned()));
        self.0.update(Message::Settle(control));
    }

    pub(crate) fn press(&mut self, name: &str) -> Response {
        let Some(Control::Button(command)) = self.find(name) else { panic!("no button {name}") };
        self.0.update(Message::Press(command))
    }

    pub(crate) fn key(&mut self, name: &str, key: Key) {
        self.0.update(Message::Key(self.find(name).unwrap(), key));
    }

    pub(crate) fn unfold(&mut self, panel: &'static str) {
        self.0.update(Message::Fold { panel, is_open: true });
    }

    pub(crate) fn follow(&mut self, query: &str) {
        self.0.update(Message::Follow(settings(query)));
    }

    /// To a place in the picture.
    pub(crate) fn drag(&mut self, name: &str, x: f64, y: f64) {
        let Some(Control::Handle(grip)) = self.find(name) else { panic!("no handle {name}") };
        for message in [Message::Grab, Message::Drag(grip, Vector::new(x, y)), Message::Release] {
            self.0.update(message);
        }
    }

    /// What each frame asked for, until it wanted no more.
    pub(crate) fn frames(&mut self) -> Vec<Response> {
        std::iter::from_fn(|| self.0.is_playing().then(|| self.0.advance(0.02))).collect()
    }
}
