"""A real PostgreSQL to throw away, on loopback.

Use `with running_postgres() as server`, or import the `postgres` fixture. Then `server.new_database()`
gives the URL of an empty database, and `with server.pooler() as pooler` puts a real PgBouncer before it.
"""

import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import NamedTuple

import pytest

USER, PASSWORD = "hotels", "s3cret-of-the-tests"
PATIENCE_SECONDS = 60
SETTINGS = {"listen_addresses": "127.0.0.1", "unix_socket_directories": "", "fsync": "off"}
POOLER_SETTINGS = {
    "listen_addr": "127.0.0.1",
    "unix_socket_dir": "",
    "auth_type": "scram-sha-256",
    "auth_file": "users",
    "pool_mode": "transaction",
    # A client then meets another of the server's connections as often as it can.
    "server_round_robin": 1,
    "client_tls_sslmode": "allow",
}
SELF_SIGNED = (
    "req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:prime256v1"
    " -subj /CN=pooler -addext subjectAltName=IP:127.0.0.1"
)


class Pooler(NamedTuple):
    server: "Server"
    port: int
    # It is made out to 127.0.0.1, and signed by itself.
    certificate: Path

    def new_database(self):
        return self.server.new_database().replace(f":{self.server.port}/", f":{self.port}/")


class Server:
    def __init__(self, programs, folder):
        self._programs, self._folder = programs, folder
        self._process = None
        self._numbers = count(1)
        self._as_owner = {"cwd": folder, "env": {"LC_ALL": "C", "PGPASSWORD": PASSWORD}}
        (folder / "password").write_text(PASSWORD)
        if os.geteuid() == 0:
            # PostgreSQL refuses to run as root.
            import pwd

            nobody = pwd.getpwnam("nobody")
            for path in (folder, folder / "password"):
                os.chown(path, nobody.pw_uid, nobody.pw_gid)
            self._as_owner |= {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}
        self._run("initdb", "-D", "data", "-U", USER, "-E", "UTF8", "-A", "md5", "--pwfile=password", "-N")
        self.port = _free_port()

    def new_database(self):
        name = f"hotels_{next(self._numbers)}"
        self._run("createdb", *self._address, name)
        return f"postgresql://{USER}:{PASSWORD}@127.0.0.1:{self.port}/{name}"

    def start(self):
        log = self._folder / "log"
        options = [f"--{name}={value}" for name, value in (SETTINGS | {"port": self.port}).items()]
        with log.open("ab") as output:
            self._process = subprocess.Popen(
                [self._programs / "postgres", "-D", "data", *options],
                stdout=output,
                stderr=output,
                **self._as_owner,
            )
        self._wait_for(self._process, self.port, log)

    @contextmanager
    def pooler(self, **settings):
        program = shutil.which("pgbouncer") or shutil.which("pgbouncer", path="/usr/sbin")
        if not program:
            _do_without("PgBouncer")
        port = _free_port()
        certificate, key, log, file = (self._folder / f"{port}.{end}" for end in ("crt", "key", "log", "ini"))
        subprocess.run(
            [shutil.which("openssl"), *SELF_SIGNED.split(), "-out", certificate, "-keyout", key],
            check=True,
            capture_output=True,
            **self._as_owner,
        )
        (self._folder / "users").write_text(f'"{USER}" "{PASSWORD}"\n')
        own = {"listen_port": port, "client_tls_cert_file": certificate, "client_tls_key_file": key}
        lines = ["[databases]", f"* = host=127.0.0.1 port={self.port}", "[pgbouncer]"]
        lines += [f"{name} = {value}" for name, value in (POOLER_SETTINGS | own | settings).items()]
        file.write_text("\n".join(lines) + "\n")
        with log.open("ab") as output:
            process = subprocess.Popen([program, file], stdout=output, stderr=output, **self._as_owner)
        try:
            self._wait_for(process, port, log)
            yield Pooler(self, port, certificate)
        finally:
            process.kill()
            process.wait()

    def stop(self, crash=False):
        """A crash says no goodbye and writes no checkpoint, so the next start recovers from the log."""
        if process := self._process:
            self._process = None
            process.send_signal(signal.SIGQUIT if crash else signal.SIGINT)
            process.wait(PATIENCE_SECONDS)

    def restart(self, crash=False):
        """This blocks: from a coroutine, call it through `asyncio.to_thread`."""
        self.stop(crash)
        self.start()

    @property
    def _address(self):
        return "-h", "127.0.0.1", "-p", str(self.port), "-U", USER

    def _wait_for(self, process, port, log):
        give_up = time.monotonic() + PATIENCE_SECONDS
        address = "-h", "127.0.0.1", "-p", str(port), "-U", USER
        while self._run("pg_isready", *address, "-d", "postgres", check=False).returncode:
            assert process.poll() is None, log.read_text()
            assert time.monotonic() < give_up, log.read_text()
            time.sleep(0.02)

    def _run(self, program, *arguments, check=True):
        command = [self._programs / program, *arguments]
        done = subprocess.run(command, capture_output=True, text=True, **self._as_owner)
        assert not (check and done.returncode), done.stderr
        return done


def _programs():
    """Debian keeps the server's programs off the PATH."""
    debians = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), key=lambda path: float(path.parts[-3]))
    if initdb := (debians[-1] if debians else shutil.which("initdb")):
        return Path(initdb).resolve().parent
    return _do_without("PostgreSQL")


def _do_without(program):
    if os.environ.get("CI"):
        pytest.fail(f"CI must install {program}")
    pytest.skip(f"{program} is not installed")


def _free_port():
    with socket.create_server(("127.0.0.1", 0)) as free:
        return free.getsockname()[1]


@contextmanager
def running_postgres():
    programs = _programs()
    # Not pytest's folder, which only its owner may enter.
    with tempfile.TemporaryDirectory(prefix="hotels-postgres-") as folder:
        server = Server(programs, Path(folder))
        try:
            server.start()
            yield server
        finally:
            server.stop(crash=True)


@pytest.fixture(scope="session")
def postgres():
    with running_postgres() as server:
        yield server
