//! Images from the lesson's own folder. Nothing is ever fetched.

use super::{inline::is_safe_link, reader::Reader};
use crate::{
    document::{Image, Inline},
    error::Result,
    language::words::{clip, count},
    limits,
};
use base64::{Engine, engine::general_purpose::STANDARD};
use percent_encoding::percent_decode_str;

/// The type of an image, by what is in the file, whatever its name says.
fn media_type(bytes: &[u8]) -> Option<&'static str> {
    match bytes {
        [0x89, b'P', b'N', b'G', b'\r', b'\n', 0x1a, b'\n', ..] => Some("image/png"),
        [0xff, 0xd8, 0xff, ..] => Some("image/jpeg"),
        [b'G', b'I', b'F', b'8', b'7' | b'9', b'a', ..] => Some("image/gif"),
        [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => Some("image/webp"),
        // Inside `<img>`, a browser runs none of its scripts and fetches nothing for it.
        _ if is_svg(&String::from_utf8_lossy(bytes)) => Some("image/svg+xml"),
        _ => None,
    }
}

fn is_svg(text: &str) -> bool {
    let root = text.split('<').skip(1).find(|tag| !tag.starts_with(['?', '!']));
    text.trim_start_matches('\u{feff}').trim_start().starts_with('<') && root.is_some_and(|tag| tag.starts_with("svg"))
}

impl Reader<'_> {
    pub(super) fn image(&mut self, alt: String, address: String, title: String, at: usize) {
        let is_path = !address.contains(':') && !address.starts_with(['/', '\\']);
        let loaded = if is_path {
            self.data_url(&address)
        } else {
            Err(error!("image-elsewhere", address = clip(&address, 60)))
        };
        if let Err(why) = &loaded {
            self.warn(error!("image-not-shown", why), at);
        }
        if is_path || is_safe_link(&address) {
            self.write(Inline::Image(Image { alt, address, title, data_url: loaded.ok().map(Into::into) }));
        } else {
            self.write_text(&format!("{alt} ({})", clip(&address, 200)), at..at);
        }
    }

    fn data_url(&mut self, address: &str) -> Result<String> {
        let name = percent_decode_str(address).decode_utf8_lossy();
        let too_many = || over_limit!("images-too-large", most = count(limits::LESSON_IMAGE_BYTES));
        if self.image_bytes > limits::LESSON_IMAGE_BYTES {
            return Err(too_many());
        }
        let bytes = self.lesson.files.bytes(&name, limits::IMAGE_BYTES)?;
        self.image_bytes += bytes.len();
        if bytes.len() > limits::IMAGE_BYTES {
            return Err(over_limit!("image-too-large", name, most = count(limits::IMAGE_BYTES)));
        }
        if self.image_bytes > limits::LESSON_IMAGE_BYTES {
            return Err(too_many());
        }
        let media_type = media_type(&bytes).ok_or_else(|| error!("image-type", name))?;
        Ok(format!("data:{media_type};base64,{}", STANDARD.encode(bytes)))
    }
}
