// Runs the gas that carom ran in two stepping engines, and prints the figures of all three.

import { readFileSync } from "node:fs";
import { cpus } from "node:os";
import Rapier from "@dimforge/rapier2d-compat";
import Matter from "matter-js";

/** @typedef {{ side: number, radius: number, seconds: number, discs: number[][] }} Gas */
/** @typedef {Gas & { cpu: number, impacts: number, drift: number }} Measured */
/** @typedef {{ step: () => void, squaredSpeeds: () => number[] }} Engine */

const COMPARED_COUNT = 200;
const STEPS_PER_SECOND = [60, 1000];
const RUNS = 3;

/**
 * The centres of four squares, each as large as the box, that wall it in.
 * @param {number} side
 */
const walls = (side) => [[side, 0], [-side, 0], [0, side], [0, -side]];

/** @type {(gas: Gas, rate: number) => Engine} */
function matter({ side, radius, discs }, rate) {
  // Its tolerances are meant for pixels, and its velocities are per sixtieth of a second.
  const scale = 1000;
  const { Bodies, Body, Composite, Engine, Resolver } = Matter;
  const engine = Engine.create({ gravity: { scale: 0 } });
  // Or slow contacts would count as resting, and not rebound.
  Resolver._restingThresh = 0.001;
  const surface = { restitution: 1, friction: 0, frictionAir: 0, frictionStatic: 0, inertia: Infinity };
  const bodies = discs.map(([x, y, vx, vy]) => {
    const body = Bodies.circle(x * scale, y * scale, radius * scale, surface);
    Body.setVelocity(body, { x: (vx * scale) / 60, y: (vy * scale) / 60 });
    return body;
  });
  const width = side * scale;
  const box = walls(width).map(([x, y]) => Bodies.rectangle(x, y, width, width, { isStatic: true }));
  Composite.add(engine.world, [...bodies, ...box]);
  return {
    step: () => Engine.update(engine, 1000 / rate),
    squaredSpeeds: () => bodies.map((body) => Body.getSpeed(body) ** 2),
  };
}

/** @type {(gas: Gas, rate: number) => Engine} */
function rapier({ side, radius, discs }, rate) {
  // Its tolerances are meant for bodies of about one unit.
  const scale = 0.5 / radius;
  const { ColliderDesc, RigidBodyDesc, World } = Rapier;
  const world = new World({ x: 0, y: 0 });
  world.timestep = 1 / rate;
  const bodies = discs.map((disc) => {
    const [x, y, vx, vy] = disc.map((value) => value * scale);
    const free = RigidBodyDesc.dynamic().setCanSleep(false).lockRotations();
    const body = world.createRigidBody(free.setTranslation(x, y).setLinvel(vx, vy));
    world.createCollider(ColliderDesc.ball(radius * scale).setRestitution(1).setFriction(0), body);
    return body;
  });
  const width = side * scale;
  for (const [x, y] of walls(width)) {
    const wall = ColliderDesc.cuboid(width / 2, width / 2).setTranslation(x, y);
    world.createCollider(wall.setRestitution(1).setFriction(0));
  }
  return {
    step: () => world.step(),
    squaredSpeeds: () => bodies.map((body) => body.linvel().x ** 2 + body.linvel().y ** 2),
  };
}

/** @type {(engine: Engine, steps: number) => { cpu: number, drift: number }} */
function measure(engine, steps) {
  const energy = () => engine.squaredSpeeds().reduce((sum, each) => sum + each);
  const before = energy();
  const start = process.cpuUsage();
  for (let step = 0; step < steps; step++) engine.step();
  const { user, system } = process.cpuUsage(start);
  const squares = engine.squaredSpeeds();
  if (Math.max(...squares) < 2 * Math.min(...squares)) throw new Error("the discs did not collide");
  return { cpu: (user + system) / 1e6, drift: energy() / before - 1 };
}

/** @param {(string | number)[]} cells */
const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);

/** @param {Measured[]} gases */
function reportGrowth(gases) {
  const cost = (/** @type {Measured} */ gas) => (1e6 * gas.cpu) / gas.impacts;
  row("discs", "impacts", "CPU per impact (µs)");
  row("---", "---:", "---:");
  for (const gas of gases) row(gas.discs.length, gas.impacts, cost(gas).toFixed(2));
  row("ratio, most to fewest", "", `${(cost(gases.at(-1)) / cost(gases[0])).toFixed(2)}×`);
}

/** @param {Measured} gas */
function reportPeers(gas) {
  row(`${gas.discs.length} discs for ${gas.seconds} s`, "CPU (ms)", "ratio", "drift in energy");
  row("---", "---:", "---:", "---:");
  row("carom", (1e3 * gas.cpu).toFixed(0), "", gas.drift.toPrecision(2));
  for (const [name, start] of [[`matter-js ${Matter.version}`, matter], [`rapier2d ${Rapier.version()}`, rapier]]) {
    for (const rate of STEPS_PER_SECOND) {
      const runs = Array.from({ length: RUNS }, () => measure(start(gas, rate), rate * gas.seconds));
      const cpu = Math.min(...runs.map((run) => run.cpu));
      const drift = runs[0].drift.toPrecision(2);
      row(`${name}, ${rate} steps a second`, (1e3 * cpu).toFixed(0), `${(cpu / gas.cpu).toFixed(1)}×`, drift);
    }
  }
}

await Rapier.init();
/** @type {Measured[]} */
const gases = JSON.parse(readFileSync(process.argv[2], "utf8"));
console.log(`On ${cpus().length} cores of ${cpus()[0].model}\n`);
reportGrowth(gases);
console.log();
reportPeers(gases.find((gas) => gas.discs.length === COMPARED_COUNT));
