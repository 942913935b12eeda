"""What the launcher does once it is only the sandbox's root: it starts a program, and waits for it."""

import os
import signal
import socket
import sys
import warnings  # noqa: F401 (execvpe imports it, by which time the root may be an image without Python)

import docker_daemon
import kernel
import layers
import streams

INIT_PID_FILE = f"{layers.STAGE}/init.pid"
NEW_PROC = f"{layers.STAGE}/proc"
GUEST = "/refail/guest"


def run_pod(program, name):
    for commands in "network/interface.ip", "root/network.ip":
        if os.spawnv(os.P_WAIT, program["ip"], ["ip", "-batch", f"{GUEST}/{commands}"]) != 0:
            raise OSError(0, "the launcher could not set up the network")
    with open("/proc/sys/net/ipv4/ip_unprivileged_port_start", "w") as file:
        file.write("0")
    return wait_for(spawn(program, name))


def run_container(program, name):
    # This process keeps the launcher's mounts. The engine starts `enter` in them with full privileges, so they must
    # never become the steps' own.
    kernel.unshare(kernel.NEW_PIDS)
    pid = os.fork()
    if pid != 0:
        with open(INIT_PID_FILE, "w") as file:
            file.write(str(pid))
        return wait_for(pid)

    kernel.unshare(kernel.NEW_MOUNTS | kernel.NEW_IPC | kernel.NEW_HOST_NAME)
    socket.sethostname(program["hostName"])
    assemble_root(program["layerTargets"], program["sharedPaths"])
    kernel.allow_joining()
    listener = docker_daemon.listen() if "daemonEnv" in program else None
    main = spawn(program, name)
    if listener:
        docker_daemon.start_on_demand(listener, program["daemonEnv"])
    return wait_for(main)


def enter_container(program, name):
    with open(INIT_PID_FILE) as file:
        pid = int(file.read())
    for namespace in [os.open(f"/proc/{pid}/ns/{kind}", os.O_RDONLY) for kind in ("pid", "ipc", "uts", "mnt")]:
        kernel.join(namespace)
    return wait_for(spawn(program, name))


def assemble_root(layer_targets, shared_paths):
    """The first layer is the root. The others are mounted after the change, so that no link can lead out of it."""
    kernel.make_mounts_private()
    os.mkdir(NEW_PROC)
    kernel.mount("proc", NEW_PROC)
    sources = [(layers.staged(index), target) for index, target in enumerate(layer_targets)]
    sources += [(NEW_PROC, "/proc"), *[(path, path) for path in ("/sys", "/dev", *shared_paths)]]
    (root, _, _), *others = [(kernel.clone_mount(path), os.path.isdir(path), target) for path, target in sources]
    kernel.attach(root, layers.staged(0))
    kernel.replace_root(layers.staged(0))
    for detached, is_folder, target in others:
        os.makedirs(target if is_folder else os.path.dirname(target), exist_ok=True)
        if not os.path.exists(target):
            open(target, "x").close()
        kernel.attach(detached, os.path.realpath(target))


def spawn(program, name):
    pid = os.fork()
    if pid != 0:
        return pid
    argv = program["commands"][name]
    try:
        for number in signal.SIGINT, signal.SIGPIPE, signal.SIGXFSZ:
            signal.signal(number, signal.SIG_DFL)
        streams.give_to(program["uid"], program["gid"])
        become(program["uid"], program["gid"])
        os.chdir(program["cwd"])
        os.execvpe(argv[0], argv, program["env"])
    except OSError as error:
        print(f"{argv[0]} could not be started: {error}", file=sys.stderr, flush=True)
    os._exit(127)


def become(uid, gid):
    os.setgroups([])
    os.setresgid(gid, gid, gid)
    os.setresuid(uid, uid, uid)


def wait_for(pid):
    """Gives the exit code as a shell would. As the first process of a namespace, it also reaps orphans meanwhile."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    while True:
        ended, status = os.wait()
        if ended == pid:
            return 128 + os.WTERMSIG(status) if os.WIFSIGNALED(status) else os.WEXITSTATUS(status)
