"""Whether the manual's promises hold on 2,000 seeds of the simulator."""

import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from typing import Final

from simulator.run import Report, report_on

from .figure import Figure

_SEEDS: Final = range(2000)


def measure() -> Iterator[Figure]:
    began, reports = time.monotonic(), list[Report]()
    with ProcessPoolExecutor() as cores:
        for report in cores.map(report_on, _SEEDS, chunksize=10):
            reports.append(report)
            if report.failure:
                print(report.failure, flush=True)
    requests = sum(report.requests for report in reports)
    faults = sum((report.faults for report in reports), Counter[str]())
    yield Figure(
        f"Seeds that fail, of {len(reports):,}",
        sum(report.failure is not None for report in reports),
        f"{requests:,} requests and {faults.total():,} faults, in {time.monotonic() - began:.0f} s",
        at_most=0,
    )
    for fault, count in faults.most_common():
        yield Figure(f"Times a seed: {fault}", count / len(reports), f"{count:,} in all")
