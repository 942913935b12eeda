"""The system calls that Python's standard library lacks. Their numbers are the same on x86-64 and Arm."""

import ctypes
import os
import struct

NEW_MOUNTS, NEW_HOST_NAME, NEW_IPC = 0x20000, 0x4000000, 0x8000000
NEW_USERS, NEW_PIDS, NEW_NETWORK = 0x10000000, 0x20000000, 0x40000000

OPEN_TREE, MOVE_MOUNT, MOUNT_SETATTR = 428, 429, 442
AT_FDCWD, AT_EMPTY_PATH, AT_RECURSIVE = -100, 0x1000, 0x8000
OPEN_TREE_CLONE, MOVE_MOUNT_F_EMPTY_PATH, MOUNT_ATTR_IDMAP = 1, 4, 0x100000
MS_NODEV, MS_REC, MS_PRIVATE, MNT_DETACH = 4, 0x4000, 0x40000, 2
PR_SET_DUMPABLE = 4

libc = ctypes.CDLL(None, use_errno=True)


def call(purpose, function, *arguments):
    typed = [ctypes.c_long(each) if isinstance(each, int) else each for each in arguments]
    result = function(*[os.fsencode(each) if isinstance(each, str) else each for each in typed])
    if result < 0:
        number = ctypes.get_errno()
        raise OSError(number, f"the launcher could not {purpose} ({os.strerror(number)})")
    return result


def unshare(flags):
    call("create a namespace", libc.unshare, flags)


def join(namespace):
    call("join a namespace", libc.setns, namespace, 0)
    os.close(namespace)


def mount(kind, target, options=""):
    call(f"mount {kind} on {target}", libc.mount, kind, target, kind, MS_NODEV, options)


def make_mounts_private():
    call("make its mounts private", libc.mount, None, "/", None, MS_REC | MS_PRIVATE, None)


def clone_mount(path):
    """A detached copy of the mounts at and below a path, as a file descriptor."""
    flags = OPEN_TREE_CLONE | AT_RECURSIVE | os.O_CLOEXEC
    return call(f"copy the mount at {path}", libc.syscall, OPEN_TREE, AT_FDCWD, path, flags)


def map_owners(detached, users):
    """Makes a detached mount show each file as belonging to the same id within the user namespace."""
    attributes = struct.pack("4Q", MOUNT_ATTR_IDMAP, 0, 0, users)
    call(
        "make an id-mapped mount", libc.syscall, MOUNT_SETATTR, detached, "", AT_EMPTY_PATH, attributes, len(attributes)
    )


def attach(detached, target):
    call(f"mount {target}", libc.syscall, MOVE_MOUNT, detached, "", AT_FDCWD, target, MOVE_MOUNT_F_EMPTY_PATH)
    os.close(detached)


def replace_root(folder):
    """Makes a mounted folder the root, and drops every mount that is not below it."""
    os.chdir(folder)
    call("change the root", libc.pivot_root, ".", ".")
    call("drop the old root", libc.umount2, ".", MNT_DETACH)
    os.chdir("/")


def access_files_as(uid):
    """With any id but 0, the process also loses the capabilities that override a file's permissions."""
    libc.setfsgid(uid)
    libc.setfsuid(uid)
    if (libc.setfsgid(-1), libc.setfsuid(-1)) != (uid, uid):
        raise OSError(0, "the launcher could not change its user for file access")


def allow_joining():
    """A process that has changed its user hides its namespaces, even from that user."""
    call("share its namespaces", libc.prctl, PR_SET_DUMPABLE, 1, 0, 0, 0)
