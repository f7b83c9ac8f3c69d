//! Measures the widgets.

use crate::Result;

pub(crate) fn run(_args: &[String]) -> Result {
    Err("there are no widgets to measure yet".into())
}
