//! A picture as plain colours.

/// Red, green and blue.
pub type Colour = [u8; 3];

/// Opaque pixels, row by row.
#[derive(Clone)]
pub struct Picture {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<Colour>,
}

impl Picture {
    #[inline]
    pub fn at(&self, x: usize, y: usize) -> Colour {
        self.pixels[y * self.width + x]
    }
}

/// How light a colour looks, from 0 to 255.
#[inline]
pub fn lightness([red, green, blue]: Colour) -> f32 {
    0.30 * f32::from(red) + 0.55 * f32::from(green) + 0.15 * f32::from(blue)
}
