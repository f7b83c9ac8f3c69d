//! The picture: the table, and all that is on it.

use carom_physics::Vector;
use carom_widgets_core::markup::Node;
use carom_widgets_core::number;
use carom_widgets_core::scene::{Path, Scene};

use super::{Sight, bodies, handles, impacts, trails};
use crate::script::CENTRE;

/// In the picture's units.
const CUSHION: f64 = 7.0;
/// The most bodies that a description names.
const MOST_NAMED: usize = 12;

pub(super) fn stage(sight: Sight) -> Node {
    let Sight { run, moment, elapsed, .. } = sight;
    let mut scene = Scene::new(moment, run.framing.camera());
    scene.still("", &mut |scene| table(scene, sight));
    scene.still("sandbox-ahead", &mut |scene| trails::ahead(scene, sight));
    scene.still("", &mut |scene| handles::starts(scene, sight));
    scene.grouped("", &mut |scene| trails::behind(scene, sight));
    scene.grouped("", &mut |scene| bodies::gases(scene, sight));
    scene.grouped("", &mut |scene| bodies::arrows(scene, sight));
    for index in 0..run.ids.len() {
        bodies::piece(&mut scene, sight, index);
    }
    scene.grouped("", &mut |scene| {
        let centre = moment.is_open(CENTRE).then(|| run.ledger(elapsed)?.centre_of_mass);
        centre.flatten().into_iter().for_each(|at| scene.centre_of_mass(at));
    });
    scene.grouped("sandbox-impulses", &mut |scene| impacts::marks(scene, sight));
    if !moment.is_in_flight() {
        handles::add(&mut scene, sight);
    }
    scene.stage(&description(sight)).flag("data-scene", true)
}

fn table(scene: &mut Scene, Sight { run, .. }: Sight) {
    if let Some(size) = run.table.enclosure.filter(|size| size.x > 0.0 && size.y > 0.0) {
        let cushions = scene.units(2.0 * CUSHION);
        scene.rectangle(
            "sandbox-cushion",
            Vector::ZERO,
            size + Vector::new(cushions, cushions),
            6.0,
        );
        scene.rectangle("sandbox-cloth", Vector::ZERO, size, 0.0);
    }
    for wall in &run.table.walls {
        // A wall has no thickness, so any bulk is drawn where no body is likely to go.
        let side = (wall.to - wall.from).direction().left();
        let sides = run.present().map(|it| (it.1.position() - wall.from).dot(side).signum());
        let leaning: f64 = sides.sum();
        if run.table.enclosure.is_none() && leaning.abs() == run.ids.len() as f64 {
            let behind = side * -scene.units(CUSHION).copysign(leaning);
            let outline = [wall.from, wall.to, wall.to + behind, wall.from + behind];
            scene.path("sandbox-cushion", Path::through(&outline).closed());
        }
        scene.line("sandbox-wall", wall.from, wall.to);
        scene.keep_clear_of_line(wall.from, wall.to);
    }
}

/// What is on the table, for a screen reader.
fn description(sight: Sight) -> String {
    let Sight { run, moment, .. } = sight;
    let counted =
        |key, count: usize| moment.wording.fill(key, &[("count", &number::exact(count as f64))]);
    let mut things: Vec<_> =
        run.ids.iter().take(MOST_NAMED).map(|&id| handles::spoken_name(sight, id)).collect();
    if run.ids.len() > MOST_NAMED {
        things.push(counted("sandbox.more", run.ids.len() - MOST_NAMED));
    }
    things.extend(run.gases.iter().map(|gas| counted("sandbox.gas", gas.len())));
    if !run.table.walls.is_empty() {
        things.push(counted("sandbox.walls", run.table.walls.len()));
    }
    let key =
        if run.table.enclosure.is_some() { "sandbox.closed_table" } else { "sandbox.open_table" };
    moment.wording.fill(key, &[("things", &things.join(", "))])
}
