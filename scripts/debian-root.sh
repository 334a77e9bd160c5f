# Sourced by the scripts that work in a Debian of their own. Both functions need root.

# Installs the smallest system of a Debian suite in a folder.
make_debian_root() {
    local suite=$1 system=$2 mirror
    need_packages debootstrap debian-archive-keyring
    apt-get update -qq
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
    debootstrap --variant=minbase --include=sudo "$suite" "$system" "$mirror" >/dev/null

    # The new system reaches the mirror as this one does.
    cp --remove-destination /etc/hosts /etc/resolv.conf "$system/etc"
    apt-config dump Acquire::http Acquire::Check-Date Acquire::Check-Valid-Until \
        >"$system/etc/apt/apt.conf.d/90host"
}

# Usage: in_debian_root SYSTEM USER SOURCE COMMAND…
# Runs COMMAND in /faro, which shows the folder SOURCE. The mounts end with the command.
in_debian_root() {
    mkdir -p "$1/faro"
    unshare --mount bash -ec '
        system=$1 user=$2 source=$3
        shift 3
        mount --bind "$system" "$system"
        mount --bind "$source" "$system/faro"
        mount --rbind /proc "$system/proc"
        mount --rbind /dev "$system/dev"
        home=$(chroot "$system" getent passwd "$user" | cut -d: -f6)
        chroot --userspec="$user" "$system" env -i -C /faro HOME="$home" LANG=C.UTF-8 \
            PATH=/usr/bin:/usr/sbin FARO_WERROR="${FARO_WERROR:-}" "$@"' - "$@"
}
