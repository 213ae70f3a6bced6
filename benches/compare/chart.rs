//! A bar for each row of the table, in colours that suit both light and dark pages.

use crate::measured::Measured;

const LEFT: f64 = 190.0;
const WIDEST: f64 = 330.0;
const PITCH: usize = 22;

pub fn draw(table: &[Measured]) -> String {
    let scale = WIDEST / table.iter().map(Measured::lead).fold(1.0, f64::max);
    let bottom = 34 + PITCH * table.len();
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 580 {}\" width=\"580\" \
         font-family=\"sans-serif\" font-size=\"13\" fill=\"#768390\">\n\
         <text x=\"{LEFT}\" y=\"18\" font-weight=\"bold\">Times as fast as the fastest peer, on one core</text>\n",
        bottom + 20
    );
    for (index, row) in table.iter().enumerate() {
        let (top, width) = (32 + PITCH * index, row.lead() * scale);
        let (mode, colour) =
            if row.work == "any" { (" --any", "#7fb2e5") } else { ("", "#2f7fd1") };
        let set = row.set.replace(|char: char| !char.is_alphanumeric() && char != '-', " ");
        svg += &format!(
            "<text x=\"{}\" y=\"{baseline}\" text-anchor=\"end\">{set}{mode}</text>\n\
             <rect x=\"{LEFT}\" y=\"{top}\" width=\"{width:.0}\" height=\"16\" fill=\"{colour}\"/>\n\
             <text x=\"{:.0}\" y=\"{baseline}\">{:.1}×</text>\n",
            LEFT - 8.0,
            LEFT + width + 6.0,
            row.lead(),
            baseline = top + 13,
        );
    }
    let peer = LEFT + scale;
    svg + &format!(
        "<path d=\"M{peer:.0} 28V{bottom}\" stroke=\"#768390\" stroke-dasharray=\"3 2\"/>\n\
         <text x=\"{peer:.0}\" y=\"{}\" text-anchor=\"middle\">fastest peer</text>\n</svg>\n",
        bottom + 14
    )
}
