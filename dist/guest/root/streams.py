"""The standard streams that the engine gave the launcher."""

import os
import stat


def give_to(uid, gid):
    """Programs open /dev/stdout anew, which only its owner may.

    Only pipes and terminals are the container's own. A stream that nobody attached is the machine's /dev/null, which
    must neither change owner nor enter the sandbox.
    """
    for stream in range(3):
        if stat.S_ISFIFO(os.fstat(stream).st_mode) or os.isatty(stream):
            os.fchown(stream, uid, gid)
        else:
            with open(os.devnull, "r+b", buffering=0) as own:
                os.dup2(own.fileno(), stream)
