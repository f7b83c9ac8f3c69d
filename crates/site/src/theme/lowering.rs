//! Rewrites a stylesheet for the oldest browsers that carom serves, which docs/browsers.md lists.

use lightningcss::declaration::DeclarationBlock;
use lightningcss::media_query::{
    MediaCondition, MediaFeatureComparison, MediaFeatureValue, MediaList, QueryFeature,
};
use lightningcss::properties::Property;
use lightningcss::rules::media::MediaRule;
use lightningcss::rules::style::StyleRule;
use lightningcss::rules::{CssRule, CssRuleList};
use lightningcss::stylesheet::{MinifyOptions, ParserOptions, PrinterOptions, StyleSheet};
use lightningcss::targets::{Browsers, Features, Targets};
use lightningcss::traits::ToCss;

use super::colour_mix::without_mixes;
use crate::css;

/// The parser recurses, and flattening can double a selector at each level.
const DEEPEST_NESTING: usize = 16;
/// Every browser that has the first has the second.
const HAS_LIGHT_DARK: &str = "(color:light-dark(red,red))";
const HAS_COLOR_MIX: &str = "(color:color-mix(in srgb,red,red))";

/// `css` as the oldest browsers can read it, or as it is if it cannot be parsed.
pub fn lowered_css(css: &str) -> String {
    let lowered = || std::panic::catch_unwind(|| lower(css)).ok().flatten();
    let is_shallow = css::is_no_deeper_than(css, DEEPEST_NESTING);
    is_shallow.then(lowered).flatten().unwrap_or_else(|| css.to_owned())
}

fn oldest_browsers() -> Targets {
    let version = |major: u32, minor: u32| Some((major << 16) | (minor << 8));
    Targets::from(Browsers {
        safari: version(15, 6),
        ios_saf: version(15, 6),
        firefox: version(128, 0),
        chrome: version(109, 0),
        ..Browsers::default()
    })
}

fn lower(css: &str) -> Option<String> {
    let mut sheet = StyleSheet::parse(css, ParserOptions::default()).ok()?;
    prepare(&mut sheet.rules);
    sheet.minify(MinifyOptions { targets: oldest_browsers(), ..MinifyOptions::default() }).ok()?;
    let mut lowered: String = sheet.license_comments.iter().map(|it| format!("/*{it}*/")).collect();
    for rule in &sheet.rules.0 {
        lowered += &with_fallback(rule)?;
    }
    Some(lowered + "\n")
}

/// What stands in for `light-dark()` and `color-mix()` is not exact. So a rule that has one is
/// written twice, in its own place in the cascade, and each browser reads one of the two.
fn with_fallback(rule: &CssRule) -> Option<String> {
    let printed = |exclude| {
        let targets = Targets { exclude, ..oldest_browsers() };
        let options = PrinterOptions { minify: true, targets, ..PrinterOptions::default() };
        rule.to_css_string(options).ok()
    };
    let exact = printed(Features::LightDark)?;
    let test = match rule {
        CssRule::Import(_) => return Some(exact),
        _ if exact.contains("light-dark(") => HAS_LIGHT_DARK,
        _ if exact.contains("color-mix(") => HAS_COLOR_MIX,
        _ => return Some(exact),
    };
    let fallback = without_mixes(&printed(Features::empty())?);
    Some(format!("@supports {test}{{{exact}}}@supports not {test}{{{fallback}}}"))
}

/// Keeps `rules` from two habits of the library's that would fail an old browser.
fn prepare(rules: &mut CssRuleList) {
    for mut rule in std::mem::take(&mut rules.0) {
        match &mut rule {
            CssRule::Media(media) => {
                let queries = media.query.media_queries.iter_mut();
                queries.filter_map(|query| query.condition.as_mut()).for_each(close_ranges);
                prepare(&mut media.rules);
            }
            CssRule::Style(style) => {
                rules.0.extend(take_fallbacks(style));
                prepare(&mut style.rules);
            }
            CssRule::Supports(supports) => prepare(&mut supports.rules),
            CssRule::LayerBlock(layer) => prepare(&mut layer.rules),
            _ => {}
        }
        rules.0.push(rule);
    }
}

/// The library drops the first of `overflow: hidden; overflow: clip`. So all that comes before the
/// last repeat moves to a rule of its own, in an `@media` that keeps it apart and is not printed.
fn take_fallbacks<'a>(style: &mut StyleRule<'a>) -> Option<CssRule<'a>> {
    let all = &mut style.declarations.declarations;
    let names: Vec<_> = all.iter().map(Property::property_id).collect();
    let repeat = (0..names.len()).rfind(|&at| names[..at].contains(&names[at]))?;
    let declarations = all.drain(..repeat).collect();
    let earlier = StyleRule {
        selectors: style.selectors.clone(),
        vendor_prefix: style.vendor_prefix,
        declarations: DeclarationBlock { declarations, important_declarations: Vec::new() },
        rules: CssRuleList(Vec::new()),
        loc: style.loc,
    };
    let mut rules = CssRuleList(vec![CssRule::Style(earlier)]);
    prepare(&mut rules);
    Some(CssRule::Media(MediaRule { query: MediaList::new(), rules, loc: style.loc }))
}

/// The library writes `width < 40rem` as `not (min-width: 40rem)`, which Safari 15 cannot read either.
fn close_ranges(condition: &mut MediaCondition) {
    // Far less than a pixel, and enough to show in the six figures that are printed.
    const NUDGE: f32 = 2e-5;
    match condition {
        MediaCondition::Operation { conditions, .. } => {
            conditions.iter_mut().for_each(close_ranges);
        }
        MediaCondition::Feature(QueryFeature::Range { operator, value, .. }) => {
            close_range(operator, value, NUDGE);
        }
        MediaCondition::Feature(QueryFeature::Interval {
            start,
            start_operator,
            end,
            end_operator,
            ..
        }) => {
            close_range(start_operator, start, -NUDGE);
            close_range(end_operator, end, NUDGE);
        }
        _ => {}
    }
}

/// `nudge` is positive for a bound on the right of its `operator`.
fn close_range(operator: &mut MediaFeatureComparison, bound: &mut MediaFeatureValue, nudge: f32) {
    let MediaFeatureValue::Length(length) = bound else { return };
    let (closed, factor) = match operator {
        MediaFeatureComparison::LessThan => (MediaFeatureComparison::LessThanEqual, 1.0 - nudge),
        MediaFeatureComparison::GreaterThan => {
            (MediaFeatureComparison::GreaterThanEqual, 1.0 + nudge)
        }
        _ => return,
    };
    *operator = closed;
    *length = length.clone() * factor;
}
