//! What keeps a lesson from being published, and until when.

use std::ops::Range;

use jiff::Timestamp;
use jiff::civil::{DateTime, Time};
use jiff::fmt::temporal::Pieces;
use jiff::tz::TimeZone;

use crate::options::Options;
use crate::problem::Problem;

/// One reason, in a lesson's own text, to keep it back.
#[derive(Clone)]
pub(crate) struct Hold {
    pub until: Until,
    /// Whether, on a folder's index, it holds all that is in the folder.
    pub holds_folder: bool,
    /// Where the lesson says so.
    pub span: Range<usize>,
    /// What to tell the author for as long as it holds, if carom had to guess what was meant.
    pub remark: Option<Problem>,
}

#[derive(Clone, Copy)]
pub(crate) enum Until {
    /// The lesson is a draft.
    Edited,
    /// The front matter has a mistake, which may hide a draft or a date.
    Mended,
    Date(Moment),
}

#[derive(Clone, Copy)]
pub(crate) enum Moment {
    Exact(Timestamp),
    /// On the clocks of the course's time zone.
    Local(DateTime),
}

#[derive(Clone, Copy)]
pub(crate) enum BadMoment {
    NotADate,
    UnknownZone,
}

impl Moment {
    /// Reads a date, with any time, offset and `[zone]`, as in RFC 9557.
    pub(crate) fn read(text: &str) -> Result<Self, BadMoment> {
        let pieces = Pieces::parse(text).map_err(|_| BadMoment::NotADate)?;
        let time = pieces.date().to_datetime(pieces.time().unwrap_or(Time::MIN));
        let zone = match pieces.to_numeric_offset() {
            Some(offset) => Some(TimeZone::fixed(offset)),
            None => pieces.to_time_zone().map_err(|_| BadMoment::UnknownZone)?,
        };
        Ok(zone.map_or(Self::Local(time), |zone| Self::Exact(instant(time, &zone))))
    }
}

/// Where the clocks change, a time may come twice or never. The later reading releases nothing early.
fn instant(time: DateTime, zone: &TimeZone) -> Timestamp {
    zone.to_ambiguous_timestamp(time).later().unwrap_or(Timestamp::MAX)
}

/// The time of a build, where its course is taught.
pub(crate) struct Clock {
    now: Timestamp,
    zone: TimeZone,
}

impl Clock {
    pub(crate) fn new(options: &Options, zone: Option<&TimeZone>) -> Self {
        let zone = zone.cloned().unwrap_or(TimeZone::UTC);
        let seconds = options.now.clamp(Timestamp::MIN.as_second(), Timestamp::MAX.as_second());
        let mut now = Timestamp::from_second(seconds).expect("it is within the range");
        if options.now_is_local {
            now = instant(TimeZone::UTC.to_datetime(now), &zone);
        }
        Self { now, zone }
    }

    /// When a hold ends. One that only an edit can end outlasts every date.
    pub(crate) fn end(&self, hold: &Hold) -> Timestamp {
        match hold.until {
            Until::Edited | Until::Mended => Timestamp::MAX,
            Until::Date(Moment::Exact(end)) => end,
            Until::Date(Moment::Local(time)) => instant(time, &self.zone),
        }
    }

    pub(crate) fn is_in_force(&self, hold: &Hold) -> bool {
        !matches!(hold.until, Until::Date(_)) || self.end(hold).as_second() > self.now.as_second()
    }

    /// What follows "it" in a sentence about the lesson that has this hold.
    pub(crate) fn describe(&self, hold: &Hold) -> String {
        match hold.until {
            Until::Edited => "is a draft".to_owned(),
            Until::Mended => "has a mistake in its front matter".to_owned(),
            Until::Date(_) => {
                let time = self.zone.to_datetime(self.end(hold)).strftime("%F %R");
                format!("comes out on {time} {}", self.zone.iana_name().unwrap_or("UTC"))
            }
        }
    }
}
