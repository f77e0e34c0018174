#include "play/play.h"

enum { NOTICE_TICKS = 220, STEPS_TO_CHANGE_SONG = 14 };

void notify(World *world, const char *text, RpSprite sign) {
    rp_text_set(world->play.notice, text);
    world->play.notice_sign = sign;
    world->play.notice_ticks = NOTICE_TICKS;
}

/* The music waits to be sure of the country, so that a walk along an edge does not keep changing
 * it. A road has none of its own. */
static void choose_song(Play *play, RpTick *tick, RpSong song, bool at_once) {
    if (!song && !play->song) {
        song = SONG_PLAINS;
    }
    play->song_steps = song == play->song ? 0 : play->song_steps + (song != 0);
    if (song && song != play->song &&
        (at_once || !play->song || play->song_steps >= STEPS_TO_CHANGE_SONG)) {
        play->song = song;
        play->song_steps = 0;
        rp_music(tick, song, .fade_seconds = 2.5f);
    }
}

/* A road goes by the country beside it. */
static RpSong song_here(const Scope *scope) {
    RpCell at = scope->journey->at;
    const GroundRow *grounds = scope->tuning->grounds.items;
    RpSong song = grounds[scope->land->grounds[at.y][at.x]].song;
    for (int i = 0; i < 4 && !song; i++) {
        RpCell beside =
            block_near(rp_vec2((float)at.x + (i % 2 ? 2 : -2), (float)at.y + (i / 2 ? 2 : -2)));
        song = grounds[scope->land->grounds[beside.y][beside.x]].song;
    }
    return song;
}

static void enter_site(World *world, RpTick *tick, int index) {
    const Land *land = tick->derived;
    Journey *journey = &world->profile.journey;
    world->play.inside = index;
    if (index == NOBODY || land->sites[index].kind > SITE_KEEP) {
        return;
    }
    if (index != world->play.banner_site || !world->play.site_ticks) {
        world->play.banner_site = index;
        world->play.site_ticks = BANNER_TICKS;
    }
    if (journey->known[index] != KNOWLEDGE_VISITED) {
        journey->known[index] = KNOWLEDGE_VISITED;
        rp_play(tick, SOUND_FOUND);
    }
}

void arrive(World *world, RpTick *tick) {
    const Scope *scope = SCOPE(world, tick);
    Journey *journey = &world->profile.journey;
    Play *play = &world->play;
    int fiefdom = fiefdom_of(journey->at);
    if (fiefdom != play->banner_fiefdom) {
        rp_play(tick, play->fiefdom_ticks ? 0 : SOUND_FIEFDOM);
        play->banner_fiefdom = fiefdom;
        play->fiefdom_ticks = BANNER_TICKS;
        journey->tally.fiefdoms |= 1u << fiefdom;
        rp_event(tick, "fiefdom", .detail = fiefdom_name(scope, fiefdom));
    }
    int site = site_at(scope->land, journey->at);
    if (site != play->inside) {
        enter_site(world, tick, site);
    }
    Ground ground = scope->land->grounds[journey->at.y][journey->at.x];
    const char *thought = scope->tuning->grounds.items[ground].thought;
    if (*thought && !(journey->tally.grounds >> ground & 1)) {
        notify(world, thought, 0);
    }
    journey->tally.grounds |= 1u << ground;
    RpSong local =
        site == NOBODY ? 0 : scope->tuning->sites.items[scope->land->sites[site].kind].song;
    choose_song(play, tick, local ? local : song_here(scope), local);
}

void meet_underfoot(World *world, RpTick *tick) {
    const Scope *scope = SCOPE(world, tick);
    int people[MOST_AROUND];
    int before = world->play.walk.trodden - 1;
    int found = NOBODY;
    for (int i = 0, count = people_around(scope->land, scope->journey->at, 0, people); i < count;
         i++) {
        int trade = scope->land->people[people[i]].trade;
        if (trade < scope->journey->trades ||
            !rp_cell_equal(target_block(scope, (Target){TARGET_PERSON, people[i]}),
                           scope->journey->at)) {
            continue;
        }
        if (trade == scope->journey->trades) {
            meet(world, tick, people[i]);
            return;
        }
        found = people[i];
    }
    world->play.walk.trodden = found + 1;
    if (found != NOBODY && found != before) {
        char text[sizeof world->play.notice] = "";
        const TradeRow *trades = scope->tuning->trades.items;
        Blanks blanks = {trades[scope->journey->trades].sought, .who = person_name(scope, found)};
        append_line(text, sizeof text, next_line(world, tick, TOPIC_TRODDEN), &blanks, "{#fbe072}");
        notify(world, text, trades[scope->land->people[found].trade].sign);
        note_master(world, tick, found);
    }
}
