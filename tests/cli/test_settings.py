from pathlib import Path

import pytest
from typer.main import get_command

from knockwood.cli.main import app
from knockwood.cli.settings import settings_from
from knockwood.game.errors import KnockwoodError
from knockwood.server.settings import Settings

HOSTING = (Path(__file__).parents[2] / "docs" / "hosting.md").read_text(encoding="utf-8")
FLAGS = {flag.name: flag for flag in get_command(app).commands["serve"].params}


@pytest.mark.parametrize("name", Settings.model_fields)
def test_each_setting_has_a_flag_and_is_documented_with_its_default(name):
    flag, default = FLAGS[name], Settings.model_fields[name].default
    assert flag.default is None
    row = f"| `{flag.opts[0]}` |"
    if isinstance(default, str | int | float):
        assert flag.show_default == str(default)
        row += f" `{default}` |"
    assert row in HOSTING


def test_a_flag_overrides_its_variable_only_when_given(monkeypatch):
    monkeypatch.setenv("KNOCKWOOD_PORT", "1")
    monkeypatch.setenv("KNOCKWOOD_TRUSTED_PROXIES", "192.0.2.1, 2001:db8::/32")
    settings = settings_from(port=2, trusted_proxies=None)
    assert settings.port == 2
    assert list(map(str, settings.trusted_proxies)) == ["192.0.2.1/32", "2001:db8::/32"]


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("metrics_token", "hunter2"),
        ("trusted_proxies", "*"),
        ("public_url", "gin.example.org"),
        ("turn_seconds", "inf"),
    ],
)
def test_a_bad_value_is_named_and_not_repeated(name, value):
    with pytest.raises(KnockwoodError, match=name) as refusal:
        settings_from(**{name: value})
    assert value not in refusal.value.message
