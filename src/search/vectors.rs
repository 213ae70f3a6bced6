//! Which vector instructions the lanes run on.

use fearless_simd::Level;

/// A set of vector instructions that this processor has. All sets give the same answers.
#[derive(Clone, Copy, Debug)]
pub struct Vectors {
    name: &'static str,
    level: Level,
}

impl Vectors {
    /// Every set that this processor has, the fastest first.
    pub fn supported() -> Vec<Vectors> {
        let best = Level::new();
        let mut levels = Vec::new();
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        {
            levels.extend(best.as_avx512().map(|simd| ("avx512", Level::Avx512(simd))));
            levels.extend(best.as_avx2().map(|simd| ("avx2", Level::Avx2(simd))));
            levels.extend(best.as_sse4_2().map(|simd| ("sse4.2", Level::Sse4_2(simd))));
            levels.extend(best.as_sse2().map(|simd| ("sse2", Level::Sse2(simd))));
        }
        if levels.is_empty() {
            levels.push(("native", best));
        }
        levels.into_iter().map(|(name, level)| Vectors { name, level }).collect()
    }

    /// `avx512`, `avx2`, `sse4.2` or `sse2` on x86, and `native` elsewhere.
    pub fn name(self) -> &'static str {
        self.name
    }

    pub(super) fn level(self) -> Level {
        self.level
    }
}

impl Default for Vectors {
    /// The fastest set.
    fn default() -> Vectors {
        Vectors::supported()[0]
    }
}
