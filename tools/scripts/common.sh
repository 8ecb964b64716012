# shellcheck shell=bash disable=SC2034
# What tools/dev and its scripts share.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc 2>/dev/null || getconf _NPROCESSORS_ONLN)}

say() { printf 'tools/dev: %s\n' "$*" >&2; }

fail() {
  say "$@"
  exit 1
}
