/* The relay's rooms, with small limits and clients that come, speak, read and go. */
#include "fuzz/fuzz.h"

#include "relay/rooms.h"

enum { SLOTS = 24, ORIGINS = 3, BACKLOG_BYTES = 2 * RP_MAX_RELAY_BYTES, LONGEST_REFUSAL = 128 };
enum { SAY, SAY_PART, SAY_PADDING, READ, HANG_UP, WAIT, ACTION_COUNT };

static const Limits limits = {
    .rooms = 3,
    .rooms_per_address = 2,
    .clients = 20,
    .clients_per_address = 17,
    .messages_per_second = 10,
    .bytes_per_second = RP_MAX_RELAY_BYTES,
    .backlog_bytes = BACKLOG_BYTES,
    .enter_seconds = 5,
    .idle_seconds = 20,
};

typedef struct Slot {
    Client *client;
    bool entered;
    bool refused;
} Slot;

static void wake(Client *client) {
    REQUIRE(rp_mailbox_size(&client->outgoing) <= BACKLOG_BYTES + LONGEST_REFUSAL);
}

/* A welcome comes first, a refusal last, and between them a guest hears only of the host. */
static void read_all(Slot *slot) {
    RpBytes message = {0};
    for (; rp_mailbox_take(&slot->client->outgoing, &message); rp_bytes_cut(&message, 0)) {
        REQUIRE(!slot->refused && message.size >= 3 && message.size <= RP_MAX_RELAY_BYTES);
        int number = message.data[1] | message.data[2] << 8;
        if (message.data[0] == RP_RELAY_REFUSED) {
            slot->refused = true;
        } else if (message.data[0] == RP_RELAY_ENTERED) {
            REQUIRE(!slot->entered && number == slot->client->number);
            slot->entered = true;
        } else {
            REQUIRE(slot->entered && (number == 0) != (slot->client->number == 0));
        }
    }
    REQUIRE(slot->refused == slot->client->refused);
    rp_bytes_free(&message);
}

static void check_members(const Rooms *rooms, const Slot *slots) {
    REQUIRE(RP_ITEM_COUNT(Room *, &rooms->rooms) <= limits.rooms);
    for (int i = 0; i < SLOTS; i++) {
        const Client *one = slots[i].client;
        REQUIRE(!one || (one->arriving.size <= RP_MAX_RELAY_BYTES && !(one->refused && one->room)));
        for (int j = 0; one && one->room && j < i; j++) {
            const Client *other = slots[j].client;
            REQUIRE(!other || other->room != one->room || other->number != one->number);
        }
    }
}

static void hang_up(Rooms *rooms, Slot *slot) {
    if (slot->client) {
        read_all(slot);
        rooms_disconnect(rooms, slot->client);
    }
    *slot = (Slot){0};
}

void fuzz_one(const uint8_t *data, size_t size) {
    static const uint8_t padding[255 * 64];
    Rooms rooms = {limits, wake};
    Slot slots[SLOTS] = {0};
    double now = 0;
    RpReader input = {data, size};
    for (FuzzStep step = {0}; fuzz_next_step(&input, &step);) {
        Slot *slot = &slots[step.whom % SLOTS];
        if (!slot->client) {
            slot->client =
                rooms_connect(&rooms, (Origin){{step.whom / SLOTS % ORIGINS}}, slot, now);
        }
        int action = step.what % ACTION_COUNT;
        size_t amount = step.size ? step.data[0] : 0;
        if (action == SAY || action == SAY_PART) {
            rooms_receive(&rooms, slot->client, step.data, step.size, action == SAY, now);
        } else if (action == SAY_PADDING) {
            rooms_receive(&rooms, slot->client, padding, amount * 64, true, now);
        } else if (action == READ) {
            read_all(slot);
        } else if (action == HANG_UP) {
            hang_up(&rooms, slot);
        } else {
            now += (double)amount / 8;
            rooms_expire(&rooms, now);
        }
        check_members(&rooms, slots);
    }
    for (int i = 0; i < SLOTS; i++) {
        hang_up(&rooms, &slots[i]);
    }
    REQUIRE(rooms.rooms.size == 0 && rooms.clients.size == 0);
    rooms_free(&rooms);
}

void fuzz_seeds(FuzzAdd *add) {
    for (int members = 2; members <= SLOTS; members *= 3) {
        RpBytes seed = {0};
        uint8_t enter[] = {RP_RELAY_ENTER, RP_RELAY_VERSION, RP_ROOM_RECLAIM, 'd', 'e', 'n'};
        for (int i = 0; i < members; i++) {
            fuzz_add_step(&seed, SAY, i + i % 2 * SLOTS, enter, sizeof enter);
            fuzz_add_step(&seed, SAY, i, (uint8_t[]){RP_RELAY_SIGNAL, 0, 0, 'x'}, 4);
        }
        for (int i = 0; i < 3; i++) {
            fuzz_add_step(&seed, SAY_PART, 0, (uint8_t[]){RP_RELAY_PACKET, 1, 0}, 3);
            fuzz_add_step(&seed, SAY_PADDING, 0, (uint8_t[]){255}, 1);
        }
        fuzz_add_step(&seed, HANG_UP, 0, NULL, 0);
        fuzz_add_step(&seed, SAY, 0, enter, sizeof enter);
        fuzz_add_step(&seed, READ, 1, NULL, 0);
        fuzz_add_step(&seed, WAIT, 0, (uint8_t[]){200}, 1);
        add(&seed);
        rp_bytes_free(&seed);
    }
}
