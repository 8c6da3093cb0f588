# shellcheck shell=bash
# Shared by ./run, ./run-tests and the other scripts. Everything here talks on standard error.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

run_packages=(g++ cmake ninja-build libcli11-dev libfmt-dev nlohmann-json3-dev libyaml-cpp-dev zlib1g-dev libzstd-dev
  libuchardet-dev libarchive-dev nettle-dev)
# shellcheck disable=SC2034  # for the scripts that source this one
test_packages=(libgtest-dev libgmock-dev python3 time zstd parallel pgn-extract
  strace rsync zsh fish texlive-games texlive-latex-base texlive-latex-recommended texlive-pstricks
  poppler-utils)

# Installs those of the named Debian packages that are missing. Elsewhere it can only name them.
install_packages() {
  if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    unchecked_packages+=("$@")
    return
  fi
  local installed package missing=() as_root=()
  installed=$(dpkg-query --show --showformat='${Package} ${db:Status-Status}\n' "$@" 2>/dev/null || true)
  for package in "$@"; do
    [[ $'\n'$installed$'\n' == *$'\n'"$package installed"$'\n'* ]] || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      echo "Please run as root: apt-get install ${missing[*]}" >&2
      exit 2
    fi
    as_root=(sudo)
  fi
  echo "Installing ${missing[*]}" >&2
  # A repository that is down need not be one that these packages come from.
  "${as_root[@]}" apt-get update -qq </dev/null >&2 || true
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" </dev/null >&2 || exit 2
}

# Runs a command and shows its output only if it fails.
quietly() {
  local output
  if ! output=$("$@" 2>&1 </dev/null); then
    echo "$output" >&2
    [[ -z ${unchecked_packages[*]:-} ]] ||
      echo "Install your system's versions of these Debian packages: ${unchecked_packages[*]}" >&2
    exit 2
  fi
}

# Usage: build_release TARGET [CMAKE_OPTION...]. Runs started at once take turns.
build_release() (
  local target=$1
  shift
  cd "$root" && mkdir -p build || exit 2
  if command -v flock >/dev/null; then
    exec 9>build/.lock
    flock 9
  fi
  if (($#)) || [[ ! -f build/build.ninja ]]; then quietly cmake --preset release "$@"; fi
  [[ -x build/bin/mansuba ]] || echo "Building Mansuba; this takes a minute or two the first time." >&2
  quietly cmake --build build --target "$target" --parallel "$(getconf _NPROCESSORS_ONLN)"
)

install_packages "${run_packages[@]}"
