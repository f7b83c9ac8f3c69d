//! The labels that the library passes over: a graph's own, and those with names in them, such as `\N`.

use std::collections::HashSet;

use layout::gv::parser::ast::{
    ArrowKind, AttrStmtTarget, AttributeList, EdgeStmt, Graph, NodeStmt, Stmt,
};

/// Stands for the backslash of `\N`, which the library would drop.
pub(super) const NAME_MARK: char = '\u{1}';

/// The last value that a graph gives to one of its own attributes.
pub(super) fn setting<'a>(graph: &'a Graph, key: &str) -> Option<&'a str> {
    graph.list.list.iter().rev().find_map(|statement| match statement {
        Stmt::Attribute(it) if matches!(it.target, AttrStmtTarget::Graph) => {
            it.list.iter().rfind(|it| it.0 == key).map(|it| it.1.as_str())
        }
        _ => None,
    })
}

pub(super) fn title(graph: &Graph) -> Option<String> {
    Some(filled(setting(graph, "label")?, &[('G', &graph.name)]))
}

/// Gives each node and edge a label of its own, with the names filled in.
pub(super) fn fill_in(graph: &mut Graph) {
    Labeller { name: graph.name.clone(), seen: HashSet::new() }.graph(graph, Defaults::default());
}

#[derive(Clone, Default)]
struct Defaults {
    node: Option<String>,
    edge: Option<String>,
}

struct Labeller {
    name: String,
    seen: HashSet<String>,
}

impl Labeller {
    fn graph(&mut self, graph: &mut Graph, mut defaults: Defaults) {
        let out = &mut graph.list.list;
        for mut statement in std::mem::take(out) {
            match &mut statement {
                Stmt::SubGraph(inner) => self.graph(inner, defaults.clone()),
                Stmt::Attribute(it) => match it.target {
                    AttrStmtTarget::Node => defaults.node = take(&mut it.list).or(defaults.node),
                    AttrStmtTarget::Edge => defaults.edge = take(&mut it.list).or(defaults.edge),
                    AttrStmtTarget::Graph => {}
                },
                Stmt::Node(node) => self.node(node, &defaults),
                Stmt::Edge(chain) => {
                    self.edges(chain, &defaults, out);
                    continue;
                }
            }
            out.push(statement);
        }
    }

    /// A default holds only where a node is first named.
    fn node(&mut self, node: &mut NodeStmt, defaults: &Defaults) {
        let is_new = self.seen.insert(node.id.name.clone());
        if let Some(label) = take(&mut node.list).or(defaults.node.clone().filter(|_| is_new)) {
            let names = [('N', node.id.name.as_str()), ('G', &self.name)];
            node.list.add_attr("label", &filled(&label, &names));
        }
    }

    /// Writes each link of a chain as a statement, after the nodes that it is the first to name.
    fn edges(&mut self, chain: &mut EdgeStmt, defaults: &Defaults, out: &mut Vec<Stmt>) {
        let label = take(&mut chain.list).or(defaults.edge.clone()).unwrap_or_default();
        let mut tail = &chain.from;
        for (head, arrow) in &chain.to {
            for id in [tail, head] {
                if !self.seen.contains(&id.name) {
                    let mut node = NodeStmt::new(id.clone());
                    self.node(&mut node, defaults);
                    out.push(Stmt::Node(node));
                }
            }
            let sign = if matches!(arrow, ArrowKind::Arrow) { "->" } else { "--" };
            let whole = format!("{}{sign}{}", tail.name, head.name);
            let names = [('E', &*whole), ('T', &tail.name), ('H', &head.name), ('G', &self.name)];
            let mut list = chain.list.clone();
            list.add_attr("label", &filled(&label, &names));
            let to = vec![(head.clone(), arrow.clone())];
            out.push(Stmt::Edge(EdgeStmt { from: tail.clone(), to, list }));
            tail = head;
        }
    }
}

fn take(attributes: &mut AttributeList) -> Option<String> {
    attributes.list.extract_if(.., |it| it.0 == "label").last().map(|it| it.1)
}

/// A letter that names nothing here stands for itself. Past the length of a whole graph, the rest is cut.
fn filled(label: &str, names: &[(char, &str)]) -> String {
    let mut pieces = label.split(NAME_MARK);
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        match names.iter().find(|(letter, _)| piece.starts_with(*letter)) {
            _ if text.len() > super::LONGEST => break,
            Some((_, name)) => text.extend([name, &piece[1..]]),
            None => text.push_str(piece),
        }
    }
    text
}
