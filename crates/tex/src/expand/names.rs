//! The commands that the expander carries out itself.

pub(super) const DEFINING: [&str; 17] = [
    r"\newcommand",
    r"\renewcommand",
    r"\providecommand",
    r"\DeclareRobustCommand",
    r"\def",
    r"\gdef",
    r"\edef",
    r"\xdef",
    r"\let",
    r"\futurelet",
    r"\DeclareMathOperator",
    r"\DeclarePairedDelimiter",
    r"\DeclareSIUnit",
    r"\newenvironment",
    r"\renewenvironment",
    r"\global",
    r"\long",
];

pub(super) const QUANTITIES: [&str; 9] =
    [r"\SI", r"\qty", r"\si", r"\unit", r"\num", r"\ang", r"\SIrange", r"\qtyrange", r"\numrange"];
