#!/usr/bin/env bash
# Tries the last commit as a new user would, on Debian 12 roots that hold only git and make. Needs root.
# usage: check-fresh.sh [install] [deb] [test]
# The mirror, the proxies and npm's registry are the host's. The base root, the downloads and each stage's log
# stay in $FRESH_DIR.
set -euo pipefail

checkout=$(cd "$(dirname "$0")/.." && pwd)
suite=${FRESH_SUITE:-bookworm}
folder=${FRESH_DIR:-/tmp/pulltally-fresh}/$suite

die() {
    echo "check-fresh: $*" >&2
    exit 1
}

# Every mount is made in a namespace that ends with its command, so none is left when a root is deleted.
isolated() {
    unshare --mount --propagation private --pid --fork --kill-child "$@"
}

remove() {
    rm -rf --one-file-system "$@"
}

find_mirror() {
    # shellcheck disable=SC2016
    apt-get indextargets --no-release-info --format '$(RELEASE) $(REPO_URI)' |
        awk -v suite="$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)" '$1 == suite && !seen++ { print $2 }'
}

make_base() {
    local mirror=${FRESH_MIRROR:-$(find_mirror)} draft=$folder/base.part

    [ -n "$mirror" ] || die "apt knows no Debian mirror. Set FRESH_MIRROR"
    remove "$draft"
    isolated debootstrap --variant=minbase --include=git,make --cache-dir="$folder/apt" "$suite" "$draft" "$mirror"
    apt-config dump Acquire::http Acquire::https Acquire::Check-Valid-Until Acquire::Check-Date \
        >"$draft/etc/apt/apt.conf.d/90host"
    echo force-unsafe-io >"$draft/etc/dpkg/dpkg.cfg.d/scratch"
    echo '127.0.0.1 localhost' >"$draft/etc/hosts"
    chroot "$draft" useradd --create-home newcomer
    mv "$draft" "$folder/base"
}

# Makes $root a clean root. What came from the host is in its /host.
new_root() {
    remove "$root"
    cp -a "$folder/base" "$root"
    cp -L /etc/resolv.conf "$root/etc/resolv.conf"
    mkdir -p "$root/host" "$root/root/.npm"
    cp "$checkout/samples/widgets.jsonl" "$root/host/"
    if command -v npm >/dev/null; then
        echo "registry=$(npm config get registry)" >"$root/root/.npmrc"
        if [ -f "$(npm config get cafile)" ]; then
            cp -L "$(npm config get cafile)" "$root/host/npm-ca.pem"
            echo cafile=/host/npm-ca.pem >>"$root/root/.npmrc"
        fi
    fi
}

# Runs a shell command in $root.
inside() {
    local proxies

    echo "+ $1"
    mapfile -t proxies < <(env | grep -iE '^(https?|no)_proxy=')
    # shellcheck disable=SC2016
    isolated --mount-proc="$root/proc" sh -ec '
        mount --rbind /dev "$1/dev"
        mount --bind "$2/apt" "$1/var/cache/apt/archives"
        mount --bind "$2/npm" "$1/root/.npm"
        root=$1
        shift 2
        exec chroot "$root" "$@"' - "$root" "$folder" \
        env -i "${proxies[@]}" HOME=/root PATH=/usr/local/bin:/usr/sbin:/usr/bin MAKEFLAGS="-j$(nproc)" sh -ec "$1"
}

make_in_fresh_clone() {
    new_root
    git clone --quiet --bare --no-local "$checkout" "$root/host/pulltally.git"
    inside "git clone file:///host/pulltally.git /root/pulltally; cd /root/pulltally; make $*"
}

try_as_newcomer() {
    inside 'su - newcomer -c "mkdir empty && cd empty && pulltally import /host/widgets.jsonl --offline &&
        pulltally report acme/widgets --offline && pulltally report acme/widgets --offline -o deck.pptx &&
        pulltally site acme/widgets --offline -o site/ && test -s deck.pptx && test -s site/index.html"'
    pdffonts "$root"/home/newcomer/empty/*.pdf | tee "$folder/fonts.txt"
    awk 'NR > 2 { fonts++; others += $1 !~ /Inter/ || $(NF - 4) != "yes" } END { exit !fonts || others }' \
        "$folder/fonts.txt" || die "the report is not set in the bundled font alone"
}

stage_install() {
    make_in_fresh_clone deps demo
    inside 'cd /root/pulltally; test -s build/demo.pdf; make install; cd; rm -r pulltally /host/pulltally.git'
    try_as_newcomer
}

stage_deb() {
    make_in_fresh_clone deps deb
    cp "$root"/root/pulltally/build/pulltally_*.deb "$folder/pulltally.deb"
    new_root
    mv "$folder/pulltally.deb" "$root/host/"
    inside 'apt-get update; DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends /host/pulltally.deb'
    try_as_newcomer
}

stage_test() {
    make_in_fresh_clone deps test
}

[ "$(id -u)" -eq 0 ] || die "making roots needs root. Use sudo"
[ $# -gt 0 ] || set -- install deb test
for stage; do
    declare -F "stage_$stage" >/dev/null || die "there is no stage '$stage'. Choose from install, deb and test"
done
(umask 077 && mkdir -p "$folder")
[[ -O $folder && -O $folder/.. ]] || die "$folder is another user's. Set FRESH_DIR"
mkdir -p "$folder/apt/partial" "$folder/npm"
exec 9>"$folder/lock"
flock --nonblock 9 || die "another check is using $folder. Wait for it, or set FRESH_DIR"

[ -d "$folder/base" ] || make_base
root=$folder/root
failures=0
for stage; do
    SECONDS=0
    # As a condition, the stage would not stop at its first failure.
    "stage_$stage" >"$folder/$stage.log" 2>&1 &
    if wait $!; then
        echo "passed: $stage, in $SECONDS s"
    else
        tail -n 30 "$folder/$stage.log"
        echo "FAILED: $stage. See $folder/$stage.log"
        failures=$((failures + 1))
    fi
    remove "$root"
done
[ $failures -eq 0 ]
