#include "tournament_arc_look/studio.h"

#include "fight/brain.h"

static uint64_t figure_of(Studio *studio, Kin kin, Outfit outfit) {
    Loadout loadout;
    loadout_full(&loadout, studio->tuning, kin);
    loadout.outfit = outfit;
    arena_figure(begin_picture(studio), &loadout, rp_vec2(240, 200), 1, NULL, 0);
    return end_picture(studio);
}

static void expect_all_differ(const uint64_t *pictures, int count) {
    for (int i = 0; i < count; i++) {
        for (int other = 0; other < i; other++) {
            expect(pictures[i] != pictures[other], "pictures %d and %d are the same", other, i);
        }
    }
}

TEST(every_piece_of_gear_changes_the_picture) {
    Studio *studio = open_studio();
    for (Kin kin = 0; kin < CLASS_COUNT; kin++) {
        uint64_t pictures[32] = {figure_of(studio, kin, (Outfit){0})};
        int count = 1;
        for (int grade = 1; grade <= 3; grade++) {
            const Outfit outfits[] = {{WEAPON_DAGGER, grade},
                                      {WEAPON_SWORD, grade},
                                      {WEAPON_STAFF, grade},
                                      {WEAPON_SWORD, grade, OFF_HAND_SWORD},
                                      {WEAPON_SWORD, grade, OFF_HAND_SHIELD},
                                      {.head_grade = grade},
                                      {.body_grade = grade}};
            for (int i = 0; i < RP_LENGTH(outfits); i++) {
                pictures[count++] = figure_of(studio, kin, outfits[i]);
            }
        }
        expect_all_differ(pictures, count);
    }
}

TEST(the_hidden_buttons_of_a_grapple_change_nothing_until_the_window_closes) {
    Studio *studio = open_studio();
    Fight *fights[3];
    uint64_t last = 0;
    int shown = 0;
    for (int i = 0; i < 3; i++) {
        fights[i] = new_fight(studio, KIN_THIEF, KIN_WARRIOR);
        play(studio, fights[i], 1u << ACTION_GRAB, 0, 12);
        play(studio, fights[i], 1u << (ACTION_LIGHT + i), 0, 1);
        play(studio, fights[i], 0, 1u << (ACTION_LIGHT + (i + 1) % 3), 1);
        assert_int_equal(fights[i]->grapple.choice, BUTTON_LIGHT + i);
    }
    for (; fights[0]->grapple.window; shown++) {
        uint64_t picture = picture_of(studio, fights[0]);
        assert_true(picture != last);
        last = picture;
        for (int i = 0; i < 3; i++) {
            assert_true(picture_of(studio, fights[i]) == picture);
            play(studio, fights[i], 0, 0, 1);
        }
    }
    assert_true(shown >= studio->tuning->fight.grapple.window_ticks - 2);
    uint64_t after[3];
    for (int i = 0; i < 3; i++) {
        play(studio, fights[i], 0, 0, 6);
        after[i] = picture_of(studio, fights[i]);
    }
    expect_all_differ(after, 3);
}

TEST(only_the_second_of_a_mirror_match_changes_colour) {
    Studio *studio = open_studio();
    for (Kin second = KIN_WARRIOR; second <= KIN_WIZARD; second++) {
        Fight *fight = new_fight(studio, KIN_WARRIOR, second);
        int left = 0;
        int right = 0;
        fight->fighters[0].at.x = -150;
        fight->fighters[1].at.x = 150;
        picture_of(studio, fight);
        for (int i = 0; i < RP_ITEM_COUNT(RpQuad, &studio->list.quads); i++) {
            const RpQuad *quad = &RP_ITEMS(RpQuad, &studio->list.quads)[i];
            *(quad->corner.x < studio->canvas.width / 2 ? &left : &right) += quad->palette > 0;
        }
        assert_int_equal(left, 0);
        assert_int_equal(right > 0, second == KIN_WARRIOR);
    }
}

TEST(a_heavy_hit_shakes_the_view_unless_shake_is_reduced) {
    Studio *studio = open_studio();
    Fight *fight = new_fight(studio, KIN_WARRIOR, KIN_THIEF);
    float most[2] = {0, 0};
    for (int tick = 0; tick < 30; tick++) {
        play(studio, fight, 1u << ACTION_HEAVY, 0, 1);
        for (int reduced = 0; reduced < 2; reduced++) {
            studio->canvas.reduce_shake = reduced;
            RpVec2 middle = arena_to_screen(&studio->canvas, fight, rp_vec2(0, 0));
            most[reduced] = rp_max(most[reduced], fabsf(middle.y - studio->tuning->look.floor));
        }
    }
    assert_true(most[0] >= 2);
    assert_true(most[1] <= 0.5f);
}

static int quads_washed_white(Studio *studio, const Fight *fight) {
    int count = 0;
    picture_of(studio, fight);
    for (int i = 0; i < RP_ITEM_COUNT(RpQuad, &studio->list.quads); i++) {
        RpColor wash = RP_ITEMS(RpQuad, &studio->list.quads)[i].flash;
        count += (wash >> 8 & 0xe0e0e0) == 0xe0e0e0 && (wash & 0xff) > 0x80;
    }
    return count;
}

TEST(a_victim_turns_white_unless_flashes_are_reduced) {
    Studio *studio = open_studio();
    Fight *fight = new_fight(studio, KIN_WARRIOR, KIN_THIEF);
    for (int tick = 0; tick < 30 && !fight->hit_stop; tick++) {
        play(studio, fight, 1u << ACTION_LIGHT, 0, 1);
    }
    assert_true(quads_washed_white(studio, fight) > 10);
    studio->canvas.reduce_flashes = true;
    assert_int_equal(quads_washed_white(studio, fight), 0);
}

/* What software GL pays for: the pixels of each quad that are on the screen. */
static float screens_covered(const Studio *studio) {
    RpRect screen = {0, 0, studio->canvas.width, studio->canvas.height};
    float area = 0;
    for (int i = 0; i < RP_ITEM_COUNT(RpQuad, &studio->list.quads); i++) {
        const RpQuad *quad = &RP_ITEMS(RpQuad, &studio->list.quads)[i];
        RpVec2 far = rp_vec2_add(quad->corner, rp_vec2_add(quad->across, quad->down));
        RpVec2 seen = rp_vec2_sub(rp_rect_clamp(screen, far), rp_rect_clamp(screen, quad->corner));
        area += quad->across.y == 0
                    ? fabsf(seen.x * seen.y)
                    : fabsf(quad->across.x * quad->down.y - quad->across.y * quad->down.x);
    }
    return area / (screen.width * screen.height);
}

TEST(every_kin_fights_on_every_stage_within_a_budget_of_quads_and_overdraw) {
    Studio *studio = open_studio();
    for (Kin kin = 0; kin < RP_COUNT(Kin); kin++) {
        Fight *fight = new_fight(studio, kin, (kin + 1) % CLASS_COUNT);
        Brain *brains = scratch(2 * sizeof *brains);
        RpRng rng = rp_rng((uint64_t)kin);
        for (int tick = 0; tick < 900; tick += 9) {
            for (int step = 0; step < 9; step++) {
                uint32_t held[2];
                for (int seat = 0; seat < 2; seat++) {
                    held[seat] = brain_think(&brains[seat], &rng, fight, studio->tuning,
                                             (BrainDesc){seat, SKILL_NORMAL});
                }
                play(studio, fight, held[0], held[1], 1);
            }
            arena_draw(begin_picture(studio), fight, tick / 9 % RP_COUNT(Backdrop));
            arena_hud(&studio->canvas, fight, &(ArenaHud){{1, 1}, 2, {0, 1}});
            end_picture(studio);
            assert_in_range(RP_ITEM_COUNT(RpQuad, &studio->list.quads), 300, 5000);
            expect(screens_covered(studio) < 7, "kin %d covers %.1f screens on tick %d", kin,
                   screens_covered(studio), tick);
        }
    }
}
