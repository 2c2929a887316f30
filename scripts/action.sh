#!/usr/bin/env bash
# The steps of action.yml. The inputs come in the environment, as INPUT_NAME.
# usage: action.sh plan|install|report|attach
set -euo pipefail

sources=$(cd "$(dirname "$0")/.." && pwd)
folder=$RUNNER_TEMP/pulltally
prefix=$folder/program
program=$prefix/bin/pulltally
# GitHub drops a longer summary.
most_summary_bytes=$((1024 * 1024))

annotate() {
    local text=${2//%/%25}

    echo "::$1::${text//[$'\r\n']/ }"
}

die() {
    annotate error "$1"
    exit 1
}

set_output() {
    printf '%s=%s\n' "$1" "$2" >>"$GITHUB_OUTPUT"
}

is_on() {
    local variable=INPUT_${1^^} value

    variable=${variable//-/_}
    value=${!variable//[[:space:]]/}
    case ${value,,} in
    true) return 0 ;;
    false) return 1 ;;
    *) die "The input '$1' is '$value'. Give true or false" ;;
    esac
}

digest() {
    sha256sum | cut -c1-16
}

read_repos() {
    read -r -a repos <<<"${INPUT_REPOS//[,$'\r\n']/ }"
}

# Adds the words of the text $2, from the input $1, to the array `flags`. xargs knows quotes and expands nothing.
add_flags() {
    xargs --no-run-if-empty printf '%s\0' <<<"${2//$'\r'/}" >"$folder/words" 2>/dev/null ||
        die "The input '$1' has an unmatched quote. Close it"
    mapfile -d '' -O "${#flags[@]}" flags <"$folder/words"
}

step_plan() {
    local repos store

    command -v apt-get >/dev/null || die "This action needs an Ubuntu or Debian runner. Use runs-on: ubuntu-24.04"
    # A wrong value fails now, not after the build.
    is_on attach || true
    is_on summary || true
    read_repos
    store=$(digest <<<"${repos[*]}")
    if is_on cache-store; then
        set_output cache-store true
    fi
    set_output prefix "$prefix"
    set_output program-key "pulltally-program-$(uname -m)-$(
        cd "$sources"
        find /etc/os-release Makefile fonts include reports scripts src -xtype f -print0 | LC_ALL=C sort -z |
            xargs -0 sha256sum | digest
    )"
    set_output store "$folder/store-$store.db"
    # A cache is never replaced, so each run saves its own and restores the newest.
    set_output store-key-prefix "pulltally-store-$store-"
    set_output store-key "pulltally-store-$store-$GITHUB_RUN_ID-$(date +%s%N)"
}

program_starts() {
    "$program" --version --offline 2>/dev/null
}

# A cached program may lack its libraries on a new runner.
step_install() {
    program_starts || {
        make --silent -C "$sources" deps
        program_starts || make --silent -C "$sources" -j"$(nproc)" install PREFIX="$prefix" DESTDIR= WERROR=
    }
    echo "$prefix/bin" >>"$GITHUB_PATH"
}

write_summary() {
    if [ "$(wc -c <"$1")" -le $most_summary_bytes ]; then
        cat "$1"
    else
        echo "The report is too long for a job summary. See the PDF."
    fi >>"$GITHUB_STEP_SUMMARY"
}

step_report() {
    local repos flags=() name stem pause status=0

    read_repos
    mkdir -p "$folder/reports"
    add_flags scope "$INPUT_SCOPE"
    [ ${#flags[@]} -gt 0 ] || flags=(${INPUT_RELEASE:+"--release=$INPUT_RELEASE"})
    add_flags args "$INPUT_ARGS"
    name=${INPUT_NAME:-${GITHUB_REPOSITORY#*/}-${INPUT_RELEASE:+$INPUT_RELEASE-}report}
    stem=$folder/reports/${name//[^[:alnum:]._+-]/-}

    # What people wrote in pull requests must not be taken for workflow commands.
    pause=$(head -c 32 /dev/urandom | digest)
    echo "::stop-commands::$pause"
    "$program" report --db "$STORE_PATH" --api-url "$INPUT_API_URL" --no-images \
        -o "$stem.pdf" -o "$stem.json" -o "$stem.md" "${repos[@]/#/--repo=}" "${flags[@]}" 2>&1 || status=$?
    echo "::$pause::"
    [ $status -eq 0 ] || die "pulltally made no report. The lines above say why"

    set_output pdf "$stem.pdf"
    set_output json "$stem.json"
    set_output markdown "$stem.md"
    if is_on summary; then
        write_summary "$stem.md"
    fi
}

step_attach() {
    local reply

    if [ -z "$INPUT_RELEASE" ] || ! is_on attach; then
        return
    fi
    if reply=$(gh release upload --clobber --repo "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY" -- "$INPUT_RELEASE" "$PDF" 2>&1); then
        echo "Attached ${PDF##*/}"
    elif [[ $reply == *"release not found"* ]]; then
        annotate warning "$INPUT_RELEASE has no release to attach the PDF to. Create it in an earlier step, or run on 'release: published'"
    else
        die "Cannot attach the PDF: $reply. The job needs gh and 'permissions: contents: write', or else set attach: false"
    fi
}

"step_$1"
