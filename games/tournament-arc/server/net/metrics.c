#include "server/net/metrics.h"

#include "core/number.h"

#include <uv.h>

void metrics_write(RpBytes *out, const HubStatus *status, const Traffic *traffic) {
    const Census *census = &status->census;
    size_t memory = 0;
    uv_resident_set_memory(&memory);
    const struct {
        const char *name;
        double value;
        const char *help;
    } metrics[] = {
        {"connections", status->connections, "Open WebSockets"},
        {"players", status->players, "Characters being played"},
        {"residents", census->residents, "Characters in memory"},
        {"fights", census->fights, "Fights under way"},
        {"fights_paused", census->paused_fights, "Fights that wait for a player"},
        {"servers", status->servers, "Servers alive in this world"},
        {"zones", census->zones, "Zones that this server has"},
        {"runs_tournament", status->elected,
         "1 on the server that is elected to run the tournament"},
        {"handovers_total", (double)census->handovers, "Characters passed to another server"},
        {"fresh_starts_total", (double)status->fresh_starts, "Times that it found itself replaced"},
        {"storage_failing", status->trouble != NULL, "1 while nothing can be stored"},
        {"memory_bytes", (double)memory, "Resident memory"},
        {"fights_total", (double)census->settled_fights, "Fights settled"},
        {"trades_total", (double)census->trades, "Trades made"},
        {"fills_total", (double)census->fills, "Orders met on the market"},
        {"messages_total", (double)status->commands, "Messages received"},
        {"refusals_total", (double)census->refusals, "Commands refused"},
        {"logins_total", (double)status->logins, "Sign-ins"},
        {"denials_total", (double)status->denials, "Sign-ins and connections refused"},
        {"commits_total", (double)status->commits, "Transactions tried"},
        {"commit_failures_total", (double)status->failed_commits, "Transactions that failed"},
        {"commit_seconds_total", status->commit_seconds, "Time spent in transactions"},
        {"ticks_total", (double)traffic->ticks, "Ticks run"},
        {"tick_seconds_total", traffic->tick_seconds, "Time spent in ticks"},
        {"ticks_dropped_total", (double)traffic->late_ticks, "Ticks left out after a stall"},
        {"received_bytes_total", (double)traffic->bytes_in, "Bytes of messages received"},
        {"sent_bytes_total", (double)traffic->bytes_out, "Bytes of messages sent"},
        {"slow_clients_total", (double)traffic->slow_clients, "Clients dropped for not reading"},
    };
    for (int i = 0; i < RP_LENGTH(metrics); i++) {
        const char *name = metrics[i].name;
        rp_bytes_print(out, "# HELP arc_%s %s\n# TYPE arc_%s %s\narc_%s %s\n", name,
                       metrics[i].help, name, strstr(name, "_total") ? "counter" : "gauge", name,
                       rp_number_text(metrics[i].value, false).text);
    }
}
