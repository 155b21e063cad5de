//! From what a maker says of a question to the whole of it, for the app and the command line alike.

use jogak_game::Label;
use jogak_question::{Answers, Ask, Opening, Pin, Question, QuestionForm, Spot, fold};

use crate::outline::Point;
use crate::{Kind, Place, Suggestion, decoys, suggest};

pub(crate) const DECOYS: usize = 3;
/// With all three from the trip, the last rounds could be solved by counting.
const MOST_FROM_THE_TRIP: usize = 2;
/// A place that is further off looks like another part of the world.
const TRIP_KM: f64 = 1_000.0;

/// A form's place, among all that are true where the photo was taken.
struct Setting {
    point: Point,
    here: Vec<Suggestion>,
    /// `None` if the maker typed a place of their own.
    chosen: Option<Suggestion>,
}

/// The question of one of a set's `forms`, which has yet to be checked. `None` if it has no answer.
pub fn question(forms: &[QuestionForm], index: usize) -> Option<Question> {
    let form = forms.get(index).filter(|form| form.has_answer())?;
    let texts = |typed: &[String]| Vec::from_iter(typed.iter().filter_map(|typed| text(typed)));
    let mut question = Question {
        place: Label::typed(form.place.trim()),
        aliases: texts(&form.aliases),
        prompt: text(&form.prompt),
        pin: pin(forms, index),
        ..Question::default()
    };
    let setting = Setting::of(form);
    setting.iter().for_each(|setting| setting.name(&mut question));
    if form.ask == Ask::Choices {
        question.decoys = texts(&form.decoys).iter().map(|decoy| Label::typed(decoy)).collect();
        if let Some(setting) = setting.filter(|_| question.decoys.is_empty()) {
            // From the next round on, so that the rounds differ in their choices.
            let trip = forms.iter().cycle().skip(index + 1).take(forms.len() - 1);
            question.decoys = setting.decoys(&question, trip);
        }
    }
    Some(question)
}

fn pin(forms: &[QuestionForm], index: usize) -> Option<Pin> {
    let spots =
        |forms: &[QuestionForm]| Vec::from_iter(forms.iter().filter_map(QuestionForm::pinned_spot).map(Spot::rounded));
    let spot = forms[index].pinned_spot()?.rounded();
    let proposed = Opening::propose(&spots(forms))[spots(&forms[..index]).len()];
    let other_scale = forms[index].scale.filter(|&scale| scale != proposed.scale);
    Some(Pin { spot, opening: other_scale.map_or(proposed, |scale| Opening::around(spot, scale)) })
}

impl Setting {
    /// A photo with no spot is placed by its name, but only to find it wrong choices: the name may mean another place.
    fn of(form: &QuestionForm) -> Option<Self> {
        let by_name = || (form.ask == Ask::Choices).then(|| decoys::locate(form.place.trim()))?;
        let point = form.spot.map(|spot| Point { lat: spot.lat(), lon: spot.lon() }).or_else(by_name)?;
        let (here, typed) = (suggest(point.lat, point.lon), fold(&form.place));
        let is_titled = |found: &&Suggestion| {
            typed.is_empty() || [&found.place.ko, &found.place.en].iter().any(|name| fold(name) == typed)
        };
        let is_named = |found: &&Suggestion| found.place.names().any(|name| fold(name) == typed);
        let chosen = here.iter().find(is_titled).or_else(|| here.iter().find(is_named)).cloned();
        Some(Self { point, here, chosen })
    }

    /// Gives the question its place in both languages, the other names that clear it, and those that are too wide.
    fn name(&self, question: &mut Question) {
        let km = self.chosen.as_ref().map_or(0.0, |chosen| chosen.km);
        let is_within = |found: &&Suggestion| {
            found.km <= km
                && matches!(found.kind, Kind::Landmark(_) | Kind::Village | Kind::Neighbourhood | Kind::District)
        };
        if let Some(chosen) = &self.chosen {
            question.place = label(&chosen.place);
            // A pin is judged by distance, and more names would only tell more of where it was.
            let accepted =
                [chosen].into_iter().chain(self.here.iter().filter(is_within)).filter(|_| question.pin.is_none());
            let names = Vec::from_iter(
                accepted
                    .flat_map(|found| found.place.names())
                    .filter(|name| ![&chosen.place.ko, &chosen.place.en].contains(name)),
            );
            add(&mut question.aliases, names);
        } else if question.place.en.is_empty() {
            question.place = Label::typed(&format!("{:.1}°, {:.1}°", self.point.lat, self.point.lon));
        }
        if question.pin.is_none() {
            // What is narrower than a place of the maker's own cannot be told.
            let least_km = if self.chosen.is_some() { km } else { 5.0 };
            add(
                &mut question.wider,
                self.here.iter().filter(|found| found.km > least_km).flat_map(|found| found.place.names()),
            );
        }
    }

    fn decoys<'a>(&self, question: &Question, trip: impl Iterator<Item = &'a QuestionForm>) -> Vec<Label> {
        // A name of the maker's own would stand out among ours.
        let Some(model) = &self.chosen else { return Vec::new() };
        let is_alike = |found: &Suggestion| std::mem::discriminant(&found.kind) == std::mem::discriminant(&model.kind);
        let mut from_trip = trip
            .filter_map(|form| Self::of(form).filter(|other| self.point.km_to(other.point) < TRIP_KM)?.chosen)
            .filter(is_alike)
            .map(|found| found.place);

        let true_names = self.here.iter().flat_map(|found| found.place.names()).chain(&question.aliases);
        let true_names = true_names.chain([&question.place.en, &question.place.ko]).map(String::as_str);
        let Ok(truths) = Answers::new(true_names) else { return Vec::new() };
        let mut decoys: Vec<Place> = Vec::new();
        let mut take = |places: &mut dyn Iterator<Item = Place>, most: usize| {
            while let Some(place) = (decoys.len() < most).then(|| places.next()).flatten() {
                if !truths.accept(&place.ko)
                    && !truths.accept(&place.en)
                    && !decoys.iter().any(|decoy| decoy.is_namesake(&place))
                {
                    decoys.push(place);
                }
            }
        };
        take(&mut from_trip, MOST_FROM_THE_TRIP);
        take(&mut decoys::near(model, self.point), DECOYS);
        decoys.iter().map(label).collect()
    }
}

fn add<'a>(names: &mut Vec<String>, more: impl IntoIterator<Item = &'a String>) {
    for name in more {
        if !names.contains(name) {
            names.push(name.clone());
        }
    }
}

fn label(place: &Place) -> Label {
    Label::new(&place.en, &place.ko)
}

fn text(typed: &str) -> Option<String> {
    Some(typed.trim().to_owned()).filter(|text| !text.is_empty())
}
