"""The promises that the service is known to break. To hold it to one, delete its line."""

from typing import Final

KNOWN_FAULTS: Final[dict[str, str]] = {}
