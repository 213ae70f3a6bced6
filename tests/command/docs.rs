//! The `console` examples in the manual are true.

#[test]
fn examples_print_what_they_show() {
    trycmd::TestCases::new().case("README.md").case("docs/*.md");
}
