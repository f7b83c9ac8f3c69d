//! The command line. Doc comments here are the text of `--help`.

use std::path::PathBuf;

use carom_site::Options;
use clap::{Args, Parser, Subcommand, ValueEnum, ValueHint};
use jiff::{Timestamp, civil::Time, fmt::temporal::Pieces, tz::TimeZone};

const OVERVIEW: &str = "\
A first course:
  carom init physics           Write a sample course into physics/
  carom serve physics --open   Read it, and see each edit as you save
  carom build physics          Write the website into physics/public/

A course is a folder. Its lessons are the markdown files in content/, or in the
folder itself if it has no content/, so existing notes build with no set-up.

Exit status: 0 fine (warnings and notes allowed), 1 the course has errors,
2 wrong usage or a failed read or write.";

const BUILD_EXAMPLES: &str = "\
Examples:
  carom build                             This folder's course, into public/
  carom build physics -o site --strict    Fail on a broken link too
  carom build --solutions hide            The students' edition
  carom build --now 2027-03-01 -o march   The site as it will be on that day
  carom build --list                      What is published, and what is held back

A build with errors leaves OUT as it was. Files in OUT that carom did not write,
such as CNAME or .git, are kept.";

const CHECK_EXAMPLES: &str = "\
Examples:
  carom check --strict --drafts   Everything, before a commit
  carom check --format short      A line for each problem, for an editor
  carom check --format json       For a script";

const SERVE_EXAMPLES: &str = "\
Examples:
  carom serve --open --drafts   Write, with drafts showing
  carom serve --host 0.0.0.0    Let a phone on the same network read it";

const INIT_EXAMPLES: &str = "\
Examples:
  carom init physics            A course on collisions, to read and change
  carom init optics --blank     One lesson to start from
  carom init . --github-pages   Add publishing to the course in this folder";

const SCORM_EXAMPLES: &str = "\
Examples:
  carom export scorm -o course.zip                      The whole course
  carom export scorm -o week-3.zip --only homework.md   One homework";

const SHEETS_EXAMPLES: &str = "\
Examples:
  carom export sheets -o quiz --versions 4 --only quiz.md --drafts
  carom export sheets -o resit --versions 2 --only week-3 --seed 2";

const EXPLAIN_EXAMPLES: &str = "\
Examples:
  carom explain                Every directive and widget
  carom explain collision-1d   Its parameters and readings";

const COMPLETIONS_EXAMPLES: &str = "\
Examples:
  carom completions bash > ~/.local/share/bash-completion/completions/carom
  carom completions fish > ~/.config/fish/completions/carom.fish
  carom completions powershell >> $PROFILE";

/// Turns markdown lessons into a course website, with typeset math and live physics simulators
#[derive(Parser)]
#[command(name = "carom", bin_name = "carom", version, after_help = OVERVIEW)]
pub(crate) struct Arguments {
    #[command(subcommand)]
    pub command: Command,
    /// Print problems only: no progress and no summary
    #[arg(short, long, global = true, display_order = 100)]
    pub quiet: bool,
}

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Start a course; never overwrites a file
    #[command(after_help = INIT_EXAMPLES)]
    Init(Init),
    /// Preview a course in the browser, updating on every save
    #[command(after_help = SERVE_EXAMPLES)]
    Serve(Serve),
    /// Report every problem that a build would, and write nothing
    #[command(after_help = CHECK_EXAMPLES)]
    Check(Check),
    /// Write the website, ready for any web host or to open from disk
    #[command(after_help = BUILD_EXAMPLES)]
    Build(Build),
    /// Make marked homework for Moodle, or sheets to print, from the lessons
    #[command(subcommand)]
    Export(ExportCommand),
    /// Copy the built-in templates, styles and scripts out to change them
    #[command(subcommand)]
    Theme(ThemeCommand),
    /// List the directives and widgets, or give one's options and an example
    #[command(after_help = EXPLAIN_EXAMPLES)]
    Explain {
        /// A directive or a widget, such as question or plot
        name: Option<String>,
    },
    /// Print a script that completes carom's commands in a shell
    #[command(after_help = COMPLETIONS_EXAMPLES)]
    Completions { shell: clap_complete::Shell },
}

#[derive(Subcommand)]
pub(crate) enum ExportCommand {
    /// Write a SCORM 1.2 package, which sends each learner's score to Moodle or another LMS
    #[command(after_help = SCORM_EXAMPLES)]
    Scorm(Scorm),
    /// Write versions of the questions to print, each with its own numbers, and one key
    #[command(after_help = SHEETS_EXAMPLES)]
    Sheets(Sheets),
}

#[derive(Subcommand)]
pub(crate) enum ThemeCommand {
    /// Copy built-in files into the course's templates/, where they replace the originals
    Eject(Eject),
    /// Name the built-in files
    List,
}

#[derive(Args)]
pub(crate) struct Init {
    /// The course's folder, which is made if need be
    #[arg(value_hint = ValueHint::DirPath)]
    pub dir: PathBuf,
    /// Write a one-lesson starter instead of the collisions course
    #[arg(long)]
    pub blank: bool,
    /// Add a workflow that publishes on GitHub Pages; to an existing course, add only that
    #[arg(long)]
    pub github_pages: bool,
}

#[derive(Args)]
pub(crate) struct Eject {
    /// A file or folder of the theme, such as page.html or styles [default: all of it]
    pub file: Option<String>,
    /// The course's folder
    #[arg(long, default_value = ".", value_hint = ValueHint::DirPath)]
    pub dir: PathBuf,
}

#[derive(Args)]
pub(crate) struct Build {
    /// Where to write the site [default: DIR/public]
    #[arg(short, long, visible_alias = "output", value_hint = ValueHint::DirPath)]
    pub out: Option<PathBuf>,
    /// Write the site despite errors, showing each on its page; the exit status is still 1
    #[arg(long)]
    pub keep_going: bool,
    /// Overwrite files in OUT that carom did not write
    #[arg(long)]
    pub force: bool,
    /// Write nothing: list what would be published, what is held back, and why
    #[arg(long)]
    pub list: bool,
    #[command(flatten)]
    pub course: Course,
}

#[derive(Args)]
pub(crate) struct Check {
    /// How to report; json (one array) and short (file:line:column: severity: message) go to standard output
    #[arg(long, value_enum, default_value_t = Format::Text)]
    pub format: Format,
    #[command(flatten)]
    pub course: Course,
}

#[derive(Args)]
pub(crate) struct Serve {
    /// The port to listen on; 0 takes any free one
    #[arg(short, long, value_name = "N", default_value_t = 4000)]
    pub port: u16,
    /// The address to listen on
    #[arg(long, value_name = "H", default_value = "127.0.0.1")]
    pub host: String,
    /// Open the preview in a browser
    #[arg(long)]
    pub open: bool,
    #[command(flatten)]
    pub course: Course,
}

#[derive(Args)]
#[command(mut_arg("solutions", |solutions| solutions.default_value("hide")))]
#[command(mut_arg("notes", |notes| notes.hide(true)))]
pub(crate) struct Scorm {
    /// The package to write, such as homework.zip
    #[arg(short, long, visible_alias = "output", value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub out: PathBuf,
    /// Overwrite FILE even if carom did not write it
    #[arg(long)]
    pub force: bool,
    #[command(flatten)]
    pub part: Part,
}

#[derive(Args)]
#[command(mut_arg("solutions", |solutions| solutions.help("Put worked solutions in the key, or leave them out; a version never has any")))]
#[command(mut_arg("notes", |notes| notes.hide(true)))]
pub(crate) struct Sheets {
    /// The folder to write them into
    #[arg(short, long, visible_alias = "output", value_hint = ValueHint::DirPath)]
    pub out: PathBuf,
    /// How many versions to make
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=500))]
    pub versions: u32,
    /// Overwrite files in OUT that carom did not write
    #[arg(long)]
    pub force: bool,
    #[command(flatten)]
    pub part: Part,
}

// What the exports share.
#[derive(Args)]
pub(crate) struct Part {
    /// Keep to this lesson or folder; may be repeated
    #[arg(long, value_name = "PATH", value_hint = ValueHint::AnyPath)]
    pub only: Vec<PathBuf>,
    /// Draw other numbers
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub seed: u64,
    #[command(flatten)]
    pub course: Course,
}

// What every command that reads a course shares.
#[derive(Args, Clone)]
pub(crate) struct Course {
    /// The course's folder
    #[arg(default_value = ".", value_hint = ValueHint::DirPath)]
    pub dir: PathBuf,
    /// Fail on warnings too
    #[arg(long)]
    pub strict: bool,
    /// Include drafts, and lessons whose `publish` date has not come
    #[arg(long)]
    drafts: bool,
    /// Publish worked solutions, or leave them out altogether
    #[arg(long, value_enum, value_name = "WHAT", default_value_t = Solutions::Show)]
    solutions: Solutions,
    /// Put speaker notes in the slides, for the presenter's view; anyone with the file can read them
    #[arg(long)]
    notes: bool,
    /// Hold back lessons as if it were this date, such as 2027-02-01 or 2027-02-01T09:00+01:00
    #[arg(long, value_name = "DATE", value_parser = moment)]
    now: Option<Moment>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub(crate) enum Format {
    Text,
    Json,
    Short,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Solutions {
    Show,
    Hide,
}

impl Course {
    pub(crate) fn default_out(&self) -> PathBuf {
        if self.dir.as_os_str() == "." { "public".into() } else { self.dir.join("public") }
    }

    pub(crate) fn options(&self) -> Options {
        let mut options = Options::default();
        options.drafts = self.drafts;
        options.speaker_notes = self.notes;
        options.hide_solutions = self.solutions == Solutions::Hide;
        // In whole minutes, so that the preview does not find the options changed at every look.
        options.now =
            self.now.map_or_else(|| Timestamp::now().as_second() / 60 * 60, |now| now.seconds);
        options.now_is_local = self.now.is_some_and(|now| now.is_local);
        options
    }
}

#[derive(Clone, Copy)]
struct Moment {
    seconds: i64,
    /// A time that names no zone is in the course's, not the machine's, so that a command means the same everywhere.
    is_local: bool,
}

fn moment(text: &str) -> Result<Moment, &'static str> {
    let read = || -> Result<Moment, jiff::Error> {
        let pieces = Pieces::parse(text)?;
        let zone = match pieces.to_numeric_offset() {
            Some(offset) => Some(TimeZone::fixed(offset)),
            None => pieces.to_time_zone()?,
        };
        let is_local = zone.is_none();
        let time = pieces.date().to_datetime(pieces.time().unwrap_or(Time::MIN));
        let instant = zone.unwrap_or(TimeZone::UTC).to_ambiguous_timestamp(time).later()?;
        Ok(Moment { seconds: instant.as_second(), is_local })
    };
    read().map_err(|_| {
        "write a date as 2027-02-01, or a time as 2027-02-01T09:00+01:00 or 2027-02-01T09:00[Europe/Paris]"
    })
}
