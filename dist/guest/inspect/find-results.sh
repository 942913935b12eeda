# shellcheck shell=sh
# Lists the JUnit XML files that were written after MARKER. Usage: find-results.sh MARKER FOLDER...
marker=$1
shift
find -H "$@" \( -name node_modules -o -name .git \) -prune -o \
  -type f -name '*.xml' -newer "$marker" -exec grep -l '<testcase' {} + 2>/dev/null | sort -u
