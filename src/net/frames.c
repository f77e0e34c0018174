#include "net/frames.h"

#include "core/encoding.h"
#include "core/json.h"

#include <reprise/match.h>

#include <string.h>

typedef union MatchMessage {
    RpMatchPlay play;
    RpMatchNews news;
} MatchMessage;

/* A binary frame is these whole numbers in order, little-endian. News then has its journal. */
typedef struct Part {
    size_t offset;
    int size;
} Part;

#define PART(Type, field) \
    { offsetof(Type, field), sizeof((Type *)0)->field }

static const Part play_parts[] = {PART(RpMatchPlay, match),
                                  PART(RpMatchPlay, stamp),
                                  PART(RpMatchPlay, tick),
                                  PART(RpMatchPlay, count),
                                  PART(RpMatchPlay, input.held),
                                  PART(RpMatchPlay, input.stick_x),
                                  PART(RpMatchPlay, input.stick_y),
                                  PART(RpMatchPlay, input.look_x),
                                  PART(RpMatchPlay, input.look_y),
                                  PART(RpMatchPlay, input.pointer_x),
                                  PART(RpMatchPlay, input.pointer_y),
                                  {0}};
static const Part news_parts[] = {PART(RpMatchNews, match),  PART(RpMatchNews, clock),
                                  PART(RpMatchNews, stamp),  PART(RpMatchNews, waited),
                                  PART(RpMatchNews, offset), {0}};

static const RpType *binary_type(const char *name) {
    if (strcmp(name, "RpMatchPlay") == 0) {
        return RP_TYPE(RpMatchPlay);
    }
    return strcmp(name, "RpMatchNews") == 0 ? RP_TYPE(RpMatchNews) : NULL;
}

/* Every target is little-endian. */
static void write_binary(const RpType *type, const void *value, RpBytes *frame) {
    bool is_news = type == RP_TYPE(RpMatchNews);
    rp_bytes_add_fixed(frame, is_news ? RP_FRAME_NEWS : RP_FRAME_PLAY, 1);
    for (const Part *part = is_news ? news_parts : play_parts; part->size; part++) {
        rp_bytes_add(frame, (const char *)value + part->offset, (size_t)part->size);
    }
    if (is_news) {
        const RpMatchNews *news = value;
        rp_bytes_add(frame, news->journal.items, (size_t)news->journal.count);
    }
}

static bool read_binary(RpReader frame, void *value, RpError *error) {
    bool is_news = rp_read_fixed(&frame, 1) == RP_FRAME_NEWS;
    memset(value, 0, is_news ? sizeof(RpMatchNews) : sizeof(RpMatchPlay));
    for (const Part *part = is_news ? news_parts : play_parts; part->size; part++) {
        rp_put_fixed((uint8_t *)value + part->offset, rp_read_fixed(&frame, part->size),
                     part->size);
    }
    size_t rest = frame.size - frame.at;
    RpMatchNews *news = value;
    if (frame.failed || rest > (is_news ? sizeof news->journal.items : 0)) {
        return rp_fail(error, "a match's message cannot be %zu bytes long", frame.size);
    }
    if (is_news) {
        news->journal.count = (int32_t)rest;
        memcpy(news->journal.items, frame.data + frame.at, rest);
    }
    return true;
}

static void open_envelope(const char *type, RpBytes *frame) {
    rp_bytes_add(frame, "{", 1);
    rp_json_write_text(type, frame);
    rp_bytes_add(frame, ":", 1);
}

void rp_frame_write(const RpCartridge *cartridge, const RpType *type, const void *value,
                    RpBytes *frame) {
    if (binary_type(type->name)) {
        write_binary(binary_type(type->name), value, frame);
        return;
    }
    open_envelope(type->name, frame);
    rp_json_write(cartridge, type, value, frame);
    rp_bytes_add(frame, "}", 1);
}

bool rp_frame_from_message(RpMessage message, RpBytes *frame) {
    const RpType *type = binary_type(message.type);
    if (type) {
        MatchMessage value;
        memset(&value, 0, sizeof value);
        bool whole = rp_decode(NULL, type, &value, &message.value);
        if (whole) {
            write_binary(type, &value, frame);
        }
        return whole;
    }
    size_t before = frame->size;
    open_envelope(message.type, frame);
    bool whole = rp_json_from_encoding(message.value, frame);
    rp_bytes_add(frame, "}", 1);
    rp_bytes_cut(frame, whole ? frame->size : before);
    return whole;
}

/* The envelope's one key is the type, and its value becomes the root of an encoding. */
static bool open_text(RpReader frame, RpBytes *encoded, RpMessage *message, RpError *error) {
    if (frame.size > RP_MAX_FRAME_BYTES) {
        return rp_fail(error, "a message is over %d bytes long", RP_MAX_FRAME_BYTES);
    }
    if (!rp_json_to_encoding(frame, encoded, error)) {
        return false;
    }
    RpReader reader = {encoded->data, encoded->size};
    uint64_t outer = rp_read_fixed(&reader, 1);
    uint64_t inner = rp_read_fixed(&reader, 1);
    bool named = outer == RP_NODE_OBJECT && inner == RP_NODE_OBJECT;
    message->type = named ? rp_read_string(&reader) : "";
    RpReader children = reader;
    if (!named || !rp_encoding_skip_children(&children) || children.at + 1 != children.size) {
        return rp_fail(error, "a message is an object with one key, its type, for an object");
    }
    /* The root's kind takes the place of the zero that ends the key, which moves down a byte. */
    char *type = (char *)message->type;
    memmove(type - 1, type, strlen(type) + 1);
    type[strlen(type - 1)] = RP_NODE_OBJECT;
    *message = (RpMessage){type - 1, {reader.data + reader.at - 1, children.at - reader.at + 1}};
    return message->value.size <= RP_MAX_MESSAGE_BYTES ||
           rp_fail(error, "a message holds at most %d bytes", RP_MAX_MESSAGE_BYTES);
}

static const RpType *type_of_binary(RpReader frame) {
    return frame.data[0] == RP_FRAME_NEWS ? RP_TYPE(RpMatchNews) : RP_TYPE(RpMatchPlay);
}

bool rp_frame_to_message(RpReader frame, RpBytes *row, RpError *error) {
    if (rp_frame_is_binary(frame.data, frame.size)) {
        MatchMessage value;
        return read_binary(frame, &value, error) &&
               rp_message_write(NULL, type_of_binary(frame), &value, row, error);
    }
    RpBytes encoded = {0};
    RpMessage message = {""};
    bool fine = open_text(frame, &encoded, &message, error);
    if (fine) {
        rp_bytes_add_string(row, message.type);
        rp_bytes_add_varint(row, message.value.size);
        rp_bytes_add(row, message.value.data, message.value.size);
    }
    rp_bytes_free(&encoded);
    return fine;
}

static int find_type(const char *name, const RpType *const *types, int count, RpError *error) {
    for (int i = 0; i < count; i++) {
        if (strcmp(types[i]->name, name) == 0) {
            return i;
        }
    }
    rp_fail(error, "no message of that type is taken here");
    return -1;
}

int rp_frame_read(const RpCartridge *cartridge, RpReader frame, const RpType *const *types,
                  int count, void *value, RpError *error) {
    if (rp_frame_is_binary(frame.data, frame.size)) {
        int index = find_type(type_of_binary(frame)->name, types, count, error);
        return index >= 0 && read_binary(frame, value, error) ? index : -1;
    }
    RpBytes encoded = {0};
    RpMessage message = {""};
    int index = open_text(frame, &encoded, &message, error)
                    ? find_type(message.type, types, count, error)
                    : -1;
    if (index >= 0 && !rp_message_read_exactly(cartridge, message, types[index], value, error)) {
        index = -1;
    }
    rp_bytes_free(&encoded);
    return index;
}
