"""An ntfy server on loopback, for live games under `build.py --serve` and in the tests."""

import http.client
import os
import shutil
import socket
import subprocess
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from tempfile import TemporaryDirectory

from checkers_core.cli.serve import LOOPBACK
from tools.build import ROOT, BuildError

CONDA_FOLDER = ROOT / ".cache" / "ntfy"
"""Where `.ci/run` installs it."""
DEFAULT_PORT = 8033
_SECONDS_TO_START = 30


def program() -> str | None:
    return shutil.which("ntfy") or shutil.which("ntfy", path=CONDA_FOLDER / "bin")


def free_port(wanted: int = 0) -> int:
    """Give that port, or any other if it is taken."""
    try:
        probe = socket.create_server((LOOPBACK, wanted))
    except OSError:
        probe = socket.create_server((LOOPBACK, 0))
    with probe:
        return int(probe.getsockname()[1])


def address(port: int) -> str:
    return f"http://{LOOPBACK}:{port}"


@contextmanager
def running(port: int, *options: str) -> Iterator[str]:
    """Run a relay that holds nothing yet, and give its address."""
    if not (ntfy := program()):
        raise BuildError(f"ntfy is not installed. Run: micromamba create -p {CONDA_FOLDER} -c conda-forge ntfy")
    # Neither this machine's settings for ntfy nor its defaults may open a port on any other address.
    command = [ntfy, "serve", "--config", os.devnull, "--listen-http", f"{LOOPBACK}:{port}", *options]
    environment = {name: value for name, value in os.environ.items() if not name.startswith("NTFY_")}
    # Its default cache, in memory, answers 500 to a request that meets another, and ignores the batch options.
    command += ["--cache-file", "cache.db", "--cache-startup-queries", "pragma synchronous = off"]
    with (
        TemporaryDirectory() as folder,
        subprocess.Popen(
            command, cwd=folder, env=environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
        ) as server,
    ):
        try:
            deadline = time.monotonic() + _SECONDS_TO_START
            while not _answers(port):
                if server.poll() is not None or time.monotonic() > deadline:
                    raise BuildError(f"{ntfy} did not start a server. Some of its builds are only a client.")
                time.sleep(0.02)
            yield address(port)
        finally:
            server.kill()


class Relay:
    """One that can go away, and come back empty on the same port."""

    def __init__(self, *options: str) -> None:
        # Below the ports that the system hands out, one of which could be taken while the relay is down.
        self._port = free_port(20_000 + os.getpid() % 10_000)
        self._options, self._running = options, ExitStack()
        self.url = address(self._port)

    def start(self, *options: str) -> None:
        self.stop()
        self._running.enter_context(running(self._port, *self._options, *options))

    def stop(self) -> None:
        self._running.close()


def _answers(port: int) -> bool:
    connection = http.client.HTTPConnection(LOOPBACK, port, timeout=1)
    try:
        connection.request("GET", "/v1/health")
        return connection.getresponse().status == http.client.OK
    except OSError:
        return False
    finally:
        connection.close()
