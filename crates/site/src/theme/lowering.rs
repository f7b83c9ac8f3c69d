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

/// The parser recurses.
const DEEPEST_NESTING: usize = 16;
/// The bytes that flattening may add, since it can multiply a selector at each level.
const MOST_GROWTH: usize = 4 << 20;
/// Every browser that has the first has the second.
const HAS_LIGHT_DARK: &str = "(color:light-dark(red,red))";
const HAS_COLOR_MIX: &str = "(color:color-mix(in srgb,red,red))";

/// `css` as the oldest browsers can read it, or as it is if it cannot be parsed.
pub fn lowered_css(css: &str) -> String {
    rewritten(css, lower)
}

/// A course's own `css` as it was typed, unless it needs nesting or `light-dark()` lowered.
pub(super) fn lowered_own_css(css: &str) -> String {
    rewritten(css, lower_own)
}

fn rewritten(css: &str, rewrite: fn(&str) -> Option<String>) -> String {
    let lowered = || std::panic::catch_unwind(|| rewrite(css)).ok().flatten();
    let is_modest = css::is_no_deeper_than(css, DEEPEST_NESTING)
        && css::flattened_selector_bytes(css) <= css.len() + MOST_GROWTH;
    is_modest.then(lowered).flatten().unwrap_or_else(|| css.to_owned())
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
    written(&sheet, Features::empty())
}

/// Never minifies, since that drops and merges declarations.
fn lower_own(css: &str) -> Option<String> {
    let mut sheet = StyleSheet::parse(css, ParserOptions::default()).ok()?;
    // The parser reads `min-width` as a range, so ranges must be lowered to get it back.
    let kept = Features::all() - Features::MediaQueries;
    let exclude = kept - Features::Nesting - Features::LightDark;
    if sheet.rules.0.iter().all(|rule| printed(rule, kept) == printed(rule, exclude)) {
        return None;
    }
    prepare_own(&mut sheet.rules, exclude)?;
    written(&sheet, exclude)
}

fn written(sheet: &StyleSheet, exclude: Features) -> Option<String> {
    let mut lowered: String = sheet.license_comments.iter().map(|it| format!("/*{it}*/")).collect();
    for rule in &sheet.rules.0 {
        lowered += &with_fallback(rule, exclude)?;
    }
    Some(lowered + "\n")
}

fn printed(rule: &CssRule, exclude: Features) -> Option<String> {
    let targets = Targets { exclude, ..oldest_browsers() };
    rule.to_css_string(PrinterOptions { minify: true, targets, ..PrinterOptions::default() }).ok()
}

/// What stands in for `light-dark()` and `color-mix()` is not exact. So a rule that has one is
/// written twice, in its own place in the cascade, and each browser reads one of the two.
fn with_fallback(rule: &CssRule, exclude: Features) -> Option<String> {
    let lowers_mixes = !exclude.contains(Features::ColorFunction);
    let exact = printed(rule, exclude | Features::LightDark)?;
    let test = match rule {
        CssRule::Import(_) => return Some(exact),
        _ if exact.contains("light-dark(") => HAS_LIGHT_DARK,
        _ if lowers_mixes && exact.contains("color-mix(") => HAS_COLOR_MIX,
        _ => return Some(exact),
    };
    let fallback = printed(rule, exclude)?;
    let fallback = if lowers_mixes { without_mixes(&fallback) } else { fallback };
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

/// Closes ranges, and puts before each `color-scheme` the variables that stand in for it.
fn prepare_own(rules: &mut CssRuleList, exclude: Features) -> Option<()> {
    for mut rule in std::mem::take(&mut rules.0) {
        match &mut rule {
            CssRule::Media(media) => {
                let queries = media.query.media_queries.iter_mut();
                queries.filter_map(|query| query.condition.as_mut()).for_each(close_ranges);
                prepare_own(&mut media.rules, exclude)?;
            }
            CssRule::Style(style) => {
                rules.0.extend(scheme_variables(style, exclude)?);
                prepare_own(&mut style.rules, exclude)?;
            }
            CssRule::Supports(supports) => prepare_own(&mut supports.rules, exclude)?,
            CssRule::LayerBlock(layer) => prepare_own(&mut layer.rules, exclude)?,
            _ => {}
        }
        rules.0.push(rule);
    }
    Some(())
}

/// The library defines them only as it minifies, so it is given the `color-scheme` alone.
fn scheme_variables<'a>(style: &StyleRule<'a>, exclude: Features) -> Option<Vec<CssRule<'a>>> {
    let mut declarations = style.declarations.clone();
    let is_scheme = |it: &Property| matches!(it, Property::ColorScheme(_));
    declarations.declarations.retain(is_scheme);
    declarations.important_declarations.retain(is_scheme);
    let alone = StyleRule {
        selectors: style.selectors.clone(),
        vendor_prefix: style.vendor_prefix,
        declarations,
        rules: CssRuleList(Vec::new()),
        loc: style.loc,
    };
    let rules = CssRuleList(vec![CssRule::Style(alone)]);
    let mut sheet = StyleSheet::new(vec![String::new()], rules, ParserOptions::default());
    let targets = Targets { exclude, ..oldest_browsers() };
    sheet.minify(MinifyOptions { targets, ..MinifyOptions::default() }).ok()?;
    Some(sheet.rules.0)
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
