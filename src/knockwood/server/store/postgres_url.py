"""Reads a database URL as `psql` does. docs/hosting.md lists what becomes of each option."""

import configparser
import logging
import os
import re
import ssl
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Final
from urllib.parse import unquote, urlencode

from knockwood.game.errors import KnockwoodError
from knockwood.game.spelling import quoted

log = logging.getLogger(__name__)

# Not `urlsplit`, which knows neither lists of hosts nor passwords with a bare "#", "?" or "/".
_URL: Final = re.compile(
    r"postgres(?:ql)?(?:\+\w+)?://"
    r"(?:(?P<user>[^:/@]*)(?::(?![^@]*/[^@]*\?|\d+/[^/]*$)(?P<password>[^@]*))?@)?"
    r"(?P<host>[^/?]*)(?:/(?P<dbname>[^?]*))?(?:\?(?P<query>.*))?"
)
_HOST_AND_PORT: Final = re.compile(r"(?:\[(.*)\]|([^:]*))(?::([^:]*))?")

_FILES: Final = ("sslrootcert", "sslcert", "sslkey", "sslcrl")
_DRIVER_KNOWS: Final = {
    *("user", "password", "passfile", "dbname", "target_session_attrs"),
    *("sslmode", "sslnegotiation", "sslpassword", *_FILES, "krbsrvname", "gsslib"),
    *("ssl_min_protocol_version", "ssl_max_protocol_version", "application_name", "options"),
}
# These only tune a connection, and the server has time limits of its own.
_NOT_NEEDED: Final = {
    *("keepalives", "keepalives_idle", "keepalives_interval", "keepalives_count"),
    *("tcp_user_timeout", "client_encoding", "sslcompression", "sslsni", "load_balance_hosts"),
    *("fallback_application_name", "max_protocol_version", "gssdelegation"),
}
_ALREADY_SO: Final = {
    "channel_binding": ("disable", "prefer"),
    "gssencmode": ("disable", "prefer"),
    "sslcertmode": ("allow",),
    "requiressl": ("0",),
    "min_protocol_version": ("3.0",),
    "replication": ("false", "off", "no", "0"),
}
_INSTEAD: Final = {
    "gssencmode": "Use sslmode=verify-full instead.",
    "require_auth": "Use sslmode=verify-full instead.",
    "sslcrldir": "Name one file with sslcrl instead.",
}


@dataclass(frozen=True)
class PostgresAddress:
    name: str
    """For messages, so without the password."""
    arguments: dict[str, Any] = field(repr=False)
    """For `asyncpg.connect`."""


def parse_postgres_url(text: str) -> PostgresAddress:
    options = _options_in(text.strip())
    if service := options.pop("service", None):
        options = _service_options(service) | options
    _resolve_tls(options)
    arguments: dict[str, Any] = _hosts_and_ports(options)
    if seconds := _number("connect_timeout", options.pop("connect_timeout", "0"), 86_400):
        arguments["timeout"] = seconds
    for name, value in options.items():
        if name not in _DRIVER_KNOWS | _NOT_NEEDED and value not in _ALREADY_SO.get(name, ()):
            raise _refusal(name, f"is not supported. {_INSTEAD.get(name, 'Leave it out.')}")
    known = {name: value for name, value in options.items() if name in _DRIVER_KNOWS}
    arguments["dsn"] = f"postgresql://?{urlencode(known)}"
    hosts = ",".join(arguments["host"] or ["this machine"])
    ports = "".join(f" port {port}" for port in dict.fromkeys(arguments["port"] or ()))
    return PostgresAddress(f"{options.get('dbname', 'PostgreSQL')} on {hosts}{ports}", arguments)


def _options_in(text: str) -> dict[str, str]:
    found = _URL.fullmatch(text)
    # A second "@" belongs to the password, which must not be shown as part of a name.
    if not found or "@" in found["host"] or re.search("(^|&)[^=&]*@", found["query"] or ""):
        raise KnockwoodError(
            "store.bad_url",
            "A database URL looks like postgresql://user:password@host/name, "
            "with %40 for any @ in the password, and %2F for any /.",
        )
    options = found.groupdict("")
    options["host"], options["port"] = _split_hosts(options["host"])
    listed = []
    for pair in filter(None, options.pop("query").split("&")):
        name, equals, value = pair.partition("=")
        if not equals:
            raise _refusal(name, "has no value.")
        options["dbname" if name == "database" else unquote(name)] = value
        if name == "host":
            listed.append(unquote(value))
    # SQLAlchemy's way to list hosts, which the first release took: host=one:5432&host=two:5432
    if listed and all(host.count(":") == 1 for host in listed):
        options["host"], options["port"] = _split_hosts(",".join(listed))
    return {name: unquote(value) for name, value in options.items() if value}


def _service_options(service: str) -> dict[str, str]:
    """The driver would pass over a service that is missing, and open some other database."""
    file = os.environ.get("PGSERVICEFILE") or os.path.expanduser("~/.pg_service.conf")  # noqa: PTH111
    services = configparser.ConfigParser(interpolation=None, strict=False, delimiters="=")
    try:
        services.read(file, encoding="utf-8")
    except (configparser.Error, UnicodeError):
        raise _refusal("service", f"needs {file}, which is malformed.") from None
    if not services.has_section(service):
        raise _refusal("service", f"names {quoted(service)}, which {file} does not define.")
    return dict(services[service])


def _split_hosts(text: str) -> tuple[str, str]:
    hosts, ports = [], []
    for entry in text.split(","):
        if not (found := _HOST_AND_PORT.fullmatch(entry)):
            raise _refusal("host", "needs square brackets around an IPv6 address.")
        hosts.append(found[1] or found[2] or "")
        ports.append(found[3] or "")
    return ",".join(hosts), ",".join(ports) if any(ports) else ""


def _hosts_and_ports(options: dict[str, str]) -> dict[str, Any]:
    hosts, ports = options.pop("host", ""), options.pop("port", "")
    if "hostaddr" in options:
        if hosts and options.get("sslmode") == "verify-full":
            raise _refusal("hostaddr", "cannot go with sslmode=verify-full. Give only the host.")
        hosts = options.pop("hostaddr")
    if "," in ports and ports.count(",") != hosts.count(","):
        raise _refusal("port", "must list one port, or one for each host.")
    return {
        "host": [host or "localhost" for host in hosts.split(",")] if hosts else None,
        "port": [_number("port", port or "5432", 65_535) for port in ports.split(",")]
        if ports
        else None,
    }


def _resolve_tls(options: dict[str, str]) -> None:
    """Rewrites the older and newer ways to ask for TLS as the ones that the driver knows."""
    if mode := options.pop("ssl", None):
        options["sslmode"] = "require" if mode == "true" else mode
    if options.get("requiressl") == "1":
        options["requiressl"] = "0"
        options.setdefault("sslmode", "require")
    if options.get("sslrootcert") == "system":
        options["sslrootcert"] = ssl.get_default_verify_paths().cafile or "system"
        options.setdefault("sslmode", "verify-full")
    if options.get("channel_binding") == "require":
        del options["channel_binding"]
        if options.get("sslmode", "prefer") in ("allow", "prefer"):
            options["sslmode"] = "require"
        if options["sslmode"] != "verify-full":
            log.warning(
                "channel_binding=require cannot be honoured, so the database is not authenticated. "
                "Use sslmode=verify-full&sslrootcert=system instead, or your provider's sslrootcert"
            )
    for name in options.keys() & _FILES:
        try:
            content = Path(options[name]).read_bytes()
        except OSError as error:
            raise _refusal(name, f"names {options[name]}: {error.strerror}.") from None
        if b"-----BEGIN" not in content:
            raise _refusal(name, f"names {options[name]}, which is not a PEM file.")


def _number(name: str, text: str, most: int) -> int:
    if not re.fullmatch(r"\s*[0-9]{1,9}\s*", text) or int(text) > most:
        raise _refusal(name, f"must be a whole number up to {most:,}.")
    return int(text)


def _refusal(option: str, fault: str) -> KnockwoodError:
    return KnockwoodError("store.bad_url", f"In the database URL, {quoted(option)} {fault}")
