"""A throw-away PostgreSQL cluster. If PostgreSQL is missing the tests fail, and never skip."""

import os
import shutil
import socket
import subprocess
import tempfile
from contextlib import ExitStack, contextmanager
from pathlib import Path

from tests.support.migrated import migrate_once

# Migrations leave no rows but their own number. Foreign keys and triggers are off meanwhile.
_WIPE = """DO $$ DECLARE found text; BEGIN
    PERFORM pg_terminate_backend(pid) FROM pg_stat_activity
        WHERE datname = current_database() AND backend_xid IS NOT NULL;
    SET LOCAL session_replication_role = replica;
    FOR found IN SELECT oid::regclass FROM pg_class
        WHERE relnamespace = 'public'::regnamespace AND relkind = 'r'
        AND relname <> 'alembic_version' AND pg_relation_size(oid) > 0
    LOOP EXECUTE 'DELETE FROM ' || found; END LOOP;
    PERFORM setval(seqrelid, 1, false) FROM pg_sequence;
END $$"""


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
        self._has_site = False
        self._pooled_site = None
        self._poolers = ExitStack()
        self._programs = find_programs()
        assert self._programs, "PostgreSQL is not installed. ./check installs it."
        # PostgreSQL refuses to run as root.
        self._user = "nobody" if os.geteuid() == 0 else None
        self._folder = self._new_folder()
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
        self._poolers.close()
        self.stop("immediate")
        shutil.rmtree(self._folder)

    def empty_database(self):
        """Its URL. Emptying one database is far quicker than making one for each test."""
        self._execute("DROP SCHEMA public CASCADE; CREATE SCHEMA public", self._url("postgres"))
        return self._url("postgres")

    def migrated_database(self, pooled=False):
        """The URL of a migrated database with no rows. Wiping it is far quicker than a copy.

        A site opens over a dozen connections, whose starts cost more than most tests do. If
        `pooled`, PgBouncer keeps PostgreSQL's processes from one test to the next.
        """
        if not self._has_site:
            self._execute("CREATE DATABASE site", self._url("postgres"))
            migrate_once(self._url("site"), self._folder)
            self._has_site = True
        if pooled and not self._pooled_site:
            self._pooled_site = self._poolers.enter_context(self.pooler("session", "site"))
        url = self._pooled_site if pooled else self._url("site")
        self._execute(_WIPE, url)
        return url

    @contextmanager
    def pooler(self, mode, database="postgres"):
        """The URL of a PgBouncer in front of the cluster, on a socket in a folder of its own."""
        program = find_pooler()
        assert program, "PgBouncer is not installed. ./check installs it."
        folder = self._new_folder(self._folder)
        (folder / "users").write_text('"knockwood" ""')
        (folder / "pooler.ini").write_text(
            f"[databases]\n{database} = host=127.0.0.1 port={self._port}\n[pgbouncer]\n"
            f"unix_socket_dir = {folder}\nauth_type = trust\nauth_file = users\n"
            f"pool_mode = {mode}\ndefault_pool_size = 60\n"
        )
        options = {"cwd": folder, "user": self._user, "stderr": subprocess.PIPE, "text": True}
        with subprocess.Popen([program, "pooler.ini"], **options) as process:
            try:
                assert any("process up" in line for line in process.stderr)
                # Otherwise its log would fill the pipe, and stop it.
                process.stderr.close()
                yield f"postgresql://knockwood@/{database}?host={folder}&port=6432"
            finally:
                process.kill()

    def _new_folder(self, parent=None):
        folder = Path(tempfile.mkdtemp(prefix="" if parent else "knockwood-postgres-", dir=parent))
        if self._user:
            shutil.chown(folder, self._user)
        return folder

    def _url(self, database):
        return f"postgresql://knockwood@127.0.0.1:{self._port}/{database}"

    def _execute(self, statement, url):
        # To change user, Python must fork, which is slow in a process as large as this one.
        self._run("psql", "-X", f"--command={statement}", url, as_owner=False)

    def _run(self, program, *arguments, as_owner=True):
        done = subprocess.run(
            [self._programs / program, *arguments],
            cwd=self._folder,
            user=self._user if as_owner else None,
            env={**os.environ, "LC_ALL": "C"},
            capture_output=True,
            text=True,
        )
        assert done.returncode == 0, f"{program} failed: {done.stdout}{done.stderr}"
