//! Graphviz's language, drawn as SVG. A library places the nodes and the edges.

mod canvas;
mod labels;
mod spelling;

use layout::gv::parser::ast::{AttributeList, Graph, Stmt};
use layout::gv::{DotParser, GraphBuilder};

use self::canvas::Canvas;

/// Placing takes time with the product of the nodes and the edges, and cannot be interrupted.
const MOST_NODES: usize = 40;
const MOST_EDGES: usize = 80;
/// Nodes times edges. The search for fewer crossings is the slowest step.
const MOST_UNTANGLED: usize = 600;
const LONGEST: usize = 8 << 10;
/// The library reads subgraphs and records by recursion.
const MOST_BRACES: usize = 100;

pub(crate) struct Drawing {
    pub svg: String,
    /// The first thing that was asked for and is not drawn, if it only changes the look.
    pub left_out: Option<String>,
}

pub(crate) fn is_graphviz(language: &str) -> bool {
    ["dot", "graphviz"].iter().any(|name| language.eq_ignore_ascii_case(name))
}

/// Whether code in this language stands for a picture.
pub(crate) fn is_diagram(language: &str) -> bool {
    let others = ["mermaid", "tikz", "plantuml"];
    is_graphviz(language) || others.iter().any(|name| language.eq_ignore_ascii_case(name))
}

/// The error says why not.
pub(crate) fn draw(dot: &str) -> Result<Drawing, String> {
    if dot.len() > LONGEST || dot.matches('{').count() > MOST_BRACES {
        return Err(format!("it is over the limit of 8 KiB or {MOST_BRACES} pairs of braces"));
    }
    carom_tex::contained(|| lay_out(dot)).unwrap_or_else(|| Err("it cannot be laid out".to_owned()))
}

fn lay_out(dot: &str) -> Result<Drawing, String> {
    let graph = spelling::respelled(dot).and_then(|dot| DotParser::new(&dot).process().ok());
    let mut graph = graph.ok_or(
        "it has a mistake, or what carom does not read, such as an HTML label or a group of nodes at an edge's end",
    )?;
    let mut survey = Survey::default();
    survey.graph(&mut graph)?;
    let over_limit = || format!("it is over the limit of {MOST_NODES} nodes or {MOST_EDGES} edges");
    if survey.edges > MOST_EDGES {
        return Err(over_limit());
    }
    labels::fill_in(&mut graph);
    let mut builder = GraphBuilder::new();
    builder.visit_graph(&graph);
    let mut placed = builder.get();
    if placed.num_nodes() == 0 {
        return Err("it has no nodes".to_owned());
    }
    if placed.num_nodes() > MOST_NODES {
        return Err(over_limit());
    }
    let mut canvas = Canvas::default();
    let skips_untangling = placed.num_nodes() * survey.edges > MOST_UNTANGLED;
    placed.do_it(false, skips_untangling, false, &mut canvas);
    if let Some(title) = labels::title(&graph) {
        let is_above = labels::setting(&graph, "labelloc").is_some_and(|it| it.starts_with('t'));
        canvas.title(&title, is_above);
    }
    Ok(Drawing { svg: canvas.finish(), left_out: survey.left_out })
}

/// Finds what the library would pass over in silence.
#[derive(Default)]
struct Survey {
    edges: usize,
    left_out: Option<String>,
}

impl Survey {
    fn graph(&mut self, graph: &mut Graph) -> Result<(), String> {
        graph.list.list.iter_mut().try_for_each(|statement| match statement {
            Stmt::SubGraph(inner) => {
                if inner.name.starts_with("cluster")
                    || labels::setting(inner, "cluster") == Some("true")
                {
                    self.left_out
                        .get_or_insert_with(|| format!("the frame and label of `{}`", inner.name));
                }
                self.graph(inner)
            }
            Stmt::Node(node) => self.attributes(&mut node.list),
            Stmt::Attribute(defaults) => self.attributes(&mut defaults.list),
            Stmt::Edge(edge) => {
                self.edges += edge.to.len();
                self.attributes(&mut edge.list)
            }
        })
    }

    fn attributes(&mut self, attributes: &mut AttributeList) -> Result<(), String> {
        for (key, value) in &mut attributes.list {
            match (key.as_str(), value.as_str()) {
                ("shape", "rect" | "rectangle" | "square") => *value = "box".to_owned(),
                ("style", style) if style.contains("invis") => {
                    return Err("carom cannot draw `style=invis`".to_owned());
                }
                ("style", style) if style.contains("filled") => *value = "filled".to_owned(),
                ("style", style) if style.contains("dotted") || style.contains("dashed") => {
                    *value = "dashed".to_owned();
                }
                ("shape", "box" | "circle" | "ellipse" | "oval" | "doublecircle")
                | ("shape", "record" | "Mrecord")
                | ("rankdir", "TB" | "TD" | "LR")
                | ("layout", "dot")
                | ("dir", "forward") => {}
                // Drawn without these, the graph would say something else.
                ("dir", _) | ("arrowhead", "none") => {
                    return Err(format!("carom cannot draw `{key}={value}`"));
                }
                ("shape" | "rankdir" | "rank" | "layout" | "pos" | "arrowhead" | "image", _)
                | ("xlabel" | "headlabel" | "taillabel", _) => {
                    self.left_out.get_or_insert_with(|| format!("`{key}={value}`"));
                }
                _ => {}
            }
        }
        Ok(())
    }
}
