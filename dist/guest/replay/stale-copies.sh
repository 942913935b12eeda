# shellcheck shell=sh
# Prints the SHA of each untracked file that is a copy of what a changed file held before a move.
# Usage: stale-copies.sh FOLDER OLD_COMMIT PATTERN..., where the patterns match the changed files' names.
set -eu

cd "$1"
old=$(git diff-tree -r --diff-filter=M "$2" HEAD | cut -d ' ' -f 3)
shift 2
git ls-files --others --exclude=node_modules -- "$@" | git hash-object --no-filters --stdin-paths |
  while read -r sha; do
    case $old in *"$sha"*) echo "$sha" ;; esac
  done
