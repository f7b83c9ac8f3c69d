//! Keeps the time to lay out a long row of symbols in step with its length.
//!
//! The engine puts the space after a symbol in by moving all that follows it in the same list, which for
//! `x+x+…` takes quadratic time. But it looks through a fragment for symbols, and a fragment writes no
//! markup of its own. So a long row is handed to it as many short fragments, and comes out the same.

use std::mem::take;

use katex::build_common::make_fragment;
use katex::build_html::{GroupType, build_expression};
use katex::dom_tree::HtmlDomNode;
use katex::options::Options;
use katex::parser::parse_node::{
    AnyParseNode as Node, NodeType, ParseNodeArrayTag, ParseNodeEnvironment, ParseNodeOp,
    ParseNodeOrdGroup,
};
use katex::types::Mode;
use katex::{ClassList, KatexContext, ParseError};

/// Up to this many symbols, moving them costs about as much as making them.
const LONGEST_PLAIN_ROW: usize = 1024;
const LONGEST_FRAGMENT: usize = 64;

/// A long row travels as an `Environment`, a kind of node that never leaves the engine's parser.
pub(crate) fn register(context: &mut KatexContext) {
    context.html_group_builders.insert(NodeType::Environment, lay_out);
}

/// No command of the engine's makes many more symbols than it has letters.
pub(crate) fn may_be_in(tex: &str) -> bool {
    tex.len() > LONGEST_PLAIN_ROW
}

/// Readies a row, which is a list that the engine spaces as a whole, and each row inside it.
/// That leaves it fit for HTML only, and not for MathML.
pub(crate) fn mark_row(row: &mut Vec<Node>) {
    if mark_all(row.iter_mut()) > LONGEST_PLAIN_ROW {
        let group =
            ParseNodeOrdGroup { mode: Mode::Math, loc: None, body: take(row), semisimple: None };
        row.push(Node::Environment(Box::new(ParseNodeEnvironment {
            mode: Mode::Math,
            loc: None,
            name: String::new(),
            name_group: Box::new(Node::OrdGroup(group)),
        })));
    }
}

fn mark_all<'a>(nodes: impl IntoIterator<Item = &'a mut Node>) -> usize {
    nodes.into_iter().map(mark_node).sum()
}

/// Gives how many symbols `node` adds to the row that it is in. A colour, say, is no group: it adds all of its own.
fn mark_node(node: &mut Node) -> usize {
    match node {
        Node::OrdGroup(group) if group.semisimple == Some(true) => mark_all(&mut group.body),
        Node::Color(color) => mark_all(&mut color.body),
        Node::Font(font) => mark_node(&mut font.body),
        Node::Hbox(hbox) => mark_all(&mut hbox.body),
        Node::Href(link) => mark_all(&mut link.body),
        Node::Html(html) => mark_all(&mut html.body),
        Node::HtmlMathMl(both) => mark_all(&mut both.html),
        Node::Phantom(phantom) => mark_all(&mut phantom.body),
        Node::Sizing(sizing) => mark_all(&mut sizing.body),
        Node::Styling(styling) => mark_all(&mut styling.body),
        Node::MathChoice(choice) => {
            let styles = [
                &mut choice.display,
                &mut choice.text,
                &mut choice.script,
                &mut choice.scriptscript,
            ];
            styles.into_iter().map(mark_all).fold(0, usize::max)
        }
        symbol => {
            mark_inside(symbol);
            1
        }
    }
}

/// Marks the rows in a node that counts as one symbol.
fn mark_inside(node: &mut Node) {
    let mark_parts = |parts: &mut [Option<&mut Node>]| {
        mark_all(parts.iter_mut().filter_map(Option::take));
    };
    match node {
        Node::OrdGroup(group) => mark_row(&mut group.body),
        Node::LeftRight(brackets) => mark_row(&mut brackets.body),
        Node::Mclass(class) => mark_row(&mut class.body),
        Node::Op(ParseNodeOp::Body { body, .. }) => mark_row(body),
        Node::OperatorName(name) => mark_row(&mut name.body),
        Node::Pmb(bold) => mark_row(&mut bold.body),
        Node::Text(text) => mark_row(&mut text.body),
        Node::Tag(tagged) => [&mut tagged.body, &mut tagged.tag].into_iter().for_each(mark_row),
        Node::Array(array) => {
            mark_all(array.body.iter_mut().flatten());
            for tag in array.tags.iter_mut().flatten() {
                if let ParseNodeArrayTag::Nodes(row) = tag {
                    mark_row(row);
                }
            }
        }
        Node::SupSub(it) => {
            mark_parts(&mut [it.base.as_deref_mut(), it.sup.as_deref_mut(), it.sub.as_deref_mut()])
        }
        Node::Genfrac(it) => mark_parts(&mut [Some(&mut it.numer), Some(&mut it.denom)]),
        Node::Sqrt(it) => mark_parts(&mut [Some(&mut it.body), it.index.as_mut()]),
        Node::XArrow(it) => mark_parts(&mut [it.body.as_deref_mut(), it.below.as_deref_mut()]),
        other => mark_parts(&mut [only_part(other)]),
    }
}

fn only_part(node: &mut Node) -> Option<&mut Node> {
    Some(match node {
        Node::Accent(it) => &mut it.base,
        Node::AccentUnder(it) => &mut it.base,
        Node::CdLabel(it) => &mut it.label,
        Node::CdLabelParent(it) => &mut it.fragment,
        Node::Enclose(it) => &mut it.body,
        Node::HorizBrace(it) => &mut it.base,
        Node::Hphantom(it) => &mut it.body,
        Node::Lap(it) => &mut it.body,
        Node::Overline(it) => &mut it.body,
        Node::Raisebox(it) => &mut it.body,
        Node::Smash(it) => &mut it.body,
        Node::Underline(it) => &mut it.body,
        Node::Vcenter(it) => &mut it.body,
        Node::Vphantom(it) => &mut it.body,
        _ => return None,
    })
}

fn lay_out(
    node: &Node,
    options: &Options,
    context: &KatexContext,
) -> Result<HtmlDomNode, ParseError> {
    let row = match node {
        Node::Environment(carrier) if let Node::OrdGroup(group) = &*carrier.name_group => {
            &group.body
        }
        _ => unreachable!("only `mark_row` makes this node"),
    };
    let symbols = build_expression(context, row, options, GroupType::False, (None, None))?;
    Ok(make_fragment(in_fragments(symbols)).into())
}

/// A fragment ends wherever a line may break, and has the class by which the engine knows that.
fn in_fragments(symbols: Vec<HtmlDomNode>) -> Vec<HtmlDomNode> {
    let mut row = Vec::new();
    let mut fragment = Vec::new();
    let mut follows_term = false;
    for mut symbol in symbols {
        // The engine looks for these only in the row itself.
        if symbol.has_class("mspace") || is_middle_bracket(&symbol) {
            end_fragment(&mut fragment, ClassList::Empty, &mut row);
            row.push(symbol);
            continue;
        }
        if let Some(inner) = transparent_contents(&mut symbol) {
            *inner = in_fragments(take(inner));
        }
        // A sign with nothing on its left, as in `= -x`, belongs to the term that follows.
        let allows_break = symbol.has_class("mrel") || symbol.has_class("mbin") && follows_term;
        follows_term = !allows_break
            && !["mopen", "mop", "mpunct"].iter().any(|class| symbol.has_class(class));
        fragment.push(symbol);
        if allows_break {
            end_fragment(&mut fragment, ClassList::Static("allowbreak"), &mut row);
        } else if fragment.len() == LONGEST_FRAGMENT {
            end_fragment(&mut fragment, ClassList::Empty, &mut row);
        }
    }
    end_fragment(&mut fragment, ClassList::Empty, &mut row);
    row
}

fn end_fragment(symbols: &mut Vec<HtmlDomNode>, classes: ClassList, row: &mut Vec<HtmlDomNode>) {
    if !symbols.is_empty() {
        let mut fragment = make_fragment(take(symbols));
        fragment.classes = classes;
        row.push(fragment.into());
    }
}

fn is_middle_bracket(symbol: &HtmlDomNode) -> bool {
    matches!(symbol, HtmlDomNode::DomSpan(span) if span.is_middle.is_some())
}

/// What a link or an `\htmlClass` holds, which is spaced with the row around it.
fn transparent_contents(symbol: &mut HtmlDomNode) -> Option<&mut Vec<HtmlDomNode>> {
    match symbol {
        HtmlDomNode::Anchor(link) => Some(&mut link.children),
        HtmlDomNode::DomSpan(span) if span.classes.contains("enclosing") => {
            Some(&mut span.children)
        }
        _ => None,
    }
}
