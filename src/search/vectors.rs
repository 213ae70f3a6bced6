//! Which vector instructions the lanes run on, and how many lanes there are.

use std::sync::LazyLock;

use fearless_simd::Level;

/// 512 lanes are half empty at the end of a batch, which only this many puzzles make up for.
const FEWEST_FOR_WIDE: usize = 2048;

/// The first-level cache that the board of 512 lanes, 41 KiB, needs.
const CACHE_FOR_WIDE: usize = 48 * 1024;

/// If the board does not fit, 512 lanes are slower than 256. It is asked late, since in a virtual
/// machine the question takes longer than a puzzle.
static WIDE_BOARD_FITS: LazyLock<bool> =
    LazyLock::new(|| first_cache_bytes().is_some_and(|bytes| bytes >= CACHE_FOR_WIDE));

/// A set of vector instructions that this processor has. All sets give the same answers.
#[derive(Clone, Copy, Debug)]
pub struct Vectors {
    name: &'static str,
    level: Level,
    /// `None` leaves it to the processor and the batch.
    is_wide: Option<bool>,
}

impl Vectors {
    /// Every set that this processor has, the fastest first.
    pub fn supported() -> Vec<Vectors> {
        let best = Level::new();
        let named = |name, level| Vectors { name, level, is_wide: None };
        let mut sets = Vec::new();
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        {
            if let Some(simd) = best.as_avx512() {
                sets.push(named("avx512", Level::Avx512(simd)));
            }
            if let Some(simd) = best.as_avx2() {
                sets.push(named("avx2", Level::Avx2(simd)));
            }
            if let Some(simd) = best.as_sse4_2() {
                sets.push(named("sse4.2", Level::Sse4_2(simd)));
            }
            if let Some(simd) = best.as_sse2() {
                sets.push(named("sse2", Level::Sse2(simd)));
            }
        }
        if sets.is_empty() {
            sets.push(named("native", best));
        }
        sets
    }

    /// `avx512`, `avx2`, `sse4.2` or `sse2` on x86, and `native` elsewhere.
    pub fn name(self) -> &'static str {
        self.name
    }

    /// The same instructions with a fixed number of lanes, if that is 256 or 512. Otherwise the
    /// number follows the processor and the size of each batch. On x86-64, the sets below AVX2
    /// always have 256.
    pub fn with_lanes(self, lanes: usize) -> Option<Vectors> {
        match lanes {
            256 => Some(Vectors { is_wide: Some(false), ..self }),
            512 => Some(Vectors { is_wide: Some(true), ..self }),
            _ => None,
        }
    }

    pub(super) fn is_wide_for(self, puzzles: usize) -> bool {
        match self.is_wide {
            Some(is_wide) => is_wide,
            None => puzzles >= FEWEST_FOR_WIDE && self.name == "avx512" && *WIDE_BOARD_FITS,
        }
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

#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
fn first_cache_bytes() -> Option<usize> {
    let mut caches = raw_cpuid::CpuId::new().get_cache_parameters()?;
    let data = caches.find(|cache| cache.cache_type() == raw_cpuid::CacheType::Data)?;
    let lines = data.associativity() * data.physical_line_partitions() * data.sets();
    Some(lines * data.coherency_line_size())
}

#[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
fn first_cache_bytes() -> Option<usize> {
    None
}
