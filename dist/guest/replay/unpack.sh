# shellcheck shell=sh
# Usage: unpack.sh ARCHIVE FOLDER
set -e
mkdir -p "$2"
tar -xf "$1" -C "$2"
