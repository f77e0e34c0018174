#include "core/messages.h"

#include "core/encoding.h"
#include "core/inspect.h"
#include "core/names.h"
#include "core/simulation.h"
#include "core/utf8.h"

#include <string.h>

/* Zero always passes, since it is what a field that was left out holds. */
static bool exists(const RpCartridge *cartridge, const RpType *type, int32_t number) {
    RpName name;
    if (type->kind != RP_KIND_ROW || !number) {
        return !number || rp_name_of(cartridge, type, number, &name);
    }
    const RpType *tuning = cartridge->game.tuning;
    int index = tuning ? rp_field_find(tuning, type->source) : -1;
    return index >= 0 && number > 0 &&
           number < rp_used_count(tuning->fields[index].type,
                                  rp_field_at(&tuning->fields[index], cartridge->tuning));
}

/* A game indexes tables by what a message holds, so this asks more than rp_check_value does. */
static bool check_part(const RpCartridge *cartridge, const RpType *type, const void *value,
                       RpError *error) {
    if (type->kind == RP_KIND_ENTITIES) {
        return rp_fail(error, " is an entity store, which no message can hold; send a list");
    }
    if (type->kind == RP_KIND_FLOAT && !isfinite(rp_real_get(type, value))) {
        return rp_fail(error, " is not a finite number");
    }
    if (type->kind == RP_KIND_TEXT && !rp_utf8_valid(value)) {
        return rp_fail(error, " is not UTF-8");
    }
    if (rp_is_named(type) && !exists(cartridge, type, *(const int32_t *)value)) {
        return rp_fail(error, " is %d, which is no %s", (int)*(const int32_t *)value, type->name);
    }
    for (int i = 0; type->fields && i < type->count; i++) {
        const RpField *field = &type->fields[i];
        if (!check_part(cartridge, field->type, rp_field_at(field, value), error)) {
            return rp_fail_within(error, ".%s", field->name);
        }
    }
    for (int i = 0; type->element && i < rp_used_count(type, value); i++) {
        if (!check_part(cartridge, type->element, rp_item_at(type, value, i), error)) {
            return rp_fail_within(error, "[%d]", i);
        }
    }
    return true;
}

void rp_message_append(RpMessage message, RpBytes *row) {
    rp_bytes_add_string(row, message.type);
    rp_bytes_add_varint(row, message.value.size);
    rp_bytes_add(row, message.value.data, message.value.size);
}

bool rp_message_write(const RpCartridge *cartridge, const RpType *type, const void *value,
                      RpBytes *row, RpError *error) {
    if (type->kind != RP_KIND_STRUCT) {
        return rp_fail(error, "cannot send %s: a message must be an RP_STRUCT", type->name);
    }
    if (!rp_check_value(type, value, error)) {
        return rp_fail_within(error, "cannot send: %s.", type->name);
    }
    if (!check_part(cartridge, type, value, error)) {
        return rp_fail_within(error, "cannot send: %s", type->name);
    }
    size_t start = row->size;
    rp_bytes_add_string(row, type->name);
    size_t body = row->size;
    rp_encode(cartridge, type, value, row);
    size_t size = row->size - body;
    if (size > RP_MAX_MESSAGE_BYTES) {
        rp_bytes_cut(row, start);
        return rp_fail(error,
                       "cannot send %s: it takes %zu bytes, and a message holds %d; split it",
                       type->name, size, RP_MAX_MESSAGE_BYTES);
    }
    /* The length is known only now. Moving it to the front spares each message a buffer. */
    uint8_t length[8];
    rp_bytes_add_varint(row, size);
    size_t digits = row->size - body - size;
    memcpy(length, row->data + body + size, digits);
    memmove(row->data + body + digits, row->data + body, size);
    memcpy(row->data + body, length, digits);
    return true;
}

bool rp_message_next(RpReader *row, RpMessage *message) {
    if (row->at == row->size) {
        return false;
    }
    message->type = rp_read_string(row);
    uint64_t size = rp_read_varint(row);
    row->failed |= size > RP_MAX_MESSAGE_BYTES;
    message->value = (RpReader){rp_read_bytes(row, size), (size_t)size};
    return !row->failed;
}

bool rp_message_find(RpReader row, int index, const RpType *type, RpMessage *message) {
    for (int i = 0; rp_message_next(&row, message); i++) {
        if (i == index) {
            return strcmp(message->type, type->name) == 0;
        }
    }
    return false;
}

bool rp_message_read(const RpCartridge *cartridge, RpMessage message, const RpType *type,
                     void *value, RpError *error) {
    memset(value, 0, type->size);
    bool whole =
        rp_decode(cartridge, type, value, &message.value) && message.value.at == message.value.size;
    if (whole ? check_part(cartridge, type, value, error) : rp_fail(error, " is malformed")) {
        return true;
    }
    memset(value, 0, type->size);
    return rp_fail_within(error, "dropped a message: %s", type->name);
}

bool rp_message_read_exactly(const RpCartridge *cartridge, RpMessage message, const RpType *type,
                             void *value, RpError *error) {
    const char *misfit = NULL;
    memset(value, 0, type->size);
    bool exact = rp_decode_exactly(cartridge, type, value, &message.value, &misfit);
    if (!exact) {
        rp_fail(error, ": the value of '%.40s' does not fit it", misfit ? misfit : "");
    }
    return (exact && check_part(cartridge, type, value, error)) ||
           rp_fail_within(error, "%s", type->name);
}

int rp_messages_in(RpReader row) {
    int count = 0;
    for (RpMessage message; rp_message_next(&row, &message);) {
        count++;
    }
    return row.failed ? -1 : count;
}

void rp_send_(RpTick *tick, const RpType *type, const void *value) {
    RpEffects *effects = &tick->simulation_->effects;
    RpEffect effect = {RP_EFFECT_SEND, .name = (uint32_t)effects->text.size};
    RpError error;
    if (!rp_message_write(tick->simulation_->cartridge, type, value, &effects->text, &error)) {
        *rp_misuse(tick) = error;
        return;
    }
    effect.detail = (uint32_t)effects->text.size;
    rp_add_effect(tick, effect);
}

static RpReader arrivals(const RpTick *tick) {
    const RpInputs *inputs = &tick->simulation_->inputs;
    return (RpReader){inputs->messages, inputs->messages_size};
}

int rp_message_count(const RpTick *tick) {
    return rp_max_int(rp_messages_in(arrivals(tick)), 0);
}

bool rp_receive_(RpTick *tick, int index, const RpType *type, void *value) {
    RpMessage message;
    RpError error;
    if (!rp_message_find(arrivals(tick), index, type, &message)) {
        return false;
    }
    bool sound = rp_message_read(tick->simulation_->cartridge, message, type, value, &error);
    if (!sound) {
        rp_print(tick, "%.500s", error.text);
    }
    return sound;
}
