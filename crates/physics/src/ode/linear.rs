//! The little linear algebra that the solver needs.

pub(super) fn zeros(count: usize) -> Vec<f64> {
    vec![0.0; count]
}

/// `total += factor × vector`.
pub(super) fn add(total: &mut [f64], factor: f64, vector: &[f64]) {
    if factor != 0.0 {
        for (total, part) in total.iter_mut().zip(vector) {
            *total += factor * part;
        }
    }
}

/// `point + factor × vector`.
pub(super) fn moved(point: &[f64], factor: f64, vector: &[f64]) -> Vec<f64> {
    let mut moved = point.to_vec();
    add(&mut moved, factor, vector);
    moved
}

/// As [`add`], but parts that all but cancel give exactly zero.
pub(super) fn add_cancelling(total: &mut [f64], factor: f64, vector: &[f64]) {
    for (total, part) in total.iter_mut().zip(vector) {
        let sum = *total + factor * part;
        *total = if sum.abs() < 1e-8 * total.abs() { 0.0 } else { sum };
    }
}

/// `vector` with each part stretched by its own factor between 1 and 2, so that parts which cancel no longer do.
pub(super) fn uneven(vector: &[f64]) -> Vec<f64> {
    let mut uneven = vector.to_vec();
    for (index, part) in uneven.iter_mut().enumerate() {
        *part *= 1.0 + (index * 157 % 256) as f64 / 256.0;
    }
    uneven
}

pub(super) fn are_finite(vector: &[f64]) -> bool {
    vector.iter().all(|part| part.is_finite())
}

/// −1, 0, 1 or NaN.
pub(super) fn sign(value: f64) -> f64 {
    if value == 0.0 { 0.0 } else { value.signum() }
}

/// A square matrix, by rows, and then its LU factors.
#[derive(Default)]
pub(super) struct Matrix {
    size: usize,
    entries: Vec<f64>,
    /// The row that each row was swapped with.
    pivots: Vec<usize>,
}

impl Matrix {
    pub(super) fn new(size: usize) -> Self {
        Self { size, entries: zeros(size * size), pivots: vec![0; size] }
    }

    pub(super) fn entry(&mut self, row: usize, column: usize) -> &mut f64 {
        &mut self.entries[row * self.size + column]
    }

    /// Replaces the matrix by its factors, and gives the number of operations that took.
    pub(super) fn factor(&mut self) -> usize {
        let size = self.size;
        let mut work = size * size;
        for column in 0..size {
            let height = |row: usize| self.entries[row * size + column].abs();
            let mut pivot = column;
            for row in column + 1..size {
                if height(row) > height(pivot) {
                    pivot = row;
                }
            }
            self.pivots[column] = pivot;
            for across in 0..size {
                self.entries.swap(column * size + across, pivot * size + across);
            }
            let (above, below) = self.entries.split_at_mut((column + 1) * size);
            let lead = &above[column * size + column..];
            for row in below.chunks_exact_mut(size) {
                if row[column] != 0.0 {
                    let factor = row[column] / lead[0];
                    row[column] = factor;
                    add(&mut row[column + 1..], -factor, &lead[1..]);
                    work += lead.len();
                }
            }
        }
        work
    }

    /// Divides `vector` by the factored matrix. An unknown that is not determined is taken to be zero.
    pub(super) fn solve(&self, vector: &mut [f64]) {
        let size = self.size;
        for (row, &pivot) in self.pivots.iter().enumerate() {
            vector.swap(row, pivot);
        }
        for row in 0..size {
            vector[row] -= dot(&self.entries[row * size..][..row], vector);
        }
        for row in (0..size).rev() {
            let entries = &self.entries[row * size..][row..size];
            let rest = vector[row] - dot(&entries[1..], &vector[row + 1..]);
            vector[row] = if entries[0] == 0.0 { 0.0 } else { rest / entries[0] };
        }
    }
}

fn dot(one: &[f64], other: &[f64]) -> f64 {
    one.iter().zip(other).fold(0.0, |total, (a, b)| total + a * b)
}
