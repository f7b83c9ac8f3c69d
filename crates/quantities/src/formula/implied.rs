//! The dimension of a formula that has names whose own are not yet known.

use super::Operation::*;
use super::{Step, Term, check};
use crate::Unit;
use crate::expr::{Expr, Node};
use crate::scope::Scope;

/// A term with the dimension of `expr`, if the parts of it that can be checked settle that.
pub(crate) fn implied(expr: &Expr, scope: &mut Scope) -> Option<Term> {
    let Node::Apply(operation, operands) = &expr.node else {
        return check(expr, scope).ok().filter(|term| !term.is_zero());
    };
    match operation {
        Add | Subtract | Min | Max | Mod | Hypot => {
            operands.iter().find_map(|it| implied(it, scope))
        }
        If => operands[1..].iter().find_map(|it| implied(it, scope)),
        Negate | Abs | Multiply | Divide | Power | Sqrt | Cbrt => {
            let terms: Option<_> = operands.iter().map(|it| implied(it, scope)).collect();
            Term::apply(*operation, terms?, expr.token).ok()
        }
        _ => Some(Term::new(Step::Variable(0), &Unit::default())),
    }
}
