"""The sandbox's own Docker daemon. It starts when a step first connects to its socket."""

import os
import select
import socket
import threading

import kernel

SOCKET = "/run/docker.sock"
# The daemon takes over the listening socket as it would from systemd.
START = "LISTEN_PID=$$ LISTEN_FDS=1 exec dockerd --host fd:// 3<&0 </dev/null >/run/docker.log 2>&1"


def listen():
    # A daemon would take the files of one that was killed for a sign that it still runs.
    kernel.mount("tmpfs", "/run", "mode=755")
    listener = socket.socket(socket.AF_UNIX)
    listener.bind(SOCKET)
    listener.listen()
    os.chmod(SOCKET, 0o666)
    return listener


def start_on_demand(listener, env):
    def start():
        select.select([listener], [], [])
        as_input = (os.POSIX_SPAWN_DUP2, listener.fileno(), 0)
        # With this copy closed, a daemon that fails leaves clients an error and not a hang.
        with listener:
            os.posix_spawn("/bin/sh", ["sh", "-c", START], env, file_actions=[as_input], setsid=True)

    threading.Thread(target=start, daemon=True).start()
