//! Which attributes of a page's elements are data, and under what names.

use super::names;
use crate::text::found::Found;
use crate::text::free;
use crate::text::inert::{self, Purpose};
use crate::text::record::markup::tree::Element;
use crate::text::record::value::Value;

/// The attributes of an element that may hold a puzzle or a rule.
pub fn data_of(element: &Element) -> impl Iterator<Item = Value<'static>> {
    let holds_data = |attribute: &&Value| {
        let has_puzzle =
            || free::read_value(0, &attribute.source, false).iter().any(Found::is_classic);
        // A table's `rules` are the lines between its cells.
        let is_border = element.tag == "table" && attribute.name == "rules";
        !is_border && (!names::is_presentation(&attribute.name) || has_puzzle())
    };
    element.attributes.iter().filter(holds_data).map(|attribute| {
        let mut field = attribute.clone();
        if let Some(name) = attribute.name.strip_prefix("data-")
            && is_of_rules(name)
        {
            field.name = name.to_owned().into();
        }
        field
    })
}

/// The name of an attribute that is called after a rule, and does not say that the rule is off.
pub fn rule_among_attributes(element: &Element) -> Option<&str> {
    let states_rule = |attribute: &&Value| {
        let name = attribute.name.strip_prefix("data-").unwrap_or(&attribute.name);
        is_of_rules(name) && !inert::is_off(&attribute.source)
    };
    element.attributes.iter().find(states_rule).map(|attribute| &*attribute.name)
}

fn is_of_rules(name: &str) -> bool {
    is_section(name) || name == "variant" || Purpose::of(name) == Purpose::Switch
}

pub fn is_section(name: &str) -> bool {
    matches!(Purpose::of(name), Purpose::Rules | Purpose::Section)
}

/// Whether a page's writer added an attribute for data of their own.
pub fn is_custom(field: &Value) -> bool {
    field.name.starts_with("data-") || is_of_rules(&field.name)
}
