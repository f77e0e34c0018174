# Fails on an #include that points back up the layers of docs/architecture.md, on an operating
# system header outside a platform, and on I/O in a layer that must be pure.

BEGIN {
    may["include"] = ""
    may["core"] = "core"
    may["draw"] = "core draw"
    may["audio"] = "core audio"
    may["net"] = "core net"
    may["host"] = "core draw audio net host"
    may["dev"] = "core draw audio net host dev"
    may["platform"] = "core draw audio net host dev platform"
    may["tools"] = "core draw audio net host"
    may["games"] = may["examples"] = may["bench"] = ""
    # A game's own benchmark times single ticks and frames, so it drives the host's parts itself.
    may["game_bench"] = may["platform"]
    # A game's server is a program of its own, with its own libraries.
    may["game_server"] = "core net host"
    standard = "^(float|inttypes|limits|math|stdarg|stdbool|stddef|stdint|stdio|stdlib|string|time|xxhash)\\.h$"
}

function complain(message) {
    printf "%s:%d: %s\n", FILENAME, FNR, message
    failed = 1
}

FNR == 1 {
    split(FILENAME, part, "/")
    layer = part[1] == "src" ? part[2] : part[1]
    layer = layer == "bench" && part[3] != "" ? "game_bench" : layer
    layer = layer == "games" && part[3] == "server" ? "game_server" : layer
    pure = layer ~ /^(include|core|draw|audio|net)$/
}

!(layer in may) { next }

/^#include "(core|draw|audio|net|host|dev|platform)\// {
    split($2, path, "[\"/]")
    if (index(" " may[layer] " ", " " path[2] " ") == 0) {
        complain(layer " may not use " path[2])
    }
}

/^#include "\.\./ { complain("name the header from its include folder, with no ../") }

/^#include <reprise\/detail\// && layer ~ /^(games|examples|bench)$/ {
    complain("reprise/detail/ is not public")
}

/^#include </ && !/<reprise\// && (pure || layer ~ /^(host|dev|games|examples)$/) {
    header = substr($2, 2, length($2) - 2)
    if (header !~ standard) {
        complain(header " belongs in src/platform/")
    }
}

pure && /(^|[^a-z_])(f?printf|f?puts|fopen|fread|fwrite|getenv|time|clock)\(/ {
    complain(layer " does no I/O")
}

END { exit failed }
