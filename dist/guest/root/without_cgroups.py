"""Removes from a container's runtime configuration what only the machine's root could do."""

import json
import sys

with open(sys.argv[1]) as file:
    config = json.load(file)

for key in "cgroupsPath", "resources":
    config["linux"].pop(key, None)
config["process"].pop("oomScoreAdj", None)
# A privileged container asks for these to be writable.
for mount in config["mounts"]:
    if mount.get("type") in ("sysfs", "cgroup"):
        mount["options"] = [*(option for option in mount["options"] if option != "rw"), "ro"]

with open(sys.argv[1], "w") as file:
    json.dump(config, file)
