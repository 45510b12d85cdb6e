# shellcheck shell=bash
# The build folders of ./run. Needs ROOT, the top of the checkout.

BUILDS=$ROOT/.build

# configure NAME OPTION...: sets up the folder $BUILDS/NAME, unless it already has these options.
configure() {
  local folder=$BUILDS/$1 log
  shift
  local stamp="$ROOT $*"
  [[ -f $folder/build.ninja && $(cat "$folder/stamp" 2>/dev/null) == "$stamp" ]] && return
  rm -rf "$folder"
  if ! log=$(meson setup "$folder" "$ROOT" "$@" 2>&1); then
    echo "$log" >&2
    return 1
  fi
  echo "$stamp" >"$folder/stamp"
}

# compile NAME [TARGET...]: builds there, and is silent if there is nothing to do or to say.
compile() {
  local folder=$BUILDS/$1 log
  shift
  if [[ -t 2 && $(ninja -C "$folder" -n "$@") != *'no work to do'* ]]; then
    ninja -C "$folder" "$@" >&2
  elif ! log=$(ninja -C "$folder" "$@" 2>&1); then
    grep -v '^\[[0-9]*/[0-9]*\] ' <<<"$log" >&2
    return 1
  fi
}
