//! An author's own formulas, drawn as curves with sliders.

mod drawing;
mod state;
mod symbol;
mod view;

use carom_quantities::Graph;
use carom_widgets_core::markup::Node;
use carom_widgets_core::message::{Command, Control, Field, Message, Setting};
use carom_widgets_core::number;
use carom_widgets_core::tools::{self, Notice};
use carom_widgets_core::widget::{Redraw, Response, Surroundings, Widget};

pub(crate) use self::state::State;

pub(crate) struct Plot {
    state: State,
    surroundings: Surroundings,
    notice: Option<Notice>,
}

impl Plot {
    pub(crate) fn new(graph: Graph, y_label: String, surroundings: Surroundings) -> Self {
        Self { state: State::new(graph, y_label), surroundings, notice: None }
    }
}

impl Widget for Plot {
    fn update(&mut self, message: Message) -> Response {
        let state = &mut self.state;
        match message {
            Message::Input(Control::Entry(Field::Parameter(index)), text) => {
                state.enter(index, &text, self.surroundings.wording.mark());
            }
            Message::Input(Control::Slider(Field::Parameter(index)), text) => {
                let Ok(value) = number::read(&text) else { return Response::NOTHING };
                state.slide(index, value);
            }
            Message::Key(control, key) => {
                let Some(Field::Parameter(index)) = control.stepped_by(key) else {
                    return Response::NOTHING;
                };
                let Some(value) = state.range(index).after_key(state.values[index], key) else {
                    return Response::NOTHING;
                };
                state.slide(index, value);
            }
            Message::Hover(fraction) => {
                state.hover = fraction.map(|it| state.x_at(it));
                return Response::CHANGED;
            }
            Message::Point(fraction) => state.slide(0, state.x_at(fraction)),
            Message::Press(Command::Reset) => state.follow(&[]),
            Message::Press(command) => return tools::press(command).unwrap_or(Response::NOTHING),
            Message::Arrive(settings) | Message::Follow(settings) => state.follow(&settings),
            Message::Shared { text, is_copied } => {
                self.notice = Some(Notice::Shared { text, is_copied });
                return Response::CHANGED;
            }
            _ => return Response::NOTHING,
        }
        self.notice = None;
        Response::CHANGED
    }

    fn view(&self, _: Redraw) -> Node {
        view::body(&self.state, &self.surroundings.wording, self.notice.as_ref())
    }

    fn quantity(&self, name: &str) -> Option<(f64, &str)> {
        self.state
            .graph
            .quantity(name, &self.state.values)
            .map(|(value, unit)| (value, unit.label()))
    }

    fn value_text(&self, name: &str) -> Option<String> {
        let wording = &self.surroundings.wording;
        let (value, unit) = self.quantity(name)?;
        let is_given = self
            .state
            .graph
            .givens
            .iter()
            .any(|given| given.name == name && !given.is_worked_out());
        Some(match is_given {
            true => number::with_unit(&number::given(value, wording.mark()), unit),
            false => State::result_text(value, unit, wording),
        })
    }

    fn settings(&self) -> Vec<Setting> {
        let sliders = self.state.sliders();
        sliders
            .map(|(index, given)| {
                Setting::new(&given.name, &number::exact(self.state.values[index]))
            })
            .collect()
    }
}
