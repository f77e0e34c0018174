/* Two real programs play Trench Run over loopback UDP, on a link that --net-sim makes bad. Speed is
 * the game's time over the real time that it took. */
#include "usage.h"

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define PLAY "\"$GAME\" --headless --ticks 1200 2>&1 "
#define GAME_SECONDS 20.0
#define TARGET 0.99

typedef struct Player {
    FILE *output;
    char line[1024];
} Player;

/* What follows `start` in the next line that has it. */
static const char *read_until(Player *player, const char *start) {
    while (player->output && fgets(player->line, sizeof player->line, player->output)) {
        if (strstr(player->line, start)) {
            return strstr(player->line, start) + strlen(start);
        }
    }
    fprintf(stderr, "netplay: a player stopped without printing %s\n", start);
    exit(1);
}

static double field(const Player *player, const char *name) {
    return strtod(strstr(player->line, name) + strlen(name) + 2, NULL);
}

static bool measure(const char *link, bool has_target) {
    char command[256];
    Player host = {popen(PLAY "--host 0 --bot demo --scene flight", "r")};
    long port = strtol(read_until(&host, "udp://127.0.0.1:"), NULL, 10);
    snprintf(command, sizeof command, PLAY "--join 127.0.0.1:%ld --bot random --net-sim %s", port,
             link);
    Player guest = {popen(command, "r")};
    const char *hash = read_until(&guest, "\"hash\":\"");
    bool agree = strtoull(hash, NULL, 16) == strtoull(read_until(&host, "\"hash\":\""), NULL, 16);
    double speed = GAME_SECONDS / field(&host, "seconds");
    printf("%-28s %6.2f%% %9.0f %6.0f%s\n", link, speed * 100, field(&host, "rollback"),
           field(&host, "waits"), has_target && speed < TARGET ? "  missed its target of 99%" : "");
    return (pclose(host.output) | pclose(guest.output)) == 0 && agree;
}

int main(int count, char **arguments) {
    check_usage(count, arguments, 0, "netplay\n\nMeasures a match's speed on bad links.");
    setenv("GAME", GAME, 1);
    printf("%-28s %7s %9s %6s\n", "Netplay link", "Speed", "Rollback", "Waits");
    if (!measure("rtt=150,jitter=20,loss=5", true) ||
        !measure("rtt=300,jitter=20,loss=20", false)) {
        fprintf(stderr, "netplay: the two players did not end alike\n");
        return 1;
    }
    return 0;
}
