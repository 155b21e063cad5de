//! Fills the photo box, and plays what it deals.

use std::{
    thread,
    time::{Duration, Instant},
};

use jogak_api::{Calls, Event, PhotoBox};

use super::{Device, Page, located, seeded_noise};

pub const SEOUL: (f64, f64) = (37.5796, 126.977);
pub const BUSAN: (f64, f64) = (35.1587, 129.1604);

impl Device {
    pub fn photo_box(&self) -> PhotoBox {
        let events = self.app.events(None).unwrap().events;
        events.into_iter().find_map(|event| if let Event::PhotoBox(news) = event { Some(news) } else { None }).unwrap()
    }

    pub fn box_when(&self, holds: impl Fn(&PhotoBox) -> bool) -> PhotoBox {
        let began = Instant::now();
        loop {
            let news = self.photo_box();
            if holds(&news) {
                return news;
            }
            assert!(began.elapsed() < Duration::from_secs(120), "{news:?}");
            thread::sleep(Duration::from_millis(5));
        }
    }

    pub fn filled_box(&self) -> PhotoBox {
        self.box_when(|news| news.filling.waiting == 0)
    }

    /// With a photo of each day and spot. The first ones are the same photos each time.
    pub fn fill_box(&self, photos: &[(&str, (f64, f64))]) -> PhotoBox {
        for (&(day, (lat, lon)), seed) in photos.iter().zip(0..) {
            self.dialogs.will_pick("a.jpg", &located(&seeded_noise(480, seed), day, lat, lon));
        }
        self.app.fill_box(false).unwrap();
        self.filled_box()
    }

    pub fn surprise(&self) -> Page<'_> {
        self.show(self.app.surprise().unwrap())
    }
}
