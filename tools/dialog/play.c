#include "dialog/play.h"

#include "core/number.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Lines scroll by with no key press, so a talk that never stops must be stopped. */
enum { MOST_LINES_IN_A_ROW = 1000000 };

typedef struct Player {
    RpDialog dialog;
    RpBytes answers; /* "name=y" for each predicate asked since the last line, with spaces round */
    bool out_of_input;
    char typed[256];
} Player;

/* The next line of input, trimmed; or NULL at its end. */
static const char *read_reply(Player *player) {
    fflush(stdout);
    player->out_of_input =
        player->out_of_input || !fgets(player->typed, sizeof player->typed, stdin);
    player->typed[strcspn(player->typed, "\r\n")] = '\0';
    return player->out_of_input ? NULL : rp_trim(player->typed);
}

/* There is no game to ask, so the writer answers for it. */
static bool ask(void *context, const char *predicate) {
    Player *player = context;
    char key[MAX_NAME_BYTES + 3];
    snprintf(key, sizeof key, " %s=", predicate);
    const char *known = strstr(rp_bytes_text(&player->answers), key);
    const char *reply = known ? known + strlen(key) : "?";
    while (reply && !(*reply && strchr("yYnN", *reply))) {
        printf("[%s]? (y/n) ", predicate);
        reply = read_reply(player);
    }
    bool yes = reply && strchr("yY", *reply);
    if (!known) {
        rp_bytes_print(&player->answers, "%s%c", key, yes ? 'y' : 'n');
    }
    return yes;
}

static void act(void *context, const char *action) {
    rp_bytes_cut(&((Player *)context)->answers, 0);
    printf("[%s]\n", action);
}

static void print_line(const RpTalker *talker, const RpDialog *dialog, int choice) {
    RpDialogLine line = rp_talk_line(talker->table, dialog, choice);
    printf("%s%s%s\n", line.name, *line.name ? ": " : "", line.text);
}

/* -1 at the end of the input. */
static int pick(Player *player, const RpTalker *talker) {
    int count = rp_dialog_choices(&player->dialog);
    int64_t number = 0;
    RpError error;
    for (int i = 0; i < count; i++) {
        printf("  %d. ", i + 1);
        print_line(talker, &player->dialog, i);
    }
    for (const char *reply = ""; !rp_parse_integer(reply, 1, count, &number, &error);) {
        printf("Choose 1 to %d: ", count);
        reply = read_reply(player);
        if (!reply) {
            return -1;
        }
    }
    return (int)number - 1;
}

bool script_play(const Script *script, RpError *error) {
    Player *player = rp_allocate(sizeof *player);
    RpDialog *dialog = &player->dialog;
    RpTalker talker = {script_table(script), player, ask, act};
    dialog->talk = 1;
    bool fine = rp_talk_run(&talker, dialog, 1, error);
    for (int lines = 0; fine && dialog->talk && !player->out_of_input; lines++) {
        rp_bytes_cut(&player->answers, 0);
        if (dialog->offered) {
            fine = rp_talk_choose(&talker, dialog, pick(player, &talker), error);
            lines = 0;
        } else {
            print_line(&talker, dialog, 0);
            fine = lines < MOST_LINES_IN_A_ROW
                       ? rp_talk_run(&talker, dialog, (uint32_t)dialog->row + 1, error)
                       : rp_fail(error,
                                 "the talk never ends; find the loop with `reprise dialog check`");
        }
    }
    if (fine) {
        printf("%s\n",
               player->out_of_input ? "\n(The input ended before the talk did.)" : "(The end.)");
    }
    rp_bytes_free(&player->answers);
    free(player);
    return fine || rp_fail_within(error, "%s: ", script->path);
}
