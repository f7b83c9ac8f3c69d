//! Weighted least squares, by Levenberg and Marquardt's method, with each parameter's standard error.

mod problem;

use std::cell::Cell;

use levenberg_marquardt::LevenbergMarquardt;
use nalgebra::{ComplexField, DMatrix, DVector};

use self::problem::{Model, Problem};

/// The first step's limit in each search, as a multiple of the guess. From a poor guess, a bold
/// search may leap onto a plateau and a timid one may crawl, so the best of them is kept.
/// The last is for a guess of 1 where the truth is many decades away.
const FIRST_STEPS: [f64; 4] = [1.0, 100.0, 0.1, 1e100];
/// A search ends after this many trials for each parameter.
const PATIENCE: usize = 500;
/// Or once it has worked out the curve at this many points.
const MOST_WORK: usize = 20_000_000;
/// A later search must do better by this factor, or the minimum nearest to the guess stays.
const BETTER: f64 = 1.0 - 1e-6;
/// Slopes are good to about a tenth of this, so a smaller singular value is no different from zero.
const LEAST_SINGULAR_VALUE: f64 = 1e-8;
/// At a minimum, no change of the parameters can remove more than this fraction of the residuals.
const GREATEST_LEAN: f64 = 1e-3;
/// Residuals of this fraction of the values are rounding error.
const ROUNDING: f64 = 1e-11;
/// A parameter has a part in a combination if it has this share of it.
const LEAST_SHARE: f64 = 0.05;
const MOST_SVD_SWEEPS: usize = 10_000;

#[derive(Clone, Copy, Debug)]
pub struct Observation {
    pub value: f64,
    /// One standard deviation. Either every observation has one, or none has.
    pub error: Option<f64>,
}

#[derive(Clone, Debug)]
pub struct Fit {
    pub parameters: Vec<f64>,
    /// One standard error of each. They are scaled by the scatter if the observations have no errors.
    pub errors: Vec<f64>,
    /// The sum of the squared residuals, each divided by its error if it has one.
    pub chi2: f64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Failure {
    TooFewPoints {
        needed: usize,
    },
    /// With the first guess, the model has no finite value at this observation.
    Undefined(usize),
    /// The model does not change with this parameter.
    NoEffect(usize),
    /// A change in one of these parameters can be made up for by the others.
    Indistinct(Vec<usize>),
    NoConvergence,
}

/// Fits `model`, which gives the expected value of the observation of an index for some parameters.
pub fn fit(model: Model, observations: &[Observation], guess: &[f64]) -> Result<Fit, Failure> {
    let is_weighted = observations.iter().all(|it| it.error.is_some());
    // With no errors, a spare point is needed to tell the scatter.
    let needed = guess.len() + usize::from(!is_weighted || observations.is_empty());
    if observations.len() < needed {
        return Err(Failure::TooFewPoints { needed });
    }
    if let Some(index) = (0..observations.len()).find(|&index| !model(guess, index).is_finite()) {
        return Err(Failure::Undefined(index));
    }
    let start = || Problem {
        model,
        observations,
        parameters: DVector::from_column_slice(guess),
        work_left: Cell::new(MOST_WORK),
    };
    let mut best: Option<Fit> = None;
    for first_step in FIRST_STEPS {
        let method = LevenbergMarquardt::new().with_stepbound(first_step).with_patience(PATIENCE);
        let (end, _) = method.minimize(start());
        if let Ok(found) = judge(&end, is_weighted)
            && best.as_ref().is_none_or(|best| found.chi2 < best.chi2 * BETTER)
        {
            best = Some(found);
        }
    }
    // A search that runs away ends where nothing matters, so the model is blamed only if it starts so.
    best.ok_or_else(|| judge(&start(), is_weighted).err().unwrap_or(Failure::NoConvergence))
}

/// Checks that a search ended at a true minimum, whatever reason it gave, and finds the errors there.
fn judge(problem: &Problem, is_weighted: bool) -> Result<Fit, Failure> {
    let mut slopes = problem.slopes().ok_or(Failure::NoConvergence)?;
    let residuals = problem.misses().ok_or(Failure::NoConvergence)?;
    let sizes: Vec<_> = slopes.column_iter().map(|column| column.norm()).collect();
    if let Some(index) = sizes.iter().position(|&size| size == 0.0) {
        return Err(Failure::NoEffect(index));
    }
    for (mut column, size) in slopes.column_iter_mut().zip(&sizes) {
        column /= *size;
    }
    let (directions, strengths, combinations) = decompose(slopes).ok_or(Failure::NoConvergence)?;
    let lost: Vec<_> =
        (0..sizes.len()).filter(|&it| strengths[it] < LEAST_SINGULAR_VALUE).collect();
    if !lost.is_empty() {
        let takes_part =
            |&index: &usize| lost.iter().any(|&row| combinations[(row, index)].abs() > LEAST_SHARE);
        return Err(Failure::Indistinct((0..sizes.len()).filter(takes_part).collect()));
    }
    let removable = directions.tr_mul(&residuals).norm();
    if removable > GREATEST_LEAN * residuals.norm() + ROUNDING * problem.targets().norm() {
        return Err(Failure::NoConvergence);
    }

    let chi2 = residuals.norm_squared();
    let variance = if is_weighted { 1.0 } else { chi2 / (residuals.len() - sizes.len()) as f64 };
    let error = |(index, size): (usize, &f64)| {
        combinations.column(index).component_div(&strengths).norm() * ComplexField::sqrt(variance)
            / size
    };
    let errors: Vec<_> = sizes.iter().enumerate().map(error).collect();
    if !errors.iter().all(|error| error.is_finite()) {
        return Err(Failure::NoConvergence);
    }
    Ok(Fit { parameters: problem.parameters.as_slice().to_vec(), errors, chi2 })
}

/// The singular value decomposition: U, Σ and Vᵀ.
fn decompose(matrix: DMatrix<f64>) -> Option<(DMatrix<f64>, DVector<f64>, DMatrix<f64>)> {
    let finite = matrix.iter().all(|it| it.is_finite()).then_some(matrix)?;
    let parts = finite.try_svd_unordered(true, true, 5.0 * f64::EPSILON, MOST_SVD_SWEEPS)?;
    Some((parts.u?, parts.singular_values, parts.v_t?))
}
