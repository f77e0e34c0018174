/* Commands at random, in a world where every place is within reach. */
#include "core/fields.h"
#include "core/messages.h"
#include "tournament_arc_world/rig.h"

#define TYPE_OF(Type) RP_TYPE(Type),

enum { MONKEYS = 4 };

static const char *const names[] = {"Ada", "Bob", "Cat", "Dan"};
static const char *const kinds[] = {"pine_wood",     "iron_ore",  "iron_ingot", "iron_pigs",
                                    "wooden_helmet", "rice_sack", "iron_sword"};

static int pick(RpRng *rng, int count) {
    return rp_random_int(rng, 0, count - 1);
}

static int64_t any_id(RpRng *rng, const Goods *goods) {
    return goods->items.items[pick(rng, goods->items.count + 1)].id;
}

/* A value that has a fair chance of being accepted. */
static int64_t plausible(Visitor *monkey, const RpType *command, const RpField *field) {
    RpRng *rng = &monkey->avatar.rng;
    const Avatar *avatar = &monkey->avatar;
    const char *type = field->type->name;
    if (strcmp(field->name, "item") == 0) {
        bool stored = strcmp(command->name, "Withdraw") == 0;
        return any_id(rng, stored ? &avatar->membership.guild.store : &monkey->hero->carried);
    }
    if (strcmp(field->name, "posting") == 0) {
        int64_t ids[] = {avatar->market.mine.items[0].id, avatar->book.buys.items[0].id,
                         avatar->book.sells.items[0].id};
        return ids[strcmp(command->name, "Fill") == 0 ? 1 + pick(rng, 2) : 0];
    }
    return strcmp(type, "ItemRow") == 0
               ? item_row(monkey->stage, kinds[pick(rng, RP_LENGTH(kinds))])
           : strcmp(type, "SiteRow") == 0      ? site_row(monkey->stage, "east_plot") + pick(rng, 3)
           : strcmp(type, "PatternRow") == 0   ? pick(rng, monkey->stage->tuning->patterns.count)
           : field->type->kind == RP_KIND_ENUM ? pick(rng, field->type->count)
           : strcmp(field->name, "count") == 0 ? 1 + pick(rng, 1 + 12 * pick(rng, 2))
           : strcmp(field->name, "price") == 0 ? 1 + pick(rng, 9)
           : field->type->kind == RP_KIND_BOOL ? pick(rng, 2)
                                               : 0;
}

static uint64_t hash_of(const Visitor *monkey) {
    return rp_hash(RP_TYPE(Hero), monkey->hero) ^
           rp_hash(RP_TYPE(Membership), &monkey->avatar.membership);
}

static Verdict try_command(Visitor *monkey, const RpType *type) {
    AnyCommand command = {0};
    catch_up(monkey);
    for (int i = 1; i < type->count; i++) {
        void *value = (char *)&command + type->fields[i].offset;
        if (type->fields[i].type->kind == RP_KIND_TEXT) {
            memcpy(value, names[pick(&monkey->avatar.rng, MONKEYS)], sizeof "Ada");
        } else {
            rp_integer_set(type->fields[i].type, value, plausible(monkey, type, &type->fields[i]));
        }
    }
    command.as_Watch.serial = avatar_serial(&monkey->avatar);
    uint64_t before = hash_of(monkey);
    Verdict verdict = await_notice(monkey, "Answer", type, &command)->as_Answer.verdict;
    expect(verdict == VERDICT_DONE || hash_of(monkey) == before, "a refused %s changed something",
           type->name);
    assert_true(monkey->hero->carried.items.count <= MOST_CARRIED);
    return verdict;
}

static Stage *fairground(void) {
    Stage *stage =
        stage_new(ARGUMENTS("life.territory.guards=0", "life.territory.supplied_guards=0",
                            "life.territory.yield=3,3,3,3,3", "life.territory.truce_seconds=0",
                            "life.territory.notice_seconds=0", "life.territory.defence_tiles=0",
                            "outposts.0.inputs=pine_wood", "outposts.0.amounts=1"));
    Tuning *tuning = (Tuning *)stage->tuning;
    for (int i = 0; i < tuning->sites.count; i++) {
        Site *site = &tuning->sites.items[i];
        site->at = site->kind >= SITE_PLOT ? rp_cell(192, 191) : site->at;
    }
    return stage_start(stage);
}

TEST(whatever_is_asked_in_whatever_order_the_books_balance_and_a_refusal_changes_nothing) {
    static const RpType *const types[] = {
        TYPE_OF(Buy) TYPE_OF(Sell) TYPE_OF(Make) TYPE_OF(Browse) TYPE_OF(PostBuy) TYPE_OF(PostSell)
            TYPE_OF(Fill) TYPE_OF(Collect) TYPE_OF(Found) TYPE_OF(Apply) TYPE_OF(Appoint)
                TYPE_OF(Ally) TYPE_OF(Deposit) TYPE_OF(Withdraw) TYPE_OF(Claim) TYPE_OF(Unload)
                    TYPE_OF(Load) TYPE_OF(Besiege) TYPE_OF(Assault)};
    Stage *stage = fairground();
    RpRng rng = rp_rng(5);
    int done[RP_LENGTH(types)] = {0};
    for (int i = 0; i < MONKEYS; i++) {
        ARRIVE(stage, names[i], .level = 9, .gold = 200000);
    }
    for (int turn = 1; turn <= 4000; turn++) {
        int which = pick(&rng, RP_LENGTH(types));
        done[which] +=
            try_command(stage->visitors[pick(&rng, MONKEYS)], types[which]) == VERDICT_DONE;
        if (turn % 1500 == 0) {
            restart(stage);
        } else if (turn % 100 == 0) {
            skip_seconds(stage, 310);
        }
    }
    for (int i = 0; i < RP_LENGTH(types); i++) {
        expect(done[i], "no %s was ever accepted", types[i]->name);
    }
}

TEST(no_run_of_purchases_crafts_and_sales_makes_gold_without_action_points) {
    static const RpType *const types[] = {TYPE_OF(Buy) TYPE_OF(Sell) TYPE_OF(Make)};
    Stage *stage = fairground();
    ((Tuning *)stage->tuning)->world.action.seconds_each = INT32_MAX;
    Visitor *ada = ARRIVE(stage, "Ada", .level = 20, .gold = 100000, .action = -1);
    Visitor *bob = ARRIVE(stage, "Bob", .gold = 1000000);
    int64_t last_worth = ada->hero->carried.gold;
    for (int turn = 1; turn <= 900; turn++) {
        const RpType *type = types[pick(&ada->avatar.rng, RP_LENGTH(types))];
        Verdict verdict = try_command(ada, type);
        assert_true(verdict != VERDICT_DONE || type != types[2]);
        try_command(bob, types[turn / 100 % 2]);
        if (turn % 30 == 0) {
            skip_seconds(stage, 60);
        }
        /* Even were it all to fetch the best price that a shop ever pays, it never grows. */
        int64_t worth = ada->hero->carried.gold;
        for (int i = 0; i < ada->hero->carried.items.count; i++) {
            Item one = ada->hero->carried.items.items[i];
            one.count = one.slot == SLOT_BAG;
            worth +=
                shop_payment(stage->tuning, &one, -1000) * ada->hero->carried.items.items[i].count;
        }
        assert_true(worth <= last_worth);
        last_worth = worth;
    }
    assert_true(last_worth < 100000);
}

/* Every list is full, every text as long as it can be, and every number large. */
static void fill_up(const RpType *type, void *value) {
    if (type->kind == RP_KIND_STRUCT) {
        for (int i = 0; i < type->count; i++) {
            fill_up(type->fields[i].type, (char *)value + type->fields[i].offset);
        }
    } else if (type->kind == RP_KIND_TEXT) {
        memset(value, 'W', (size_t)type->capacity - 1);
    } else if (type->element) {
        if (type->kind == RP_KIND_LIST) {
            *(int32_t *)value = type->capacity;
        }
        for (int i = 0; i < type->capacity; i++) {
            fill_up(type->element, rp_item_at(type, value, i));
        }
    } else if (type->kind == RP_KIND_INT) {
        rp_integer_set(type, value, type->size == sizeof(int64_t) ? 1LL << 50 : 1000);
    }
}

TEST(every_notice_at_its_fullest_fits_a_message) {
    static const RpType *const notices[] = {EACH_NOTICE(TYPE_OF)};
    const RpCartridge *cartridge = &stage_new(ARGUMENTS("world.seed=7"))->settings.cartridge;
    for (int i = 0; i < RP_LENGTH(notices); i++) {
        RpError error;
        RpBytes row = {0};
        void *notice = scratch(notices[i]->size);
        fill_up(notices[i], notice);
        bool fits = rp_message_write(cartridge, notices[i], notice, &row, &error);
        rp_bytes_free(&row);
        expect(fits, "%s", error.text);
    }
}
