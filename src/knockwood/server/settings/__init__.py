"""Everything that a host can set. Each setting is also a `KNOCKWOOD_` environment variable."""

import re
from pathlib import Path
from typing import Annotated, Literal, TypeAlias
from urllib.parse import urlsplit

from platformdirs import user_data_path
from pydantic import AfterValidator, BeforeValidator, Field, IPvAnyNetwork, SecretStr
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from knockwood.table.clock import TimeControl

LogLevel: TypeAlias = Literal["info", "warning", "error"]


def _split(listed: object) -> object:
    return listed.replace(",", " ").split() if isinstance(listed, str) else listed


def _unbracketed(host: str) -> str:
    return host.strip().removeprefix("[").removesuffix("]")


def _expanded(folder: Path) -> Path:
    try:
        return folder.expanduser()
    except RuntimeError:
        raise ValueError(f"{folder.parts[0]} is nobody's home folder") from None


def _splittable(url: str | None) -> str | None:
    urlsplit(url or "").port  # noqa: B018 (raises ValueError for a bad address or port)
    return url


def _push_host(typed: str) -> str:
    host = typed.lower().removeprefix("https://").removesuffix("/").removesuffix(":443")
    if not re.fullmatch(r"(\*\.)?[a-z0-9.-]+(:[0-9]{1,5})?", host):
        raise ValueError("each must be a host that speaks HTTPS, such as push.example.org:8443")
    return host


Folder: TypeAlias = Annotated[Path, AfterValidator(_expanded)]
PushHost: TypeAlias = Annotated[str, AfterValidator(_push_host)]
# About thirty years. Much longer would overflow the database's times.
Seconds: TypeAlias = Annotated[float, Field(le=1e9)]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="KNOCKWOOD_", env_ignore_empty=True, allow_inf_nan=False
    )

    host: Annotated[str, AfterValidator(_unbracketed)] = "127.0.0.1"
    port: int = Field(5252, ge=0, le=65535)
    data_dir: Folder = Field(default_factory=lambda: user_data_path("knockwood", appauthor=False))
    database_url: str | None = Field(None, repr=False)
    public_url: Annotated[str | None, AfterValidator(_splittable)] = Field(
        None, max_length=500, pattern=r"^https?://[^/\s]+"
    )
    client_dir: Folder = Path(__file__).parents[2] / "client"

    trusted_proxies: Annotated[list[IPvAnyNetwork], NoDecode, BeforeValidator(_split)] = []
    metrics_token: SecretStr | None = Field(None, min_length=16)
    log_level: LogLevel = "warning"

    push_hosts: Annotated[list[PushHost], NoDecode, BeforeValidator(_split)] = []
    push_contact: str | None = Field(None, max_length=254, pattern=r"^[^@:\s]+@[^@\s]+$")

    most_matches: int = Field(4000, ge=1)
    lease_seconds: Seconds = Field(5, gt=0)

    bot_wait_seconds: Seconds = Field(5, ge=0)
    stake_wait_seconds: Seconds = Field(120, gt=0)
    turn_seconds: Seconds = Field(30, gt=0)
    reserve_seconds: Seconds = Field(60, ge=0)
    between_hands_seconds: Seconds = Field(20, gt=0)

    @property
    def bot_wait(self) -> int:
        return round(self.bot_wait_seconds * 1000)

    @property
    def stake_wait(self) -> int:
        return round(self.stake_wait_seconds * 1000)

    @property
    def time_control(self) -> TimeControl:
        turn = round(self.turn_seconds * 1000)
        return TimeControl(
            turn=turn,
            reserve=round(self.reserve_seconds * 1000),
            between_hands=round(self.between_hands_seconds * 1000),
            dealing=turn // 10,
        )
