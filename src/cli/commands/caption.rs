//! The templates of `print --caption` and `--rules-text`.

use sudoku_lanes::text::Field;

/// Fills in each `{name}`: from `ours`, or else from the record. `{{` and `}}` are braces.
pub fn fill(
    template: &str,
    fields: &[Field],
    ours: impl Fn(&str) -> Option<String>,
) -> Result<String, String> {
    let mut text = String::new();
    let mut rest = template;
    while let Some(brace) = rest.find(['{', '}']) {
        text += &rest[..brace];
        rest = &rest[brace..];
        if rest.starts_with("{{") || rest.starts_with("}}") {
            text += &rest[..1];
            rest = &rest[2..];
            continue;
        }
        let (name, after) = rest
            .strip_prefix('{')
            .and_then(|rest| rest.split_once('}'))
            .ok_or("the caption has a brace with no partner; write {{ or }} for a brace")?;
        let Some(value) = ours(name).or_else(|| field_text(fields, name)) else {
            return Err(format!(
                "the caption asks for {{{name}}}, and this puzzle has no such field; \
                 use {{n}}, {{level}}, {{rating}}, {{kind}} or a field of its record"
            ));
        };
        text += &value;
        rest = after;
    }
    Ok(text + rest)
}

/// The text of the field with this name in any case, on one line.
pub fn field_text(fields: &[Field], name: &str) -> Option<String> {
    let name = name.to_lowercase();
    let field = fields.iter().find(|field| field.name().to_lowercase() == name)?;
    Some(field.text().replace(char::is_whitespace, " "))
}
