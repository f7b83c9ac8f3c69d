//! What widgets write into the built page.

use std::collections::BTreeMap;

use carom_widgets::{Setup, Wording};
use scraper::{Html, Selector};
use toml::Value;

fn draw(name: &str, options: &[(&str, String)]) -> Option<Html> {
    let options: Vec<_> = options.iter().map(|(key, value)| (*key, value.as_str())).collect();
    Some(Html::parse_fragment(&Setup::new(name, &options).ok()?.html(&Wording::default())))
}

fn texts(page: &Html, selector: &str) -> Vec<String> {
    page.select(&Selector::parse(selector).unwrap()).map(|it| it.text().collect()).collect()
}

#[test]
fn the_textbooks_results_come_out() {
    let file: BTreeMap<String, Vec<Value>> = toml::from_str(include_str!("textbook.toml")).unwrap();
    for case in &file["case"] {
        let options: Vec<_> = case["params"]
            .as_table()
            .unwrap()
            .iter()
            .map(|(key, it)| (key.as_str(), it.to_string()))
            .collect();
        let page = draw(case["widget"].as_str().unwrap(), &options).unwrap();
        for (name, wanted) in case["readings"].as_table().unwrap() {
            let hook = Selector::parse(&format!("[data-reading={name}]")).unwrap();
            let found = page.select(&hook).next().unwrap().attr("data-value").unwrap();
            let number = |it: usize| wanted[it].to_string().parse::<f64>().unwrap();
            let holds = match wanted.as_bool() {
                Some(flag) => found == flag.to_string(),
                None => (found.parse::<f64>().unwrap() - number(0)).abs() <= number(1),
            };
            assert!(holds, "{}: {name} is {found}, not {wanted}", case["source"]);
        }
    }
}

/// Each widget with seeded settings, in which ends, zeros and extremes are common.
fn random_widgets(extreme: bool) -> impl Iterator<Item = (String, Html)> {
    const WIDGETS: [(&str, &str); 4] = [
        ("collision-1d", "m1 m2 u1 u2 e frame"),
        ("collision-2d", "m1 m2 u1 u2 theta e b frame"),
        ("rod-impact", "m length a vy omega e"),
        ("vector-lab", "magnitude angle"),
    ];
    let mut random = fastrand::Rng::with_seed(3);
    (0..1600).filter_map(move |trial| {
        let (name, keys) = WIDGETS[trial % 4];
        let mut value = |key| {
            let choices = match key {
                "frame" => "ground cm body1 body2",
                "e" => "0 0.33 0.8 1",
                "b" => "-1 -0.4 0 0 0.99 1",
                "a" => "0 0.1 -0.1 0.5 -0.37",
                "theta" | "angle" => "0 37 90 180 271 360",
                _ if extreme && random.bool() => "6.68e-27 1e-150 5.97e24 1e100 1500",
                "m" | "m1" | "m2" | "length" => "0.1 0.3 1 2.7 20",
                _ => "0 0.1 0.3 3 10 -0.1 -4.4 -10",
            };
            random.choice(choices.split(' ').collect::<Vec<_>>()).unwrap().to_owned()
        };
        let options: Vec<_> = keys.split(' ').map(|key| (key, value(key))).collect();
        Some((format!("{name} {options:?}"), draw(name, &options)?))
    })
}

#[test]
fn no_number_is_shown_with_noise_a_hyphen_or_a_signed_zero() {
    let mut count = 0;
    for (setting, page) in random_widgets(true) {
        count += 1;
        assert!(
            !["NaN", "Infinity", "inf"]
                .iter()
                .any(|it| page.html().replace("infix", "").contains(it)),
            "{setting}"
        );
        for text in texts(&page, "dd, td, text, mn, .widget-outcome") {
            for word in text.replace("counter-", "").split_whitespace() {
                let is_signed_zero = word.starts_with('−')
                    && word.len() > 3
                    && word[3..].chars().all(|it| it == '0' || it == '.');
                let is_noisy = word.chars().filter(char::is_ascii_digit).count() > 12;
                assert!(!word.contains('-') && !is_signed_zero && !is_noisy, "{word} in {setting}");
            }
        }
    }
    assert!(count > 800);
}

#[test]
fn the_parts_in_each_table_add_up_to_the_total_shown() {
    for (setting, page) in random_widgets(false) {
        for row in page.select(&Selector::parse("tr:has(th[scope=row])").unwrap()) {
            let number = |cell: &str| {
                cell.split('×')
                    .next()
                    .unwrap()
                    .replace('−', "-")
                    .replace(char::is_whitespace, "")
                    .parse::<f64>()
                    .unwrap()
            };
            let mut cells: Vec<_> = row.text().skip(1).map(number).collect();
            let total = cells.pop().unwrap();
            assert!(
                (cells.iter().sum::<f64>() - total).abs() < 1e-9,
                "{cells:?} and {total} in {setting}"
            );
        }
    }
}

#[test]
fn every_frame_shows_the_same_loss() {
    for (setting, page) in random_widgets(false) {
        let losses = texts(&page, "[data-panel=frames] tr:has(th[scope=row]) td:nth-of-type(3)");
        assert!(losses.iter().all(|loss| *loss == losses[0]), "{losses:?} in {setting}");
    }
}
