#include "tournament_arc_world/rig.h"

#include "core/names.h"

#include <sodium.h>
#include <time.h>

/* A Monday. */
enum { FIRST_SECOND = 1767571200 };

#define SUCCEED(call) expect(call, "%s", error.text)

const Land *the_land(const Tuning *tuning) {
    static Land land;
    if (!land.tiles[0][0].ground) {
        land_build(&land, tuning);
    }
    return &land;
}

static void close_database(void *database) {
    ((Database *)database)->close(database);
}

Database *open_database(const char *path) {
    RpError error;
    Database *database = database_open(path, false, &error);
    SUCCEED(database);
    return at_test_end(close_database, database);
}

Database *load_world(const Stage *stage, const char *fixture) {
    Database *database = open_database(write_text(stage->path, ""));
    RpError error;
    for (char *line = strtok(read_file(fixture).data, "\n"); line; line = strtok(NULL, "\n")) {
        expect(line[0] == '-' || RUN_SQL(database, &error, line), "%s: %s", fixture, error.text);
    }
    return database;
}

int64_t query_number(const Stage *stage, const char *sql) {
    RpError error;
    int64_t number = 0;
    SUCCEED(RUN_SQL(open_database(stage->path), &error, sql, .first = &number));
    return number;
}

void execute_sql(const Stage *stage, const char *sql) {
    query_number(stage, sql);
}

int64_t stage_now(const Stage *stage) {
    return FIRST_SECOND + stage->skipped_seconds + stage->ticks / TICK_RATE;
}

void post_order(Stage *stage, Order order) {
    RpError error;
    SUCCEED(order_give(open_database(stage->path), &order, stage_now(stage), &error));
    run_ticks(stage, TICK_RATE);
}

static void forget_dialer(Stage *stage) {
    for (int i = 0; i < stage->count; i++) {
        avatar_hang_up(&stage->visitors[i]->avatar);
    }
    if (stage->dialer) {
        dialer_free(stage->dialer);
    }
    stage->dialer = NULL;
}

void stage_stop(Stage *stage) {
    RpError ignored;
    if (stage->front) {
        front_close(stage->front, &ignored);
    }
    for (int i = 0; i < RP_LENGTH(stage->others); i++) {
        if (stage->others[i]) {
            front_close(stage->others[i], &ignored);
        }
    }
    stage->front = stage->others[0] = stage->others[1] = NULL;
    forget_dialer(stage);
}

static void stage_free(void *context) {
    Stage *stage = context;
    int faults = 0;
    for (int i = 0; i < stage->count; i++) {
        faults += stage->visitors[i]->avatar.faults;
    }
    stage_stop(stage);
    RpError error = {""};
    Audit audit = {0};
    Database *database = database_open(stage->path, false, &error);
    if (database) {
        store_audit(&(Store){database, &stage->settings.rules}, &audit, &error);
        database->close(database);
    }
    settings_close(&stage->settings);
    if (faults || audit.problems) {
        fprintf(stderr, "%d notices could not be followed, and the audit says:\n%s", faults,
                rp_bytes_text(&audit.report));
        abort();
    }
}

Stage *stage_new(const char *const *overrides) {
    const char *all[16] = {"world.clash.ready_ticks=0", "creatures.3.health=0.01",
                           "creatures.4.health=0.01"};
    int count = 3;
    while (*overrides) {
        all[count++] = *overrides++;
    }
    RpError error;
    const char *path = new_database();
    Stage *stage = scratch(sizeof *stage);
    for (int i = 0; i < MOST_VISITORS; i++) {
        stage->visitors[i] = scratch(sizeof(Visitor));
    }
    stage->settings.limits = usual_hub_limits;
    SUCCEED(settings_open(&stage->settings, all, count, &error));
    /* The tests' sums rest on this, however the fights are balanced. */
    ((Tuning *)stage->settings.rules.tuning)->fight.kin[KIN_WARRIOR].health = 1100;
    ((Tuning *)stage->settings.cartridge.tuning)->fight.kin[KIN_WARRIOR].health = 1100;
    stage->tuning = stage->settings.rules.tuning;
    stage->path = path;
    signal(SIGPIPE, SIG_IGN);
    return at_test_end(stage_free, stage);
}

void stage_dial(Stage *stage, const char *url) {
    RpError error;
    forget_dialer(stage);
    stage->url = url;
    stage->dialer = dialer_new(url, MOST_VISITORS, &error);
    SUCCEED(stage->dialer);
}

static Front *open_front(Stage *stage, const char **url) {
    RpError error;
    FrontDesc desc = {{stage->path, &stage->settings.cartridge, &stage->settings.rules,
                       stage->settings.limits, .cheap_hashes = true, .secret = 1,
                       .now = stage_now(stage)},
                      {"127.0.0.1", "0"}};
    desc.hub.limits.players = rp_min_int(desc.hub.limits.players, 100);
    Front *front = front_open(&desc, &error);
    SUCCEED(front);
    *url = format("ws://127.0.0.1:%s", desc.listen.port);
    return front;
}

Stage *stage_start(Stage *stage) {
    stage->front = open_front(stage, &stage->url);
    stage_dial(stage, stage->url);
    return stage;
}

Stage *stage_of_three(const char *const *overrides) {
    set_environment("REPRISE_TEST_DATABASE", "postgresql");
    return stage_add_servers(stage_start(stage_new(overrides)));
}

Stage *stage_add_servers(Stage *stage) {
    const char *url = NULL;
    for (int i = 0; i < RP_LENGTH(stage->others); i++) {
        stage->others[i] = open_front(stage, &url);
    }
    run_ticks(stage, 4 * TICK_RATE);
    return stage;
}

static void pump_fronts(Stage *stage, bool ticks) {
    Front *fronts[] = {stage->front, stage->others[0], stage->others[1]};
    for (int i = 0; i < RP_LENGTH(fronts); i++) {
        if (fronts[i] && ticks) {
            front_pump(fronts[i]);
            front_tick(fronts[i], stage_now(stage));
        }
        if (fronts[i]) {
            front_pump(fronts[i]);
        }
    }
}

void pump(Stage *stage) {
    for (int quiet = 0; quiet < 2; quiet++) {
        dialer_pump(stage->dialer);
        pump_fronts(stage, false);
        for (int i = 0; i < stage->count; i++) {
            Wire *wire = &stage->visitors[i]->avatar.wire;
            bool busy = rp_mailbox_size(&wire->incoming) ||
                        (wire->state == WIRE_OPEN && rp_mailbox_size(&wire->outgoing));
            quiet = busy ? -1 : quiet;
            avatar_listen(&stage->visitors[i]->avatar);
        }
    }
}

void run_ticks(Stage *stage, int ticks) {
    while (ticks-- > 0) {
        stage->ticks++;
        for (int i = 0; i < stage->count; i++) {
            avatar_tick(&stage->visitors[i]->avatar);
        }
        dialer_pump(stage->dialer);
        pump_fronts(stage, true);
        if (!stage->front) {
            nanosleep(&(struct timespec){0, 1000000000 / TICK_RATE}, NULL);
        }
        pump(stage);
    }
}

static int slot_for(Visitor *visitor, const char *type) {
    int slot = 0;
    while (visitor->heard[slot].type && strcmp(visitor->heard[slot].type, type) != 0) {
        slot++;
    }
    visitor->heard[slot].type = type;
    return slot;
}

int *heard_count(Visitor *visitor, const char *type) {
    return &visitor->heard[slot_for(visitor, type)].count;
}

const AnyNotice *last_heard(Visitor *visitor, const char *type) {
    expect(*heard_count(visitor, type), "%s has had no %s", visitor->name, type);
    return &visitor->heard[slot_for(visitor, type)].last;
}

static void note(Avatar *avatar, const RpType *type, const AnyNotice *notice) {
    Visitor *visitor = (Visitor *)avatar;
    int slot = slot_for(visitor, type->name);
    visitor->heard[slot].count++;
    memcpy(&visitor->heard[slot].last, notice, type->size);
}

const AnyNotice *await_notice(Visitor *visitor, const char *notice, const RpType *type,
                              const void *message) {
    int before = *heard_count(visitor, notice);
    avatar_send(&visitor->avatar, type, message);
    PUMP_UNTIL(visitor->stage,
               *heard_count(visitor, notice) > before || !visitor->avatar.wire.state);
    expect(*heard_count(visitor, notice) > before, "%s was cut off", visitor->name);
    return last_heard(visitor, notice);
}

void send_text(Visitor *visitor, const char *text) {
    wire_send(&visitor->avatar.wire, (const uint8_t *)text, strlen(text));
}

void catch_up(Visitor *visitor) {
    assert_int_not_equal(AWAIT(visitor, Answer, Watch, 0).verdict, VERDICT_DONE);
}

void redial(Visitor *visitor) {
    int before = HEARD(visitor, RpGreeting) + HEARD(visitor, RpRefusal);
    visitor->avatar.dialer = visitor->stage->dialer;
    avatar_dial(&visitor->avatar, NULL);
    PUMP_UNTIL(visitor->stage, HEARD(visitor, RpGreeting) + HEARD(visitor, RpRefusal) > before);
}

Visitor *stranger(Stage *stage, const char *name) {
    assert_true(stage->count < MOST_VISITORS);
    Visitor *visitor = stage->visitors[stage->count++];
    visitor->avatar = (Avatar){.cartridge = &stage->settings.cartridge,
                               .land = the_land(stage->tuning),
                               .rng = rp_rng((uint64_t)stage->count),
                               .on_notice = note};
    visitor->stage = stage;
    visitor->hero = &visitor->avatar.self.hero;
    visitor->name = name;
    redial(visitor);
    return visitor;
}

void log_in(Visitor *visitor) {
    if (visitor->avatar.wire.state != WIRE_OPEN) {
        redial(visitor);
    }
    RpLogIn request = {.password = PASSWORD};
    rp_text_set(request.name, visitor->name);
    int before = HEARD(visitor, Self) + HEARD(visitor, NoHero);
    await_notice(visitor, "RpWelcome", RP_TYPE(RpLogIn), &request);
    if (!visitor->stage->front || visitor->stage->others[0]) {
        pump(visitor->stage);
        TICK_UNTIL(visitor->stage, HEARD(visitor, Self) + HEARD(visitor, NoHero) > before);
    }
    catch_up(visitor);
}

void only_on_sqlite(void) {
    if (tests_use_postgresql()) {
        skip();
    }
}

void drop(Visitor *visitor) {
    Stage *stage = visitor->stage;
    int before = front_status(stage->front).connections;
    avatar_hang_up(&visitor->avatar);
    PUMP_UNTIL(stage, front_status(stage->front).connections < before);
}

int row_named(const Stage *stage, const RpType *type, const char *name) {
    RpError error;
    int32_t row = 0;
    SUCCEED(rp_number_named(&stage->settings.rules, type, name, &row, &error));
    return row;
}

ItemRow item_row(const Stage *stage, const char *name) {
    return row_named(stage, RP_TYPE(ItemRow), name);
}

SiteRow site_row(const Stage *stage, const char *name) {
    return row_named(stage, RP_TYPE(SiteRow), name);
}

MoveRow move_row(const Stage *stage, const char *name) {
    return row_named(stage, RP_TYPE(MoveRow), name);
}

const Item *item_in(const Stage *stage, const Goods *goods, const char *name) {
    for (int i = 0; i < goods->items.count; i++) {
        if (goods->items.items[i].kind == item_row(stage, name)) {
            return &goods->items.items[i];
        }
    }
    return NULL;
}

int32_t carried(const Visitor *visitor, const char *name) {
    return goods_count(&visitor->hero->carried, item_row(visitor->stage, name));
}

int32_t carried_id(const Visitor *visitor, const char *name) {
    const Item *item = item_in(visitor->stage, &visitor->hero->carried, name);
    expect(item, "%s carries no %s", visitor->name, name);
    return item->id;
}

int32_t figure_of(const Visitor *visitor) {
    return visitor->avatar.self.figure;
}

static void book(Batch *batch, HolderKind kind, int64_t hero, const char *good, int32_t amount) {
    if (amount) {
        batch_enter(batch, &(Movement){HOLDER_WORLD, 0, kind, hero, good, amount});
    }
}

static void add_item(const Stage *stage, Hero *hero, Batch *batch, const char *name, Slot slot) {
    char *rest = NULL;
    int32_t count = rp_max_int((int32_t)strtol(name, &rest, 10), 1);
    ItemRow kind = item_row(stage, rest + (rest != name));
    bool is_pill = stage->tuning->items.items[kind].use == ITEM_PILL;
    *rp_list_add(&hero->carried.items) = (Item){++hero->carried.last_id, kind, count, .slot = slot,
                                                .quality = is_pill ? FULL_QUALITY : 0};
    book(batch, HOLDER_HERO, hero->id, stage->tuning->items.items[kind].name, count);
}

static Hero hero_from(const Stage *stage, const Past *past, int64_t id, Batch *batch) {
    static const char *const weapons[] = {"rusted_sword", "quarterstaff", "pocket_knife"};
    const Site *site = past->site ? &stage->tuning->sites.items[site_row(stage, past->site)] : NULL;
    RpCell at = site         ? rp_cell(site->at.x, site->at.y + 1)
                : past->at.x ? past->at
                             : rp_cell(192, 192);
    Hero hero = {id,
                 .class = past->class,
                 .hardcore = past->hardcore,
                 .level = rp_max_int(past->level, 1),
                 .xp = past->xp,
                 .action = past->action ? rp_max_int(past->action, 0) : 500,
                 .chi = past->chi,
                 .dantian = past->dantian,
                 .ascensions = past->ascensions,
                 .action_at = stage->front ? stage_now(stage) : 0,
                 .carried.gold = past->gold,
                 .chest.gold = past->chest_gold,
                 .quest = QUEST_DONE,
                 .area = site ? site->area : AREA_LAND,
                 .at = tile_middle(at)};
    rp_text_set(hero.name, past->name);
    for (Craft craft = 0; craft < RP_COUNT(Craft); craft++) {
        hero.practice[craft] = past->practice;
    }
    hero.health = past->health ? past->health : hero_most_health(stage->tuning, &hero);
    book(batch, HOLDER_HERO, id, "gold", past->gold);
    book(batch, HOLDER_CHEST, id, "gold", past->chest_gold);
    add_item(stage, &hero, batch, weapons[past->class], SLOT_WEAPON);
    add_item(stage, &hero, batch, "clothes", SLOT_BODY);
    for (int i = 0; i < RP_LENGTH(past->bag); i++) {
        if (past->bag[i]) {
            add_item(stage, &hero, batch, past->bag[i], SLOT_BAG);
        }
        if (i < RP_LENGTH(past->learnt) && past->learnt[i]) {
            *rp_list_add(&hero.learnt) = move_row(stage, past->learnt[i]);
        }
    }
    return hero;
}

Visitor *arrive(Stage *stage, Past past) {
    RpError error;
    Store store = {open_database(stage->path), &stage->settings.rules};
    Account account = {0};
    Batch batch = {1};
    bool claimed = false;
    rp_text_set(account.name, past.name);
    assert_true(sodium_init() >= 0);
    assert_int_equal(crypto_pwhash_str(account.password, PASSWORD, strlen(PASSWORD),
                                       crypto_pwhash_OPSLIMIT_MIN, crypto_pwhash_MEMLIMIT_MIN),
                     0);
    SUCCEED(store.database->shared || RUN_SQL(store.database, &error, "PRAGMA synchronous = OFF"));
    SUCCEED(account_add(store.database, &account, 0, &error));
    SUCCEED(name_claim(store.database, account.id, past.name, &claimed, &error));
    SUCCEED(RUN_SQL(store.database, &error,
                    "INSERT INTO runs (started_at, batch) VALUES (0, 0) RETURNING id",
                    .first = &store.run));
    Hero hero = hero_from(stage, &past, account.id, &batch);
    int zone = land_zone(hero.area, hero.at);
    SUCCEED(RUN_SQL(store.database, &error, "SELECT epoch FROM zones WHERE id = $1",
                    WITH(NUMBER(zone)), .first = &store.epochs[zone]));
    batch_keep(&batch,
               &(Record){RECORD_HERO, hero.id, zone, &hero, account.id, .former_zone = zone});
    bool stored = store_commit(&store, &batch, &error);
    batch_free(&batch);
    SUCCEED(stored);
    Visitor *visitor = stranger(stage, past.name);
    log_in(visitor);
    run_ticks(stage, 3 * SIGHT_TICKS);
    return visitor;
}

void await_arrival(Visitor *visitor) {
    if (visitor->stage->others[0]) {
        run_ticks(visitor->stage, SIGHT_TICKS + 1);
        TICK_UNTIL(visitor->stage, !visitor->avatar.redirect.ticket[0]);
    }
}

void walk_to(Visitor *visitor, RpVec2 to) {
    Avatar *avatar = &visitor->avatar;
    for (int legs = 0; rp_vec2_distance(avatar->walker.at, to) > 1.5f * TILE_SIZE; legs++) {
        TICK_UNTIL(visitor->stage, avatar->placed);
        expect(legs < 20, "%s cannot get to %g, %g", visitor->name, to.x, to.y);
        avatar_head_for(avatar, to);
        TICK_UNTIL(visitor->stage,
                   !avatar_is_walking(avatar) || avatar->follower || !avatar->placed);
        if (avatar->follower) {
            finish_fight(visitor);
        }
    }
    run_ticks(visitor->stage, 1);
    TICK_UNTIL(visitor->stage, avatar->placed);
}

void visit(Visitor *visitor, const char *site) {
    SiteRow row = site_row(visitor->stage, site);
    walk_to(visitor, tile_middle(visitor->stage->tuning->sites.items[row].at));
    DO(visitor, Visit, row);
}

void skip_seconds(Stage *stage, int64_t seconds) {
    stage->skipped_seconds += seconds - 1;
    run_ticks(stage, TICK_RATE);
}

void restart(Stage *stage) {
    stage_stop(stage);
    stage_start(stage);
    for (int i = 0; i < stage->count; i++) {
        log_in(stage->visitors[i]);
    }
    run_ticks(stage, 2 * SIGHT_TICKS);
}

void engage(Visitor *visitor) {
    Avatar *avatar = &visitor->avatar;
    for (int turns = 0; !avatar->follower; turns++) {
        expect(turns < 2000, "%s finds no monster from %g, %g", visitor->name,
               avatar->walker.at.x / TILE_SIZE, avatar->walker.at.y / TILE_SIZE);
        if (!avatar_stalk(avatar, 99)) {
            avatar_head_for(avatar, tile_middle(rp_cell(192, 228)));
        }
        for (int i = 0; i < 12 && !avatar->follower; i++) {
            run_ticks(visitor->stage, 1);
        }
    }
}

FightEnded finish_fight(Visitor *visitor) {
    assert_non_null(visitor->avatar.follower);
    TICK_UNTIL(visitor->stage, !visitor->avatar.follower);
    await_arrival(visitor);
    catch_up(visitor);
    return LAST(visitor, FightEnded);
}

FightEnded murder(Visitor *killer, Visitor *victim) {
    killer->avatar.manner = FIGHTS;
    victim->avatar.manner = STANDS;
    DO(killer, Attack, figure_of(victim));
    assert_int_equal(finish_fight(killer).fate, FATE_WON);
    await_arrival(victim);
    catch_up(victim);
    return LAST(victim, FightEnded);
}

static void agree(Visitor *host, Visitor *guest, Proposal proposal) {
    run_ticks(host->stage, TICK_RATE);
    DO(host, Invite, figure_of(guest), proposal);
    catch_up(guest);
    assert_string_equal(LAST(guest, Invited).name, host->name);
    DO(guest, Reply, LAST(guest, Invited).figure, proposal, true);
    catch_up(host);
}

void found_guild(Visitor *founder, const char *name, Visitor *second) {
    Found found = {avatar_serial(&founder->avatar)};
    rp_text_set(found.name, name);
    assert_int_equal(await_notice(founder, "Answer", RP_TYPE(Found), &found)->as_Answer.verdict,
                     VERDICT_DONE);
    if (second) {
        Apply apply = {avatar_serial(&second->avatar)};
        Appoint appoint = {avatar_serial(&founder->avatar), .rank = RANK_MEMBER};
        rp_text_set(apply.guild, name);
        rp_text_set(appoint.name, second->name);
        await_notice(second, "Answer", RP_TYPE(Apply), &apply);
        await_notice(founder, "Answer", RP_TYPE(Appoint), &appoint);
        catch_up(second);
        assert_int_equal(second->avatar.membership.rank, RANK_MEMBER);
    }
}

void start_party(Visitor *host, Visitor *guest) {
    agree(host, guest, PROPOSAL_PARTY);
}

void start_duel(Visitor *host, Visitor *guest) {
    agree(host, guest, PROPOSAL_DUEL);
}

void start_trade(Visitor *host, Visitor *guest) {
    agree(host, guest, PROPOSAL_TRADE);
}
