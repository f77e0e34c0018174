#!/usr/bin/env bash
# Runs a command in a network namespace of its own, which has only loopback.
set -euo pipefail

[[ $(id -u) == 0 ]] && flags=--net || flags='--net --map-root-user'
# shellcheck disable=SC2086,SC2016
PATH=$PATH:/usr/sbin:/sbin exec unshare $flags sh -c 'ip link set lo up && exec "$@"' - "$@"
