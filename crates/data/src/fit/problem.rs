//! A model's residuals and their slopes, as the search needs them.

use std::cell::Cell;

use levenberg_marquardt::LeastSquaresProblem;
use nalgebra::{DMatrix, DVector, Dyn, Owned};

use super::Observation;

/// The first step tried for a slope, as a fraction of the parameter.
const FIRST_STEP: f64 = 6e-6;
/// How often a step may be made ten times larger or smaller. Values in SI span some sixty decades.
const MOST_RESCALINGS: usize = 60;
/// A step is too long if the curve bends by this fraction of its change. The slope's error is its square.
const GREATEST_BEND: f64 = 3e-5;
/// A step is too short if the change is less than this many times the rounding error.
const LEAST_CHANGE: f64 = 1e9;
/// A bend of less than this many times the rounding error is none.
const LEAST_BEND: f64 = 1e3;
/// Stands for the residuals where the model has no value, so that the search backs away.
const FAR_OFF: f64 = 1e140;

pub(super) type Model<'a> = &'a dyn Fn(&[f64], usize) -> f64;

pub(super) struct Problem<'a> {
    pub model: Model<'a>,
    pub observations: &'a [Observation],
    pub parameters: DVector<f64>,
    /// How many more points the model may be worked out at, before the search gives up.
    pub work_left: Cell<usize>,
}

impl Problem<'_> {
    fn weighted(&self, value: impl Fn(usize) -> f64) -> DVector<f64> {
        let values = self.observations.iter().enumerate();
        DVector::from_vec(values.map(|(at, it)| value(at) / it.error.unwrap_or(1.0)).collect())
    }

    pub(super) fn targets(&self) -> DVector<f64> {
        self.weighted(|index| self.observations[index].value)
    }

    /// With the parameter at `index` moved by `step`. `None` unless all of it is finite.
    fn expected(&self, index: usize, step: f64) -> Option<DVector<f64>> {
        self.work_left.set(self.work_left.get().saturating_sub(self.observations.len()));
        let mut parameters = self.parameters.as_slice().to_vec();
        *parameters.get_mut(index)? += step;
        let values = self.weighted(|index| (self.model)(&parameters, index));
        values.as_slice().iter().all(|value| value.abs() < FAR_OFF).then_some(values)
    }

    pub(super) fn misses(&self) -> Option<DVector<f64>> {
        Some(self.expected(0, 0.0)? - self.targets())
    }

    pub(super) fn slopes(&self) -> Option<DMatrix<f64>> {
        let here = self.expected(0, 0.0)?;
        let columns = (0..self.parameters.len()).map(|index| self.slope(index, &here));
        Some(DMatrix::from_columns(&columns.collect::<Option<Vec<_>>>()?))
    }

    /// A central difference. A parameter's size is a poor guide to its step: an offset may be near
    /// zero, and a line's wavelength far greater than its width. So the step is searched for.
    fn slope(&self, index: usize, here: &DVector<f64>) -> Option<DVector<f64>> {
        let value = self.parameters[index];
        let rounding = f64::EPSILON * here.norm();
        let mut step = FIRST_STEP * if value.is_normal() { value.abs() } else { 1.0 };
        let mut from_short_step = None;
        let mut was_too_long = false;
        for _ in 0..MOST_RESCALINGS {
            let ends = self.expected(index, step).zip(self.expected(index, -step));
            let change = ends.and_then(|(above, below)| {
                let (change, bend) = (&above - &below, (above + below - here * 2.0).norm());
                (bend <= (GREATEST_BEND * change.norm()).max(LEAST_BEND * rounding))
                    .then_some(change)
            });
            let Some(change) = change else {
                if from_short_step.is_some() {
                    break;
                }
                was_too_long = true;
                step /= 10.0;
                continue;
            };
            let size = change.norm();
            // Rounding may have made the step a little other than was asked.
            let width = (value + step) - (value - step);
            let slope = if size > LEAST_BEND * rounding { change / width } else { change * 0.0 };
            if was_too_long || size > LEAST_CHANGE * rounding {
                return Some(slope);
            }
            from_short_step = Some(slope);
            step *= 10.0;
        }
        from_short_step
    }
}

impl LeastSquaresProblem<f64, Dyn, Dyn> for Problem<'_> {
    type ResidualStorage = Owned<f64, Dyn>;
    type JacobianStorage = Owned<f64, Dyn, Dyn>;
    type ParameterStorage = Owned<f64, Dyn>;

    fn set_params(&mut self, parameters: &DVector<f64>) {
        self.parameters.copy_from(parameters);
    }

    fn params(&self) -> DVector<f64> {
        self.parameters.clone()
    }

    fn residuals(&self) -> Option<DVector<f64>> {
        let far_off = || DVector::from_element(self.observations.len(), FAR_OFF);
        (self.work_left.get() > 0).then(|| self.misses().unwrap_or_else(far_off))
    }

    fn jacobian(&self) -> Option<DMatrix<f64>> {
        self.slopes()
    }
}
