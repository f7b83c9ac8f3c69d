//! Handling a model as a reader does: by finding things in its view, and using them.

use std::sync::Arc;

use carom_physics::Vector;
use carom_widgets_core::authoring::{Checked, Context, Problem};
use carom_widgets_core::markup::Node;
use carom_widgets_core::message::{Command, Control, Grip, Message, Setting};
use carom_widgets_core::widget::{Redraw, Surroundings, Widget};
use carom_widgets_core::wording::Wording;

pub(crate) const BALL: &str = r#"
given: h = 0.5..2 m at 1 "Drop height"; e = 0..1 at 0.7; g = 9.81 m/s^2
time: t = 0..3 s
start: y = h; y' = 0 m/s; bounces = 0
rate: y'' = -g
when: y < 0 then y' = -e * y'; bounces = bounces + 1
result: last = y "Last height"
draw: ground at 0 m
draw: ball at (0, y), radius 5 cm, trail, drag h
graph: y against t
"#;

pub(crate) struct Hand(pub Box<dyn Widget>);

/// Each line of `source` is `KEY: VALUE`.
pub(crate) fn lines(source: &str) -> Vec<(&str, &str)> {
    source.lines().filter_map(|line| line.trim().split_once(": ")).collect()
}

pub(crate) fn check(source: &str) -> Result<Arc<dyn Checked>, Vec<Problem>> {
    carom_widgets_models::check_model(&lines(source), &Context::default())
}

pub(crate) fn open(source: &str) -> Hand {
    Hand::of(&*check(source).unwrap())
}

fn all<'a>(node: &'a Node, test: &dyn Fn(&Node) -> bool) -> Vec<&'a Node> {
    let inner = node.children.iter().flat_map(|child| all(child, test));
    test(node).then_some(node).into_iter().chain(inner).collect()
}

fn text(node: &Node) -> String {
    node.text.replace('\u{a0}', " ") + &node.children.iter().map(text).collect::<String>()
}

pub(crate) fn numbers(text: &str) -> Vec<f64> {
    let words = text.split(|it: char| !it.is_ascii_digit() && !".-".contains(it));
    words.filter_map(|word| word.parse().ok()).collect()
}

impl Hand {
    pub(crate) fn of(checked: &dyn Checked) -> Self {
        let english =
            include_str!("../../../english.txt").lines().filter_map(|line| line.split_once(" = "));
        Self(checked.widget(Surroundings::new(&Wording::new(english, '.'))))
    }

    pub(crate) fn view(&self) -> Node {
        self.0.view(Redraw::All)
    }

    fn of_class<T>(&self, class: &str, read: &dyn Fn(&Node) -> Option<T>) -> Vec<T> {
        let has = |node: &Node| {
            node.attribute("class").is_some_and(|it| it.split(' ').any(|it| it == class))
        };
        all(&self.view(), &has).into_iter().filter_map(read).collect()
    }

    pub(crate) fn texts(&self, class: &str) -> Vec<String> {
        self.of_class(class, &|node| Some(text(node)))
    }

    pub(crate) fn attributes(&self, class: &str, name: &str) -> Vec<String> {
        self.of_class(class, &|node| node.attribute(name).map(str::to_owned))
    }

    pub(crate) fn value(&self, name: &str) -> f64 {
        self.0.quantity(name).unwrap().0
    }

    /// What another program finds in the page.
    pub(crate) fn hook(&self, name: &str) -> f64 {
        let view = self.view();
        let found = all(&view, &|node| node.attribute("data-reading") == Some(name));
        found[0].attribute("data-value").unwrap().parse().unwrap()
    }

    pub(crate) fn type_in(&mut self, name: &str, text: &str) {
        let control = all(&self.view(), &|node| node.attribute("name") == Some(name))[0].control;
        self.0.update(Message::Input(control.unwrap(), text.to_owned()));
        self.0.update(Message::Settle(control.unwrap()));
    }

    pub(crate) fn press(&mut self, command: Command) {
        self.0.update(Message::Press(command));
    }

    pub(crate) fn follow(&mut self, settings: &[(&str, &str)]) {
        self.0
            .update(Message::Follow(settings.iter().map(|it| Setting::new(it.0, it.1)).collect()));
    }

    /// Gives how many of the reader's seconds that took.
    pub(crate) fn play_out(&mut self) -> f64 {
        let frames = (0..).take_while(|_| self.0.advance(0.02).redraw != Redraw::Nothing).count();
        frames as f64 * 0.02
    }

    /// An author's handle has its place in the picture for its origin.
    pub(crate) fn grip(&self) -> Option<Grip> {
        all(&self.view(), &|_| true).into_iter().find_map(|node| match node.control {
            Some(Control::Handle(grip)) => Some(grip),
            _ => None,
        })
    }

    pub(crate) fn drag_to(&mut self, place: Vector) {
        let grip = self.grip().unwrap();
        for message in [Message::Grab, Message::Drag(grip, place), Message::Release] {
            self.0.update(message);
        }
    }
}
