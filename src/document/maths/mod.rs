//! A formula in TeX, and the forms in which it is shown.

mod pieces;
mod readable;
mod symbols;
mod tex;

use crate::error::Result;
use tex::Forms;

/// How a formula was written.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Setting {
    /// Between single dollars.
    Inline,
    /// Between double dollars, on lines of its own.
    Display,
    /// Between double dollars, inside a sentence.
    DoubleInline,
    /// In a `math` fence.
    Fence,
}

impl Setting {
    pub fn is_apart(self) -> bool {
        matches!(self, Setting::Display | Setting::Fence)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Maths {
    pub tex: String,
    pub setting: Setting,
    /// An error says why it can only be shown as it was written.
    pub forms: Result<Forms>,
}

impl Maths {
    pub fn new(tex: &str, setting: Setting) -> Maths {
        Maths { tex: tex.into(), setting, forms: tex::forms(tex, setting.is_apart()) }
    }

    pub fn as_written(&self) -> String {
        match self.setting {
            Setting::Inline => format!("${}$", self.tex),
            Setting::Display | Setting::DoubleInline => format!("$${}$$", self.tex),
            Setting::Fence => self.tex.trim_end().into(),
        }
    }

    pub fn readable(&self, ascii: bool) -> String {
        match &self.forms {
            Ok(forms) if !ascii => forms.unicode.clone(),
            Ok(Forms { ascii: Some(text), .. }) => text.clone(),
            _ => self.as_written(),
        }
    }
}

#[cfg(test)]
mod tests;
