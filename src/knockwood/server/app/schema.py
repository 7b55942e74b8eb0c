"""Prints the OpenAPI document, from which the client's types are generated."""

import json

from knockwood.server.app import create_app
from knockwood.server.settings import Settings

if __name__ == "__main__":
    print(json.dumps(create_app(Settings()).openapi(), indent=2, sort_keys=True))
