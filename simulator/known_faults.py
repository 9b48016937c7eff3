"""The promises that the service is known to break. To hold it to one, delete its line."""

from typing import Final

KNOWN_FAULTS: Final = {
    "whoever_quits_has_lost": "only the first to quit has lost, and a later one's rating can rise",
}
