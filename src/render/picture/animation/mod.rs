//! A trace as pictures, one a step.

mod drawn;
mod slides;
mod web;

pub use slides::Slides;
pub use web::on_web_page;
