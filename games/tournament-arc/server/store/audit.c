/* What each holder has must equal what the ledger moved to it, less what it moved away. */
#include "server/store/audit.h"

#include "core/fields.h"
#include "server/store/schema.h"

#include <inttypes.h>
#include <stdlib.h>

typedef struct Balance {
    HolderKind kind;
    int64_t id;
    char good[32];
    int64_t held;
    int64_t booked;
} Balance;

typedef struct Auditor {
    Store *store;
    Audit *audit;
    RecordKind kind;
    RpBytes balances;
} Auditor;

/* These are kept beside the goods, since they too must agree between records. */
static const char bounty[] = "(bounty)";
/* Nothing may have more than one of these. */
static const char fights[] = "(fights)";
static const char guilds[] = "(guilds)";
static const char outposts[] = "(outposts on one plot)";
/* Whatever is `booked` as this must be `held`. */
static const char record[] = "(record)";

#define COMPLAIN(auditor, ...) \
    ((auditor)->audit->problems++, rp_bytes_print(&(auditor)->audit->report, __VA_ARGS__))

static void count(Auditor *auditor, Balance balance, const char *good) {
    rp_text_set(balance.good, good);
    *RP_NEW_ITEM(Balance, &auditor->balances) = balance;
}

static void count_goods(Auditor *auditor, HolderKind kind, int64_t id, const Goods *goods) {
    const Tuning *tuning = auditor->store->cartridge->tuning;
    bool sound = goods->gold >= 0 && goods->gold <= MOST_GOLD;
    count(auditor, (Balance){kind, id, .held = goods->gold}, "gold");
    for (int i = 0; i < goods->items.count; i++) {
        const Item *item = &goods->items.items[i];
        sound &= item->count >= 1 &&
                 item->count <= item_stack_size(&tuning->items.items[item->kind]) &&
                 item->wear >= 0 && goods_item(goods, item->id) == item;
        count(auditor, (Balance){kind, id, .held = item->count},
              tuning->items.items[item->kind].name);
    }
    if (!sound) {
        COMPLAIN(auditor, "%s %" PRId64 " holds an impossible amount, or an item twice\n",
                 rp_enum_name(RP_TYPE(HolderKind), kind).text, id);
    }
}

static void examine_hero(Auditor *auditor, const Hero *hero) {
    const Tuning *tuning = auditor->store->cartridge->tuning;
    auditor->audit->characters++;
    count_goods(auditor, HOLDER_HERO, hero->id, &hero->carried);
    count_goods(auditor, HOLDER_CHEST, hero->id, &hero->chest);
    count(auditor, (Balance){HOLDER_HERO, hero->id, .held = hero->bounty}, bounty);
    count(auditor, (Balance){HOLDER_HERO, hero->id, .held = !hero->dead}, record);
    if (hero->class >= CLASS_COUNT || hero->level < 1 ||
        hero->level > tuning->world.level.highest || hero->xp < 0 ||
        hero_points(tuning, hero) < 0) {
        COMPLAIN(auditor, "hero %" PRId64 " has a class, a level or moves that it cannot have\n",
                 hero->id);
    }
}

/* A seller's order holds just what it offers, and a buyer's the gold for all that it wants. */
static void examine_listing(Auditor *auditor, const Listing *listing) {
    int64_t due = (int64_t)listing->item.count * listing->price;
    count_goods(auditor, HOLDER_LISTING, listing->id, &listing->goods);
    count(auditor, (Balance){HOLDER_HERO, listing->owner, .booked = 1}, record);
    if (listing->price < 1 || listing->item.count < 0 ||
        (listing->buying
             ? listing->goods.gold < due
             : goods_count(&listing->goods, listing->item.kind) != listing->item.count)) {
        COMPLAIN(auditor, "listing %" PRId64 " does not hold what it offers\n", listing->id);
    }
}

static void examine_guild(Auditor *auditor, const Guild *guild) {
    int leaders = 0;
    count_goods(auditor, HOLDER_GUILD, guild->id, &guild->store);
    for (int i = 0; i < guild->members.count; i++) {
        const Member *member = &guild->members.items[i];
        leaders += member->rank == RANK_LEADER;
        count(auditor, (Balance){HOLDER_HERO, member->hero, .held = 1}, guilds);
        count(auditor, (Balance){HOLDER_HERO, member->hero, .booked = 1}, record);
    }
    if (leaders != 1) {
        COMPLAIN(auditor, "guild %" PRId64 " has %d leaders\n", guild->id, leaders);
    }
}

static void examine_outpost(Auditor *auditor, const Outpost *outpost) {
    count_goods(auditor, HOLDER_OUTPOST, outpost->id, &outpost->stores);
    count(auditor, (Balance){HOLDER_WORLD, outpost->plot, .held = 1}, outposts);
}

static bool examine(void *context, const Cell *row, RpError *error) {
    Auditor *auditor = context;
    void *value = rp_allocate(record_type(auditor->kind)->size);
    if (!record_read(auditor->store, auditor->kind, &row[1], value, error)) {
        COMPLAIN(auditor, "id %" PRId64 ": %s\n", row[0].number, error->text);
    } else if (auditor->kind == RECORD_HERO) {
        examine_hero(auditor, value);
    } else if (auditor->kind == RECORD_PILE) {
        count_goods(auditor, HOLDER_PILE, row[0].number, &((const Pile *)value)->goods);
    } else if (auditor->kind == RECORD_LISTING) {
        examine_listing(auditor, value);
    } else if (auditor->kind == RECORD_GUILD) {
        examine_guild(auditor, value);
    } else if (auditor->kind == RECORD_OUTPOST) {
        examine_outpost(auditor, value);
    } else if (auditor->kind == RECORD_OBITUARY) {
        count(auditor, (Balance){HOLDER_HERO, row[0].number, .held = 1}, record);
    } else if (auditor->kind == RECORD_POSTER) {
        int32_t gold = ((const PosterRecord *)value)->poster.gold;
        count(auditor, (Balance){HOLDER_HERO, row[0].number, .booked = gold}, bounty);
    }
    for (int seat = 0; auditor->kind == RECORD_ENGAGEMENT && seat < 2; seat++) {
        int64_t hero = ((const Engagement *)value)->heroes[seat];
        count(auditor, (Balance){HOLDER_HERO, hero, .held = hero != 0}, fights);
    }
    free(value);
    return true;
}

static bool count_ledger(void *context, const Cell *row, RpError *error) {
    (void)error;
    HolderKind kind = rp_enum_find(RP_TYPE(HolderKind), row[0].text);
    if (kind < 0 || row[4].number < 1) {
        COMPLAIN((Auditor *)context,
                 "the ledger has a line for %.40s %" PRId64 " that is no movement\n", row[0].text,
                 row[1].number);
    } else if (kind != HOLDER_WORLD) {
        count(context, (Balance){kind, row[1].number, .booked = row[3].number}, row[2].text);
    }
    return true;
}

static int compare(const void *first, const void *second) {
    const Balance *one = first;
    const Balance *other = second;
    if (one->id != other->id) {
        return one->id < other->id ? -1 : 1;
    }
    return one->kind != other->kind ? one->kind - other->kind : strcmp(one->good, other->good);
}

static bool is_sound(const Balance *sum) {
    if (strcmp(sum->good, record) == 0) {
        return sum->held || !sum->booked;
    }
    bool is_single = strcmp(sum->good, fights) == 0 || strcmp(sum->good, guilds) == 0 ||
                     strcmp(sum->good, outposts) == 0;
    return is_single ? sum->held <= 1 : sum->held == sum->booked;
}

static void balance_books(Auditor *auditor) {
    Balance *all = RP_ITEMS(Balance, &auditor->balances);
    int total = RP_ITEM_COUNT(Balance, &auditor->balances);
    if (total) {
        qsort(all, (size_t)total, sizeof *all, compare);
    }
    for (int i = 0; i < total; i++) {
        const Balance *sum = &all[i];
        if (i + 1 < total && compare(sum, sum + 1) == 0) {
            all[i + 1].held += sum->held;
            all[i + 1].booked += sum->booked;
        } else if (!is_sound(sum)) {
            COMPLAIN(auditor, "%s %" PRId64 " has %" PRId64 " %s, and the books say %" PRId64 "\n",
                     rp_enum_name(RP_TYPE(HolderKind), sum->kind).text, sum->id, sum->held,
                     sum->good, sum->booked);
        }
    }
}

bool store_audit(Store *store, Audit *audit, RpError *error) {
    Database *database = store->database;
    Auditor auditor = {store, audit};
    *audit = (Audit){0};
    int version = database->begin(database, false, error) ? schema_version(database, error) : 0;
    bool fine = version > 0;
    if (fine && !database->check(database, error)) {
        COMPLAIN(&auditor, "%s\n", error->text);
    }
    RecordKind kinds = version < 3   ? RECORD_ENDING
                       : version < 4 ? RECORD_SHELVES
                       : version < 5 ? RECORD_OBITUARY
                                     : RECORD_KINDS;
    for (; fine && auditor.kind < kinds; auditor.kind++) {
        fine = store_each(store, auditor.kind, examine, &auditor, error);
    }
    fine = fine && RUN_SQL(database, error,
                           "SELECT to_kind, to_id, good, SUM(amount), MIN(amount) FROM ledger "
                           "GROUP BY 1, 2, 3 UNION ALL "
                           "SELECT from_kind, from_id, good, -SUM(amount), MIN(amount) FROM ledger "
                           "GROUP BY 1, 2, 3",
                           .visit = count_ledger, .context = &auditor);
    if (fine) {
        balance_books(&auditor);
    }
    rp_bytes_free(&auditor.balances);
    return database_end(database, fine, error);
}
