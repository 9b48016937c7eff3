"""Runs the simulator on a seed, or on a range of them. Exits with 1 if one fails."""

import sys
from argparse import ArgumentParser

from .run import simulate

parser = ArgumentParser(prog="./scripts/simulate", description=__doc__)
parser.add_argument("seed", type=int)
parser.add_argument("last", type=int, nargs="?", help="run every seed up to this one")
parser.add_argument("--trace", action="store_true", help="print every request, call and fault")
flags = parser.parse_args()

failed = False
for seed in range(flags.seed, (flags.last or flags.seed) + 1):
    report, history = simulate(seed)
    if flags.trace:
        print(*history.trace(), sep="\n")
    passed = f"Seed {seed} passed: {report.requests} requests, {report.faults.total()} faults."
    print(report.failure or passed, flush=True)
    failed |= bool(report.failure)
sys.exit(failed)
