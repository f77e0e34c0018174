#include "server/bots/avatar.h"

#include "net/frames.h"

#include <stdlib.h>

enum {
    ROUTE_MARGIN = 40,
    ALARM = 40, /* pixels from a monster, at which the shy step away */
    DODGE_STEPS = 12
};

#define TYPE_OF(Type) RP_TYPE(Type),
static const RpType *const notice_types[] = {EACH_NOTICE(TYPE_OF)};

void avatar_send(Avatar *avatar, const RpType *type, const void *message) {
    RpBytes frame = {0};
    rp_frame_write(avatar->cartridge, type, message, &frame);
    wire_send(&avatar->wire, frame.data, frame.size);
    rp_bytes_free(&frame);
}

int32_t avatar_serial(Avatar *avatar) {
    Walk walk;
    if (walker_flush(&avatar->walker, &walk)) {
        AVATAR_SEND(avatar, Walk, &walk);
    }
    avatar->serial = rp_max_int(avatar->serial, avatar->self.hero.serial) + 1;
    return avatar->serial;
}

static void stop_following(Avatar *avatar) {
    follower_free(avatar->follower);
    avatar->follower = NULL;
}

static void take_in_more(Avatar *avatar, const RpType *type, const AnyNotice *notice) {
    if (type == RP_TYPE(Market)) {
        avatar->market = notice->as_Market;
    } else if (type == RP_TYPE(Book)) {
        avatar->book = notice->as_Book;
    } else if (type == RP_TYPE(Membership)) {
        avatar->membership = notice->as_Membership;
    } else if (type == RP_TYPE(Guilds)) {
        avatar->guilds = notice->as_Guilds;
    } else if (type == RP_TYPE(RpRedirect) && notice->as_RpRedirect.ticket[0]) {
        avatar->redirect = notice->as_RpRedirect;
        avatar->is_redirected = true;
        avatar->placed = false;
    } else if (type == RP_TYPE(RpGreeting) && avatar->redirect.ticket[0]) {
        RpRedeem redeem = {0};
        rp_text_set(redeem.ticket, avatar->redirect.ticket);
        AVATAR_SEND(avatar, RpRedeem, &redeem);
    } else if (type == RP_TYPE(RpWelcome)) {
        avatar->redirect.ticket[0] = '\0';
    }
}

static void take_in(Avatar *avatar, const RpType *type, const AnyNotice *notice) {
    if (type == RP_TYPE(RpMatchNews)) {
        const RpMatchNews *news = &notice->as_RpMatchNews;
        avatar->faults += avatar->follower && news->match == avatar->follower->match &&
                          !follower_hear(avatar->follower, news);
    } else if (type == RP_TYPE(Sight)) {
        surroundings_hear(&avatar->surroundings, &notice->as_Sight);
    } else if (type == RP_TYPE(Self)) {
        avatar->self = notice->as_Self;
    } else if (type == RP_TYPE(Vigour)) {
        avatar->self.hero.action = notice->as_Vigour.action;
        avatar->self.hero.action_at = notice->as_Vigour.action_at;
    } else if (type == RP_TYPE(Answer)) {
        avatar->answer = notice->as_Answer;
    } else if (type == RP_TYPE(Placed)) {
        walker_place(&avatar->walker, &notice->as_Placed);
        avatar->placed = true;
        avatar->route_length = 0;
    } else if (type == RP_TYPE(NoHero)) {
        avatar->placed = false;
    } else if (type == RP_TYPE(Trade)) {
        avatar->trade = notice->as_Trade;
        avatar->trading = avatar->trade.stage == TRADE_OPEN;
    } else if (type == RP_TYPE(Invited)) {
        avatar->invited = notice->as_Invited;
    } else if (type == RP_TYPE(FightBegins)) {
        stop_following(avatar);
        avatar->begins = notice->as_FightBegins;
        avatar->follower = follower_new(avatar->cartridge, &avatar->begins);
    } else if (type == RP_TYPE(BrewBegins)) {
        stop_following(avatar);
        avatar->follower = follower_of_brew(avatar->cartridge, &notice->as_BrewBegins);
    } else if (type == RP_TYPE(FightEnded) || type == RP_TYPE(BrewEnded)) {
        stop_following(avatar);
    } else {
        take_in_more(avatar, type, notice);
    }
}

void avatar_listen(Avatar *avatar) {
    RpBytes *frame = &avatar->frame;
    for (; rp_mailbox_take(&avatar->wire.incoming, frame); rp_bytes_cut(frame, 0)) {
        AnyNotice notice;
        RpError error;
        if (avatar->blind && strncmp(rp_bytes_text(frame), "{\"Sight\"", 8) == 0) {
            continue;
        }
        int index = rp_frame_read(avatar->cartridge, (RpReader){frame->data, frame->size},
                                  notice_types, RP_LENGTH(notice_types), &notice, &error);
        if (index < 0) {
            avatar->faults++;
            continue;
        }
        if (avatar->on_notice) {
            avatar->on_notice(avatar, notice_types[index], &notice);
        }
        take_in(avatar, notice_types[index], &notice);
    }
}

static void fight(Avatar *avatar, Follower *follower) {
    const Fight *state = &follower->clash.fight;
    uint32_t held = 0;
    if (avatar->play) {
        held = avatar->play(avatar);
    } else if (follower->rules == &brew_rules) {
        held =
            avatar->manner == FIGHTS ? brew_advise(&follower->brew, avatar->cartridge->tuning) : 0;
    } else if (avatar->manner == FIGHTS && !follower->clash.ready_ticks) {
        held = brain_think(&follower->brain, &avatar->rng, state, avatar->cartridge->tuning,
                           (BrainDesc){follower->seat, SKILL_HARD, FOLLOWER_LEAD_TICKS});
    } else if (avatar->manner == FLEES) {
        bool on_left = state->fighters[follower->seat].at.x < state->fighters[!follower->seat].at.x;
        held = 1u << (on_left ? ACTION_LEFT : ACTION_RIGHT);
    }
    RpMatchPlay play = follower_play(follower, held);
    AVATAR_SEND(avatar, RpMatchPlay, &play);
}

bool avatar_is_walking(const Avatar *avatar) {
    return avatar->route_at < avatar->route_length;
}

static float nearest_monster(const Avatar *avatar, RpVec2 to) {
    float least = INFINITY;
    for (int i = 0; i < avatar->surroundings.near.count; i++) {
        const Figure *figure = &avatar->surroundings.near.items[i].figure;
        least = figure->kind == FIGURE_MONSTER
                    ? rp_min(least, rp_vec2_distance(figure_place(figure), to))
                    : least;
    }
    return least;
}

/* The way that leaves it farthest from any monster, a few steps on. */
static RpVec2 dodge(const Avatar *avatar) {
    RpVec2 best = {0};
    float most = 0;
    for (int i = 0; i < 9; i++) {
        RpCell towards = {i % 3 - 1, i / 3 - 1};
        RpVec2 way = {(float)towards.x, (float)towards.y};
        RpVec2 at = avatar->walker.at;
        for (int step = 0; (towards.x || towards.y) && step < DODGE_STEPS; step++) {
            at = land_step(avatar->land, AREA_LAND, at, heading_of(way));
        }
        float far = nearest_monster(avatar, at);
        best = far > most ? way : best;
        most = rp_max(far, most);
    }
    return best;
}

void avatar_dial(Avatar *avatar, const char *url) {
    avatar_hang_up(avatar);
    wire_dial(&avatar->wire, avatar->dialer, url);
}

void avatar_tick(Avatar *avatar) {
    if (avatar->is_redirected) {
        RpRedirect redirect = avatar->redirect;
        avatar_dial(avatar, redirect.url);
        avatar->redirect = redirect;
        avatar->redirects++;
    }
    Follower *follower = avatar->follower;
    if (follower && follower->seat != RP_NO_SEAT) {
        if (follower->offset && !follower->over && avatar->manner != FALLS_SILENT) {
            fight(avatar, follower);
        }
        return;
    }
    RpVec2 way = {0};
    for (; avatar_is_walking(avatar); avatar->route_at++, way = (RpVec2){0}) {
        way = rp_vec2_sub(tile_middle(avatar->route[avatar->route_at]), avatar->walker.at);
        if (rp_vec2_length(way) > 2) {
            break;
        }
    }
    if (avatar->shy && nearest_monster(avatar, avatar->walker.at) < ALARM) {
        way = dodge(avatar);
        avatar->route_length = 0;
    }
    Walk walk;
    if (avatar->placed && walker_step(&avatar->walker, avatar->land, way, &walk)) {
        AVATAR_SEND(avatar, Walk, &walk);
    }
}

static int cost_of(const void *context, int x, int y) {
    const Avatar *avatar = context;
    RpVec2 at = tile_middle(rp_cell(x, y));
    bool is_risky = avatar->shy && rp_vec2_distance(at, avatar->walker.at) < 6 * ALARM &&
                    nearest_monster(avatar, at) < ALARM + TILE_SIZE;
    return land_tile(avatar->land, avatar->walker.area, x, y).open * (is_risky ? 20 : 1);
}

void avatar_head_for(Avatar *avatar, RpVec2 to) {
    int margin = ROUTE_MARGIN + avatar->detour;
    RpRouteDesc desc = {tile_of(avatar->walker.at),  tile_of(to),       .cost = cost_of,
                        .context = avatar,           .diagonals = true, .steps = avatar->route,
                        .capacity = MOST_ROUTE_STEPS};
    desc.low = rp_cell(rp_min_int(desc.from.x, desc.to.x) - margin,
                       rp_min_int(desc.from.y, desc.to.y) - margin);
    desc.high = rp_cell(rp_max_int(desc.from.x, desc.to.x) + margin,
                        rp_max_int(desc.from.y, desc.to.y) + margin);
    desc.scratch_size =
        RP_ROUTE_SCRATCH((desc.high.x - desc.low.x + 1) * (desc.high.y - desc.low.y + 1));
    desc.scratch = rp_allocate(desc.scratch_size);
    RpRoute route = rp_route(&desc);
    free(desc.scratch);
    avatar->route[0] = route.length ? avatar->route[0] : desc.from;
    avatar->route_length = rp_clamp_int(route.length, 1, MOST_ROUTE_STEPS);
    avatar->route_at = 0;
}

RpVec2 figure_place(const Figure *figure) {
    return rp_vec2((float)figure->x, (float)figure->y);
}

const Figure *avatar_nearest(const Avatar *avatar, FigureKind kind, int highest_level) {
    const Figure *nearest = NULL;
    float least = INFINITY;
    for (int i = 0; i < avatar->surroundings.near.count; i++) {
        const Figure *figure = &avatar->surroundings.near.items[i].figure;
        float far = rp_vec2_distance(figure_place(figure), avatar->walker.at);
        if (figure->kind == kind && !figure->match && figure->level <= highest_level &&
            far < least) {
            nearest = figure;
            least = far;
        }
    }
    return nearest;
}

bool avatar_stalk(Avatar *avatar, int highest_level) {
    if (land_is_safe(avatar->land, avatar->walker.area, avatar->walker.at)) {
        return avatar_is_walking(avatar);
    }
    const Neighbour *last = surroundings_find(&avatar->surroundings, avatar->prey);
    const Figure *prey = last && !last->figure.match
                             ? &last->figure
                             : avatar_nearest(avatar, FIGURE_MONSTER, highest_level);
    if (prey) {
        avatar->prey = prey->id;
        avatar_head_for(avatar, figure_place(prey));
    }
    return prey;
}

void avatar_hang_up(Avatar *avatar) {
    wire_close(&avatar->wire);
    stop_following(avatar);
    rp_bytes_free(&avatar->frame);
    avatar->placed = avatar->trading = avatar->is_redirected = false;
    avatar->redirect = (RpRedirect){0};
    avatar->invited = (Invited){0};
    avatar->route_length = 0;
}
