"""Schemathesis writes good and bad requests for each route in our OpenAPI document.

FUZZ_EXAMPLES=100 makes a long run of it, on SQLite too.
"""

import os
from itertools import count
from pathlib import Path

import pytest
import requests
import schemathesis
from hypothesis import HealthCheck, settings
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance

from knockwood.server.shop.items import ITEMS
from tests.support.forking import ForkedServer
from tests.support.practice import saved_in_format_1

LONG_RUN = int(os.environ.get("FUZZ_EXAMPLES", 0))
# PostgreSQL refuses more values than SQLite does, so it is the likelier to find a fault.
DATABASES = ["postgresql", "sqlite"] if LONG_RUN else ["postgresql"]

schema = schemathesis.openapi.from_path(
    Path(__file__).parents[3] / "web" / "openapi.json",
    config=schemathesis.Config.from_dict(
        {"seed": 5252, "phases": {"coverage": {"unexpected-methods": []}}}
    ),
)


class Caller:
    """A guest with a room, a live match and a finished one, to get past “not found”."""

    def __init__(self, url, session):
        self._url = url
        self._session = session
        self._addresses = (f"2001:db8:{number:x}::1" for number in count())
        self._sent = set()
        self._arrive()

    def send(self, case):
        """As written, and then with what is really ours in place of what was made up."""
        self._check(case)
        for own in self._own, self._own | self._finished:
            path, body = (_replaced(part, own) for part in (case.path_parameters, case.body))
            self._check(
                case.operation.Case(
                    path_parameters=path, query=case.query, body=body, media_type=case.media_type
                )
            )

    def _check(self, case):
        request = repr((case.operation.label, case.path_parameters, case.query, case.body))
        if request in self._sent:
            return
        response = case.call(self._url, session=self._session)
        case.validate_response(response, checks=[not_a_server_error, response_schema_conformance])
        self._sent.add(request)
        # Once signed out, limited or without a room, the requests that follow would test little.
        closed_room = case.operation.label.endswith("/rooms/{code}") and response.status_code == 204
        if closed_room or response.status_code in (401, 429) or not self._session.cookies:
            self._arrive()

    def _arrive(self):
        self._session.cookies.clear()
        self._session.headers["X-Forwarded-For"] = next(self._addresses)
        other = self._call("POST", "session")["id"]
        self._session.cookies.clear()
        me = self._call("POST", "session")["id"]
        finished = self._call("POST", "me/matches/offline", saved_in_format_1())["id"]
        self._finished = {"match_id": finished, "player_id": me}
        self._own = {
            "player_id": other,
            "player": other,
            "bot": "beginner",
            "password": "open sesame",
            "item_id": next(iter(ITEMS)),
            "code": self._call("POST", "rooms", {})["code"],
            "match_id": self._call("POST", "practice", {"bot": "beginner"})["id"],
            "record": self._call("GET", f"matches/{finished}/record")["outline"]["record"],
        }

    def _call(self, method, path, body=None):
        response = self._session.request(method, f"{self._url}/api/v1/{path}", json=body)
        assert response.ok, response.text
        return response.json()


def _replaced(fields, own):
    if not isinstance(fields, dict):
        return fields
    return {name: own.get(name, value) for name, value in fields.items()}


@pytest.fixture(scope="module", params=DATABASES)
def caller(request, postgres, tmp_path_factory):
    url = postgres.empty_database() if request.param == "postgresql" else ""
    folder = tmp_path_factory.mktemp("data")
    server = ForkedServer(folder, database_url=url, trusted_proxies="127.0.0.1").start()
    try:
        with requests.Session() as session:
            session.trust_env = False
            yield Caller(server.url, session)
    finally:
        server.stop()


@schema.parametrize()
@settings(max_examples=LONG_RUN or 3, suppress_health_check=list(HealthCheck))
def test_no_request_makes_the_server_fail(case, caller):
    caller.send(case)
