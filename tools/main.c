/* The `reprise` command. */
#include "bake/bake.h"

#include <reprise/game.h>

#include <stdio.h>
#include <string.h>

static const char usage[] =
    "Usage: reprise COMMAND\n"
    "\n"
    "  bake ASSETS -o OUT [--depfile FILE]\n"
    "      Turn the folder ASSETS into OUT/assets.pack, and the headers that name what is in it.\n"
    "      --depfile lists what was read, for a build system.\n"
    "  --version\n"
    "  --help\n"
    "\n"
    "Exit codes: 0 success, 2 bad usage or a bad file.\n";

static bool bake(int count, char **arguments, RpError *error) {
    BakeOptions options = {0};
    for (int i = 0; i < count; i++) {
        const char **value = &options.assets;
        if (strcmp(arguments[i], "-o") == 0 || strcmp(arguments[i], "--depfile") == 0) {
            value = arguments[i++][1] == 'o' ? &options.out : &options.depfile;
        } else if (arguments[i][0] == '-' || options.assets) {
            return rp_fail(error, "bake does not take '%s'; see reprise --help", arguments[i]);
        }
        if (i == count || !arguments[i][0]) {
            return rp_fail(error, "a path is missing: reprise bake ASSETS -o OUT");
        }
        *value = arguments[i];
    }
    if (!options.assets || !options.out) {
        return rp_fail(error, "bake needs both folders: reprise bake ASSETS -o OUT");
    }
    return bake_folder(&options, error);
}

static bool run(int count, char **arguments, RpError *error) {
    for (int i = 1; i < count; i++) {
        if (strcmp(arguments[i], "--help") == 0 || strcmp(arguments[i], "-h") == 0) {
            return fputs(usage, stdout) >= 0;
        }
        if (strcmp(arguments[i], "--version") == 0) {
            return puts("reprise " RP_VERSION) >= 0;
        }
    }
    if (count < 2) {
        return rp_fail(error, "give a command\n\n%s", usage);
    }
    if (strcmp(arguments[1], "bake") == 0) {
        return bake(count - 2, arguments + 2, error);
    }
    RpNearest nearest = {.wanted = arguments[1]};
    rp_nearest_offer(&nearest, "bake");
    return rp_fail_unknown(error, "command", &nearest);
}

int main(int count, char **arguments) {
    RpError error = {"cannot write to standard output"};
    if (run(count, arguments, &error)) {
        return 0;
    }
    fprintf(stderr, "reprise: %s\n", error.text);
    return 2;
}
