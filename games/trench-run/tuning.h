/* tuning.h: the shape of assets/tuning.ini and of the four tables. */
#pragma once

#include <reprise/reprise.h>

enum { SCREEN = 128, TICK_RATE = 60, MOST_SHIPS = 12, MOST_PER_WAVE = 8 };

RP_ENUM(Enemy, ENEMY_SCOUT, ENEMY_BROADSIDE, ENEMY_GUNSHIP, ENEMY_BOMBER, ENEMY_BASTION);
RP_ENUM(Stretch, STRETCH_CUT, STRETCH_GLASS, STRETCH_FURNACE);
RP_ENUM(RockSize, ROCK_LARGE, ROCK_SMALL);
RP_ENUM(BarrageKind, BARRAGE_CURTAIN, BARRAGE_SWEEP, BARRAGE_RING, BARRAGE_SNIPER);
RP_ENUM(Passage, PASSAGE_OPENING, PASSAGE_STRETCH, PASSAGE_BLOCKADE, PASSAGE_HINT_DODGE,
        PASSAGE_HINT_HARVEST, PASSAGE_HINT_GRAZE, PASSAGE_FARTHEST, PASSAGE_QUITTING,
        PASSAGE_ARRIVED, PASSAGE_ALL_LOST);

RP_STRUCT(Range, (float, low), (float, high));

RP_STRUCT(CampaignTuning, (int32_t, ships));
RP_STRUCT(RunTuning, (float, seconds), (RpRect, field), (float, first_wave), (Range, wave_gap),
          (float, calm_seconds), (float, fire_floor), (float, point_blank));
RP_STRUCT(ShipTuning, (RpVec2, start), (RpVec2, wingman_offset), (float, speed),
          (float, focus_speed), (RpVec2, hitbox), (int32_t, hull), (int32_t, rounds),
          (int32_t, most_rounds), (float, shield_seconds), (float, mercy_radius),
          (float, graze_radius), (float, drag_gain), (float, focus_drag_gain), (float, drag_slack));
RP_STRUCT(ShotTuning, (float, speed), (float, radius), (int32_t, damage), (float, tap_seconds),
          (float, repeat_seconds));
RP_STRUCT(BulletTuning, (float, radius));
RP_STRUCT(EnemyTuning, (int32_t, hull), (float, speed), (float, radius), (float, gun_seconds),
          (float, first_shot), (uint8_t, shots), (float, spread), (float, shot_speed));
RP_STRUCT(BombTuning, (float, warning_seconds), (float, fuse_seconds), (float, radius),
          (float, blast_radius), (float, shrapnel_speed));
RP_STRUCT(StretchTuning, (float, shot_speed), (uint8_t, shrapnel), (Range, rock_gap));
RP_STRUCT(RocksTuning, (float, first), (Range, speed), (float, drift), (float, split_speed),
          (float, split_scatter), (uint8_t, pieces), (int32_t, shot_damage));
RP_STRUCT(RockTuning, (float, radius), (int32_t, hull));
RP_STRUCT(HarvestTuning, (float, seconds), (float, reach), (float, drain));
RP_STRUCT(WreckTuning, (float, speed), (float, reach));
RP_STRUCT(BlockadeTuning, (float, seconds), (float, depth), (float, moving_seconds),
          (float, turrets, 4), (RpRect, net), (float, net_warning_seconds), (float, sweep_step));
RP_STRUCT(BarrageTuning, (float, start), (float, seconds), (float, interval), (uint8_t, shots),
          (float, spread), (float, shot_speed));
RP_STRUCT(ScoreTuning, (uint16_t, second), (uint16_t, graze), (uint8_t, longest_chain),
          (float, chain_seconds), (uint16_t, kill), (uint16_t, arrival), (uint16_t, hull));
RP_STRUCT(DebugTuning, (bool, hitboxes));

RP_STRUCT(Wave, (RP_TEXT(24), name), (Stretch, stretch), (bool, hard),
          (RP_LIST(Enemy, MOST_PER_WAVE), enemies), (RP_LIST(int32_t, MOST_PER_WAVE), columns),
          (RP_LIST(int32_t, MOST_PER_WAVE), delays), (RP_LIST(int32_t, MOST_PER_WAVE), headings));
RP_STRUCT(Pilot, (RP_TEXT(16), name), (RP_TEXT(96), parting), (RP_TEXT(48), last_words));
RP_STRUCT(Call, (int32_t, percent), (int32_t, first_ship), (int32_t, last_ship),
          (RP_TEXT(12), caller), (RP_TEXT(64), text));
RP_STRUCT(StoryLine, (Passage, passage), (RP_TEXT(80), text));

RP_STRUCT(Tuning, (CampaignTuning, campaign), (RunTuning, run), (ShipTuning, ship),
          (ShotTuning, shot), (BulletTuning, bullet), (RP_PER(Enemy, EnemyTuning), enemy),
          (BombTuning, bomb), (RP_PER(Stretch, StretchTuning), stretch), (RocksTuning, rocks),
          (RP_PER(RockSize, RockTuning), rock), (HarvestTuning, harvest), (WreckTuning, wreck),
          (BlockadeTuning, blockade), (RP_PER(BarrageKind, BarrageTuning), barrage),
          (ScoreTuning, score), (DebugTuning, debug), (RP_LIST(Call, 32), calls),
          (RP_LIST(Wave, 64), waves), (RP_LIST(Pilot, MOST_SHIPS), pilots),
          (RP_LIST(StoryLine, 48), story));

RP_ROW(WaveRow, waves);
RP_ROW(CallRow, calls);

const char *check_tuning(const void *tuning);

/* The nth line of a passage, or NULL past its end. */
const char *story_line(const Tuning *tuning, Passage passage, int nth);

static inline float random_in(RpRng *rng, Range range) {
    return rp_random_between(rng, range.low, range.high);
}

static inline float radians(float degrees) {
    return degrees * (RP_PI / 180);
}
