//! Linear least squares.

/// Equations in `N` unknowns, which need not agree.
pub struct Equations<const N: usize> {
    products: [[f64; N]; N],
    targets: [f64; N],
}

impl<const N: usize> Equations<N> {
    /// `damping` draws each unknown to zero, with the weight of so many equations.
    pub fn new(damping: f64) -> Self {
        let mut products = [[0.0; N]; N];
        for (index, row) in products.iter_mut().enumerate() {
            row[index] = damping;
        }
        Equations { products, targets: [0.0; N] }
    }

    /// Asks that the unknowns, each times its factor, add up to `target`.
    pub fn add(&mut self, factors: [f32; N], target: f32) {
        let factors = factors.map(f64::from);
        for (row, factor) in factors.iter().enumerate() {
            for (product, other) in self.products[row].iter_mut().zip(factors) {
                *product += factor * other;
            }
            self.targets[row] += factor * f64::from(target);
        }
    }

    /// The unknowns that fit best, or `None` if the equations do not settle them.
    pub fn solve(mut self) -> Option<[f32; N]> {
        const NOTHING: f64 = 1e-9;
        // The matrix is positive definite, so no rows need to be swapped.
        for pivot in 0..N {
            let pivot_row = self.products[pivot];
            if pivot_row[pivot] < NOTHING {
                return None;
            }
            for row in (0..N).filter(|&row| row != pivot) {
                let factor = self.products[row][pivot] / pivot_row[pivot];
                for (product, above) in self.products[row].iter_mut().zip(pivot_row) {
                    *product -= factor * above;
                }
                self.targets[row] -= factor * self.targets[pivot];
            }
        }
        let unknowns =
            std::array::from_fn(|index| (self.targets[index] / self.products[index][index]) as f32);
        unknowns.iter().all(|unknown| unknown.is_finite()).then_some(unknowns)
    }
}
