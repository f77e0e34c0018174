#include "play/play.h"

enum { PICK_REACH = 22 };

Stride hero_stride(const Scope *scope, float fraction) {
    const Walk *walk = &scope->world->play.walk;
    RpCell at = scope->journey->at;
    if (!walk->step_ticks) {
        return (Stride){at, at, 0};
    }
    return (Stride){at, walk->next, ((float)walk->ticks + fraction) / (float)walk->step_ticks};
}

static RpVec2 place_of(Stride stride) {
    return rp_vec2_lerp(rp_vec2(stride.from.x, stride.from.y), rp_vec2(stride.to.x, stride.to.y),
                        stride.share);
}

RpVec2 feet_of(const Land *land, Stride stride) {
    RpBlocks blocks = blocks_of(land);
    float level =
        rp_lerp(land->levels[stride.from.y][stride.from.x], land->levels[stride.to.y][stride.to.x],
                rp_clamp(stride.share * 2 - 0.5f, 0, 1));
    return rp_blocks_project(&blocks, place_of(stride), level);
}

RpVec2 view_corner(const Scope *scope, float fraction) {
    RpBlocks blocks = blocks_of(scope->land);
    RpVec2 eye = rp_blocks_project(&blocks, place_of(hero_stride(scope, fraction)),
                                   (float)scope->world->play.walk.lift / 256);
    return rp_vec2(floorf(eye.x + 0.5f) - HERO_X, floorf(eye.y + 0.5f) - HERO_Y);
}

static Stride target_stride(const Scope *scope, Target target) {
    if (target.kind == TARGET_PERSON) {
        return stride_of(&scope->land->people[target.index], scope->journey->clock, 0);
    }
    RpCell at = scope->land->sites[target.index].at;
    return (Stride){at, at, 0};
}

RpCell target_block(const Scope *scope, Target target) {
    Stride stride = target_stride(scope, target);
    return stride.share < 0.5f ? stride.from : stride.to;
}

RpVec2 target_on_screen(const Scope *scope, Target target) {
    return rp_vec2_sub(feet_of(scope->land, target_stride(scope, target)), view_corner(scope, 0));
}

bool is_in_sight(const Scope *scope, Target target) {
    return is_within(target_block(scope, target), scope->journey->at, PICK_REACH) &&
           rp_overlap_point_rect(target_on_screen(scope, target), rp_rect(0, 12, WIDTH, HEIGHT));
}

/* The people around the hero, and then the curiosities and fingerposts. */
static int targets_around(const Scope *scope, int reach, Target *targets) {
    int people[MOST_AROUND];
    int count = people_around(scope->land, scope->journey->at, reach, people);
    for (int i = 0; i < count; i++) {
        targets[i] = (Target){TARGET_PERSON, people[i]};
    }
    const Sector *sector = sector_at(scope->land, scope->journey->at);
    for (int i = 0; i < sector->count; i++) {
        if (scope->land->sites[sector->sites[i]].kind >= SITE_CURIOSITY) {
            targets[count++] = (Target){TARGET_SITE, sector->sites[i]};
        }
    }
    return count;
}

/* A house that has been pointed out stands for the master who lives there. */
static Target householder_under(const Scope *scope, RpVec2 point) {
    const Rumour *lead = lead_for(scope->journey, scope->journey->trades);
    if (!lead || lead->precision != PRECISION_HOUSE) {
        return (Target){0};
    }
    RpCell house = scope->land->people[lead->named].house;
    RpVec2 off = rp_vec2_sub(point, feet_of(scope->land, (Stride){house, house}));
    bool under = rp_overlap_point_rect(off, rp_rect(-18, -58, 36, 60));
    return under ? (Target){TARGET_PERSON, lead->named} : (Target){0};
}

Target target_under(const Scope *scope, RpVec2 point) {
    Target targets[MOST_AROUND + SECTOR_SITES];
    float least = 1;
    point = rp_vec2_add(point, view_corner(scope, 0));
    Target best = householder_under(scope, point);
    for (int i = 0, count = targets_around(scope, PICK_REACH, targets); i < count; i++) {
        RpVec2 off = rp_vec2_sub(point, feet_of(scope->land, target_stride(scope, targets[i])));
        float width = targets[i].kind == TARGET_PERSON ? 10 : 15;
        float apart = rp_max(fabsf(off.x) / width, fabsf(off.y + 11) / 16);
        /* In a crowd, a master is the one who is meant. */
        if (apart < 1 && targets[i].kind == TARGET_PERSON && shows_sign(scope, targets[i].index)) {
            apart -= 0.5f;
        }
        if (apart < least) {
            least = apart;
            best = targets[i];
        }
    }
    return best;
}

bool block_under(const Scope *scope, RpVec2 point, RpCell *block) {
    RpBlocks blocks = blocks_of(scope->land);
    return rp_blocks_pick(&blocks, rp_vec2_add(point, view_corner(scope, 0)), block);
}

/* The master who is sought comes first, and then anything that has not been heard yet. */
static int interest_in(const Scope *scope, Target target) {
    if (target.kind == TARGET_SITE) {
        return scope->journey->known[target.index] == KNOWLEDGE_VISITED ? 1 : 4;
    }
    bool sought = scope->land->people[target.index].trade == scope->journey->trades;
    return sought ? 5 : was_asked(scope->journey, target.index) ? 2 : 3;
}

Target target_beside(const Scope *scope) {
    Target targets[MOST_AROUND + SECTOR_SITES];
    RpCell at = scope->journey->at;
    Target best = {0};
    int most = 0;
    for (int i = 0, count = targets_around(scope, 2, targets); i < count; i++) {
        /* Two blocks in a line look as near as one on the slant. */
        if (distance_squared(target_block(scope, targets[i]), at) <= 5 &&
            interest_in(scope, targets[i]) > most) {
            most = interest_in(scope, targets[i]);
            best = targets[i];
        }
    }
    return best;
}

bool shows_sign(const Scope *scope, int person) {
    const Journey *journey = scope->journey;
    if (scope->land->people[person].trade == NOBODY) {
        return false;
    }
    for (int i = 0; i < journey->journal.count; i++) {
        const Rumour *rumour = &journey->journal.items[i];
        if (rumour->named == person && rumour->precision == PRECISION_HOUSE) {
            return true;
        }
    }
    return scope->land->people[person].trade == LORD ||
           is_within(target_block(scope, (Target){TARGET_PERSON, person}), journey->at,
                     has_perk(scope, PERK_TRACKING) ? scope->tuning->sight.tracker
                                                    : scope->tuning->sight.sign);
}
