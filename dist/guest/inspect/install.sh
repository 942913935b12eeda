# shellcheck shell=sh
# Installs the probe by a second route, for steps that set PYTHONPATH or NODE_OPTIONS themselves.
# Usage: install.sh python|node FOLDER. It changes only this replay's copy of the files.
here=$(dirname "$0")
mkdir -p "$2/bin"

if [ "$1" = node ]; then
  node=$(command -v node) || exit 0
  # shellcheck disable=SC2016 # The generated script expands these variables.
  printf '#!/bin/sh\nNODE_OPTIONS="$NODE_OPTIONS --require=%s" exec "%s" "$@"\n' "$here/node/probe.cjs" "$node" >"$2/bin/node"
  chmod +x "$2/bin/node"
  exit
fi

for python in python python3 /usr/bin/python3 .venv/bin/python venv/bin/python; do
  "$python" -c '
import os, site, sys, sysconfig
folder = site.getusersitepackages() if site.ENABLE_USER_SITE else sysconfig.get_path("purelib")
os.makedirs(folder, exist_ok=True)
with open(os.path.join(folder, "refail.pth"), "w") as file:
    file.write(sys.argv[1] + "\nimport refail_probe\n")
' "$here/python" 2>/dev/null
done
