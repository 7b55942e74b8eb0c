"""This node's figures for Prometheus, served only to the holder of the metrics token."""

import hmac
from collections.abc import Iterable
from typing import Annotated, Final

from fastapi import APIRouter, Header, HTTPException, Request, Response
from prometheus_client import (
    CONTENT_TYPE_LATEST,
    PROCESS_COLLECTOR,
    CollectorRegistry,
    Counter,
    Histogram,
    Metric,
    generate_latest,
)
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily
from prometheus_client.registry import Collector

from knockwood.server.site import Site, ThisSite

router = APIRouter(include_in_schema=False)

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
    def __init__(self, site: Site) -> None:
        self._site = site

    def collect(self) -> Iterable[Metric]:
        census = self._site.live.census()
        yield GaugeMetricFamily("knockwood_matches", "Matches in memory.", census.matches)
        yield GaugeMetricFamily("knockwood_sockets", "Open sockets.", census.sockets)
        yield CounterMetricFamily("knockwood_commands", "Commands committed.", census.commands)


@router.get("/metrics")
async def metrics(
    site: ThisSite, request: Request, authorization: Annotated[str, Header()] = ""
) -> Response:
    if (token := site.settings.metrics_token) is None:
        raise HTTPException(404)
    expected = f"Bearer {token.get_secret_value()}"
    if not hmac.compare_digest(authorization.encode(), expected.encode()):
        raise HTTPException(401, "Send the metrics token", {"WWW-Authenticate": "Bearer"})
    collectors = _Play(site), request.app.state.request_counts.registry, PROCESS_COLLECTOR
    return Response(b"".join(map(generate_latest, collectors)), media_type=CONTENT_TYPE_LATEST)
