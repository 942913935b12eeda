# shellcheck shell=sh
# Records what a command changes in the work tree. Files that the job's earlier steps made are left out.
# Usage, in the checkout: changes.sh mark-now|mark-commit FOLDER, and later changes.sh diff FOLDER, which writes
# FOLDER/changes.patch. After mark-commit, the patch also has what earlier steps did to the commit's own files.
set -eu

state=$2
mkdir -p "$state"
# This script uses its own index, so it does not matter what the command stages or commits.
export GIT_INDEX_FILE="$state/index"

without_caches() {
  git -c core.excludesFile="$state/caches" "$@"
}

if [ "$1" = diff ]; then
  without_caches add --all
  git -c core.quotePath=false diff-tree --patch --no-renames "$(cat "$state/tree")" "$(git write-tree)" >"$state/changes.patch"
  exit
fi

printf '%s\n' node_modules/ .venv/ __pycache__/ '.*_cache/' .eslintcache .coverage >"$state/caches"
git read-tree HEAD
if [ "$1" = mark-now ]; then
  without_caches add --all
else
  without_caches ls-files -z --others --exclude-standard | git update-index --add -z --stdin
fi
git write-tree >"$state/tree"
