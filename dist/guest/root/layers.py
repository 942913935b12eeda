"""Mounts a container's layers at numbered folders. This is privileged, so it follows no path that a step can change."""

import os

import kernel

STAGE = "/stage"
EMPTY = f"{STAGE}/empty"


def staged(index):
    return f"{STAGE}/{index}"


def mount_all(launch, users):
    os.mkdir(EMPTY)
    for index, layer in enumerate(launch["layers"]):
        target = staged(index)
        os.mkdir(target)
        lowers = list(layer["snapshots"])
        if "base" in layer:
            base = id_mapped(layer["base"], f"{target}-mapped", users)
            reader = launch["firstId"] + launch["readerUid"]
            lowers.append(readable_by(reader, base, f"{target}-public") if layer["isMachine"] else base)
        upper, work = f"{layer['folder']}/upper", f"{layer['folder']}/work"
        if lowers:
            options = f"lowerdir={':'.join(lowers)},upperdir={upper},workdir={work},redirect_dir=on,index=on"
            kernel.mount("overlay", target, options)
        else:
            kernel.attach(kernel.clone_mount(upper), target)


def id_mapped(source, target, users):
    detached = kernel.clone_mount(source)
    kernel.map_owners(detached, users)
    os.mkdir(target)
    kernel.attach(detached, target)
    return target


def readable_by(uid, source, target):
    """A view of the machine's files in which even root can read only what `uid` can.

    Id-mapping would show the sandbox's root the files that are for the machine's root alone. But an overlay opens its
    lower files with the rights of whoever mounted it.
    """
    os.mkdir(target)
    kernel.access_files_as(uid)
    kernel.mount("overlay", target, f"lowerdir={source}:{EMPTY}")
    kernel.access_files_as(0)
    return target
