"""Everything that a host can set. Each setting is also a `KNOCKWOOD_` environment variable."""

from pathlib import Path
from typing import Annotated, Literal, TypeAlias

from platformdirs import user_data_path
from pydantic import BeforeValidator, Field, IPvAnyNetwork, SecretStr
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from knockwood.table.clock import TimeControl

LogLevel: TypeAlias = Literal["info", "warning", "error"]


def _split(listed: object) -> object:
    return listed.replace(",", " ").split() if isinstance(listed, str) else listed


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="KNOCKWOOD_", env_ignore_empty=True, allow_inf_nan=False
    )

    host: str = "127.0.0.1"
    port: int = Field(5252, ge=0, le=65535)
    data_dir: Path = Field(default_factory=lambda: user_data_path("knockwood", appauthor=False))
    database_url: str | None = Field(None, repr=False)
    public_url: str | None = Field(None, pattern=r"^https?://[^/\s]+")
    client_dir: Path = Path(__file__).parent.with_name("client")

    trusted_proxies: Annotated[list[IPvAnyNetwork], NoDecode, BeforeValidator(_split)] = []
    metrics_token: SecretStr | None = Field(None, min_length=16)
    log_level: LogLevel = "warning"

    most_matches: int = Field(1500, ge=1)
    lease_seconds: float = Field(5, gt=0)

    bot_wait_seconds: float = Field(5, ge=0)
    stake_wait_seconds: float = Field(120, gt=0)
    turn_seconds: float = Field(30, gt=0)
    reserve_seconds: float = Field(60, ge=0)
    between_hands_seconds: float = Field(20, gt=0)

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
