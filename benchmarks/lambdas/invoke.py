"""Loads a handler as Lambda would, calls it with the event on stdin, and reports on stderr."""

import importlib
import json
import sys
import time

module, warm_calls = sys.argv[1], int(sys.argv[2])
event = json.load(sys.stdin)

began = time.perf_counter()
handler = importlib.import_module(module).handler
answer = handler(event, None)
cold = time.perf_counter() - began
if answer["statusCode"] != 200:
    sys.exit(f"The handler answered {answer}")

began = time.process_time()
for _ in range(warm_calls):
    handler(event, None)
warm = (time.process_time() - began) / warm_calls

# Not getrusage, whose peak includes the parent's from before the exec.
with open("/proc/self/status") as status:  # noqa: PTH123
    [peak] = (int(line.split()[1]) for line in status if line.startswith("VmHWM"))
print(json.dumps({"cold": cold, "warm": warm, "peak": peak}), file=sys.stderr)
