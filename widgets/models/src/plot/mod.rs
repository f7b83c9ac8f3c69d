//! An author's own formulas, drawn as curves with sliders, and measured points with a fit.

mod design;
mod drawing;
mod legend;
mod points;
mod residuals;
mod results;
mod ruler;
mod state;
#[cfg(not(target_arch = "wasm32"))]
mod table;
mod view;

use carom_widgets_core::markup::Node;
use carom_widgets_core::message::{Command, Control, Field, Message, Setting};
use carom_widgets_core::number;
use carom_widgets_core::tools::{self, Notice};
use carom_widgets_core::widget::{Redraw, Response, Surroundings, Widget};

pub(crate) use self::design::{CHI2, Design, X};
use self::drawing::Drawing;
use self::results::Uncertain;
pub(crate) use self::state::State;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use self::{
    design::{Fitted, Part, Point, Series},
    ruler::{Ruler, Spacing},
};

pub(crate) struct Plot {
    state: State,
    drawing: Drawing,
    surroundings: Surroundings,
    notice: Option<Notice>,
}

impl Plot {
    pub(crate) fn new(design: Design, surroundings: Surroundings) -> Self {
        let state = State::new(design);
        Self { drawing: Drawing::of(&state), state, surroundings, notice: None }
    }

    fn follow(&mut self, settings: &[Setting]) -> Option<Notice> {
        self.state.follow(settings).then_some(Notice::Clamped)
    }

    /// An embed's address is how a teacher set it up, so Reset comes back to that.
    fn arrive(&mut self, settings: &[Setting]) -> Option<Notice> {
        let notice = self.follow(settings);
        if self.surroundings.is_embed {
            self.state.home = self.state.values.clone();
            self.drawing = Drawing::of(&self.state);
        }
        notice
    }
}

impl Widget for Plot {
    fn update(&mut self, message: Message) -> Response {
        let state = &mut self.state;
        let mut notice = None;
        match message {
            Message::Input(Control::Entry(Field::Parameter(index)), text) => {
                state.enter(index, &text, self.surroundings.wording.mark());
            }
            Message::Input(Control::Slider(Field::Parameter(index)), text) => {
                let Ok(value) = number::read(&text) else { return Response::NOTHING };
                state.set(index, state.slid_to(index, value));
            }
            Message::Settle(_) => {
                state.before_typing = None;
                return Response::NOTHING;
            }
            Message::Key(control, key) => {
                let Some(Field::Parameter(index)) = control.stepped_by(key) else {
                    return Response::NOTHING;
                };
                let Some(value) = state.after_key(index, key) else {
                    return Response::NOTHING;
                };
                state.set(index, value);
            }
            Message::Hover(fraction) => {
                state.hover = fraction.map(|it| state.along(it));
                return Response::MOVED;
            }
            Message::Point(fraction) => state.set(X, state.along(fraction)),
            Message::Press(Command::Reset) => state.set_all(state.home.clone()),
            Message::Press(command) => return tools::press(command).unwrap_or(Response::NOTHING),
            Message::Arrive(settings) => notice = self.arrive(&settings),
            Message::Follow(settings) => notice = self.follow(&settings),
            Message::Shared { text, is_copied } => {
                notice = Some(Notice::Shared { text, is_copied });
            }
            _ => return Response::NOTHING,
        }
        self.notice = notice;
        self.drawing.follow(&self.state);
        Response::CHANGED
    }

    fn view(&self, redraw: Redraw) -> Node {
        view::body(
            &self.state,
            &self.drawing,
            &self.surroundings.wording,
            self.notice.as_ref(),
            redraw,
        )
    }

    fn quantity(&self, name: &str) -> Option<(f64, &str)> {
        let State { design, values, .. } = &self.state;
        let (value, unit) = match design.fitted.iter().find(|it| it.error_name == name) {
            Some(fitted) => (fitted.error, &fitted.error_unit),
            None if name == CHI2
                && let Some(unit) = &design.chi2_unit =>
            {
                (unit.from_si(design.chi2(values)), unit)
            }
            None => design.graph.quantity(name, values)?,
        };
        Some((value, unit.label()))
    }

    fn value_text(&self, name: &str) -> Option<String> {
        let wording = &self.surroundings.wording;
        let (value, unit) = self.quantity(name)?;
        let Design { graph, fitted, .. } = &self.state.design;
        let givens = &graph.givens;
        if let Some(fitted) =
            fitted.iter().find(|it| it.error_name == name || givens[it.given].name == name)
        {
            let given = &givens[fitted.given];
            let Uncertain { value, error, times } =
                Uncertain::new(given.start(), fitted.error, wording.mark());
            let digits = if fitted.error_name == name { error } else { value };
            return Some(number::with_unit(&(digits + &times), given.unit.label()));
        }
        Some(if givens.iter().any(|given| given.name == name && !given.is_worked_out()) {
            number::with_unit(&number::given(value, wording.mark()), unit)
        } else {
            legend::result_text(value, unit, wording)
        })
    }

    fn settings(&self) -> Vec<Setting> {
        let text = |index: usize| number::exact(self.state.values[index]);
        self.state
            .controls()
            .map(|(index, given)| Setting::new(&given.name, &text(index)))
            .collect()
    }
}
