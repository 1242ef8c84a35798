"""`make bench`: writes docs/performance.csv, and the marked tables of the manual."""

import argparse
import platform
import re
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor

from tools.bench import chart, data, fleet, handshakes, link, micro_ecc, page
from tools.bench.figures import Row, measure_with_steps, published
from tools.bench.markdown import fill, table
from tools.bench.papers import PAPERS
from tools.chips import ROOT
from tools.sim.measure import Cost

FLEET = 100_000
Blocks = dict[str, str]  # the text that goes between <!-- name --> and <!-- /name -->


def recorded() -> dict[Row, Cost]:
    return {row: cost for row, (cost, _) in data.read().items()}


def calls(options: argparse.Namespace) -> Blocks:
    rows = [row for row in data.ROWS if re.search(options.only, str(row))]
    measured = data.read()
    with ProcessPoolExecutor(options.jobs) as pool:
        for row, cost in zip(rows, pool.map(measure_with_steps, rows), strict=True):
            measured[row] = cost, data.compiler(row.chip)
            print(f"{row!s:44}{cost.cycles:13,} cycles", flush=True)
    data.write(measured)
    costs = recorded()
    left_out = ("public_key", "pairing_xate", "pairing_r_ate")
    charted = [row for row in published() if row in costs and row.call not in left_out]
    chart.draw(costs, charted, data.DATA.with_suffix(".svg"))
    return page.blocks(costs)


def papers(_: argparse.Namespace) -> Blocks:
    return {"papers": "\n\n".join(paper(recorded()) for paper in PAPERS)}


def gateway(_: argparse.Namespace) -> Blocks:
    figures = table(fleet.COLUMNS, [row.cells() for row in fleet.measure(FLEET)])
    machine = f"Timed on {platform.machine()} with Python {platform.python_version()}."
    served = table(link.COLUMNS, link.measure(FLEET))
    return {
        "gateway": f"{fleet.DESCRIPTION} {machine}\n\n{figures}\n\n{link.DESCRIPTION}\n\n{served}"
    }


PARTS: dict[str, Callable[[argparse.Namespace], Blocks]] = {
    "calls": calls,
    "papers": papers,
    "link": lambda _: {"link": handshakes.block()},
    "micro-ecc": lambda _: {"micro-ecc": micro_ecc.block()},
    "gateway": gateway,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.bench", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parser.add_argument("--only", default="", metavar="PATTERN", help="of calls, as 'p256-.*-m0'")
    parser.add_argument("--jobs", type=int, help="processes; by default one for each core")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(sorted(unknown))}")
    for part in options.parts or PARTS:
        fill([ROOT / "README.md", *(ROOT / "docs").glob("*.md")], PARTS[part](options))


if __name__ == "__main__":
    main()
