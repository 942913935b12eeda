# shellcheck shell=sh
# Makes the workspace, and prints what a replay must know of the system as name=value lines.
# Usage: probe.sh WORKSPACE
mkdir -p "$1" || exit

echo "bash=$(command -v bash)"
echo "env=$(env --ignore-signal=PIPE true 2>/dev/null && command -v env)"
echo "machine=$(uname -m)"
if [ -r /etc/os-release ]; then
  # shellcheck source=/dev/null
  . /etc/os-release
  echo "release=$PRETTY_NAME"
fi
