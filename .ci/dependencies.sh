# shellcheck shell=bash
# The Debian packages that each job needs, and the function that installs them.

# shellcheck disable=SC2034 # The scripts that source this file use the lists.
{
  BUILD_PACKAGES=(gcc libc6-dev meson pkg-config libgtk-4-dev libxml2-dev gettext librsvg2-common)
  LINT_PACKAGES=(clang-format clang-tidy shellcheck flake8 mypy)
  TEST_PACKAGES=(xvfb xauth xdotool xclip dbus at-spi2-core python3-pyatspi imagemagick librsvg2-bin
    poppler-utils locales fonts-dejavu-core libglib2.0-bin appstream desktop-file-utils
    shared-mime-info groff-base openbox x11-utils)
  DEB_PACKAGES=(dpkg-dev)
  FULL_PACKAGES=(git xz-utils texlive-latex-base texlive-latex-recommended texlive-pictures
    texlive-lang-{cyrillic,czechslovak,european,french,german,greek,spanish} cm-super-minimal lmodern
    weston debootstrap flatpak flatpak-builder bubblewrap ostree elfutils)
}

as_root() {
  if ((EUID == 0)); then
    "$@"
  elif command -v sudo >/dev/null; then
    sudo "$@"
  else
    echo "There is no sudo here. As root, run: $*" >&2
    return 1
  fi
}

# Where there is no apt, nothing can be installed, so name what is needed and let the job try.
name_packages() {
  if command -v meson >/dev/null && pkg-config --exists 'gtk4 >= 4.8' libxml-2.0 2>/dev/null; then
    (($# == ${#BUILD_PACKAGES[@]})) || echo "This job needs what Debian calls: $*" >&2
    return
  fi
  echo "Install your system's counterparts of these Debian packages, then try again:" >&2
  echo "  $*" >&2
  return 1
}

# need PACKAGE...: installs those that are missing.
need() {
  if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    name_packages "$@"
    return
  fi
  local installed package missing=()
  installed=$'\n'$(dpkg-query -W -f '${db:Status-Status} ${Package}\n' "$@" 2>/dev/null || true)$'\n'
  for package; do
    [[ $installed == *$'\n'"installed $package"$'\n'* ]] || missing+=("$package")
  done
  ((${#missing[@]})) || return 0

  echo "Installing ${missing[*]}" >&2
  local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -q -o DPkg::Lock::Timeout=600)
  # A source that cannot be reached need not be one that these packages come from.
  as_root "${apt[@]}" update >&2 </dev/null || true
  as_root "${apt[@]}" install -y --no-install-recommends "${missing[@]}" >&2 </dev/null
}
