#!/bin/sh
# Checks for or installs the packages of packages.txt.
# usage: packages.sh check|install GROUP...
set -eu

present() {
    case $2 in
    pc:*) pkg-config --exists "${2#pc:}" ;;
    cmd:*) command -v "${2#cmd:}" ;;
    h:*) echo "#include <${2#h:}>" | cc -E - ;;
    # A package with no probe is not needed to compile, so only an installation looks for it.
    *) [ "$action" = check ] || dpkg-query -W -f '${Status}' "$1" | grep 'ok installed' ;;
    esac >/dev/null 2>&1
}

action=$1
shift
groups=" $* "
missing=$(while read -r group package probe; do
    case $groups in *" $group "*) present "$package" "$probe" || echo "$package" ;; esac
done <"$(dirname "$0")/packages.txt" | sort -u | xargs)

[ -n "$missing" ] || exit 0
if [ "$action" = check ]; then
    echo "Missing packages: $missing" >&2
    echo "On Debian or Ubuntu, put 'deps' before your make target to install them: make deps all, make deps test." >&2
    exit 1
fi

as_root='env'
[ "$(id -u)" -eq 0 ] || as_root=sudo
$as_root apt-get update
# shellcheck disable=SC2086
$as_root DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends $missing
