//! The commands that the expander carries out itself.

pub(super) const DEFINING: [&str; 20] = [
    r"\definecolor",
    r"\providecolor",
    r"\colorlet",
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

pub(super) const QUANTITIES: [&str; 14] = [
    r"\SIlist",
    r"\qtylist",
    r"\numlist",
    r"\qtyproduct",
    r"\numproduct",
    r"\SI",
    r"\qty",
    r"\si",
    r"\unit",
    r"\num",
    r"\ang",
    r"\SIrange",
    r"\qtyrange",
    r"\numrange",
];

pub(super) const GENERATORS: [&str; 5] = [r"\imat", r"\zmat", r"\xmat", r"\dmat", r"\admat"];

pub(super) const OTHERS: [&str; 6] =
    [r"\ce", r"\pu", r"\scalebox", r"\rotatebox", r"\enclose", r"\bordermatrix"];
