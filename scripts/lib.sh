# shellcheck shell=bash
# Shared by the scripts beside it, and by .ci/run.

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
  # A machine that has just started often runs its own updates, which hold the lock.
  DEBIAN_FRONTEND=noninteractive apt-get -o DPkg::Lock::Timeout=300 install -y -qq --no-install-recommends "$@" >/dev/null
}

require_node() {
  node -e 'const [major, minor] = process.versions.node.split(".").map(Number); process.exit(major > 20 || (major === 20 && minor >= 19) ? 0 : 1)' 2>/dev/null ||
    fail 'Install Node.js 20.19 or later (https://nodejs.org/en/download).'
}

# Takes pairs of a command that must succeed and the package that makes it so.
require_packages() {
  local missing=()
  while (($#)); do
    eval "$1" >/dev/null 2>&1 || missing+=("$2")
    shift 2
  done
  ((${#missing[@]} == 0)) || install_packages "${missing[@]}"
}

install_node_modules() {
  [[ node_modules/.package-lock.json -nt package-lock.json ]] || npm ci --ignore-scripts --loglevel=error
}

# Takes a folder and the packages that it is to hold.
install_from_conda_forge() {
  local prefix=$1
  shift
  # The list is recorded after a successful install, so a prefix that is incomplete or has other packages is created anew.
  [[ -f $prefix/packages && $(<"$prefix/packages") == "$*" ]] && return
  micromamba create --yes --quiet --prefix "$prefix" --channel conda-forge "$@"
  echo "$*" >"$prefix/packages"
}
