#include "core/replay.h"

#include "core/encoding.h"
#include "core/hash.h"
#include "core/messages.h"

#include <string.h>

#define MAGIC "RPRP"

/* A record's first byte. A change's is CHANGE plus the seat. */
enum {
    RECORD_TICKS = 1,
    RECORD_HASH = 2,
    RECORD_END = 3,
    RECORD_MESSAGES = 4,
    RECORD_STATE = 5,
    RECORD_CHANGE = 16
};
enum { HEAD_BYTES = 8, MAX_TICKS_PER_RECORD = 1 << 16 };

/* The parts of an input in the order of a change's bits. The text is the bit after them. */
static const struct {
    size_t offset;
    int size;
} parts[] = {
    {offsetof(RpInput, held), 4},   {offsetof(RpInput, stick_x), 2},
    {offsetof(RpInput, look_x), 4}, {offsetof(RpInput, pointer_x), 4},
    {offsetof(RpInput, menu), 1},   {offsetof(RpInput, joined), 1},
};

enum { TEXT_BIT = 1 << RP_LENGTH(parts), USUAL_BYTES = 1 << 20, USUAL_BLOCK_BYTES = 1 << 16 };

/* The length goes in twice, once inverted, so that damage to it is not taken for a cut. */
static void write_block(RpRecorder *recorder) {
    RpBytes *out = &recorder->bytes;
    size_t size = recorder->block.size;
    rp_bytes_cut(out, recorder->settled);
    rp_bytes_add_fixed(out, size, 4);
    rp_bytes_add_fixed(out, ~size, 4);
    rp_bytes_add(out, recorder->block.data, size);
    rp_bytes_add_fixed(out, rp_hash_bytes(recorder->block.data, size), 4);
}

static void settle_block(RpRecorder *recorder) {
    write_block(recorder);
    recorder->settled = recorder->bytes.size;
    rp_bytes_cut(&recorder->block, 0);
}

void rp_recorder_open(RpRecorder *recorder, const RpCartridge *cartridge, RpStart start,
                      const char *const *overrides, int override_count) {
    const RpGame *game = &cartridge->game;
    *recorder = (RpRecorder){.players = game->players, .settled = HEAD_BYTES};
    rp_bytes_reserve(&recorder->bytes, USUAL_BYTES);
    rp_bytes_reserve(&recorder->block, USUAL_BLOCK_BYTES);
    rp_bytes_add(&recorder->bytes, MAGIC, 4);
    rp_bytes_add_fixed(&recorder->bytes, RP_REPLAY_VERSION, 4);
    RpBytes *out = &recorder->block;
    rp_bytes_add_string(out, game->id);
    rp_bytes_add_signed(out, game->rules);
    rp_bytes_add_fixed(out, cartridge->layout_hash, 8);
    rp_bytes_add_fixed(out, cartridge->data_hash, 8);
    rp_bytes_add_fixed(out, start.seed, 8);
    rp_bytes_add_string(out, cartridge->scene_count ? game->scenes[start.scene].name : "");
    rp_bytes_add_varint(out, (uint64_t)game->players);
    rp_bytes_add_varint(out, (uint64_t)cartridge->action_count);
    for (int i = 0; i < cartridge->action_count; i++) {
        rp_bytes_add_string(out, game->actions[i].name);
    }
    rp_bytes_add_varint(out, (uint64_t)cartridge->menu_count);
    for (int i = 0; i < cartridge->menu_count; i++) {
        rp_bytes_add_string(out, game->menu[i].name);
    }
    rp_bytes_add_varint(out, (uint64_t)override_count);
    for (int i = 0; i < override_count; i++) {
        rp_bytes_add_string(out, overrides[i]);
    }
    if (game->profile && start.profile) {
        rp_encode(cartridge, game->profile, start.profile, out);
    }
    settle_block(recorder);
}

void rp_recorder_add_state(RpRecorder *recorder, const RpSimulation *simulation) {
    const RpCartridge *cartridge = simulation->cartridge;
    RpBytes *out = &recorder->block;
    rp_bytes_add_fixed(out, RECORD_STATE, 1);
    rp_bytes_add_varint(out, (uint64_t)simulation->clock.tick);
    for (int seat = 0; seat < recorder->players; seat++) {
        rp_bytes_add_varint(out, simulation->clock.held[seat]);
    }
    rp_encode(cartridge, cartridge->program->state, simulation->state, out);
    settle_block(recorder);
}

static void write_repeats(RpBytes *block, uint32_t repeats) {
    if (repeats) {
        rp_bytes_add_fixed(block, RECORD_TICKS, 1);
        rp_bytes_add_varint(block, repeats);
    }
}

static void write_change(RpRecorder *recorder, int seat, const RpInput *input) {
    const RpInput *last = &recorder->last.seats[seat];
    unsigned changed = strcmp(input->text, last->text) != 0 ? TEXT_BIT : 0;
    for (int i = 0; i < RP_LENGTH(parts); i++) {
        bool same = memcmp((const char *)input + parts[i].offset,
                           (const char *)last + parts[i].offset, (size_t)parts[i].size) == 0;
        changed |= (unsigned)!same << i;
    }
    if (!changed) {
        return;
    }
    write_repeats(&recorder->block, recorder->repeats);
    recorder->repeats = 0;
    rp_bytes_add_fixed(&recorder->block, RECORD_CHANGE + (uint64_t)seat, 1);
    rp_bytes_add_varint(&recorder->block, changed);
    for (int i = 0; i < RP_LENGTH(parts); i++) {
        rp_bytes_add(&recorder->block, (const char *)input + parts[i].offset,
                     changed >> i & 1 ? (size_t)parts[i].size : 0);
    }
    if (changed & TEXT_BIT) {
        rp_bytes_add_string(&recorder->block, input->text);
    }
}

void rp_recorder_add_inputs(RpRecorder *recorder, const RpInputs *inputs) {
    for (int seat = 0; seat < recorder->players; seat++) {
        write_change(recorder, seat, &inputs->seats[seat]);
    }
    if (inputs->messages_size) {
        write_repeats(&recorder->block, recorder->repeats);
        recorder->repeats = 0;
        rp_bytes_add_fixed(&recorder->block, RECORD_MESSAGES, 1);
        rp_bytes_add_varint(&recorder->block, inputs->messages_size);
        rp_bytes_add(&recorder->block, inputs->messages, inputs->messages_size);
    }
    recorder->last = *inputs;
    size_t size = recorder->block.size;
    write_repeats(&recorder->block, ++recorder->repeats);
    write_block(recorder);
    rp_bytes_cut(&recorder->block, size);
}

void rp_recorder_add_hash(RpRecorder *recorder, uint64_t hash, bool final) {
    write_repeats(&recorder->block, recorder->repeats);
    recorder->repeats = 0;
    rp_bytes_add_fixed(&recorder->block, final ? RECORD_END : RECORD_HASH, 1);
    rp_bytes_add_fixed(&recorder->block, hash, 8);
    settle_block(recorder);
}

void rp_recorder_close(RpRecorder *recorder) {
    rp_bytes_free(&recorder->bytes);
    rp_bytes_free(&recorder->block);
}

typedef enum BlockStatus { BLOCK_GOOD, BLOCK_CUT, BLOCK_DAMAGED } BlockStatus;

static BlockStatus read_block(RpReader *file, RpReader *block) {
    uint64_t size = rp_read_fixed(file, 4);
    uint64_t inverted = rp_read_fixed(file, 4);
    if (!file->failed && (size ^ inverted) != UINT32_MAX) {
        return BLOCK_DAMAGED;
    }
    const uint8_t *data = rp_read_bytes(file, size);
    uint64_t checksum = rp_read_fixed(file, 4);
    if (file->failed) {
        return BLOCK_CUT;
    }
    *block = (RpReader){data, (size_t)size};
    return checksum == (uint32_t)rp_hash_bytes(data, (size_t)size) ? BLOCK_GOOD : BLOCK_DAMAGED;
}

static void read_change(RpReader *block, RpInput *input) {
    uint64_t changed = rp_read_varint(block);
    block->failed |= changed >= (uint64_t)TEXT_BIT * 2;
    for (int i = 0; i < RP_LENGTH(parts); i++) {
        if (changed >> i & 1) {
            uint64_t bits = rp_read_fixed(block, parts[i].size);
            bits = parts[i].offset == offsetof(RpInput, joined) ? bits != 0 : bits;
            rp_put_fixed((uint8_t *)input + parts[i].offset, bits, parts[i].size);
        }
    }
    if (changed & TEXT_BIT) {
        rp_text_set(input->text, rp_read_string(block));
    }
}

static void read_messages(RpReader *block, RpInputs *inputs) {
    uint64_t size = rp_read_varint(block);
    inputs->messages = rp_read_bytes(block, size);
    inputs->messages_size = inputs->messages ? (size_t)size : 0;
    int count = rp_messages_in((RpReader){inputs->messages, inputs->messages_size});
    block->failed |= count < 1 || count > RP_MAX_MESSAGES_PER_TICK;
}

/* Reads one record of the open block, and returns its first byte. */
static int read_record(RpReplay *replay, uint64_t *hash) {
    RpReader *block = &replay->block;
    int kind = (int)rp_read_fixed(block, 1);
    if (kind == RECORD_TICKS) {
        replay->repeats = rp_read_varint(block);
        block->failed |= replay->repeats > MAX_TICKS_PER_RECORD;
    } else if (kind == RECORD_HASH || kind == RECORD_END) {
        *hash = rp_read_fixed(block, 8);
    } else if (kind == RECORD_MESSAGES) {
        read_messages(block, &replay->inputs);
    } else if (kind >= RECORD_CHANGE && kind < RECORD_CHANGE + replay->players) {
        read_change(block, &replay->inputs.seats[kind - RECORD_CHANGE]);
    } else {
        block->failed = true;
    }
    return kind;
}

static bool has_record(RpReplay *replay) {
    while (replay->block.at == replay->block.size) {
        if (read_block(&replay->file, &replay->block) != BLOCK_GOOD) {
            return false;
        }
    }
    return true;
}

bool rp_replay_next(RpReplay *replay, RpInputs *inputs) {
    uint64_t skipped = 0;
    while (!replay->repeats) {
        if (!has_record(replay)) {
            return false;
        }
        read_record(replay, &skipped);
    }
    replay->repeats--;
    *inputs = replay->inputs;
    replay->inputs.messages_size = 0;
    return true;
}

bool rp_replay_hash(RpReplay *replay, uint64_t *hash) {
    if (replay->repeats || !has_record(replay)) {
        return false;
    }
    int kind = replay->block.data[replay->block.at];
    return (kind == RECORD_HASH || kind == RECORD_END) && read_record(replay, hash);
}

static int read_names(RpReader *block, const char **names, int room) {
    uint64_t count = rp_read_varint(block);
    block->failed |= count > (uint64_t)room;
    for (uint64_t i = 0; !block->failed && i < count; i++) {
        names[i] = rp_read_string(block);
    }
    return block->failed ? 0 : (int)count;
}

static bool read_header(RpReplay *replay, RpReader *block) {
    replay->game = rp_read_string(block);
    replay->rules = rp_read_signed(block);
    replay->layout_hash = rp_read_fixed(block, 8);
    replay->data_hash = rp_read_fixed(block, 8);
    replay->seed = rp_read_fixed(block, 8);
    replay->scene = rp_read_string(block);
    uint64_t players = rp_read_varint(block);
    replay->players = players <= RP_MAX_PLAYERS ? (int)players : 0;
    replay->action_count = read_names(block, replay->actions, RP_MAX_ACTIONS);
    replay->menu_count = read_names(block, replay->menu, RP_MAX_MENU_ENTRIES);
    replay->override_count = read_names(block, replay->overrides, RP_MAX_OVERRIDES);
    replay->profile = *block;
    return !block->failed && replay->players;
}

static bool fail_damaged(RpError *error, size_t offset, int32_t tick) {
    return rp_fail(error,
                   "the replay is damaged after tick %d; use another copy, or keep its first %zu "
                   "bytes to play that far",
                   (int)tick, offset);
}

/* The block after the header may hold a state to start from. */
static bool read_start(RpReplay *replay, RpError *error) {
    RpReader file = replay->file;
    RpReader block;
    if (read_block(&file, &block) != BLOCK_GOOD || rp_read_fixed(&block, 1) != RECORD_STATE) {
        return true;
    }
    uint64_t tick = rp_read_varint(&block);
    for (int seat = 0; seat < replay->players; seat++) {
        replay->clock.held[seat] = (uint32_t)rp_read_varint(&block);
    }
    if (block.failed || block.at == block.size || tick >= INT32_MAX - 1) {
        return rp_fail(error, "the replay's starting state is damaged; use another copy");
    }
    replay->ticks = replay->clock.tick = (int32_t)tick;
    replay->state = block;
    replay->file = file;
    return true;
}

/* Reads a copy to its end, to count the ticks and to find any damage. */
static bool survey(RpReplay *replay, RpError *error) {
    RpReplay copy = *replay;
    uint64_t hash = 0;
    while (copy.file.at < copy.file.size) {
        size_t offset = copy.file.at;
        int32_t ticks = replay->ticks;
        BlockStatus status = replay->whole ? BLOCK_DAMAGED : read_block(&copy.file, &copy.block);
        if (status == BLOCK_CUT) {
            break;
        }
        while (status == BLOCK_GOOD && copy.block.at < copy.block.size) {
            copy.repeats = 0;
            replay->whole = read_record(&copy, &hash) == RECORD_END;
            bool fits = copy.repeats < (uint64_t)(INT32_MAX - replay->ticks);
            status = copy.block.failed || !fits ? BLOCK_DAMAGED : BLOCK_GOOD;
            replay->ticks += status == BLOCK_GOOD ? (int32_t)copy.repeats : 0;
        }
        if (status == BLOCK_DAMAGED) {
            return fail_damaged(error, offset, ticks);
        }
    }
    return true;
}

bool rp_replay_open_head(RpReplay *replay, const RpBytes *file, RpError *error) {
    *replay = (RpReplay){.file = {file->data, file->size}};
    const uint8_t *magic = rp_read_bytes(&replay->file, 4);
    if (!magic || memcmp(magic, MAGIC, 4) != 0) {
        return rp_fail(error, "this is not a replay; make one with --record");
    }
    uint64_t version = rp_read_fixed(&replay->file, 4);
    if (!replay->file.failed && version != RP_REPLAY_VERSION) {
        return rp_fail(error, "the replay has format %u, and this game reads %d; update the game",
                       (unsigned)version, RP_REPLAY_VERSION);
    }
    RpReader header;
    BlockStatus status = read_block(&replay->file, &header);
    if (status != BLOCK_GOOD || !read_header(replay, &header)) {
        return rp_fail(error, "the replay is %s before its first tick; use another copy",
                       status == BLOCK_CUT ? "cut off" : "damaged");
    }
    return true;
}

bool rp_replay_open(RpReplay *replay, const RpBytes *file, RpError *error) {
    return rp_replay_open_head(replay, file, error) && read_start(replay, error) &&
           survey(replay, error);
}
