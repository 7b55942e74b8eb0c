"""Adds the socket's messages to the OpenAPI document, so that clients can generate types."""

from typing import Any

from fastapi import FastAPI
from pydantic import TypeAdapter

from knockwood.server.play.wire import ClientMessage, ServerMessage

_UNIONS: dict[str, Any] = {"ClientMessage": ClientMessage, "ServerMessage": ServerMessage}


def describe_socket(app: FastAPI) -> None:
    routes_only = app.openapi

    def with_messages() -> dict[str, Any]:
        document = routes_only()
        schemas = document["components"]["schemas"]
        for name, union in _UNIONS.items():
            if name not in schemas:
                schema = TypeAdapter(union).json_schema(ref_template="#/components/schemas/{model}")
                schemas.update({**schema.pop("$defs"), **schemas, name: schema})
        return document

    app.openapi = with_messages  # type: ignore[method-assign]
