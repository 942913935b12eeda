# shellcheck shell=sh
# Lists the versions of a tool that the tool cache holds in full.
# Usage: cached-versions.sh TOOL_FOLDER ARCHITECTURE
for marker in "$1"/*/"$2.complete"; do
  folder=${marker%/*}
  if [ -f "$marker" ]; then echo "${folder##*/}"; fi
done
