/* The compiled table as JSON, a row on each line. */
#include "dialog/script.h"

#include "core/json.h"

/* Puts "${name}" back in place of the marks. */
static void print_text(const char *text, RpBytes *out) {
    RpBytes shown = {0};
    for (bool in_name = false; *text; text++) {
        if (*text == RP_TALK_MARK) {
            in_name = !in_name;
            rp_bytes_print(&shown, "%s", in_name ? "${" : "}");
        } else {
            rp_bytes_add(&shown, text, 1);
        }
    }
    rp_json_write_text(rp_bytes_text(&shown), out);
    rp_bytes_free(&shown);
}

static void print_row(const Script *script, const RpTalkRow *row, const Origin *origin,
                      RpBytes *out) {
    static const char *const ops[RP_TALK_OP_COUNT] = {"line",  "choice", "jump", "call",
                                                      "guard", "set",    "add"};
    bool speaks = row->op <= RP_TALK_CHOICE;
    rp_bytes_print(out, "{\"op\":\"%s\"", ops[row->op]);
    if (speaks || row->name) {
        rp_bytes_print(out, ",\"%s\":", speaks ? "speaker" : "name");
        rp_json_write_text(row->name ? script_string(script, row->name) : NULL, out);
    }
    if (speaks) {
        rp_bytes_print(out, ",\"text\":");
        print_text(script_string(script, row->text), out);
    }
    if (row->op == RP_TALK_CHOICE || row->op == RP_TALK_GUARD) {
        rp_bytes_print(out, ",\"%s\":%u,\"if\":", speaks ? "next" : "else", row->to);
        rp_json_write_text(
            origin->condition ? rp_bytes_text(&script->notes) + origin->condition : NULL, out);
    } else if (row->op == RP_TALK_JUMP) {
        rp_bytes_print(out, ",\"to\":%u", row->to);
    } else if (row->op >= RP_TALK_SET) {
        rp_bytes_print(out, ",\"value\":%d", (int)row->value);
    }
    rp_bytes_print(out, "}");
}

void script_print_table(const Script *script, RpBytes *out) {
    for (int i = 0; i < ROW_COUNT(script); i++) {
        rp_bytes_print(out, "%s\n  ", i ? "," : "[");
        print_row(script, &ROWS(script)[i], &ORIGINS(script)[i], out);
    }
    rp_bytes_print(out, "\n]\n");
}
