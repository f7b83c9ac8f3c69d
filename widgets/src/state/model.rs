//! A simulator as the page sees it, share links included.

use super::{Action, State};
use crate::markup::Node;
use crate::model::{Model, Page, Settings};
use crate::options::{FRAME_KEY, FRAMES};
use crate::view::View;
use crate::{Wording, number};

impl Model for State {
    fn body(&self, page: Page) -> Node {
        View::new(self, page).body()
    }

    fn quantity(&self, name: &str) -> Option<(f64, &str)> {
        let spec = self.spec();
        match spec.parameter(name) {
            Some(index) => Some((self.values[index], spec.parameters[index].unit)),
            None => spec.reading(name).map(|at| (self.readings[at], spec.readings[at].unit)),
        }
    }

    fn value_text(&self, name: &str, wording: &Wording) -> Option<String> {
        let view = View::new(self, Page::fresh(wording));
        match self.spec().parameter(name) {
            Some(index) => Some(view.parameter_text(index)),
            None => self.spec().reading(name).map(|index| view.reading_text(index)),
        }
    }

    fn input(&mut self, action: Action, text: &str, mark: char) {
        self.take_input(action, text, mark);
    }

    fn key(&mut self, action: Action, key: &str) -> bool {
        self.take_key(action, key)
    }

    fn press(&mut self, action: Action) -> bool {
        self.take_press(action)
    }

    fn follow(&mut self, settings: Settings) {
        let concealed = self.concealed;
        self.reset();
        self.concealed = concealed;
        for (index, parameter) in self.spec().settable() {
            if let Some(Ok(value)) = settings(parameter.name).map(|text| parameter.number(&text)) {
                self.set(index, self.range(index).clamp(parameter.domain.wrap(value)));
            }
        }
        let asked = settings(FRAME_KEY).filter(|_| self.options.shows("frames"));
        let frame = FRAMES.iter().position(|name| asked.as_deref() == Some(name));
        self.frame = frame.unwrap_or(self.frame);
        self.rewind();
    }

    fn settings(&self) -> (Vec<(&str, String)>, bool) {
        let (mut settings, mut exact) = (Vec::new(), true);
        for (index, parameter) in self.spec().settable().filter(|it| self.can_set(it.0)) {
            let value = self.values[index];
            exact &= self.options.range(index, &self.values).clamp(value) == value;
            settings.push((parameter.name, number::exact(value)));
        }
        if self.frame != self.options.frame {
            settings.push((FRAME_KEY, FRAMES[self.frame].to_owned()));
        }
        (settings, exact)
    }

    fn simulation(&mut self) -> Option<&mut State> {
        Some(self)
    }
}
