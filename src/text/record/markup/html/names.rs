//! What the names of HTML's elements and attributes mean to us.

/// The elements that run on in a line of text.
const INLINE: &str = "a abbr b bdi bdo big cite code del dfn em font i ins kbd label mark nobr q s \
    samp small span strike strong sub sup time tt u var wbr img input";

/// The elements that start a new line.
const BLOCKS: &str = "html head body title meta link base script style noscript template address \
    article aside blockquote br button canvas caption center col colgroup dd details dialog div dl dt \
    fieldset figcaption figure footer form h1 h2 h3 h4 h5 h6 header hr iframe legend li main nav ol \
    optgroup option p pre section select summary table tbody td textarea tfoot th thead tr ul xmp";

/// The elements that have no end tag.
const VOID: &str = "area base br col embed hr img input link meta param source track wbr";

/// The attributes that say how an element looks or behaves.
const PRESENTATION: &str = "style class id d points viewbox transform src srcset sizes coords \
    integrity nonce content";

fn is_among(name: &str, list: &str) -> bool {
    list.split(' ').any(|listed| listed == name)
}

pub fn is_element(tag: &str) -> bool {
    is_inline(tag) || is_among(tag, BLOCKS)
}

pub fn is_inline(tag: &str) -> bool {
    is_among(tag, INLINE)
}

/// Whether it never has an end tag.
pub fn is_void(tag: &str) -> bool {
    is_among(tag, VOID)
}

/// Whether its text is there to be clicked on, or is part of a drawing.
pub fn is_control(tag: &str) -> bool {
    matches!(tag, "a" | "button" | "option" | "svg")
}

pub fn is_presentation(attribute: &str) -> bool {
    is_among(attribute, PRESENTATION) || attribute.starts_with("on")
}

/// The elements that a start tag ends if they were left open, and those that it does not look past.
pub struct Implied {
    pub ends: &'static [&'static str],
    pub within: &'static [&'static str],
}

pub fn implied_by(tag: &str) -> Option<Implied> {
    let (ends, within): (&[&str], &[&str]) = match tag {
        "td" | "th" => (&["td", "th", "caption", "colgroup"], &["table"]),
        "tr" => (&["tr", "td", "th", "caption", "colgroup"], &["table"]),
        "tbody" | "thead" | "tfoot" | "colgroup" => {
            (&["tbody", "thead", "tfoot", "tr", "td", "th", "caption", "colgroup"], &["table"])
        }
        "li" => (&["li"], &["ul", "ol", "table"]),
        "dd" | "dt" => (&["dd", "dt"], &["dl", "table"]),
        "option" => (&["option"], &["select"]),
        "optgroup" => (&["option", "optgroup"], &["select"]),
        "body" => (&["head"], &[]),
        "p" | "div" | "pre" | "table" | "ul" | "ol" | "dl" | "hr" | "form" | "section" | "h1"
        | "h2" | "h3" | "h4" | "h5" | "h6" => (&["p"], &["table", "button"]),
        _ => return None,
    };
    Some(Implied { ends, within })
}
