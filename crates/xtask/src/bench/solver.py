"""Solves the problems of widgets/models/benches/problems.txt with SciPy, and prints a table beside carom's results."""

import json
import math
import sys
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from scipy.integrate import solve_ivp

Vector = np.ndarray
Rates = Callable[[float, Vector], Sequence[float] | Vector]

RUNS = 3
# As in carom, a state keeps its relative accuracy down to this share of its greatest size.
FLOOR = 1e-5


def pendulum(_: float, state: Vector) -> list[float]:
    angle, spin = state.tolist()
    return [spin, -9.81 * math.sin(angle) - 0.2 * spin]


def throw(_: float, state: Vector) -> list[float]:
    _, _, u, v = state.tolist()
    drag = 0.006 * math.hypot(u, v)
    return [u, v, -drag * u, -9.81 - drag * v]


def landing(_: float, state: Vector) -> float:
    return state[1]


landing.terminal = True
landing.direction = -1


def lorenz(_: float, state: Vector) -> list[float]:
    x, y, z = state.tolist()
    return [10 * (y - x), x * (28 - z) - y, x * y - 8 / 3 * z]


def arenstorf(_: float, state: Vector) -> list[float]:
    x, y, u, v = state.tolist()
    mu = 0.012277471
    earth = (1 - mu) / ((x + mu) ** 2 + y * y) ** 1.5
    moon = mu / ((x - 1 + mu) ** 2 + y * y) ** 1.5
    return [u, v, x + 2 * v - earth * (x + mu) - moon * (x - 1 + mu), y - 2 * u - (earth + moon) * y]


MASSES = np.arange(1.0, 8.0)
SELF = np.eye(7)


def pleiades(_: float, state: Vector) -> Vector:
    stars = state.reshape(7, 4)
    apart = stars[None, :, :2] - stars[:, None, :2]
    pulls = MASSES / ((apart * apart).sum(axis=2) + SELF) ** 1.5
    return np.hstack([stars[:, 2:], (pulls[:, :, None] * apart).sum(axis=1)]).ravel()


def robertson(_: float, state: Vector) -> list[float]:
    a, b, c = state.tolist()
    return [-0.04 * a + 1e4 * b * c, 0.04 * a - 1e4 * b * c - 3e7 * b * b, 3e7 * b * b]


def van_der_pol(_: float, state: Vector) -> list[float]:
    x, v = state.tolist()
    return [v, 1000 * (1 - x * x) * v - x]


def oregonator(_: float, state: Vector) -> list[float]:
    a, b, c = state.tolist()
    return [77.27 * (b + a * (1 - 8.375e-6 * a - b)), (c - (1 + a) * b) / 77.27, 0.161 * (a - c)]


def hires(_: float, state: Vector) -> list[float]:
    a, b, c, d, e, f, g, h = state.tolist()
    bound = 280 * f * h
    return [
        -1.71 * a + 0.43 * b + 8.32 * c + 0.0007,
        1.71 * a - 8.75 * b,
        -10.03 * c + 0.43 * d + 0.035 * e,
        8.32 * b + 1.71 * c - 1.12 * d,
        -1.745 * e + 0.43 * f + 0.43 * g,
        -bound + 0.69 * d + 1.71 * e - 0.43 * f + 0.69 * g,
        bound - 1.81 * g,
        -bound + 1.81 * g,
    ]


@dataclass
class Problem:
    rates: Rates
    end: float
    start: list[float]
    # SciPy's version of the method that carom mostly uses on it.
    method: str = "DOP853"
    event: Callable[[float, Vector], float] | None = None

    def solve(self, method: str, tolerance: float, floors: Vector | float) -> Vector:
        """Gives the states at every step."""
        run = solve_ivp(
            self.rates,
            (0, self.end),
            self.start,
            method=method,
            rtol=tolerance,
            atol=tolerance * floors,
            events=self.event,
            dense_output=True,
        )
        assert run.success, run.message
        return run.y


STARS = [3, 3, 0, 0, 3, -3, 0, 0, -1, 2, 0, 0, -3, 0, 0, -1.25, 2, 0, 0, 1, -2, -4, 1.75, 0, 2, 4, -1.5, 0]

PROBLEMS = {
    "Damped pendulum": Problem(pendulum, 20, [1.5, 0]),
    "Throw with drag": Problem(throw, 60, [0, 0, 32, 24], event=landing),
    "Lorenz": Problem(lorenz, 10, [-8, 8, 27]),
    "Arenstorf": Problem(arenstorf, 17.0652165601579626, [0.994, 0, 0, -2.00158510637908252]),
    "Pleiades": Problem(pleiades, 3, STARS),
    "Robertson": Problem(robertson, 1e11, [1, 0, 0], "Radau"),
    "Van der Pol": Problem(van_der_pol, 2000, [2, 0], "Radau"),
    "Oregonator": Problem(oregonator, 360, [1, 2, 3], "Radau"),
    "HIRES": Problem(hires, 321.8122, [1, 0, 0, 0, 0, 0, 0, 0.0057], "Radau"),
}


def least_time(problem: Problem, method: str, tolerance: float, floors: Vector) -> tuple[float, Vector]:
    """Gives the processor time of the quickest run, and the final states."""
    times = []
    while len(times) < RUNS and sum(times) < 1:
        start = time.process_time()
        states = problem.solve(method, tolerance, floors)
        times.append(time.process_time() - start)
    return min(times), states[:, -1]


def main() -> None:
    print("| problem | tolerance | carom (ms) | error | same method (ms) | error | ratio | LSODA (ms) | error | ratio |")
    print("| --- |" + " ---: |" * 9)
    references: dict[str, Vector] = {}
    for line in Path(sys.argv[1]).read_text().splitlines():
        name, tolerance, seconds, states = line.split("\t")
        problem = PROBLEMS[name]
        if name not in references:
            is_stiff = problem.method == "Radau"
            references[name] = problem.solve("LSODA" if is_stiff else "DOP853", 3e-14, 1e-9)
        peaks = np.abs(references[name]).max(axis=1)
        wanted = references[name][:, -1]

        def error(found: Vector) -> str:
            """The largest of the states' errors at the end, each as a share of that state's greatest size."""
            return f"{(np.abs(found - wanted) / peaks).max():.0e}"

        row = [name, tolerance, f"{1e3 * float(seconds):.3f}", error(np.array(json.loads(states)))]
        for method in [problem.method, "LSODA"]:
            theirs, found = least_time(problem, method, float(tolerance), FLOOR * peaks)
            row += [f"{1e3 * theirs:.1f}", error(found), f"×{theirs / float(seconds):.0f}"]
        print("| " + " | ".join(row) + " |", flush=True)


main()
