//! Links and embeds.

use carom_widgets_core::message::Message;
use carom_widgets_core::widget::Surroundings;

use crate::hand::{open, open_in, query, surroundings};

#[test]
fn a_copied_link_carries_a_value_beyond_the_slider() {
    let mut sender = open("collision-1d", "");
    sender.type_in("m1", "1500");
    sender.type_in("m2", "0.002");
    sender.type_in("u2", "-40");
    let mut recipient = open("collision-1d", "");
    recipient.0.update(Message::Arrive(sender.0.settings()));
    for name in ["m1", "m2", "u2", "v1"] {
        assert_eq!(recipient.value(name), sender.value(name), "{name}");
    }
    assert_eq!(recipient.text("widget-note"), "");
}

#[test]
fn a_bare_value_is_clamped_and_the_reader_is_told() {
    let mut carts = open("collision-1d", "");
    carts.0.update(Message::Arrive(query("m1=1500")));
    assert_eq!(carts.value("m1"), 20.0);
    assert!(carts.text("widget-note").contains("beyond its slider"));
}

#[test]
fn a_link_widens_no_slider_to_the_impossible() {
    let mut carts = open("collision-1d", "lock=m2");
    carts.0.update(Message::Arrive(query(
        "e=3&e_reach=3&m1=-1&m1_reach=-1&m2=90&m2_reach=90&u1=1e300&u1_reach=1e300",
    )));
    assert_eq!(["e", "m1", "m2", "u1"].map(|name| carts.value(name)), [1.0, 0.1, 3.0, 4.0]);
}

#[test]
fn reset_in_an_embed_goes_back_to_the_teachers_values() {
    for (is_embed, wanted) in [(true, [1500.0, 0.25]), (false, [2.0, 0.8])] {
        let mut carts = open_in("collision-1d", "", Surroundings { is_embed, ..surroundings() });
        carts.0.update(Message::Arrive(query("m1=1500&m1_reach=1500&e=0.25")));
        carts.type_in("e", "1");
        carts.press("Reset");
        assert_eq!([carts.value("m1"), carts.value("e")], wanted);
    }
}
