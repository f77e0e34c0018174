/* The `reprise` command. */
#include "commands/commands.h"

#include <reprise/game.h>

#include <stdio.h>
#include <string.h>

static const struct {
    const char *name;
    bool (*run)(const Call *call, RpError *error);
    const char *synopsis;
    const char *summary;
} commands[] = {
    {"new", command_new, "DIR", "Make a small working game in a new folder."},
    {"run", command_run, "[DIR] [-- FLAGS]", "Build a game and run it, with those flags."},
    {"watch", command_watch, "[DIR] [-- FLAGS]",
     "The same, with the developer tools. Saving code or an asset changes the running game."},
    {"test", command_test, "[DIR]",
     "Check its dialog, play the replays and scripts in its tests/ folder, and sync-test it."},
    {"export", command_export, "[DIR] --web|--native -o OUT [--relay URL]",
     "Make the folder OUT and OUT.zip, ready for itch.io, with libraries and licence notices."},
    {"info", command_info, "FILE", "Say what is in a replay or a save."},
    {"diff", command_diff, "A B", "Say where two replays, or two saves, part; exit 1 if they do."},
    {"bake", command_bake, "ASSETS -o OUT [--depfile FILE] [--verbose]",
     "Turn the folder ASSETS into OUT/assets.pack, and the headers that name what is in it.\n"
     "      --depfile lists what was read, for a build system; --verbose names what is decoded."},
    {"unpack", command_unpack, "PACK -o DIR", "Write each sprite as NAME.png, NAME.1.png, ..."},
    {"text", command_text, "FONT SIZE TEXT [-o FILE.png]",
     "Print the width of TEXT at SIZE pixels per em, and draw it. FONT is a file or a family."},
    {"sound", command_sound, "PARAMS -o FILE.wav", "Render a ZzFX list, or a file that holds one."},
    {"dialog", command_dialog, "check|table|play FILE [OTHER FILES]",
     "Find a talk's mistakes, print its table, or play it here. The other files are those that\n"
     "      share its variables; check looks at them too."},
    {"relay", command_relay,
     "[--listen ADDRESS:PORT] [--serve DIR] [--certificate FILE --key FILE]",
     "Bring online players together by room code, and serve a web build. Each limit takes a\n"
     "      number: --max-rooms, --rooms-per-address, --max-clients, --clients-per-address,\n"
     "      --messages-per-second, --bytes-per-second, --backlog-bytes, --enter-seconds,\n"
     "      --idle-seconds."},
};

static bool print_usage(FILE *to) {
    fputs("Usage: reprise COMMAND\n\n", to);
    for (int i = 0; i < RP_LENGTH(commands); i++) {
        fprintf(to, "  %s %s\n      %s\n", commands[i].name, commands[i].synopsis,
                commands[i].summary);
    }
    fputs("  --version\n  --help\n\nExit codes: 0 success, 1 a test failed, 2 bad usage or a bad "
          "file.\n",
          to);
    return fflush(to) == 0;
}

static bool run(int count, char **arguments, int *failure_exit, RpError *error) {
    for (int i = 1; i < count && strcmp(arguments[i], "--") != 0; i++) {
        if (strcmp(arguments[i], "--help") == 0 || strcmp(arguments[i], "-h") == 0) {
            return print_usage(stdout);
        }
        if (strcmp(arguments[i], "--version") == 0) {
            return puts("reprise " RP_VERSION) >= 0;
        }
    }
    if (count < 2) {
        print_usage(stderr);
        return rp_fail(error, "give a command");
    }
    RpNearest nearest = {.wanted = arguments[1]};
    for (int i = 0; i < RP_LENGTH(commands); i++) {
        if (strcmp(arguments[1], commands[i].name) == 0) {
            Call call = {commands[i].name, commands[i].synopsis, count - 2, arguments + 2};
            call.failure_exit = failure_exit;
            return commands[i].run(&call, error);
        }
        rp_nearest_offer(&nearest, commands[i].name);
    }
    return rp_fail_unknown(error, "command", &nearest);
}

int main(int count, char **arguments) {
    RpError error = {"cannot write to standard output"};
    int failure_exit = 2;
    if (run(count, arguments, &failure_exit, &error)) {
        return 0;
    }
    fprintf(stderr, "reprise: %s\n", error.text);
    return failure_exit;
}
