/* The one line that can be typed, by a keyboard or by letters on the screen. */
#include "client/adventure/pages/pages.h"

#include <string.h>

enum { KEY_COLUMNS = 18, KEY_SIDE = 20, LONGEST_NAME = 16 };

void type_into_form(Adventure *adventure, const char *typed) {
    Form *form = &adventure->form;
    size_t most = adventure->desk.page == PAGE_CHAT     ? CHAT_BYTES - 1
                  : adventure->desk.page == PAGE_LOG_IN ? RP_ACCOUNT_BYTES - 1
                  : adventure->desk.page == PAGE_NAMING ? TECHNIQUE_NAME_BYTES - 1
                                                        : LONGEST_NAME;
    while (*typed) {
        size_t length = strlen(form->line);
        size_t size = 1;
        while ((typed[size] & 0xc0) == 0x80) {
            size++;
        }
        if (*typed == '\b') {
            while (length > 1 && (form->line[length - 1] & 0xc0) == 0x80) {
                form->line[--length] = 0;
            }
            form->line[length ? length - 1 : 0] = 0;
        } else if ((unsigned char)*typed >= ' ' && length + size <= most) {
            memcpy(form->line + length, typed, size);
        }
        form->typed_at = adventure->now;
        typed += size;
    }
}

/* The keyboard may have either seat, and is found by where typing comes from. Whoever has one
 * needs no letters on the screen. */
void step_typing(Adventure *adventure, RpTick *tick) {
    Form *form = &adventure->form;
    if (form->field == FIELD_PASSWORD) {
        rp_type_secret(tick, form->typist, &form->password_length);
        return;
    }
    for (int seat = 0; seat < 2 && form->field == FIELD_NAME; seat++) {
        const char *typed = rp_typed(tick, seat);
        form->typist = *typed ? seat : form->typist;
        type_into_form(adventure, typed);
        if (*typed && form->keyboard) {
            do_deed(adventure, tick, (Deed){VERB_KEYBOARD});
        }
    }
}

void add_keyboard(Layout *layout, float top) {
    static const char letters[] =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789abcdefghijklmnopqrstuvwxyz.,!?'-:()+";
    float left = 240 - KEY_COLUMNS * KEY_SIDE / 2.0f;
    float bottom = top + 4 * KEY_SIDE;
    layout->first = layout->count;
    layout->typing = false;
    layout->back = (Deed){VERB_KEYBOARD};
    for (int i = 0; letters[i]; i++) {
        int row = i / KEY_COLUMNS;
        RpRect key = {left + (float)(i % KEY_COLUMNS * KEY_SIDE), top + (float)(row * KEY_SIDE),
                      KEY_SIDE - 2, KEY_SIDE - 2};
        add_button(layout, key, (Deed){VERB_KEY, letters[i]}, (char[2]){letters[i]});
    }
    add_button(layout, rp_rect(left, bottom, 98, 18), (Deed){VERB_KEY, '\b'}, "Erase");
    add_button(layout, rp_rect(left + 100, bottom, 158, 18), (Deed){VERB_KEY, ' '}, "Space");
    add_button(layout, rp_rect(left + 260, bottom, 98, 18), layout->back, "Done");
}
