#include "commands/records.h"

#include "core/encoding.h"
#include "core/json.h"
#include "core/number.h"
#include "core/save.h"
#include "host/os.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_DEPTH = 72 };

static void add_fact(Record *record, const char *name, const char *value) {
    *RP_NEW_ITEM(Fact, &record->facts) = (Fact){rp_duplicate(name), rp_duplicate(value)};
}

/* It takes the text, and leaves the buffer empty. */
static void add_text(Record *record, const char *name, RpBytes *text) {
    add_fact(record, name, rp_bytes_text(text));
    rp_bytes_free(text);
}

typedef struct Flattener {
    RpTreeWriter writer;
    Record *record;
    RpBytes path;
    int depth;
    struct {
        size_t length;
        int children;
    } open[MOST_DEPTH];
} Flattener;

static void print_leaf(const RpNode *node, RpBytes *text) {
    if (node->kind == RP_NODE_TEXT) {
        rp_json_write_text(node->text, text);
    } else if (node->kind == RP_NODE_FLOAT || node->kind == RP_NODE_DOUBLE) {
        rp_bytes_print(text, "%s", rp_number_text(node->real, node->kind == RP_NODE_FLOAT).text);
    } else if (node->kind == RP_NODE_SIGNED) {
        rp_bytes_print(text, "%" PRId64, node->integer);
    } else if (node->kind == RP_NODE_UNSIGNED) {
        rp_bytes_print(text, "%" PRIu64, (uint64_t)node->integer);
    } else {
        rp_bytes_print(text, "%s", node->kind == RP_NODE_TRUE ? "true" : "false");
    }
}

static void flatten_node(RpTreeWriter *writer, const RpNode *node) {
    Flattener *flat = (Flattener *)writer;
    if (node->kind == RP_NODE_END) {
        flat->depth--;
        return;
    }
    if (flat->depth) {
        int index = flat->open[flat->depth - 1].children++;
        rp_bytes_cut(&flat->path, flat->open[flat->depth - 1].length);
        if (node->key) {
            rp_bytes_print(&flat->path, ".%.96s", node->key);
        } else {
            rp_bytes_print(&flat->path, ".%d", index);
        }
    }
    if (node->kind == RP_NODE_OBJECT || node->kind == RP_NODE_ARRAY) {
        flat->open[flat->depth].length = flat->path.size;
        flat->open[flat->depth++].children = 0;
        return;
    }
    RpBytes text = {0};
    print_leaf(node, &text);
    add_text(flat->record, rp_bytes_text(&flat->path), &text);
}

/* A fact for each number and text in an encoded value, named by its path. */
static bool add_value(Record *record, const char *name, RpReader value, RpError *error) {
    Flattener flat = {{flatten_node}, record};
    rp_bytes_print(&flat.path, "%s", name);
    bool fine = value.at == value.size || rp_encoding_walk(&value, &flat.writer);
    rp_bytes_free(&flat.path);
    return fine || rp_fail(error, "its %s is damaged; use another copy", name);
}

static void add_names(Record *record, const char *name, const char *const *names, int count) {
    RpBytes text = {0};
    for (int i = 0; i < count; i++) {
        rp_bytes_print(&text, "%s%s", i ? " " : "", names[i]);
    }
    if (count) {
        add_text(record, name, &text);
    }
}

static void add_number(Record *record, const char *name, uint64_t number, bool is_hash) {
    RpBytes text = {0};
    rp_bytes_print(&text, is_hash ? "%016" PRIx64 : "%" PRIu64, number);
    add_text(record, name, &text);
}

static bool read_replay(Record *record, RpError *error) {
    const RpReplay *replay = &record->replay;
    if (!rp_replay_open(&record->replay, &record->file, error)) {
        return false;
    }
    add_fact(record, "game", replay->game);
    add_number(record, "rules", (uint64_t)replay->rules, false);
    add_number(record, "state layout", replay->layout_hash, true);
    add_number(record, "simulation data", replay->data_hash, true);
    add_number(record, "seed", replay->seed, false);
    add_names(record, "first scene", &replay->scene, *replay->scene && !replay->state.size);
    add_number(record, "seats", (uint64_t)replay->players, false);
    add_names(record, "actions", replay->actions, replay->action_count);
    add_names(record, "menu", replay->menu, replay->menu_count);
    add_names(record, "overrides", replay->overrides, replay->override_count);
    add_number(record, "first tick", (uint64_t)replay->clock.tick, false);
    add_number(record, "last tick", (uint64_t)replay->ticks, false);
    add_fact(record, "ending", replay->whole ? "whole" : "cut off");
    return add_value(record, "profile", replay->profile, error) &&
           add_value(record, "state", replay->state, error);
}

static bool read_save(Record *record, RpError *error) {
    RpReader body;
    RpSaveStatus status = rp_save_unwrap(&record->file, &body);
    if (status == RP_SAVE_NEWER) {
        return rp_fail(error, "the save is in a newer format; update Reprise");
    }
    if (status != RP_SAVE_GOOD) {
        return rp_fail(error,
                       "the save is damaged or cut off; look beside it for the previous copy");
    }
    add_fact(record, "game", rp_read_string(&body));
    return add_value(record, "saved", body, error);
}

bool record_open(Record *record, const char *path, RpError *error) {
    record->path = path;
    if (rp_os_read(path, RP_MAX_REPLAY_BYTES, &record->file, error) != RP_READ_OK) {
        return false;
    }
    const char *start = rp_bytes_text(&record->file);
    record->is_replay = strncmp(start, "RPRP", 4) == 0;
    if (!record->is_replay && strncmp(start, "RPSV", 4) != 0) {
        return rp_fail(error, "%s: this is neither a replay nor a save; name one of those", path);
    }
    return (record->is_replay ? read_replay : read_save)(record, error) ||
           rp_fail_within(error, "%s: ", path);
}

void record_close(Record *record) {
    for (int i = 0; i < RP_ITEM_COUNT(Fact, &record->facts); i++) {
        free(RP_ITEMS(Fact, &record->facts)[i].name);
        free(RP_ITEMS(Fact, &record->facts)[i].value);
    }
    rp_bytes_free(&record->facts);
    rp_bytes_free(&record->file);
}

void print_input(const RpReplay *replay, const RpInput *input, RpBytes *out) {
    const struct {
        const char *name;
        int x;
        int y;
    } pairs[] = {{"stick", input->stick_x, input->stick_y},
                 {"look", input->look_x, input->look_y},
                 {"pointer", input->pointer_x, input->pointer_y}};
    size_t start = out->size;
    for (int i = 0; i < replay->action_count; i++) {
        if (input->held >> i & 1) {
            rp_bytes_print(out, " %s", replay->actions[i]);
        }
    }
    for (int i = 0; i < RP_LENGTH(pairs); i++) {
        if (pairs[i].x || pairs[i].y) {
            rp_bytes_print(out, " %s=%d,%d", pairs[i].name, pairs[i].x, pairs[i].y);
        }
    }
    if (input->menu && input->menu <= replay->menu_count) {
        rp_bytes_print(out, " menu=%s", replay->menu[input->menu - 1]);
    }
    if (input->text[0]) {
        rp_bytes_print(out, " text=");
        rp_json_write_text(input->text, out);
    }
    rp_bytes_print(out, "%s", out->size == start ? " nothing" : "");
}
