//! All that can happen to a widget, in terms that need no browser.

use carom_physics::Vector;

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Message {
    /// The page now has the built view, so what is folded away need not be drawn again.
    Mounted,
    /// A slider or an entry box now holds this text.
    Input(Control, String),
    /// The reader has let go of a slider, or left an entry box.
    Settle(Control),
    /// The reader is about to use this control.
    Focus(Control),
    Key(Control, Key),
    Press(Command),
    /// A pointer has taken hold of a handle.
    Grab,
    /// It has brought the handle to this place in the picture.
    Drag(Grip, Vector),
    Release,
    /// A mouse is this far across a surface, from 0 to 1, or has left it.
    Hover(Option<f64>),
    /// A pointer is down this far across a surface.
    Point(f64),
    Fold {
        panel: &'static str,
        is_open: bool,
    },
    /// The picture has come into view.
    Seen,
    /// It has gone out of view.
    Unseen,
    /// The page's address gave these settings as it opened.
    Arrive(Vec<Setting>),
    /// The reader has followed a link that gives these.
    Follow(Vec<Setting>),
    /// The reader has come back to a page that they left with these, from [`Effect::Remember`].
    ///
    /// [`Effect::Remember`]: crate::widget::Effect::Remember
    Return(Vec<Setting>),
    /// The host has made a link or a snippet, and tried to put it on the clipboard.
    Shared {
        text: String,
        is_copied: bool,
    },
}

/// One `NAME=VALUE` of a link. It may come from a stranger.
#[derive(Clone, Debug, PartialEq)]
pub struct Setting {
    pub name: String,
    pub text: String,
}

impl Setting {
    pub fn new(name: &str, text: &str) -> Self {
        Self { name: name.to_owned(), text: text.to_owned() }
    }

    pub fn find<'a>(settings: &'a [Self], name: &str) -> Option<&'a str> {
        settings.iter().find(|it| it.name == name).map(|it| it.text.as_str())
    }
}

/// What an element of a view is for.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Control {
    Slider(Field),
    Entry(Field),
    Handle(Grip),
    /// A picture that is read by pointing at it.
    Surface,
    Timeline,
    Speed,
    Button(Command),
    Panel(&'static str),
}

impl Control {
    /// What `key` steps while this control has the focus.
    pub fn stepped_by(self, key: Key) -> Option<Field> {
        let is_upright = matches!(key, Key::Up | Key::Down);
        match self {
            Self::Slider(field) => Some(field),
            Self::Entry(field) if is_upright => Some(field),
            Self::Handle(grip) => {
                Some(grip.second.filter(|_| is_upright).unwrap_or(grip.first).field)
            }
            _ => None,
        }
    }
}

/// A number that the reader sets.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Field {
    /// The parameter at this place in the spec.
    Parameter(usize),
    Guess,
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Command {
    Play,
    Pause,
    Restart,
    StepBack,
    StepForward,
    Trails,
    Sound,
    /// Takes the preset at this place among the model's.
    Preset(usize),
    /// Draws the picture in the frame at this place in the spec.
    Frame(usize),
    Commit,
    PredictAgain,
    Reset,
    CopyLink,
    Embed,
    FullScreen,
    /// One of a family's own buttons, by a number that only that family knows.
    Own(usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Key {
    Left,
    Right,
    Up,
    Down,
    PageUp,
    PageDown,
    Home,
    End,
    Enter,
}

/// How a handle's place in the picture sets one field or two.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grip {
    /// Where the handle would be if its fields were zero.
    pub origin: Vector,
    pub first: Axis,
    pub second: Option<Axis>,
}

impl Grip {
    pub fn axes(self) -> impl Iterator<Item = Axis> {
        [Some(self.first), self.second].into_iter().flatten()
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Axis {
    pub field: Field,
    pub travel: Travel,
}

/// How a handle moves as its field grows.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Travel {
    /// By this vector for each unit.
    Along(Vector),
    /// This far from the origin for each unit.
    Outwards(f64),
    /// About the origin, in degrees.
    Around,
    /// As the formulas of the author's handle of this number say. Only its run can undo those.
    Authored(usize),
}

impl Travel {
    pub fn scaled(self, factor: f64) -> Self {
        match self {
            Self::Along(unit) => Self::Along(unit * factor),
            Self::Outwards(unit) => Self::Outwards(unit * factor),
            Self::Around | Self::Authored(_) => self,
        }
    }

    /// The value that puts the handle at this `offset` from its origin.
    pub fn value_at(self, offset: Vector) -> f64 {
        match self {
            Self::Along(unit) => offset.dot(unit.direction()) / unit.length(),
            Self::Outwards(unit) => offset.length() / unit,
            Self::Around | Self::Authored(_) => offset.angle(),
        }
    }
}
