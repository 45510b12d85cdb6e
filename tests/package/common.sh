# shellcheck shell=bash
# What the checks of the packages share. Each works in $SCRATCH, which goes when the check ends.
set -euo pipefail

ROOT=$(readlink -f "$(dirname "${BASH_SOURCE[0]}")/../..")
# shellcheck source=.ci/dependencies.sh
source "$ROOT/.ci/dependencies.sh"

# Large downloads are kept between runs. Delete this folder to fetch them anew.
CACHE=${XDG_CACHE_HOME:-$HOME/.cache}/vectogram-tests
mkdir -p "$CACHE"
SCRATCH=$(mktemp -d "$CACHE/scratch.XXXXXX")
trap 'rm -rf "$SCRATCH" 2>/dev/null || as_root rm -rf "$SCRATCH"' EXIT
cd "$SCRATCH"

# cached NAME FUNCTION: has the function make the folder $CACHE/NAME, unless an earlier run did.
cached() {
  [[ -e $CACHE/$1.done ]] && return
  rm -rf "${CACHE:?}/$1" 2>/dev/null || as_root rm -rf "${CACHE:?}/$1"
  "$2" "$CACHE/$1" >&2
  touch "$CACHE/$1.done"
}

bootstrap_debian() {
  # shellcheck source=/dev/null
  as_root debootstrap --variant=minbase "$(source /etc/os-release && echo "$VERSION_CODENAME")" "$1"
}

# make_debian FOLDER: a minimal copy of this system's release of Debian.
make_debian() {
  cached debian bootstrap_debian
  as_root cp -a "$CACHE/debian" "$1"
}

# install_into FOLDER PACKAGE...
install_into() {
  local apt=(chroot "$1" env DEBIAN_FRONTEND=noninteractive LC_ALL=C.UTF-8 apt-get -q)
  as_root cp -L /etc/hosts /etc/resolv.conf "$1/etc"
  as_root "${apt[@]}" update
  as_root "${apt[@]}" install -y --no-install-recommends "${@:2}"
  as_root "${apt[@]}" clean
}

# try_program COMMAND...: uses an installed program as a newcomer would, in an empty folder.
try_program() {
  mkdir "$SCRATCH/work"
  cd "$SCRATCH/work"
  VG_TEST_SCREEN=1280x900 "$ROOT/tests/window/session" "$ROOT/tests/package/try-program" "$@"
}
