"""Logs and metrics. Callers name each field, so no body, header or state is ever logged."""

import threading
import time
import traceback
from collections.abc import Iterable, Mapping
from functools import cache
from typing import IO, Any, Final

from aws_lambda_powertools import Logger
from aws_lambda_powertools.metrics import EphemeralMetrics, MetricUnit
from pydantic_core import to_json

from .component import component
from .store.failures import NewerFormat, Unavailable

_COUNTING: Final = threading.Lock()


@component
class Telemetry:
    logger: Logger
    metrics: EphemeralMetrics | None = None

    def note(self, message: str, metric: str | None = None, **fields: Any) -> None:
        """The line carries the metric that it counts, since logs are billed by the byte."""
        if self.metrics and metric:
            fields |= _one_more(self.metrics, metric)
            fields["_aws"] = fields["_aws"] | {"Timestamp": int(time.time() * 1000)}
        self.logger.info(message, **fields)

    def failure(self, message: str, error: Exception, **fields: Any) -> None:
        self.logger.error(message, **fields, **_describe(error))

    def count(self, names: Iterable[str]) -> None:
        if self.metrics and (names := list(names)):
            with _COUNTING:
                for name in names:
                    self.metrics.add_metric(name, MetricUnit.Count, 1)
                self.metrics.flush_metrics()


def json_logger(service: str | None, stream: IO[str] | None, **options: Any) -> Logger:
    """No message is JSON, so Powertools need not try to read each as that."""
    return Logger(
        service,
        stream=stream,
        json_deserializer=str,
        json_serializer=lambda line: to_json(line, fallback=str).decode(),
        **options,
    )


def for_cloudwatch(service: str | None = None, stream: IO[str] | None = None) -> Telemetry:
    """Unless it is given, Powertools takes the service's name from POWERTOOLS_SERVICE_NAME."""
    # Lambda reads a line's level only beside an RFC 3339 time. The location is always this file.
    logger = json_logger(service, stream, use_rfc3339=True, utc=True, location=None)
    return Telemetry(logger, EphemeralMetrics(service=service, namespace="Meyer"))


@cache
def _one_more(metrics: EphemeralMetrics, name: str) -> Mapping[str, Any]:
    """The fields that count it. They differ from line to line only in their time."""
    with _COUNTING:
        metrics.add_metric(name, MetricUnit.Count, 1)
        fields = metrics.serialize_metric_set()
        metrics.clear_metrics()
    return fields


def _describe(error: Exception) -> dict[str, Any]:
    """Leaves out any message that is not our own: it may quote a snapshot or a request."""
    frames = traceback.extract_tb(error.__traceback__)
    response = getattr(error, "response", None)
    return {
        "error": type(error).__name__,
        "cause": str(error) if isinstance(error, Unavailable | NewerFormat) else None,
        "aws_code": response.get("Error", {}).get("Code") if isinstance(response, dict) else None,
        "stack": [f"{frame.filename}:{frame.lineno} {frame.name}" for frame in frames],
    }
