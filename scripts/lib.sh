# shellcheck shell=bash
# Shared by the scripts beside it.

say() { echo "$*" >&2; }

fail() {
  say "$*"
  exit 1
}

can_install_packages() { [[ $EUID == 0 ]] && command -v apt-get >/dev/null; }

install_packages() {
  can_install_packages || fail "Install these first (they are Debian's package names): $*"
  say "Installing with apt: $*"
  apt-get update -qq >&2
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}
