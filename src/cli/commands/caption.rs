//! The templates of `print --caption`, `--answer-caption` and `--rules-text`.

use anyhow::{Result, bail};
use sudoku_lanes::text::Field;

use crate::output::Refusal;

/// Words with a `{name}` here and there. `{{` and `}}` are braces.
#[derive(Clone)]
pub struct Template {
    /// The flag that gave it, for messages.
    flag: &'static str,
    parts: Vec<Part>,
}

#[derive(Clone)]
enum Part {
    Words(String),
    Name(String),
}

impl Template {
    pub fn parse(flag: &'static str, text: &str) -> Result<Template> {
        let mut parts = Vec::new();
        let mut rest = text;
        while let Some(brace) = rest.find(['{', '}']) {
            parts.push(Part::Words(rest[..brace].into()));
            rest = &rest[brace..];
            if rest.starts_with("{{") || rest.starts_with("}}") {
                parts.push(Part::Words(rest[..1].into()));
                rest = &rest[2..];
                continue;
            }
            let Some((name, after)) = rest.strip_prefix('{').and_then(|it| it.split_once('}'))
            else {
                bail!("'{flag}' has a brace with no partner; write {{{{ or }}}} for a brace");
            };
            parts.push(Part::Name(name.into()));
            rest = after;
        }
        parts.push(Part::Words(rest.into()));
        Ok(Template { flag, parts })
    }

    pub fn asks_for(&self, wanted: &str) -> bool {
        self.parts.iter().any(|part| matches!(part, Part::Name(name) if name == wanted))
    }

    /// Fills in each name: from `ours`, or else from the record.
    pub fn fill(
        &self,
        fields: &[Field],
        ours: impl Fn(&str) -> Option<String>,
    ) -> Result<String, Refusal> {
        let mut text = String::new();
        for part in &self.parts {
            match part {
                Part::Words(words) => text += words,
                Part::Name(name) => {
                    let value = ours(name).or_else(|| field_text(fields, name));
                    text += &value.ok_or_else(|| self.lacking(name))?;
                }
            }
        }
        Ok(text)
    }

    fn lacking(&self, name: &str) -> Refusal {
        Refusal::Lacking(format!(
            "'{}' asks for {{{name}}}, and this puzzle has no such field; \
             use {{n}}, {{level}}, {{rating}}, {{kind}} or a field of its record",
            self.flag
        ))
    }
}

/// The text of the field with this name in any case, on one line.
pub fn field_text(fields: &[Field], name: &str) -> Option<String> {
    let name = name.to_lowercase();
    let field = fields.iter().find(|field| field.name().to_lowercase() == name)?;
    Some(field.text().replace(char::is_whitespace, " "))
}
