"""Working through a batch from a queue, so that one failure retries one record."""

from collections.abc import Callable, Mapping
from typing import Any

from ..component import component
from ..telemetry import Telemetry


@component
class BatchHandler:
    """A Lambda handler. Unlike Powertools' own, it never logs an exception's message."""

    name: str
    handle: Callable[[Mapping[str, Any]], None]
    telemetry: Telemetry

    def __call__(self, event: Mapping[str, Any], context: Any = None) -> dict[str, Any]:
        failures = []
        for record in event["Records"]:
            try:
                self.handle(record)
            except Exception as error:
                record_id = record["messageId"]
                failures.append({"itemIdentifier": record_id})
                self.telemetry.failure(self.name, error, record_id=record_id)
        self.telemetry.count(f"{self.name.capitalize()}Errors" for _ in failures)
        return {"batchItemFailures": failures}
