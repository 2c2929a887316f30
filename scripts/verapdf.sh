#!/bin/sh
# Checks reports against PDF/UA-1 and PDF/A-3b with veraPDF: the sample's and, with ../shared, Bitcoin's.
# usage: verapdf.sh PULLTALLY FOLDER
# It uses $VERAPDF, else what tool.sh finds.
set -eu

program=$1
folder=$2
reports=$folder/reports
rm -rf "$reports"
mkdir -p "$reports"

verapdf=${VERAPDF:-$(scripts/tool.sh verapdf)}
# conda-forge's build brings its own Java.
PATH=$(dirname "$verapdf"):$PATH
# The runs are too short for Java's optimizing compiler to pay.
export JAVA_OPTS="-XX:TieredStopAtLevel=1 -XX:+UseSerialGC ${JAVA_OPTS:-}"

run() {
    "$program" "$@" --offline --quiet --db "$reports/store.db"
}

run import samples/widgets.jsonl
run report acme/widgets --config samples/pulltally.ini -o "$reports/sample.pdf"
run report acme/widgets --config samples/pulltally.ini --quarter last --paper letter -o "$reports/sample-quarter.pdf"
run report acme/widgets --config samples/pulltally.ini --quarter last --slides -o "$reports/sample-slides.pdf"
run report acme/widgets --commentary tests/fuzz/seeds/commentary/everything.md -o "$reports/commentary.pdf"
data=../shared/data
if [ -e $data/bitcoin.backup.tar.zst ]; then
    run import $data/bitcoin.backup.tar.zst $data/bitcoin.history.jsonl.zst --repo bitcoin/bitcoin
    run report bitcoin/bitcoin --release v25.0 -o "$reports/bitcoin-v25.0.pdf"
    run report bitcoin/bitcoin --release v24.0.1 -o "$reports/bitcoin-v24.0.1.pdf"
fi
rm -f "$reports"/store.db*

for standard in ua1 3b; do
    "$verapdf" --flavour $standard --format text --verbose "$reports"/*.pdf
done
