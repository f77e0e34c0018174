#include "commands/commands.h"

#include "dialog/play.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool print_table(const Script *script, RpError *error) {
    RpBytes text = {0};
    script_print_table(script, &text);
    bool written = fputs(rp_bytes_text(&text), stdout) >= 0 && fflush(stdout) == 0;
    rp_bytes_free(&text);
    return written || rp_fail(error, "cannot write to standard output");
}

static bool run(const char *verb, Script *scripts, int count, RpError *error) {
    bool explores = scripts_link(scripts, count) && strcmp(verb, "check") == 0;
    for (int i = 0; explores && i < count; i++) {
        script_explore(scripts, count, &scripts[i]);
    }
    if (!scripts_print_problems(scripts, count, error)) {
        return false;
    }
    return explores || (strcmp(verb, "table") == 0 ? print_table : script_play)(scripts, error);
}

bool command_dialog(const Call *call, RpError *error) {
    int count = call->count;
    char **arguments = call->arguments;
    static const char *const verbs[] = {"check", "table", "play"};
    if (count < 2) {
        return rp_fail(error, "write: reprise dialog %s", call->synopsis);
    }
    RpNearest nearest = {.wanted = arguments[0]};
    bool known = false;
    for (int i = 0; i < RP_LENGTH(verbs); i++) {
        rp_nearest_offer(&nearest, verbs[i]);
        known |= strcmp(verbs[i], arguments[0]) == 0;
    }
    if (!known) {
        return rp_fail_unknown(error, "dialog command", &nearest);
    }
    Script *scripts = rp_allocate((size_t)(count - 1) * sizeof *scripts);
    bool fine = true;
    for (int i = 1; fine && i < count; i++) {
        fine = script_load(&scripts[i - 1], arguments[i], error);
    }
    fine = fine && run(arguments[0], scripts, count - 1, error);
    for (int i = 1; i < count; i++) {
        script_close(&scripts[i - 1]);
    }
    free(scripts);
    return fine;
}
