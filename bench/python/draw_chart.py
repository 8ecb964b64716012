"""Draws a saved run's headline speed-ups over GEOS, as SVG on standard output."""

from __future__ import annotations

import argparse
import math
from pathlib import Path
from xml.sax.saxutils import escape

from saved_run import BadRunError, Run, read_run

HEADLINES = {
    "locate/canada/uniform": "Points around Canada",
    "locate/brazil/uniform": "Points around Brazil",
    "locate/switzerland/uniform": "Points around Switzerland",
    "find/us_counties": "Which US county",
    "find/taxi_zones": "Which New York taxi zone",
    "locate/brazil/near": "Points close to Brazil's border",
    "locate/brazil/on-edge": "Points on Brazil's border",
    "locate/triangle/on-edge": "Points on a triangle's edges",
    "call/brazil/16": "Brazil, 16 points a call",
    "call/brazil/1": "Brazil, 1 point a call",
    "build/brazil": "Building Brazil's index",
}
WIDTH, TOP, PITCH = 720, 64, 26
LEFT, RIGHT = 230, 660
FASTER, SLOWER, INK, RULE = "#2a7ab0", "#c8553d", "#24292f", "#d0d7de"


def speedups(run: Run) -> dict[str, float]:
    """On one thread and the widest instruction set, for the headline rows that have both."""
    found = {}
    wanted = ("sameside", run.context.get("widest_isa"), 1)
    for name, label in HEADLINES.items():
        contenders = run.rows[name].contenders if name in run.rows else []
        own = [each for each in contenders if (each.role, each.isa, each.threads) == wanted]
        geos = [each for each in contenders if each.name == "geos"]
        if own and geos:
            found[label] = geos[0].nanoseconds / own[0].nanoseconds
    return found


def text(x: float, y: float, words: str, style: str = "") -> str:
    return f'<text x="{x:.1f}" y="{y}" {style}>{escape(words)}</text>'


def chart(bars: dict[str, float], context: dict[str, str]) -> str:
    """The scale is logarithmic, and each bar starts at 1, so that a loss points left."""
    least = math.log10(min(0.5, *bars.values()))
    most = math.log10(max(10, *bars.values()))

    def x_of(ratio: float) -> float:
        return LEFT + (RIGHT - LEFT) * (math.log10(ratio) - least) / (most - least)

    bottom = TOP + PITCH * len(bars)
    machine = f"One thread, {context.get('widest_isa')}, {context.get('cpu')}. Logarithmic scale."
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{bottom + 32}"'
        f' font-family="sans-serif" font-size="13" fill="{INK}">',
        '<rect width="100%" height="100%" fill="white"/>',
        text(16, 26, f"Times as fast as GEOS {context.get('geos')}", 'font-size="17"'),
        text(16, 46, machine),
    ]
    for power in range(math.ceil(least), math.floor(most) + 1):
        x = x_of(10.0**power)
        parts.append(f'<path d="M{x:.1f} {TOP - 4}V{bottom}" stroke="{RULE}"/>')
        parts.append(text(x, bottom + 18, f"{10.0**power:g}", 'text-anchor="middle"'))
    for place, (label, ratio) in enumerate(bars.items()):
        y = TOP + PITCH * place
        start, end = sorted((x_of(1), x_of(ratio)))
        parts += [
            text(LEFT - 10, y + 14, label, 'text-anchor="end"'),
            f'<rect x="{start:.1f}" y="{y}" width="{end - start:.1f}" height="18"'
            f' fill="{FASTER if ratio >= 1 else SLOWER}"/>',
            text(end + 6, y + 14, f"{ratio:.0f}" if ratio >= 10 else f"{ratio:.1f}"),
        ]
    return "\n".join([*parts, "</svg>"])


def main() -> None:
    parser = argparse.ArgumentParser(prog="tools/dev bench chart", description=__doc__)
    parser.add_argument("run", type=Path, help="a file saved by --json")
    path = parser.parse_args().run
    try:
        run = read_run(path)
    except BadRunError as error:
        parser.error(str(error))
    if not (bars := speedups(run)):
        parser.error(f"{path}: no headline row, such as locate/brazil/uniform, was timed with geos")
    print(chart(bars, run.context))


if __name__ == "__main__":
    main()
