"""Runs the benchmarks and prints their figures with the ratios: report.py PROGRAM [GROUP]..."""

import json
import os
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from desktop import report_window

SECONDS_IN = {"ns": 1e-9, "us": 1e-6, "ms": 1e-3, "s": 1.0}
SUMMARIES: tuple[Callable[[list[float]], float], ...] = (statistics.median, max)


@dataclass
class Figures:
    """The least CPU time and time by the clock of each benchmark, and the most memory that the process held."""

    seconds: dict[str, float]
    seconds_by_clock: dict[str, float]
    peak_megabytes: float


def measure(program: str, pattern: str) -> Figures:
    """Runs the benchmarks whose names match, in a process of their own."""
    with tempfile.TemporaryDirectory() as folder:
        output = Path(folder) / "results.json"
        # Repetitions are shuffled, so that a slow spell of the machine does not fall on one engine alone.
        command = [program, f"--benchmark_filter={pattern}", f"--benchmark_out={output}",
                   "--benchmark_enable_random_interleaving=true"]
        with open(Path(folder) / "log", "w+") as log, subprocess.Popen(command, stdout=log, stderr=log) as process:
            _, status, usage = os.wait4(process.pid, 0)
            if status != 0:
                log.seek(0)
                sys.exit(f"{program} failed:\n{log.read()}")
        runs = json.loads(output.read_text())["benchmarks"]

    figures = Figures({}, {}, usage.ru_maxrss / (1 << 20 if sys.platform == "darwin" else 1 << 10))
    for run in runs:
        name = "/".join(part for part in run["run_name"].split("/") if ":" not in part and part != "process_time")
        if run.get("error_message") == "does not apply":
            continue
        if run.get("error_occurred"):
            sys.exit(f"{name}: {run['error_message']}")
        if run["run_type"] == "iteration":
            for clock, seconds in (("cpu_time", figures.seconds), ("real_time", figures.seconds_by_clock)):
                time = run[clock] * SECONDS_IN[run["time_unit"]]
                seconds[name] = min(time, seconds.get(name, time))
    return figures


def print_row(label: str, *cells: str) -> None:
    print(f"  {label:<34}" + "".join(f"{cell:>26}" for cell in cells), flush=True)


def report_ticks(program: str) -> None:
    seconds = measure(program, "^tick/").seconds
    sizes = (100, 10_000, 1_000_000)
    ours = [seconds[f"tick/Foothold/{size}"] for size in sizes]
    print("A tick (and how many times Foothold's)")
    print_row("blocks", *(f"{size:,}" for size in sizes))
    print_row("Foothold", *(f"{time * 1e9:,.0f} ns" for time in ours))
    for peer in ("Box2D", "Chipmunk", "linear scan"):
        theirs = [seconds[f"tick/{peer}/{size}"] for size in sizes]
        print_row(peer, *(f"{time * 1e9:,.0f} ns ({time / our:,.1f}x)" for time, our in zip(theirs, ours)))
    print_row("Foothold against 100 blocks", *(f"{time / ours[0]:.2f}x" for time in ours))


def report_against_release_two(program: str) -> None:
    """The two programs take turns, so that a slow spell of the machine does not fall on one alone."""
    programs = (str(Path(program).parents[1] / "release2" / "tick_bench"), program)
    rounds = [[measure(it, "^tick/Foothold/").seconds for it in programs] for _ in range(3)]
    sizes = (100, 10_000, 1_000_000)
    then, now = ([min(runs[at][f"tick/Foothold/{size}"] for runs in rounds) for size in sizes] for at in (0, 1))
    print("A tick beside release 2's (and how many times as fast)")
    print_row("blocks", *(f"{size:,}" for size in sizes))
    print_row("release 2", *(f"{time * 1e9:,.0f} ns" for time in then))
    print_row("now", *(f"{time * 1e9:,.0f} ns ({old / time:.2f}x)" for time, old in zip(now, then)))


def report_library(program: str) -> None:
    seconds = measure(program, "^library/").seconds
    print("A step of the collision library, among 1,000,000 blocks")
    print_row("one body", f"{seconds['library/1/1'] * 1e9:,.0f} ns")
    print_row("1,000 bodies, a room each", f"{seconds['library/1000/1'] * 1e3:.3f} ms")
    print_row("1,000 bodies, ten to a room", f"{seconds['library/1000/10'] * 1e3:.3f} ms")


def report_loading(program: str) -> None:
    sizes = (100_000, 1_000_000)
    names = [f"load/{reader}/{size}" for size in sizes for reader in ("Foothold", "DOM")]
    rounds = [{name: measure(program, f"^{name}/") for name in names} for _ in range(5)]
    ours, dom = ([min(runs[name].seconds[name] for runs in rounds) for name in names[at::2]] for at in (0, 1))
    our_peak, dom_peak = (f"{rounds[0][name].peak_megabytes:.0f} MB" for name in names[-2:])
    print("Loading (the memory includes the text)")
    print_row("blocks", *(f"{size:,}" for size in sizes), "peak memory")
    print_row("Foothold, ready to play", *(f"{time * 1e3:,.0f} ms" for time in ours), our_peak)
    print_row("nlohmann's DOM parse alone",
              *(f"{time * 1e3:,.0f} ms ({time / our:.2f}x)" for time, our in zip(dom, ours)), dom_peak)
    print_row("Foothold, for each block", *(f"{time / size * 1e9:,.0f} ns" for time, size in zip(ours, sizes)))


def report_rooms(program: str) -> None:
    seconds = measure(program, "^(rooms|slopes)/").seconds
    print("Rooms of 30 by 17 tiles")
    print_row("rooms", "1", "200")
    for work, unit in (("load", "ms"), ("tick", "ns"), ("frame", "us")):
        one, many = (seconds[f"rooms/{work}/{rooms}"] / SECONDS_IN[unit] for rooms in (1, 200))
        print_row(work, f"{one:,.1f} {unit}", f"{many:,.1f} {unit} ({many / one:.2f}x)")
    flat, windy = seconds["slopes/flat"] * 1e9, seconds["slopes/windy"] * 1e9
    print_row("a plain tick; on slopes in wind", f"{flat:,.0f} ns", f"{windy:,.0f} ns ({windy / flat:.2f}x)")
    idle = seconds["slopes/idle bodies"] * 1e9
    print_row("with 1,000 crates and 1,000 hunters", "", f"{idle:,.0f} ns ({idle / flat:.2f}x)")


def report_searches(program: str, title: str, group: str) -> None:
    """A search may use two threads, so its CPU time is that of both, and may be more than its time by the clock."""
    figures = measure(program, f"^{group}/")
    sets: dict[str, list[str]] = {}
    for name in figures.seconds:
        sets.setdefault(name.split("/")[1], []).append(name)
    print(f"{title}: CPU time (and by the clock)")
    print_row("", "median", "worst", "which is")
    for label, names in sets.items():
        cpu, clock = ([times[name] * 1e3 for name in names] for times in (figures.seconds, figures.seconds_by_clock))
        print_row(f"{label} ({len(names)})", *(f"{pick(cpu):,.0f} ms ({pick(clock):,.0f})" for pick in SUMMARIES),
                  names[cpu.index(max(cpu))].rpartition("/")[2][:24])
    print_row("peak memory", f"{figures.peak_megabytes:.0f} MB")


def report_solving(program: str) -> None:
    report_searches(program, "Solving", "solve")


def report_playtests(program: str) -> None:
    report_searches(program, "Playtesting", "playtest")


def report_frames(program: str) -> None:
    """Each has its median and its 99th percentile as counters, so Google Benchmark's own table serves."""
    subprocess.run([program, "--benchmark_filter=^frame/"], check=True)


REPORTS: dict[str, Callable[[str], None]] = {
    "tick": report_ticks, "release2": report_against_release_two, "library": report_library,
    "load": report_loading, "rooms": report_rooms, "solve": report_solving,
    "playtest": report_playtests, "frame": report_frames, "window": report_window}


def main() -> None:
    if len(sys.argv) < 2 or not set(sys.argv[2:]) <= set(REPORTS):
        sys.exit(f"usage: scripts/bench [{' | '.join(REPORTS)}]...")
    for group in sys.argv[2:] or REPORTS:
        REPORTS[group](sys.argv[1])


if __name__ == "__main__":
    main()
