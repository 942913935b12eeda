"""The only program of a root sandbox that has privileges on the machine.

Usage: launcher.py pod|start FOLDER, or launcher.py enter FOLDER PROGRAM. No step can reach FOLDER.
`program.json` there holds all that a workflow can influence, so it is read only after `give_up_privileges`.
"""

import fcntl
import json
import os
import sys

import init
import kernel
import layers
import streams

NS_GET_USERNS = 0xB701


def main(mode, folder, name="main"):
    with open(f"{folder}/launch.json") as file:
        launch = json.load(file)
    streams.give_to(launch["firstId"], launch["firstId"])
    with open(f"{folder}/program.json", "rb") as file:
        if mode == "pod":
            create_namespaces(launch["firstId"], launch["idCount"])
        else:
            join_users(launch, mounts_layers=mode == "start")
        give_up_privileges()
        program = json.load(file)
    return {"pod": init.run_pod, "start": init.run_container, "enter": init.enter_container}[mode](program, name)


def create_namespaces(first_id, id_count):
    """Moves into new user and network namespaces. Only a process that is still outside may say which ids they have."""
    pid = os.getpid()
    reader, writer = os.pipe()
    helper = os.fork()
    if helper == 0:
        os.close(writer)
        if os.read(reader, 1):
            for name in "uid_map", "gid_map":
                with open(f"/proc/{pid}/{name}", "w") as file:
                    file.write(f"0 {first_id} {id_count}")
        os._exit(0)
    kernel.unshare(kernel.NEW_USERS | kernel.NEW_NETWORK)
    os.write(writer, b"!")
    if init.wait_for(helper) != 0:
        raise OSError(0, "the launcher could not give ids to a user namespace")


def join_users(launch, mounts_layers):
    """Joins the user namespace that owns the pod's network."""
    with open("/proc/self/ns/net") as network:
        users = fcntl.ioctl(network, NS_GET_USERNS)
    if mounts_layers:
        layers.mount_all(launch, users)
    kernel.join(users)


def give_up_privileges():
    """Entering the user namespace took the machine's capabilities. This takes its user and groups too."""
    init.become(0, 0)


if __name__ == "__main__":
    try:
        sys.exit(main(*sys.argv[1:]))
    except OSError as error:
        sys.exit(f"{error.filename}: {error.strerror}" if error.filename else error.strerror)
