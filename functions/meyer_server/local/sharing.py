"""Caches for work that each Lambda function does separately, but one process can share."""

from functools import cache, lru_cache
from typing import Final

from ..table.commit import Commit
from ..table.view import UpdateViews, update_views

cached_decoder: Final = lru_cache(256)
"""Caches decoding, as the fanout and the next move read the same item. A rewrite is a miss."""


class ViewCache:
    """Caches the last commit's views, since its response and one of its pushes are the same."""

    def __init__(self) -> None:
        self._last: tuple[Commit, UpdateViews] | None = None

    def __call__(self, commit: Commit) -> UpdateViews:
        if self._last is None or self._last[0] != commit:
            self._last = commit, cache(update_views(commit))
        return self._last[1]
