//! The flags that say how a picture should look.

use crate::{error::Result, language::typed};
use clap::{Args, ValueEnum};
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub enum Direction {
    #[value(alias = "tb")]
    Down,
    #[value(alias = "lr")]
    Right,
}

/// A detail that a picture shows if there is room.
#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub enum Extra {
    Grundy,
    Mex,
    Steps,
    Xor,
    #[value(alias = "labels")]
    Moves,
    Players,
    Order,
    Window,
    #[value(alias = "key")]
    Legend,
}

/// In points.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Page {
    pub width: f64,
    pub height: f64,
}

#[derive(Clone, Debug, Default, Args)]
#[command(next_help_heading = "Pictures")]
pub struct PictureOptions {
    /// The way that the tree grows [default: whichever fits best]
    #[arg(long, value_enum, ignore_case = true, value_name = "WAY")]
    pub direction: Option<Direction>,
    /// The page to fit: a shape such as 4:3, or a4 or a4-landscape
    #[arg(long = "page", id = "page_shape", value_name = "SHAPE", default_value = "16:9", value_parser = Page::parse)]
    pub page: Page,
    /// Always show these where they apply, with commas between them
    #[arg(long, value_enum, value_name = "WHAT", value_delimiter = ',')]
    pub show: Vec<Extra>,
    /// Never show these
    #[arg(long, value_enum, value_name = "WHAT", value_delimiter = ',')]
    pub hide: Vec<Extra>,
}

#[derive(Debug)]
pub struct NotAPage;

impl fmt::Display for NotAPage {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&t!("page-shape"))
    }
}

impl std::error::Error for NotAPage {}

impl Default for Page {
    fn default() -> Page {
        Page { width: 960.0, height: 540.0 }
    }
}

impl Page {
    /// A shape's shorter side is a slide's height. A sheet of paper is taken without its margins.
    pub fn parse(text: &str) -> std::result::Result<Page, NotAPage> {
        let text = typed::plain(text).trim().to_lowercase();
        let sides = text.split_once([':', 'x']).map(|(width, height)| (width.parse::<f64>(), height.parse::<f64>()));
        match (text.as_str(), sides) {
            ("a4", _) => Ok(Page { width: 540.0, height: 780.0 }),
            ("a4-landscape", _) => Ok(Page { width: 780.0, height: 540.0 }),
            (_, Some((Ok(width), Ok(height)))) if height > 0.0 && (0.25..=4.0).contains(&(width / height)) => {
                let unit = Page::default().height / width.min(height);
                Ok(Page { width: width * unit, height: height * unit })
            }
            _ => Err(NotAPage),
        }
    }
}

impl PictureOptions {
    pub fn checked(&self) -> Result<PictureOptions> {
        let contested = self.show.iter().find(|extra| self.hide.contains(extra));
        if let Some(name) = contested.and_then(Extra::to_possible_value) {
            bail!("show-and-hide", name = name.get_name());
        }
        Ok(self.clone())
    }
}
