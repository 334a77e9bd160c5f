# Sourced by the other scripts: what each kind of work needs, and how to get it.

build_packages=(g++ cmake ninja-build pkgconf qt6-base-dev qt6-svg-dev qt6-qpa-plugins qt6-wayland
    qt6-l10n-tools qt6-tools-dev qt6-translations-l10n libgmp-dev libgif-dev libcsv-dev libcups2-dev
    fonts-dejavu-core)
test_packages=(dbus-daemon librapidcheck-dev)
peer_packages=(libflint-dev libpari-dev)

# Installs those of the named Debian packages that are missing. Elsewhere, only names them.
need_packages() {
    if ! grep -qsE '^ID(_LIKE)?=.*debian' /etc/os-release; then
        echo "Faro needs this system's equivalents of these Debian packages: $*" >&2
        return
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f='${db:Status-Status}' "$package" 2>/dev/null) == installed ]] ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "Run this as root, then try again: apt-get install ${missing[*]}" >&2
            return 1
        fi
        as_root=(sudo)
    fi
    echo "Installing: ${missing[*]}" >&2
    "${as_root[@]}" apt-get update -qq >&2 </dev/null
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 </dev/null
}

root=$(realpath "$(dirname "${BASH_SOURCE[0]}")/..")

# Configures a preset with any further arguments. A folder that plain CMake made keeps its generator.
# FARO_WERROR=ON turns warnings into errors, whatever the folder was configured with before.
# FARO_UNITY=OFF compiles each file alone, which is several times slower but finds missing includes.
configure() {
    local preset=$1 generator=Ninja cache
    shift
    cache=$root/build$([[ $preset == release ]] || echo "-$preset")/CMakeCache.txt
    [[ -f $cache ]] && generator=$(sed -n 's/^CMAKE_GENERATOR:INTERNAL=//p' "$cache")
    [[ -z ${FARO_UNITY:-} ]] || set -- -DCMAKE_UNITY_BUILD="$FARO_UNITY" "$@"
    cmake -S "$root" --preset "$preset" -G "$generator" --log-level=WARNING \
        -DCMAKE_COMPILE_WARNING_AS_ERROR="${FARO_WERROR:-OFF}" "$@" >/dev/null
}

build_program() {
    if [[ ! -f $root/build/CMakeCache.txt ]]; then
        configure release -DFARO_TESTS=OFF
    elif [[ -n ${FARO_WERROR:-}${FARO_UNITY:-} ]]; then
        configure release
    fi
    cmake --build "$root/build" --parallel "$(nproc)" --target faro >&2 </dev/null
}
