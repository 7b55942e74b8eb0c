"""An answer that a browser saves as a file."""


def saved_as(name: str) -> dict[str, str]:
    """The header that says so. `name` must hold nothing that a player typed."""
    return {"Content-Disposition": f'attachment; filename="{name}"'}
