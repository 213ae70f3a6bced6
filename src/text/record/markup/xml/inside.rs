//! What an element that holds no puzzle says of the rules.

use serde_json::{Map, Value as Json};

use crate::text::inert::{Purpose, names_solutions};
use crate::text::record::markup::tree::Element;
use crate::text::record::terms::Terms;
use crate::text::record::value::Value;

/// Adds each attribute and each text in an element under its own name.
pub fn add_fields_within(element: &Element, terms: &mut Terms) {
    for attribute in &element.attributes {
        terms.add(attribute);
    }
    if names_solutions(&element.tag) {
        return;
    }
    for child in element.elements() {
        if child.is_leaf() {
            terms.add(&Value::text(&*child.tag, child.text(), child.line));
            add_if_switch(child, terms);
        }
        add_fields_within(child, terms);
    }
}

/// An empty element such as `<diagonal/>` turns its rule on, but `<arrows/>` is an empty list.
pub fn add_if_switch(element: &Element, terms: &mut Terms) {
    let is_empty = element.children.is_empty() && element.attributes.is_empty();
    if is_empty && Purpose::of(&element.tag) == Purpose::Switch && !element.tag.ends_with('s') {
        terms.add(&Value::text(&*element.tag, "true", element.line));
    }
}

/// An element as JSON would have it, so that cages and lists of rules are known by the same signs.
/// An element with nothing in it says only its name.
pub fn as_json(element: &Element) -> Json {
    let mut items = Vec::new();
    let mut attributes = Map::new();
    for attribute in &element.attributes {
        let text = &*attribute.source;
        let value = text.parse::<u64>().map_or_else(|_| text.into(), Json::from);
        attributes.insert(attribute.name.to_string(), value);
    }
    if !attributes.is_empty() {
        items.push(Json::Object(attributes));
    }
    let text = element.text();
    if !text.trim().is_empty() {
        items.push(text.trim().into());
    }
    items.extend(element.elements().map(as_json));
    if items.is_empty() {
        return element.tag.as_str().into();
    }
    Json::Array(items)
}
