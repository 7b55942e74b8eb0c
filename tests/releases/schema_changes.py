"""Finds what would break a program that was written against an earlier OpenAPI document."""

LOWER_BOUNDS = "minimum", "minLength", "minItems"
UPPER_BOUNDS = "maximum", "maxLength", "maxItems"
SENT_ON_SOCKETS = {"ClientMessage": True, "ServerMessage": False, "FromTab": True, "ToTab": False}


def breaking_changes(old, new):
    comparison = _Comparison(old, new)
    for path, operations in old["paths"].items():
        for method, operation in operations.items():
            where = f"{method.upper()} {path}"
            if not (current := new["paths"].get(path, {}).get(method)):
                yield f"{where} is gone"
                continue
            yield from comparison.of(_request(operation), _request(current), where, sent=True)
            yield from comparison.of(_answers(operation), _answers(current), where, sent=False)
    for name, sent in SENT_ON_SOCKETS.items():
        if name in old["components"]["schemas"]:
            message = {"$ref": name}
            yield from comparison.of(message, message, name, sent)


def _request(operation):
    """The parameters and the body, as the fields of one object."""
    parts = {part["name"]: part for part in operation.get("parameters", [])}
    if body := operation.get("requestBody"):
        parts |= {kind: body | content for kind, content in body["content"].items()}
    required = [name for name, part in parts.items() if part.get("required")]
    return {"properties": {name: parts[name]["schema"] for name in parts}, "required": required}


def _answers(operation):
    bodies = {
        status: response.get("content", {}).get("application/json", {}).get("schema", {})
        for status, response in operation["responses"].items()
    }
    return {"properties": bodies}


class _Comparison:
    def __init__(self, old, new):
        self._old, self._new = old["components"]["schemas"], new["components"]["schemas"]

    def of(self, old, new, where, sent):
        """`sent` is true of what a program sends, and false of what it receives."""
        before, after = _kinds(old, self._old), _kinds(new, self._new)
        for kind in before:
            if kind in after:
                yield from self._of_one_kind(before[kind], after[kind], where, sent)
            elif sent or kind.startswith("message"):
                yield f"{where} can no longer be {kind}"
        # A program is told to ignore messages that it does not know.
        added = [kind for kind in after if kind not in before and not kind.startswith("message")]
        if added and not sent:
            yield f"{where} can now be {added[0]}"

    def _of_one_kind(self, old, new, where, sent):
        for name, field in old.get("properties", {}).items():
            if name in new.get("properties", {}):
                yield from self.of(field, new["properties"][name], f"{where}.{name}", sent)
            else:
                yield f"{where}.{name} is gone"
        for before, after in zip(_parts(old), _parts(new), strict=False):
            yield from self.of(before, after, f"{where}[]", sent)
        required = set(old.get("required", ())), set(new.get("required", ()))
        for name in required[1] - required[0] if sent else required[0] - required[1]:
            yield f"{where}.{name} is {'now' if sent else 'no longer'} required"
        if "enum" in new and not set(old.get("enum", [None])) <= set(new["enum"]):
            yield f"{where} has lost a value"
        if sent and _is_stricter(old, new):
            yield f"{where} has tighter limits"


def _kinds(schema, components):
    """Each thing that a value may be, by its type or, for a message, by its name."""
    if "$ref" in schema:
        return _kinds(components[schema["$ref"].split("/")[-1]], components)
    if options := schema.get("anyOf") or schema.get("oneOf"):
        return {k: v for option in options for k, v in _kinds(option, components).items()}
    name = schema.get("properties", {}).get("type", {}).get("const")
    return {f"message {name}" if name else schema.get("type", "anything"): schema}


def _parts(schema):
    inner = schema.get("items") or schema.get("additionalProperties")
    return schema.get("prefixItems") or ([inner] if isinstance(inner, dict) else [])


def _is_stricter(old, new):
    return (
        any(new[key] > old.get(key, float("-inf")) for key in LOWER_BOUNDS if key in new)
        or any(new[key] < old.get(key, float("inf")) for key in UPPER_BOUNDS if key in new)
        or new.get("pattern", old.get("pattern")) != old.get("pattern")
    )
