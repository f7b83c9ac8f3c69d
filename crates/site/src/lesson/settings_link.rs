//! Checking a link that sets a lesson's widgets: `?ID.PARAM=VALUE&…`.

use std::collections::BTreeMap;

use super::Lesson;
use crate::problem::Problem;
use crate::source::Span;
use crate::url::percent_decoded;

impl Lesson {
    /// `query` starts with its `?`, or is empty. `is_own` if the link is in this lesson, where a query can mean nothing else.
    pub(crate) fn check_settings(&self, query: &str, span: Span, is_own: bool) -> Vec<Problem> {
        let mut problems = Vec::new();
        let mut by_widget = BTreeMap::<String, Vec<(String, String)>>::new();
        for pair in query.trim_start_matches('?').split('&').filter(|pair| !pair.is_empty()) {
            let (key, value) = pair.split_once('=').unwrap_or((pair, ""));
            match percent_decoded(key).rsplit_once('.') {
                Some((id, name)) => by_widget
                    .entry(id.to_owned())
                    .or_default()
                    .push((name.to_owned(), percent_decoded(value))),
                None if is_own && key != "seed" && !self.widgets.is_empty() => {
                    let message = format!("`{pair}` names no widget");
                    problems.push(Problem::error(
                        "widget",
                        span,
                        message,
                        "write `?ID.PARAM=VALUE`, as in `?bounce.e=0#bounce`",
                    ));
                }
                None => {}
            }
        }
        for (id, settings) in by_widget {
            let Some(widget) = self.widget(&id) else {
                problems.push(self.unknown_widget(&id, span));
                continue;
            };
            let settings: Vec<_> =
                settings.iter().map(|(name, value)| (name.as_str(), value.as_str())).collect();
            let refused = widget.setup.iter().flat_map(|setup| setup.check_settings(&settings));
            problems.extend(
                refused
                    .map(|problem| Problem::error("widget", span, problem.message, problem.hint)),
            );
        }
        problems
    }
}
