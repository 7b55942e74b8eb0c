"""The address that a request's rate limits are counted against."""

from ipaddress import IPv6Address, IPv6Network

from starlette.types import Scope


def address_of(scope: Scope) -> str:
    """One IPv6 subscriber holds a whole /64, so that counts as one address."""
    host: str = scope["client"][0] if scope.get("client") else "unknown"
    if ":" not in host:
        return host
    try:
        address = IPv6Address(host)
    except ValueError:
        return "unknown"
    return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
