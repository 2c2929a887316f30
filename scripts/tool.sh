#!/bin/sh
# Prints the path of a program that Debian lacks: the one on the PATH, else conda-forge's, installed in build/tools.
# usage: tool.sh NAME
set -eu

command -v "$1" && exit
prefix=$(cd "$(dirname "$0")/.." && pwd)/build/tools/$1
if [ ! -x "$prefix/bin/$1" ]; then
    if ! command -v micromamba >/dev/null; then
        echo "$1 is missing. Put it or micromamba on the PATH." >&2
        exit 1
    fi
    micromamba create --yes --quiet --prefix "$prefix" --override-channels -c conda-forge "$1" >&2
fi
echo "$prefix/bin/$1"
