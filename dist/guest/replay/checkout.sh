# shellcheck shell=sh
# Checks out a commit as actions/checkout would, but from a local bare repository instead of GitHub.
# Usage: checkout.sh FOLDER, with these variables:
#   SOURCE        the bare repository
#   URL           the URL to set for `origin`
#   SHA, REF      the commit, and the full ref that it stands for, if any
#   DEPTH, TAGS, CLEAN, SPARSE, CONE   the action's inputs
#   SUPERPROJECT  for a submodule, the work tree that holds it
#   MOVE_FROM     the commit that is checked out already, if only the files that differ are to be written
#   ORIGIN_HEAD   the default branch, if later fetches from `origin` are to be served from SOURCE
#   PULL_REFS     the pull request's refs for those fetches, as lines of a SHA and a name
# Exits with 90, leaving the folder empty, when there is no git.
set -eu

empty_folder() { find . -mindepth 1 -maxdepth 1 -exec rm -rf {} +; }

mkdir -p "$1"
cd "$1"
if ! command -v git >/dev/null; then
  empty_folder
  exit 90
fi

overwrite=--force
if [ -n "$MOVE_FROM" ]; then
  # What the steps have done stays, and git refuses the move where that is in the way. Their hooks must not run.
  git() { command git -c core.hooksPath=/dev/null "$@"; }
  overwrite=--no-overwrite-ignore
  if [ "$(git rev-parse HEAD)" != "$MOVE_FROM" ]; then
    echo 'A step has checked out another commit.'
    exit 1
  fi
elif [ -d .git ] && [ "$(git config --local remote.origin.url)" = "$URL" ]; then
  if [ "$CLEAN" = true ]; then git clean -ffdxq; fi
  git checkout --quiet --force --detach
else
  empty_folder
  format=
  if [ ${#SHA} = 64 ]; then format=--object-format=sha256; fi
  git init --quiet $format 2>/dev/null
  git remote add origin "$URL"
  # Snapshots and watch-reads.mjs change a file's inode and ctime, which git must not take for an edit.
  printf '[gc]\n\tauto = 0\n[core]\n\tcheckStat = minimal\n\ttrustctime = false\n' >>.git/config
fi

if [ -n "$ORIGIN_HEAD" ]; then
  git config remote.origin.vcs refail
  git config refail.url "$URL"
  git config refail.mirror "$SOURCE"
  git config refail.head "$ORIGIN_HEAD"
  git config refail.pullRefs "$PULL_REFS"
fi

case $REF in
  refs/heads/*) target=refs/remotes/origin/${REF#refs/heads/} ;;
  refs/pull/*) target=refs/remotes/${REF#refs/} ;;
  refs/tags/*) target=$REF ;;
  *) target= ;;
esac

set -- "$SHA"
if [ "$DEPTH" = 0 ]; then
  set -- "$@" '+refs/heads/*:refs/remotes/origin/*'
  if [ -f .git/shallow ]; then set -- --unshallow "$@"; fi
else
  set -- "--depth=$DEPTH" "$@"
fi
if [ "$DEPTH" = 0 ] || [ "$TAGS" = true ]; then set -- "$@" '+refs/tags/*:refs/tags/*'; fi

# The source repository has a different owner, and some versions of git allow that only in a global configuration file.
settings=$(mktemp -d)
trap 'rm -rf "$settings"' EXIT
printf '[safe]\ndirectory = *\n[uploadpack]\nallowAnySHA1InWant = true\n' >"$settings/.gitconfig"
# MOVE_FROM may be an earlier working tree, which SOURCE lacks. upload-pack would then send every file, so it may read
# this checkout's objects too. A deeper checkout needs no such help: it has that commit's parent, which SOURCE knows.
if [ -n "$MOVE_FROM" ] && [ "$DEPTH" = 1 ]; then
  OWN_OBJECTS=$(git rev-parse --absolute-git-dir)/objects
  export OWN_OBJECTS
  # shellcheck disable=SC2016
  set -- '--upload-pack=GIT_ALTERNATE_OBJECT_DIRECTORIES=$OWN_OBJECTS git upload-pack' "$@"
fi
HOME=$settings GIT_CONFIG_GLOBAL=$settings/.gitconfig \
  git fetch --quiet --no-tags --no-recurse-submodules --update-shallow "file://$SOURCE" "$@"

# A branch may have moved since the run, so it is reset. A fetched tag that is still correct keeps its annotation.
if [ -n "$target" ] && [ "$(git rev-parse --quiet --verify "$target^{commit}")" != "$SHA" ]; then
  git update-ref "$target" "$SHA"
fi

if [ -n "$SPARSE" ] && [ -z "$MOVE_FROM" ]; then
  if [ "$CONE" = true ]; then git sparse-checkout init --cone; else git config core.sparseCheckout true; fi
  printf '%s\n' "$SPARSE" | git sparse-checkout set --stdin
fi

export GIT_LFS_SKIP_SMUDGE=1
case $REF in
  refs/heads/*) git checkout --quiet "$overwrite" -B "${REF#refs/heads/}" "$target" ;;
  *) git checkout --quiet "$overwrite" --detach "${target:-$SHA}" ;;
esac

if [ -n "$SUPERPROJECT" ]; then
  git -C "$SUPERPROJECT" submodule --quiet init -- "$PWD"
  git -C "$SUPERPROJECT" submodule --quiet absorbgitdirs -- "$PWD"
fi
