#!/bin/sh
# Prints the path of a program that Debian lacks: the one on the PATH, else conda-forge's, installed in build/tools.
# For a library, name the program that runs it, which then always comes from conda-forge.
# usage: tool.sh NAME [PROGRAM]
set -eu

[ $# -eq 1 ] && command -v "$1" && exit
prefix=$(cd "$(dirname "$0")/.." && pwd)/build/tools/$1
program=$prefix/bin/${2:-$1}
if [ ! -x "$program" ]; then
    if ! command -v micromamba >/dev/null; then
        echo "$1 is missing. Put it or micromamba on the PATH." >&2
        exit 1
    fi
    micromamba create --yes --quiet --prefix "$prefix" --override-channels -c conda-forge "$1" >&2
fi
echo "$program"
