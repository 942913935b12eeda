#!/bin/sh
# Without allow-root, this is the only program that runs as root. The host has checked its arguments, and it sees nothing
# that a step can write.
set -eu

refreshed=/var/lib/apt/refail-refreshed
if [ ! -e $refreshed ]; then
  # If the proxy refuses one source, packages from the other sources must still install.
  apt-get -qq update && touch $refreshed
fi
exec apt-get -qq -o APT::Cmd::Pattern-Only=true -o Dpkg::Use-Pty=0 -o Dpkg::Options::=--force-confold \
  -o Dpkg::Options::=--force-unsafe-io -o APT::Keep-Downloaded-Packages=false install "$@" </dev/null
