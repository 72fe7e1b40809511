# shellcheck shell=bash
# The set-up that ./run, ./run-tests and .ci/run share. Source it with `root` set to the checkout.
: "${root:?}"

# install_packages basic|checks: installs whatever packages.txt lists and the system lacks.
install_packages() {
    local last='/^\[checks\]/Q' package missing=() admin=()
    [[ $1 == checks ]] && last='/^\[checks\]/d'
    if ! command -v dpkg-query >/dev/null; then
        echo "This is not Debian, so nothing is installed. packages.txt lists what Kiln needs." >&2
        return
    fi
    while read -r package; do
        [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
    done < <(sed -e "$last" -e '/^#/d' -e '/^$/d' "$root/packages.txt")
    ((${#missing[@]})) || return 0

    echo "Installing ${missing[*]}" >&2
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "There is no sudo. As root, run: apt-get install ${missing[*]}" >&2
            return 1
        fi
        admin=(sudo)
    fi
    "${admin[@]}" apt-get update -qq >&2
    "${admin[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# build TARGET...: standard output stays clean for what the programs print. In CI, warnings are errors.
build() {
    if [[ ! -f $root/build/build.ninja || -n ${CI:-} ]]; then
        cmake -S "$root" -B "$root/build" -G Ninja --log-level=WARNING ${CI:+-DKILN_WERROR=ON} >&2
    fi
    cmake --build "$root/build" --parallel "$(nproc)" --target "$@" | sed -u '/^ninja: no work to do\.$/d; /Re-checking globbed/d' >&2
}
