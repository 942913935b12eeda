# shellcheck shell=sh
# Installs the probes by a second route, for steps that set PYTHONPATH or NODE_OPTIONS themselves, or clear them.
# Usage: install.sh FOLDER LANGUAGE... It changes only this replay's copy of the files.
here=$(dirname "$0")
folder=$1
shift
rm -rf "$folder"
mkdir -p "$folder/bin"

for_node() {
  node=$(command -v node) || return 0
  # shellcheck disable=SC2016 # The generated script expands these variables.
  printf '#!/bin/sh\nREFAIL_PROBE="%s" NODE_OPTIONS="$NODE_OPTIONS --require=%s" exec "%s" "$@"\n' \
    "$folder" "$here/node/probe.cjs" "$node" >"$folder/bin/node"
  chmod +x "$folder/bin/node"
}

for_python() {
  for python in python python3 /usr/bin/python3 .venv/bin/python venv/bin/python; do
    "$python" -c '
import os, site, sys, sysconfig
folder = site.getusersitepackages() if site.ENABLE_USER_SITE else sysconfig.get_path("purelib")
os.makedirs(folder, exist_ok=True)
with open(os.path.join(folder, "refail.pth"), "w") as file:
    file.write("%s\nimport os; os.environ[\"REFAIL_PROBE\"] = %r; import refail_probe\n" % tuple(sys.argv[1:]))
' "$here/python" "$folder" 2>/dev/null
  done
}

for language; do
  if [ "$language" = node ]; then for_node; else for_python; fi
done
