#include "core/talk.h"

#include <stdio.h>
#include <string.h>

bool rp_talk_table(const RpPack *pack, RpTalk talk, RpTalkTable *table) {
    const RpPackTalk *asset = rp_pack_asset(pack, RP_ASSET_DIALOG, talk);
    *table = (RpTalkTable){.strings = ""};
    if (asset) {
        *table = (RpTalkTable){RP_PACK_ITEMS(RpTalkRow, pack, asset->rows),
                               RP_PACK_ITEMS(RpTalkTest, pack, asset->tests),
                               RP_PACK_ITEMS(char, pack, asset->strings), asset->rows.count};
    }
    return asset;
}

static bool leads_on(uint32_t to, uint32_t index, uint32_t count) {
    return to < RP_TALK_FIRST_TEST ||
           (to - RP_TALK_FIRST_TEST >= index && to - RP_TALK_FIRST_TEST < count);
}

bool rp_talk_is_sound(const RpPack *pack, const RpPackTalk *talk) {
    uint32_t bytes = talk->strings.count;
    bool fine = true;
    for (uint32_t i = 0; fine && i < talk->rows.count; i++) {
        const RpTalkRow *row = &RP_PACK_ITEMS(RpTalkRow, pack, talk->rows)[i];
        fine = row->op < RP_TALK_OP_COUNT && row->name < bytes && row->text < bytes &&
               row->to <= talk->rows.count && row->after <= talk->rows.count &&
               leads_on(row->test, 0, talk->tests.count);
    }
    for (uint32_t i = 0; fine && i < talk->tests.count; i++) {
        const RpTalkTest *test = &RP_PACK_ITEMS(RpTalkTest, pack, talk->tests)[i];
        fine = test->name < bytes && leads_on(test->if_true, i + 1, talk->tests.count) &&
               leads_on(test->if_false, i + 1, talk->tests.count);
    }
    return fine;
}

static RpDialogVariable *find_variable(const RpDialog *dialog, const char *name, size_t length) {
    const RpDialogVariable *all = dialog->memory.variables.items;
    int count = rp_min_int(dialog->memory.variables.count, RP_MAX_DIALOG_VARIABLES);
    for (int i = 0; i < count && length < sizeof all->name; i++) {
        if (memcmp(all[i].name, name, length) == 0 && !all[i].name[length]) {
            return (RpDialogVariable *)&all[i];
        }
    }
    return NULL;
}

int32_t rp_dialog_get(const RpDialog *dialog, const char *variable) {
    const RpDialogVariable *found = find_variable(dialog, variable, strlen(variable));
    return found ? found->value : 0;
}

bool rp_dialog_set(RpDialog *dialog, const char *variable, int32_t value) {
    RpDialogVariable *found = find_variable(dialog, variable, strlen(variable));
    if (!found && strlen(variable) < sizeof found->name) {
        found = rp_list_add(&dialog->memory.variables);
    }
    if (found) {
        rp_text_set(found->name, variable);
        found->value = value;
    }
    return found;
}

void rp_dialog_stop(RpDialog *dialog) {
    dialog->talk = 0;
    dialog->row = 0;
    dialog->offered = 0;
}

int rp_dialog_choices(const RpDialog *dialog) {
    return __builtin_popcount(dialog->offered);
}

static bool is_spent(const RpDialog *dialog, uint32_t key) {
    for (int i = 0; i < rp_min_int(dialog->memory.spent.count, RP_MAX_DIALOG_ONCES); i++) {
        if (dialog->memory.spent.items[i] == key) {
            return true;
        }
    }
    return false;
}

/* Every key in the game fits at once, so a full list has some from lines that were since edited.
 * The oldest is the likeliest of those. */
static void spend(RpDialog *dialog, uint32_t key) {
    if (!key || is_spent(dialog, key)) {
        return;
    }
    if (dialog->memory.spent.count == RP_MAX_DIALOG_ONCES) {
        rp_list_remove(&dialog->memory.spent, 0);
    }
    uint32_t *added = rp_list_add(&dialog->memory.spent);
    if (added) {
        *added = key;
    }
}

static bool holds(const RpTalker *talker, RpDialog *dialog, const RpTalkRow *row) {
    uint32_t at = row->test;
    while (at >= RP_TALK_FIRST_TEST) {
        const RpTalkTest *test = &talker->table.tests[at - RP_TALK_FIRST_TEST];
        const char *name = talker->table.strings + test->name;
        bool answer = false;
        if (test->kind == RP_TEST_PREDICATE) {
            answer = talker->ask(talker->context, name);
        } else if (test->kind == RP_TEST_ONCE) {
            answer = !is_spent(dialog, row->once);
            spend(dialog, rp_talk_stops_line(test) ? row->once : 0);
        } else {
            answer = rp_talk_compare(test, rp_dialog_get(dialog, name));
        }
        at = answer ? test->if_true : test->if_false;
    }
    return at == RP_TALK_HOLDS;
}

static const RpTalkRow *row_at(RpTalkTable table, uint32_t number) {
    return number >= 1 && number <= table.row_count ? &table.rows[number - 1] : NULL;
}

static uint32_t offer(const RpTalker *talker, RpDialog *dialog, const RpTalkRow *choice) {
    uint32_t offered = 0;
    for (int i = 0; choice && i < RP_MAX_CHOICES; i++, choice = row_at(talker->table, choice->to)) {
        offered |= (uint32_t)holds(talker, dialog, choice) << i;
    }
    return offered;
}

/* Runs a row that shows nothing, and gives the next. */
static uint32_t pass(const RpTalker *talker, RpDialog *dialog, const RpTalkRow *row) {
    uint32_t next = (uint32_t)dialog->row + 1;
    if (row->op == RP_TALK_CALL) {
        talker->act(talker->context, talker->table.strings + row->name);
    } else if (row->op == RP_TALK_GUARD && holds(talker, dialog, row)) {
        spend(dialog, row->once);
    } else if (row->op == RP_TALK_GUARD || row->op == RP_TALK_JUMP) {
        return row->to;
    }
    return row->op == RP_TALK_CHOICE ? row->after : next;
}

bool rp_talk_run(const RpTalker *talker, RpDialog *dialog, uint32_t from, RpError *error) {
    RpTalk talk = dialog->talk;
    const RpTalkRow *row = NULL;
    for (int silent = 0; (row = row_at(talker->table, from)); silent++) {
        const char *name = talker->table.strings + row->name;
        int32_t here = dialog->row = (int32_t)from;
        dialog->offered = row->op == RP_TALK_CHOICE ? offer(talker, dialog, row) : 0;
        if (row->op == RP_TALK_LINE || dialog->offered) {
            return true;
        }
        if (silent == RP_MOST_SILENT_ROWS) {
            rp_dialog_stop(dialog);
            return rp_fail(error, "the talk loops without showing anything; find the loop with "
                                  "`reprise dialog check`");
        }
        if (row->op >= RP_TALK_SET &&
            !rp_dialog_set(dialog, name, rp_talk_assign(row, rp_dialog_get(dialog, name)))) {
            rp_dialog_stop(dialog);
            return rp_fail(error, "dialog memory holds %d variables, and has no room for '%s'",
                           RP_MAX_DIALOG_VARIABLES, name);
        }
        from = pass(talker, dialog, row);
        if (dialog->talk != talk || dialog->row != here) {
            return true; /* an action stopped this talk, or started another */
        }
    }
    rp_dialog_stop(dialog);
    return true;
}

/* The row of the line that it is on, or of the nth choice on offer. */
static const RpTalkRow *shown_row(RpTalkTable table, const RpDialog *dialog, int choice) {
    const RpTalkRow *row = row_at(table, (uint32_t)dialog->row);
    for (uint32_t bits = dialog->offered; row && bits; bits >>= 1, row = row_at(table, row->to)) {
        if (bits & 1 && choice-- == 0) {
            return row;
        }
    }
    return row && row->op == RP_TALK_LINE && !dialog->offered ? row : NULL;
}

bool rp_talk_choose(const RpTalker *talker, RpDialog *dialog, int choice, RpError *error) {
    const RpTalkRow *row = dialog->offered ? shown_row(talker->table, dialog, choice) : NULL;
    if (!row) {
        return true;
    }
    spend(dialog, row->once);
    return rp_talk_run(talker, dialog, (uint32_t)(row - talker->table.rows) + 2, error);
}

RpDialogLine rp_talk_line(RpTalkTable table, const RpDialog *dialog, int choice) {
    const RpTalkRow *row = shown_row(table, dialog, choice);
    RpDialogLine line = {row ? row->value : 0, row ? table.strings + row->name : ""};
    size_t used = 0;
    bool in_name = false;
    for (const char *at = row ? table.strings + row->text : ""; *at; in_name = !in_name) {
        size_t length = strcspn(at, (const char[]){RP_TALK_MARK, '\0'});
        const RpDialogVariable *variable = in_name ? find_variable(dialog, at, length) : NULL;
        size_t room = sizeof line.text - used;
        if (in_name) {
            snprintf(line.text + used, room, "%d", variable ? (int)variable->value : 0);
        } else {
            rp_text_set_(line.text + used, length < room ? length + 1 : room, at);
        }
        used += strlen(line.text + used);
        at += length + (at[length] != '\0');
    }
    return line;
}
