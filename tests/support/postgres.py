"""A throw-away PostgreSQL cluster. If PostgreSQL is missing the tests fail, and never skip."""

import os
import shutil
import socket
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

from tests.support.migrated import migrate_once


def find_programs():
    """The folder that holds `initdb`, or None."""
    if on_path := shutil.which("initdb"):
        return Path(on_path).resolve().parent
    patterns = "usr/lib/postgresql/*/bin", "usr/pgsql-*/bin", "opt/homebrew/opt/postgresql*/bin"
    found = [path for pattern in patterns for path in Path("/").glob(f"{pattern}/initdb")]
    return max(found).parent if found else None


def find_pooler():
    return shutil.which("pgbouncer") or shutil.which("pgbouncer", path="/usr/sbin")


def make_certificate(key, certificate):
    request = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -addext"
    files = "-keyout", key, "-out", certificate
    command = [*request.split(), "subjectAltName=DNS:localhost", *files]
    subprocess.run(command, check=True, capture_output=True)


class Cluster:
    def __init__(self, durable=False):
        self._durable = durable
        self._has_template = False
        self._programs = find_programs()
        assert self._programs, "PostgreSQL is not installed. ./check installs it."
        self._folder = Path(tempfile.mkdtemp(prefix="knockwood-postgres-"))
        # PostgreSQL refuses to run as root.
        self._user = "nobody" if os.geteuid() == 0 else None
        if self._user:
            shutil.chown(self._folder, self._user)
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self._port = probe.getsockname()[1]
        self._run("initdb", "-D", "data", "-U", "knockwood", "-A", "trust", "-E", "UTF8", "-N")

    def start(self):
        options = f"-p {self._port} -h 127.0.0.1 -k '' {'' if self._durable else '-F'}"
        self._run("pg_ctl", "start", "-D", "data", "-l", "log", "-w", "-o", options)

    def offer_tls(self):
        """Call before starting. Returns the certificate, which is for `localhost` only."""
        key, certificate = self._folder / "data/server.key", self._folder / "data/server.crt"
        make_certificate(key, certificate)
        if self._user:
            shutil.chown(key, self._user)
        with (self._folder / "data/postgresql.conf").open("a") as settings:
            settings.write("ssl = on\n")
        return certificate

    def stop(self, mode="fast"):
        self._run("pg_ctl", "stop", "-D", "data", "-m", mode, "-w")

    @property
    def pid(self):
        return int((self._folder / "data/postmaster.pid").read_text().split()[0])

    def remove(self):
        self.stop("immediate")
        shutil.rmtree(self._folder)

    def empty_database(self):
        """Its URL. Emptying one database is far quicker than making one for each test."""
        self._execute("DROP SCHEMA public CASCADE; CREATE SCHEMA public")
        return self._url("postgres")

    def migrated_database(self):
        """The URL of a new copy of a database that has been migrated and never used."""
        if not self._has_template:
            self._execute("CREATE DATABASE migrated")
            migrate_once(self._url("migrated"), self._folder)
            self._has_template = True
        self._execute(
            "DROP DATABASE IF EXISTS site (FORCE)", "CREATE DATABASE site TEMPLATE migrated"
        )
        return self._url("site")

    @contextmanager
    def pooler(self, mode):
        """The URL of a PgBouncer in front of the cluster, on a socket in its folder."""
        program = find_pooler()
        assert program, "PgBouncer is not installed. ./check installs it."
        (self._folder / "users").write_text('"knockwood" ""')
        (self._folder / "pooler.ini").write_text(
            f"[databases]\npostgres = host=127.0.0.1 port={self._port}\n[pgbouncer]\n"
            f"unix_socket_dir = {self._folder}\nauth_type = trust\nauth_file = users\n"
            f"pool_mode = {mode}\n"
        )
        options = {"cwd": self._folder, "user": self._user, "stderr": subprocess.PIPE, "text": True}
        with subprocess.Popen([program, "pooler.ini"], **options) as process:
            try:
                assert any("process up" in line for line in process.stderr)
                yield f"postgresql://knockwood@/postgres?host={self._folder}&port=6432"
            finally:
                process.terminate()

    def _url(self, database):
        return f"postgresql://knockwood@127.0.0.1:{self._port}/{database}"

    def _execute(self, *statements):
        flags = [f"--command={statement}" for statement in statements]
        self._run("psql", "-X", "--set=ON_ERROR_STOP=1", *flags, self._url("postgres"))

    def _run(self, program, *arguments):
        done = subprocess.run(
            [self._programs / program, *arguments],
            cwd=self._folder,
            user=self._user,
            env={**os.environ, "LC_ALL": "C"},
            capture_output=True,
            text=True,
        )
        assert done.returncode == 0, f"{program} failed: {done.stdout}{done.stderr}"
