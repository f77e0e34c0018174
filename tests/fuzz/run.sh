#!/usr/bin/env bash
# Runs fuzz targets one after another, and fails if any finds a fault. Each keeps what it has learnt
# in BUILD_FOLDER/corpus/.
#
#   tests/fuzz/run.sh BUILD_FOLDER SECONDS [TARGET...]     (default: all)
set -euo pipefail

targets=$(dirname "$0")/targets
build=$1
seconds=$2
shift 2

if [[ ! $seconds =~ ^[1-9][0-9]*$ ]]; then
    echo "fuzz: FUZZ_SECONDS is '$seconds'; give a whole number above 0" >&2
    exit 2
fi
names=("$@")
(($#)) || mapfile -t names < <(basename -s .c "$targets"/*.c)

# The sanitizer holds on to freed memory, which would otherwise fill most of the cap.
export ASAN_OPTIONS=quarantine_size_mb=32 UBSAN_OPTIONS=print_stacktrace=1
failed=0
for name in "${names[@]}"; do
    if [[ ! -e $targets/$name.c ]]; then
        echo "fuzz: there is no target named '$name'; they are the files in $targets" >&2
        exit 2
    fi
    corpus=$build/corpus/$name
    log=$build/$name.log
    mkdir -p "$corpus" "$build/findings"
    if REPRISE_FUZZ_CORPUS=$corpus "$build/bin/fuzz_$name" "$corpus" -max_total_time="$seconds" \
        -max_len=20000 -timeout=20 -rss_limit_mb=512 -malloc_limit_mb=32 -entropic_scale_per_exec_time=1 \
        -artifact_prefix="$build/findings/$name-" >"$log" 2>&1; then
        echo "fuzz: $name: $(tail -n 1 "$log")"
    else
        grep -v '^#[0-9]' "$log" | tail -n 60 >&2
        echo "fuzz: $name failed; see it again with $build/bin/fuzz_$name $build/findings/$name-*" >&2
        failed=1
    fi
done
exit $failed
