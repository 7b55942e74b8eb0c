import os

import pytest

from knockwood.lab.online.server import TOKEN_VARIABLE, CannotPlayError, site_url, take_token

TOKEN = "kwbot_" + "a" * 43


@pytest.mark.parametrize(
    ("typed", "url"),
    [
        ("https://gin.example.org", "https://gin.example.org"),
        (" gin.example.org/ ", "https://gin.example.org"),
        ("HTTPS://example.org/gin/?from=mail#/my-bots", "https://example.org/gin"),
        ("https://gin.example.org/api/v1/", "https://gin.example.org"),
        ("localhost:5252", "http://localhost:5252"),
        ("[::1]:5252", "http://[::1]:5252"),
    ],
)
def test_an_address_is_read_as_people_paste_it(typed, url):
    assert site_url(typed) == url


@pytest.mark.parametrize("typed", ["", "ftp://example.org", "http://", "example.org:port", "[::1"])
def test_what_is_no_address_is_refused(typed):
    with pytest.raises(CannotPlayError, match="is not a site's address"):
        site_url(typed)


def test_the_token_is_tidied_and_leaves_the_environment(monkeypatch):
    monkeypatch.setenv(TOKEN_VARIABLE, f' "{TOKEN}"\r\n')
    assert take_token() == TOKEN
    assert TOKEN_VARIABLE not in os.environ


@pytest.mark.parametrize(("value", "says"), [("", "Set KNOCKWOOD"), (TOKEN[:-1], "Copy all of it")])
def test_a_missing_or_cut_token_is_named(monkeypatch, value, says):
    monkeypatch.setenv(TOKEN_VARIABLE, value)
    with pytest.raises(CannotPlayError, match=says):
        take_token()
