"""This node's figures for Prometheus."""

from collections.abc import Iterable
from typing import Final

from prometheus_client import (
    PROCESS_COLLECTOR,
    CollectorRegistry,
    Counter,
    Histogram,
    Metric,
    generate_latest,
)
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily
from prometheus_client.registry import Collector

from knockwood.server.live.live_matches import LiveMatches

_SECONDS_BUCKETS: Final = (0.005, 0.025, 0.1, 0.5, 2.5)


class RequestCounts:
    def __init__(self) -> None:
        self.registry = CollectorRegistry()
        self._answered = Counter(
            "knockwood_requests", "Requests answered.", ["route", "status"], registry=self.registry
        )
        self._seconds = Histogram(
            "knockwood_request_seconds",
            "Time taken to answer.",
            ["route"],
            buckets=_SECONDS_BUCKETS,
            registry=self.registry,
        )

    def add(self, route: str, status: int, seconds: float) -> None:
        self._answered.labels(route, status).inc()
        self._seconds.labels(route).observe(seconds)


class _Play(Collector):
    def __init__(self, live: LiveMatches) -> None:
        self._live = live

    def collect(self) -> Iterable[Metric]:
        census = self._live.census()
        yield GaugeMetricFamily("knockwood_matches", "Matches in memory.", census.matches)
        yield GaugeMetricFamily("knockwood_sockets", "Open sockets.", census.sockets)
        yield GaugeMetricFamily(
            "knockwood_strained", "1 while the node is falling behind.", self._live.strain.strained
        )
        yield CounterMetricFamily("knockwood_commands", "Commands committed.", census.commands)


def metrics_text(live: LiveMatches, requests: RequestCounts) -> bytes:
    collectors: list[Collector] = [_Play(live), requests.registry, PROCESS_COLLECTOR]
    return b"".join(map(generate_latest, collectors))
