import json
import re
from pathlib import Path

ROOT = Path(__file__).parents[1]
PAGE = (ROOT / "docs" / "api.md").read_text(encoding="utf-8")
DOCUMENT = json.loads((ROOT / "web" / "openapi.json").read_text(encoding="utf-8"))
ROUTES = {
    (method.upper(), path.removeprefix("/api/v1")): operation
    for path, operations in DOCUMENT["paths"].items()
    for method, operation in operations.items()
}
# Each row's method and path, and then its query and body.
ROWS = re.findall(r"^\| `([A-Z]+) (/[^ ?`]*)([^`]*)` \|", PAGE, re.MULTILINE)


def test_the_page_lists_each_route_once_with_its_method():
    assert sorted((method, path) for method, path, _ in ROWS) == sorted(ROUTES)


def test_each_parameter_and_field_that_it_names_exists():
    for method, path, rest in ROWS:
        operation = ROUTES[method, path]
        parameters = {parameter["name"] for parameter in operation.get("parameters", ())}
        assert set(re.findall(r"(\w+)=", rest)) <= parameters, (method, path)
        if fields := set(re.findall(r'"(\w+)"', rest)):
            reference = operation["requestBody"]["content"]["application/json"]["schema"]["$ref"]
            body = DOCUMENT["components"]["schemas"][reference.rpartition("/")[2]]
            assert fields <= set(body["properties"]), (method, path)
