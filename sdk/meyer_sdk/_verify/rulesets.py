"""Where each ruleset's audit is registered."""

from collections.abc import Mapping
from typing import Any, Final

from .audit import Audit
from .brede_mette import BredeMetteAudit
from .meyer import MeyerAudit
from .snyd import SnydAudit

AUDITS: Final[Mapping[str, type[Audit[Any]]]] = {
    "meyer": MeyerAudit,
    "snyd": SnydAudit,
    "brede_mette": BredeMetteAudit,
}
