/* Moves open talks to where their lines are in a dialog file that has been edited. */
#include "dev/versions.h"

#include "core/talk.h"

#include <reprise/widgets.h>

#include <stdlib.h>
#include <string.h>

typedef struct Edit {
    RpTalkTable old;
    RpTalkTable new;
} Edit;

static Edit edit_of(const RpPack *old, const RpPack *pack, RpTalk talk) {
    Edit edit;
    rp_talk_table(old, talk, &edit.old);
    rp_talk_table(pack, talk, &edit.new);
    return edit;
}

static bool same_words(const Edit *edit, uint32_t old_row, uint32_t row) {
    return strcmp(edit->old.strings + edit->old.rows[old_row - 1].text,
                  edit->new.strings + edit->new.rows[row - 1].text) == 0;
}

static bool continues_menu(RpTalkTable table, uint32_t row) {
    for (uint32_t i = 0; i < row; i++) {
        if (table.rows[i].op == RP_TALK_CHOICE && table.rows[i].to == row) {
            return true;
        }
    }
    return false;
}

/* The nearest line or menu with the same words, or else the nearest of its kind, or else 0. */
static uint32_t follow(const Edit *edit, uint32_t old_row) {
    uint32_t best = 0;
    int64_t least = INT64_MAX;
    if (old_row < 1 || old_row > edit->old.row_count) {
        return 0;
    }
    uint32_t op = edit->old.rows[old_row - 1].op;
    for (uint32_t row = 1; row <= edit->new.row_count; row++) {
        int64_t cost =
            llabs((int64_t)row - old_row) + (same_words(edit, old_row, row) ? 0 : INT32_MAX);
        if (edit->new.rows[row - 1].op == op && cost < least &&
            !(op == RP_TALK_CHOICE && continues_menu(edit->new, row))) {
            best = row;
            least = cost;
        }
    }
    return best;
}

/* A condition can be asked only in a tick, so each choice is shown unless it was hidden before. */
static uint32_t offer_again(const Edit *edit, const RpDialog *dialog, uint32_t row) {
    uint32_t offered = 0;
    for (int i = 0; row && i < RP_MAX_CHOICES; i++, row = edit->new.rows[row - 1].to) {
        bool hidden = false;
        uint32_t old = (uint32_t)dialog->row;
        for (int j = 0; old && j < RP_MAX_CHOICES; j++, old = edit->old.rows[old - 1].to) {
            hidden |= !(dialog->offered >> j & 1) && same_words(edit, old, row);
        }
        offered |= (uint32_t)!hidden << i;
    }
    return offered;
}

static void move_dialog(Edit edit, RpDialog *dialog) {
    uint32_t row = follow(&edit, (uint32_t)dialog->row);
    uint32_t offered = dialog->offered ? offer_again(&edit, dialog, row) : 0;
    if (!row || (dialog->offered && !offered)) {
        rp_dialog_stop(dialog);
    } else {
        dialog->row = (int32_t)row;
        dialog->offered = offered;
    }
}

/* A box that is on no row types its line out again. */
static void move_box(Edit edit, RpDialogBox *box) {
    uint32_t row = follow(&edit, (uint32_t)box->row);
    box->row = row && same_words(&edit, (uint32_t)box->row, row) ? (int32_t)row : 0;
}

void rp_migrate_talks(const RpPack *old, const RpPack *pack, RpStatePart part) {
    if (rp_same_type(part.type, RP_TYPE(RpDialog))) {
        move_dialog(edit_of(old, pack, ((RpDialog *)part.value)->talk), part.value);
    } else if (rp_same_type(part.type, RP_TYPE(RpDialogBox))) {
        move_box(edit_of(old, pack, ((RpDialogBox *)part.value)->talk), part.value);
    } else {
        for (int i = 0; i < rp_part_span(part); i++) {
            RpStatePart child;
            if (rp_part_child(part, i, &child, NULL)) {
                rp_migrate_talks(old, pack, child);
            }
        }
    }
}
