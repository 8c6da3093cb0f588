# shellcheck shell=bash
# Shared by ./run, ./run-tests and the other scripts. Everything here talks on standard error.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
cores=$(getconf _NPROCESSORS_ONLN)

run_packages=(g++ cmake ninja-build libcli11-dev libfmt-dev nlohmann-json3-dev libyaml-cpp-dev zlib1g-dev libzstd-dev
  libuchardet-dev libarchive-dev nettle-dev ccache)
# shellcheck disable=SC2034  # for the scripts that source this one
test_packages=(libgtest-dev libgmock-dev python3 time zstd parallel pgn-extract strace rsync zsh fish)
# shellcheck disable=SC2034  # likewise: what the presets sanitize and threads need
sanitizer_packages=(clang-19 libclang-rt-19-dev mold libbenchmark-dev libgtest-dev libgmock-dev python3
  python3-dev pybind11-dev)
python_packages=(python3-dev python3-venv python3-setuptools python3-wheel python3-pybind11)
venv=$root/build/venv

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

step() { printf '\n== %s (at %d s)\n' "$1" "$SECONDS" >&2; }

# Starts a command as a job, which ends with all its children when the script does.
in_background() {
  set -m # gives it a process group
  "$@" </dev/null &
  set +m
  trap end_jobs EXIT
}

end_jobs() {
  local job
  for job in $(jobs -pr); do kill -- "-$job" 2>/dev/null || true; done
}

# The files of the checkout that exist and are not ignored, one a line.
project_files() {
  local file
  git ls-files --cached --others --exclude-standard | while IFS= read -r file; do
    [[ ! -f $file ]] || echo "$file"
  done
}

# Usage: on_matching PATTERN COMMAND... Runs it on the lines of input that match, if any do.
on_matching() {
  local line matching=()
  while IFS= read -r line; do
    [[ ! $line =~ $1 ]] || matching+=("$line")
  done
  ((!${#matching[@]})) || "${@:2}" "${matching[@]}"
}

# The compiler that CI uses is known to give no warning, so with it every script can build with
# -Werror and share the objects. Another compiler's new warning must not stop a user's build.
is_ci_compiler() {
  [[ -z ${CXX:-}${CXXFLAGS:-} && $(c++ -dumpmachine 2>&1) == x86_64-linux-gnu &&
    $(c++ -dumpfullversion) == 12.2.* ]]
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
  if [[ ! -f build/build.ninja ]]; then
    if is_ci_compiler; then set -- -DMANSUBA_WERROR=ON "$@"; fi
    quietly cmake --preset release "$@"
  elif (($#)); then
    quietly cmake --preset release "$@"
  fi
  [[ -x build/bin/mansuba ]] || echo "Building Mansuba; this takes a minute or two the first time." >&2
  quietly cmake --build build --target "$target" --parallel "$cores"
)

# Debian's Python sees Debian's packages, so that the build needs no index.
system_python() { if [[ -x /usr/bin/python3 ]]; then /usr/bin/python3 "$@"; else python3 "$@"; fi; }

# Puts the package and the command into $venv, unless they are there as they now stand.
install_python_package() (
  install_packages "${python_packages[@]}"
  cd "$root" && mkdir -p build || exit 2
  if command -v flock >/dev/null; then
    exec 8>build/.python-lock
    flock 8
  fi
  [[ -x $venv/bin/pip ]] || quietly system_python -m venv --system-site-packages "$venv"
  local options=()
  grep -qsx "Python3_EXECUTABLE:.*=$venv/bin/python" build/CMakeCache.txt ||
    options=(-DMANSUBA_PYTHON=ON "-DPython3_EXECUTABLE=$venv/bin/python")
  build_release programs "${options[@]}" || exit 2
  build_release mansuba_python || exit 2
  local inputs=(build/apps/python/_core.so build/bin/mansuba python/mansuba pyproject.toml setup.py)
  if [[ ! -f $venv/installed || -n $(find "${inputs[@]}" -newer "$venv/installed") ]]; then
    quietly "$venv/bin/python" -m pip install --no-index --no-build-isolation --force-reinstall .
    touch "$venv/installed"
  fi
)

# Debian lacks ruff and python-chess. They come from conda-forge where micromamba is at hand, and
# otherwise by pip.
install_python_tools() {
  tools=$root/build/tools
  [[ ! -x $tools/bin/ruff || ! -d $tools/site/chess ]] || return 0
  rm -rf "$tools"
  if command -v micromamba >/dev/null; then
    quietly micromamba create --yes --prefix "$tools" --channel conda-forge ruff chess python=3.11
    mkdir "$tools/site"
    cp -r "$tools/lib/python3.11/site-packages/chess" "$tools/site"
  else
    install_packages python3-pip
    quietly system_python -m pip install --target "$tools/site" ruff chess
    ln -s site/bin "$tools/bin"
  fi
}

install_packages "${run_packages[@]}"
