"""A URL that `psql` takes either works, or is refused in one line that names the option."""

import os
from pathlib import Path

import pytest
from sqlalchemy import text

from knockwood.game.errors import KnockwoodError
from knockwood.server.store.opening import open_database
from knockwood.server.store.postgres_url import parse_postgres_url
from tests.support.postgres import Cluster, make_certificate

SESSION = "SELECT ssl, current_setting(:name) FROM pg_stat_ssl WHERE pid = pg_backend_pid()"


@pytest.fixture(scope="module")
def own_cluster():
    cluster = Cluster()
    yield cluster
    cluster.remove()


@pytest.fixture(scope="module")
def places(own_cluster, tmp_path_factory):
    cluster, folder = own_cluster, tmp_path_factory.mktemp("tls")
    authority = cluster.offer_tls()
    cluster.start()
    make_certificate(folder / "other.key", folder / "other.crt")
    url = cluster.empty_database()
    return {
        "url": url.replace("127.0.0.1", "localhost"),
        "by_number": url,
        "port": url.rpartition(":")[2].partition("/")[0],
        "ours": authority,
        "other": folder / "other.crt",
    }


async def session_at(url, setting="application_name"):
    async with open_database(url, Path(), 5) as database, database.read() as connection:
        assert await database.direct.fetchval("SELECT 1")
        return tuple((await connection.execute(text(SESSION), {"name": setting})).one())


@pytest.mark.parametrize(
    ("url", "encrypted"),
    [
        ("{url}?sslmode=require&channel_binding=require", True),
        ("{url}?sslmode=verify-full&sslrootcert={ours}", True),
        ("{url}?ssl=true&connect_timeout=10&keepalives=1&keepalives_idle=30&", True),
        ("{url}?sslmode=disable&gssencmode=disable&client_encoding=UTF8", False),
        ("{url}?target_session_attrs=read-write&sslmode=", True),
        (" postgres://knockwood:a#b?c%40@127.0.0.1:1,localhost:{port}/postgres\n", True),
        ("postgresql:///postgres?host=localhost&port={port}&user=knockwood", True),
        ("postgresql://knockwood@db.invalid:{port}/x?hostaddr=127.0.0.1&dbname=postgres", True),
        ("postgresql+asyncpg://knockwood@/postgres?host=127.0.0.1:1&host=127.0.0.1:{port}", True),
    ],
)
async def test_it_works(places, url, encrypted):
    assert (await session_at(url.format(**places)))[0] == encrypted


async def test_the_servers_own_options_are_passed_on(places):
    assert (await session_at(f"{places['url']}?application_name=a+b%20c"))[1] == "a+b c"
    url = f"{places['url']}?options=-c%20work_mem%3D5MB"
    assert (await session_at(url, "work_mem"))[1] == "5MB"


async def test_channel_binding_is_named_with_what_to_do_instead(places, caplog):
    await session_at(f"{places['url']}?channel_binding=require")
    (line,) = caplog.messages
    assert line.startswith("channel_binding=require cannot be honoured")
    assert "sslmode=verify-full" in line


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("{url}?sslmode=verify-full&sslrootcert={other}", "certificate verify failed"),
        ("{by_number}?sslmode=verify-full&sslrootcert={ours}", "certificate verify failed"),
        ("{url}?sslrootcert=system", "certificate verify failed"),
        ("{url}?sslmode=verify-full&sslrootcert=missing.crt", "sslrootcert names missing.crt"),
        (f"{{url}}?sslmode=require&sslcert={os.devnull}", "sslcert names"),
        ("{url}?sslmode=verify-ca", "sslrootcert"),
        ("{url}?sslmode=yes", "sslmode"),
        ("{url}?gssencmode=require", "gssencmode is not supported. Use sslmode"),
        ("{url}?requirepeer=postgres", "requirepeer is not supported"),
        ("{url}?target_session_attrs=standby", "target_session_attrs"),
        ("{url}?connect_timeout=soon", "connect_timeout must be"),
        ("{url}?port=99999", "port must be"),
        ("{url}?sslmode", "sslmode has no value"),
        ("postgresql://gin:hunter2@hunter2@localhost/gin", "%40"),
        ("postgresql://gin:a/b?hunter2@localhost/gin", "%2F"),
        ("postgresql://?service=no-such-service", "service names no-such-service"),
    ],
)
async def test_it_is_refused_with_its_cause(places, url, cause):
    with pytest.raises(KnockwoodError) as refusal:
        await session_at(url.format(**places))
    assert cause in refusal.value.message
    assert "\n" not in refusal.value.message
    assert "hunter2" not in refusal.value.message


def test_hosts_may_be_sockets_or_ipv6_and_a_user_may_hold_an_at_sign():
    def place(url):
        arguments = parse_postgres_url(url).arguments
        return arguments["host"], arguments["port"]

    assert place("postgresql://%2Frun%2Fpostgresql/gin") == (["/run/postgresql"], None)
    assert place("postgresql://[::1]:6432,db/gin") == (["::1", "db"], [6432, 5432])
    assert place("postgresql://db:6432/gin?user=gin@db") == (["db"], [6432])
    assert place("postgresql://db:6432/gin@home") == (["db"], [6432])
    assert place("postgresql://gin:12/3@db/gin") == (["db"], None)
    assert place("postgresql://") == (None, None)


async def test_a_home_folder_that_cannot_be_read_is_passed_over(places, monkeypatch, tmp_path):
    # The tests may run as root, whom no permission stops.
    stat = os.stat

    def hidden(path, **options):
        if str(path).startswith(f"{tmp_path}/"):
            raise PermissionError(13, "Permission denied")
        return stat(path, **options)

    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setattr(os, "stat", hidden)
    assert (await session_at(places["url"]))[0]


async def test_a_service_is_read_from_its_file(places, monkeypatch, tmp_path):
    file = tmp_path / "services"
    file.write_text(
        f"[gin]\nhost=localhost\nport={places['port']}\nuser=knockwood\npassword=ab%cd\n"
        "dbname=postgres\napplication_name=from the file\n"
    )
    monkeypatch.setenv("PGSERVICEFILE", str(file))
    assert await session_at("postgresql://?service=gin&sslmode=disable") == (False, "from the file")
    file.write_text("hunter2")
    with pytest.raises(KnockwoodError, match=r"service needs \S+, which is malformed\.$"):
        parse_postgres_url("postgresql://?service=gin")
