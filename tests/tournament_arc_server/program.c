#include "tournament_arc_server/program.h"

#include "tournament_arc_server/scrape.h"

#include <unistd.h>

Served serve(const char *path, int port, const char *const *flags) {
    const char *arguments[32] = {PROGRAM_TOURNAMENT_ARC_SERVER, "--db", path, "--listen",
                                 format("127.0.0.1:%d", port)};
    for (int i = 5; *flags; i++) {
        arguments[i] = *flags++;
    }
    Process *process = process_start(arguments);
    WAIT_UNTIL(strchr(read_text(process->out_path), '\n') || process_ended(process));
    const char *out = read_text(process->out_path);
    expect(*out, "the server did not start: %s", read_text(process->err_path));
    const char *url = format("%.*s", (int)strcspn(out, "\n"), out);
    return (Served){process, url, (int)strtol(strrchr(url, ':') + 1, NULL, 10)};
}

double metric(Served server, const char *name) {
    double value = scrape_metric(server.port, name);
    expect(!isnan(value), "%s has no %s: %s", server.url, name,
           read_text(server.process->err_path));
    return value;
}

int audit_cleanly(const char *path) {
    Result result = RUN(PROGRAM_TOURNAMENT_ARC_SERVER, "audit", "--db", path);
    assert_exit(result, 0);
    assert_near(number_at(parse_json(result.out), "problems"), 0, 0);
    return (int)number_at(parse_json(result.out), "characters");
}
