/* In a packet, a stretch is pairs of a count of unchanged ticks and one changed tick. A changed
 * tick is a byte that names the parts that changed, and then those parts. */
#include "net/log.h"

#include "core/input.h"

#include <string.h>

enum { HELD = 1, STICK = 2, LOOK = 4, POINTER = 8, MENU = 16, TEXT = 32, JOINED = 64, PARTS = 127 };
enum { LONGEST_STRETCH = 1 << 16 };

typedef struct Change {
    int32_t tick;
    RpInput input;
} Change;

/* How many changes there are up to this tick. */
static int changes_until(const RpLog *log, int32_t tick) {
    int low = 0;
    for (int high = RP_ITEM_COUNT(Change, &log->changes); low < high;) {
        int middle = (low + high) / 2;
        if (RP_ITEMS(Change, &log->changes)[middle].tick <= tick) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

const RpInput *rp_log_at(const RpLog *log, int32_t tick) {
    static const RpInput nobody = {0};
    int count = changes_until(log, tick);
    return count ? &RP_ITEMS(Change, &log->changes)[count - 1].input : &nobody;
}

void rp_log_add(RpLog *log, const RpInput *input) {
    Change change = {++log->length, *input};
    if (!rp_same_input(input, rp_log_at(log, log->length))) {
        rp_bytes_add(&log->changes, &change, sizeof change);
    }
}

void rp_log_cut(RpLog *log, int32_t length) {
    log->length = rp_min_int(log->length, length);
    rp_bytes_cut(&log->changes, (size_t)changes_until(log, length) * sizeof(Change));
}

void rp_log_free(RpLog *log) {
    rp_bytes_free(&log->changes);
    log->length = 0;
}

static void write_pair(RpBytes *out, bool changed, int x, int y) {
    if (changed) {
        rp_bytes_add_signed(out, x);
        rp_bytes_add_signed(out, y);
    }
}

static void write_change(RpBytes *out, const RpInput *old, const RpInput *now) {
    unsigned parts =
        (old->held != now->held) * HELD |
        (old->stick_x != now->stick_x || old->stick_y != now->stick_y) * STICK |
        (old->look_x != now->look_x || old->look_y != now->look_y) * LOOK |
        (old->pointer_x != now->pointer_x || old->pointer_y != now->pointer_y) * POINTER |
        (old->menu != now->menu) * MENU | (strcmp(old->text, now->text) != 0) * TEXT |
        now->joined * JOINED;
    rp_bytes_add_fixed(out, parts, 1);
    if (parts & HELD) {
        rp_bytes_add_varint(out, now->held);
    }
    rp_bytes_add(out, (int8_t[]){now->stick_x, now->stick_y}, parts & STICK ? 2 : 0);
    write_pair(out, parts & LOOK, now->look_x, now->look_y);
    write_pair(out, parts & POINTER, now->pointer_x - old->pointer_x,
               now->pointer_y - old->pointer_y);
    rp_bytes_add(out, &now->menu, parts & MENU ? 1 : 0);
    if (parts & TEXT) {
        rp_bytes_add_string(out, now->text);
    }
}

static int16_t read_short(RpReader *reader, int16_t base) {
    return (int16_t)(uint16_t)((uint64_t)rp_read_signed(reader) + (uint64_t)base);
}

static void read_change(RpReader *reader, RpInput *input) {
    uint64_t parts = rp_read_fixed(reader, 1);
    reader->failed |= parts > PARTS;
    input->joined = parts & JOINED;
    input->held = parts & HELD ? (uint32_t)rp_read_varint(reader) : input->held;
    if (parts & STICK) {
        input->stick_x = (int8_t)(uint8_t)rp_read_fixed(reader, 1);
        input->stick_y = (int8_t)(uint8_t)rp_read_fixed(reader, 1);
    }
    if (parts & LOOK) {
        input->look_x = read_short(reader, 0);
        input->look_y = read_short(reader, 0);
    }
    if (parts & POINTER) {
        input->pointer_x = read_short(reader, input->pointer_x);
        input->pointer_y = read_short(reader, input->pointer_y);
    }
    input->menu = parts & MENU ? (uint8_t)rp_read_fixed(reader, 1) : input->menu;
    if (parts & TEXT) {
        const char *text = rp_read_string(reader);
        reader->failed |= strlen(text) >= sizeof input->text;
        rp_text_set(input->text, text);
    }
}

RpStretch rp_log_stretch(const RpLog *log, int32_t after, int32_t last, size_t room,
                         RpBytes *store) {
    const Change *changes = RP_ITEMS(Change, &log->changes);
    int32_t reached = after;
    last = rp_clamp_int(last, after, after + LONGEST_STRETCH);
    rp_bytes_cut(store, 0);
    for (int i = changes_until(log, after); reached < last && store->size < room; i++) {
        bool changes_again = i < RP_ITEM_COUNT(Change, &log->changes) && changes[i].tick <= last;
        int32_t same_until = changes_again ? changes[i].tick - 1 : last;
        rp_bytes_add_varint(store, (uint64_t)(same_until - reached));
        if (changes_again) {
            write_change(store, rp_log_at(log, same_until), &changes[i].input);
        }
        reached = same_until + changes_again;
    }
    return (RpStretch){after, reached - after, {store->data, store->size}};
}

RpReader rp_stretch_skip(RpReader *reader, int32_t count) {
    size_t start = reader->at;
    reader->failed |= count < 0 || count > LONGEST_STRETCH;
    for (uint64_t left = (uint64_t)count; left && !reader->failed;) {
        uint64_t same = rp_read_varint(reader);
        reader->failed |= same > left;
        if (same < left) {
            read_change(reader, &(RpInput){0});
        }
        left -= same < left ? same + 1 : left;
    }
    return reader->failed ? (RpReader){0} : (RpReader){reader->data + start, reader->at - start};
}

void rp_log_extend(RpLog *log, RpStretch stretch, int32_t last) {
    if (stretch.after > log->length) {
        return;
    }
    RpInput input = *rp_log_at(log, stretch.after);
    last = rp_min_int(last, stretch.after + stretch.count);
    for (int32_t tick = stretch.after; tick < last;) {
        tick = rp_min_int(tick + (int32_t)rp_read_varint(&stretch.changes), last);
        log->length = rp_max_int(log->length, tick);
        if (tick < last) {
            read_change(&stretch.changes, &input);
            if (++tick > log->length) {
                rp_log_add(log, &input);
            }
        }
    }
}
