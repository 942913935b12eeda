# shellcheck shell=sh
# Records what a command changes in the work tree, excluding the changes of the job's earlier steps.
# Usage, in the checkout: changes.sh mark FOLDER, and later changes.sh diff FOLDER, which writes FOLDER/changes.patch.
set -eu

state=$2
export GIT_INDEX_FILE="$state/index"

# This script uses its own index, so it does not matter what the command stages or commits.
tree() {
  git -c core.excludesFile="$state/caches" add --all
  git write-tree
}

if [ "$1" = mark ]; then
  printf '%s\n' node_modules/ .venv/ __pycache__/ '.*_cache/' .eslintcache .coverage >"$state/caches"
  git read-tree HEAD
  tree >"$state/tree"
else
  git -c core.quotePath=false diff-tree --patch --no-renames "$(cat "$state/tree")" "$(tree)" >"$state/changes.patch"
fi
