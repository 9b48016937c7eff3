"""Finds the operations for a request's path.

Powertools' resolver is not used: it cannot give this API's order of errors, a 405, or a 304 beside
a typed 200, and loading it would add a twelfth to a cold start.
"""

from collections.abc import Iterable, Mapping

from .operation import Operation


class Router:
    def __init__(self, operations: Iterable[Operation]) -> None:
        self._paths: dict[tuple[str, ...], dict[str, Operation]] = {}
        for operation in operations:
            by_method = self._paths.setdefault(tuple(operation.path.split("/")), {})
            by_method[operation.method] = operation
        for by_method in self._paths.values():
            if "GET" in by_method:
                by_method["HEAD"] = by_method["GET"]

    def find(self, path: str) -> tuple[Mapping[str, Operation], Mapping[str, str]]:
        """The path's operations by method (none if there is no such path), and its parameters."""
        segments = path.split("/")
        for pattern, by_method in self._paths.items():
            # Compare from the last segment, where paths differ, to fail fast.
            if len(pattern) == len(segments) and all(map(_matches, pattern[::-1], segments[::-1])):
                pairs = zip(pattern, segments, strict=True)
                return by_method, {p[1:-1]: s for p, s in pairs if p.startswith("{")}
        return {}, {}


def _matches(pattern: str, segment: str) -> bool:
    return bool(segment) if pattern.startswith("{") else pattern == segment
