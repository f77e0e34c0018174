#include "tournament_arc_look/studio.h"

#include "client/arena/acting.h"
#include "client/arena/sheet.h"
#include "client/arena/skeleton.h"

static Fight *rehearsed(const Studio *studio, MoveRow row, Phase phase) {
    Fight *fight = scratch(sizeof *fight);
    expect(sheet_rehearse(fight, studio->tuning, (Rehearsal){row, phase}), "%s does not come out",
           studio->tuning->moves.items[row].name);
    return fight;
}

static Pose pose_in(const Studio *studio, const Fight *fight) {
    Actor actor = actor_of(fight, studio->tuning, 0);
    return actor_pose(&actor, 0);
}

/* How far the body's ends and the blade's tip are from those of another pose, in all. */
static float pixels_between(const Studio *studio, const Loadout *loadout, Pose first, Pose second) {
    float sum = 0;
    for (Edge edge = 0; edge < RP_COUNT(Edge); edge++) {
        sum += rp_vec2_distance(edge_point(studio->tuning, loadout, first, edge, 1),
                                edge_point(studio->tuning, loadout, second, edge, 1));
    }
    return sum;
}

TEST(no_two_strikes_of_one_body_are_alike) {
    const Studio *studio = open_studio();
    const Move *moves = studio->tuning->moves.items;
    Pose poses[MOST_MOVES];
    for (MoveRow row = 0; row < studio->tuning->moves.count; row++) {
        const Fight *fight = rehearsed(studio, row, PHASE_ACTIVE);
        Kin kin = fight->loadouts[0].kin;
        poses[row] = pose_in(studio, fight);
        for (MoveRow other = 0; other < row; other++) {
            Kin theirs = sheet_performer(&moves[other]);
            bool one_body = kin == theirs || (kin < CLASS_COUNT && theirs < CLASS_COUNT);
            float apart = pixels_between(studio, &fight->loadouts[0], poses[row], poses[other]);
            expect(!one_body || apart > 40, "%s and %s are only %.0f pixels apart", moves[row].name,
                   moves[other].name, apart);
        }
    }
}

TEST(every_attack_travels_from_its_wind_up_to_its_strike) {
    const Studio *studio = open_studio();
    for (MoveRow row = 0; row < studio->tuning->moves.count; row++) {
        const Move *move = &studio->tuning->moves.items[row];
        if (move->kind >= MOVE_STRIKE) {
            const Fight *fight = rehearsed(studio, row, PHASE_STARTUP);
            float apart = pixels_between(studio, &fight->loadouts[0], pose_in(studio, fight),
                                         pose_in(studio, rehearsed(studio, row, PHASE_ACTIVE)));
            expect(apart > 40, "%s moves only %.0f pixels", move->name, apart);
        }
    }
}

static void expect_box_filled(const Studio *studio, Fight *fight, const Move *move) {
    Actor actor = actor_of(fight, studio->tuning, 0);
    Edge edge = actor_track(&actor).first->edge;
    RpRect box = move_box(studio->tuning, actor.loadout, move);
    RpVec2 tip = edge_point(studio->tuning, actor.loadout, actor_pose(&actor, 0), edge, 1);
    bool points_down = move->impact == IMPACT_SKEWER || move->impact == IMPACT_LAUNCH;
    float short_by = points_down ? 0 : box.x + box.width - tip.x;
    float outside = rp_vec2_distance(tip, rp_rect_clamp(box, tip));
    expect(edge != EDGE_NONE, "%s names no edge", move->name);
    expect(short_by < 14 && outside < (points_down ? 26 : 14),
           "%s with weapon %d ends at %.0f, %.0f: %.0f short of its box, and %.0f outside",
           move->name, actor.loadout->outfit.weapon, tip.x, tip.y, short_by, outside);
}

TEST(what_strikes_reaches_the_far_side_of_its_box_with_every_weapon) {
    const Studio *studio = open_studio();
    for (MoveRow row = 0; row < studio->tuning->moves.count; row++) {
        const Move *move = &studio->tuning->moves.items[row];
        if (move->kind != MOVE_STRIKE) {
            continue;
        }
        Fight *fight = rehearsed(studio, row, PHASE_ACTIVE);
        expect_box_filled(studio, fight, move);
        for (Weapon weapon = WEAPON_DAGGER; move->wielded && weapon <= WEAPON_STAFF; weapon++) {
            fight->loadouts[0].outfit.weapon = weapon;
            expect_box_filled(studio, fight, move);
        }
    }
}

TEST(a_feint_winds_up_frame_for_frame_as_its_real_move) {
    Studio *studio = open_studio();
    for (int button = ACTION_LIGHT; button <= ACTION_HEAVY; button++) {
        Fight *real = new_fight(studio, KIN_WARRIOR, KIN_THIEF);
        Fight *feint = new_fight(studio, KIN_WARRIOR, KIN_THIEF);
        int same = 0;
        for (; same < 60; same++) {
            play(studio, real, 1u << button, 0, 1);
            play(studio, feint, 1u << button | 1u << ACTION_LEFT, 0, 1);
            if (pixels_between(studio, &real->loadouts[0], pose_in(studio, real),
                               pose_in(studio, feint)) > 0) {
                break;
            }
        }
        assert_int_equal(fighter_move(feint, studio->tuning, 0)->kind, MOVE_FEINT);
        assert_int_equal(same, fighter_move(feint, studio->tuning, 0)->startup);
    }
}

TEST(a_move_with_no_track_is_refused_by_name) {
    const Studio *studio = open_studio();
    Tuning *tuning = studio->tuning;
    Move *kick = &tuning->moves.items[move_named(tuning, "kick")];
    Move invented = *kick;
    assert_null(check_tuning(tuning));
    assert_null(arena_check_move(tuning, &invented, KIN_WIZARD));
    assert_contains(arena_check_move(tuning, &invented, KIN_WOLF), "no track 'kick' for the Wolf");
    invented.kind = MOVE_FINISH;
    assert_contains(arena_check_move(tuning, &invented, KIN_THIEF), "no victim's track 'kick'");
    rp_text_set(kick->pose, "cartwheel");
    assert_contains(check_tuning(tuning), "poses.csv has no track 'cartwheel'");
}

TEST(a_beat_with_too_many_keys_and_a_chain_with_no_links_are_refused) {
    Tuning *tuning = open_studio()->tuning;
    PoseKey key = *track_find(tuning, "kick", KIN_THIEF, false).first;
    for (int i = 1; i < MOST_KEYS; i++) {
        *rp_list_add(&tuning->poses) = key;
    }
    assert_null(arena_check(tuning));
    *rp_list_add(&tuning->poses) = key;
    assert_contains(arena_check(tuning), "'kick' in poses.csv has over 10 keys");
    tuning->parts.items[0].hang = HANG_CLOTH;
    tuning->parts.items[0].links = 0;
    assert_contains(arena_check(tuning), "1 to 16 links");
}
