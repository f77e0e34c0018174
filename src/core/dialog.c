/* Joins the talk machine to a running game: its pack, and its actions and predicates. */
#include "core/simulation.h"
#include "core/talk.h"

#include <string.h>

static int find_function(const RpGame *game, const char *name) {
    for (int i = 0; i < RP_MAX_DIALOG_FUNCTIONS && game->dialog[i].name; i++) {
        if (strcmp(game->dialog[i].name, name) == 0) {
            return i;
        }
    }
    return -1;
}

static bool check_function(const RpGame *game, const char *name, bool is_action, RpError *error) {
    int index = find_function(game, name);
    return (index >= 0 &&
            (is_action ? !!game->dialog[index].action : !!game->dialog[index].predicate)) ||
           rp_fail(error, "the dialog uses the %s '%s'; add .dialog = DIALOG_FUNCTIONS",
                   is_action ? "action" : "predicate", name);
}

bool rp_check_dialog_functions(const RpCartridge *cartridge, RpError *error) {
    const RpPack *pack = cartridge->pack;
    bool fine = true;
    for (uint32_t entry = 0; fine && entry < pack->entries.count; entry++) {
        RpTalk talk = RP_PACK_ITEMS(RpPackEntry, pack, pack->entries)[entry].id;
        const RpPackTalk *asset = rp_pack_asset(pack, RP_ASSET_DIALOG, talk);
        RpTalkTable table;
        rp_talk_table(pack, talk, &table);
        for (uint32_t i = 0; fine && i < table.row_count; i++) {
            fine =
                table.rows[i].op != RP_TALK_CALL ||
                check_function(&cartridge->game, table.strings + table.rows[i].name, true, error);
        }
        for (uint32_t i = 0; fine && asset && i < asset->tests.count; i++) {
            fine =
                table.tests[i].kind != RP_TEST_PREDICATE ||
                check_function(&cartridge->game, table.strings + table.tests[i].name, false, error);
        }
    }
    return fine;
}

static bool ask(void *context, const char *name) {
    const RpSimulation *simulation = ((RpTick *)context)->simulation_;
    const RpCartridge *cartridge = simulation->cartridge;
    return cartridge->program->call_test(
        cartridge->game.dialog[find_function(&cartridge->game, name)].predicate, simulation->state,
        context);
}

static void act(void *context, const char *name) {
    const RpGame *game = &((RpTick *)context)->simulation_->cartridge->game;
    rp_call(context, game->dialog[find_function(game, name)].action);
}

static RpTalker talker_for(RpTick *tick, RpTalk talk) {
    const RpPack *pack = tick->simulation_->cartridge->pack;
    RpTalker talker = {.context = tick, .ask = ask, .act = act};
    if (!rp_talk_table(pack, talk, &talker.table) && talk) {
        rp_fail_asset(rp_misuse(tick), pack, RP_ASSET_DIALOG, talk);
    }
    return talker;
}

static void run_from(RpTick *tick, RpDialog *dialog, int32_t row) {
    RpTalker talker = talker_for(tick, dialog->talk);
    RpError error;
    if (!rp_talk_run(&talker, dialog, (uint32_t)row, &error)) {
        *rp_misuse(tick) = error;
    }
}

void rp_dialog_start(RpTick *tick, RpDialog *dialog, RpTalk talk) {
    dialog->talk = talk;
    run_from(tick, dialog, 1);
}

void rp_dialog_next(RpTick *tick, RpDialog *dialog) {
    if (dialog->talk && !dialog->offered) {
        run_from(tick, dialog, dialog->row + 1);
    }
}

void rp_dialog_choose(RpTick *tick, RpDialog *dialog, int choice) {
    RpTalker talker = talker_for(tick, dialog->talk);
    RpError error;
    if (!rp_talk_choose(&talker, dialog, choice, &error)) {
        *rp_misuse(tick) = error;
    }
}

RpDialogLine rp_dialog_line_step_(RpTick *tick, const RpDialog *dialog, int choice) {
    return rp_talk_line(talker_for(tick, dialog->talk).table, dialog, choice);
}
