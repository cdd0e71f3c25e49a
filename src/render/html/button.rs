//! A button for the page's script.

pub fn button(action: &str, name: String, face: &str) -> String {
    format!(r#"<button type="button" data-action="{action}" aria-label="{name}" title="{name}">{face}</button>"#)
}
