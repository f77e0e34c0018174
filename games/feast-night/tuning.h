/* tuning.h: the shape of tuning.ini and of the tables beside it. */
#pragma once

#include <reprise/reprise.h>

enum { NIGHTS = 11, TELLINGS = 2, MOST_REVELLERS = 16 };

RP_ENUM(Ending, ENDING_REFUSED, ENDING_HEAVEN, ENDING_DEVIL, ENDING_NEW_DEVIL, ENDING_CAUGHT,
        ENDING_PURGATORY);
RP_ENUM(Place, PLACE_CHURCH, PLACE_FOREST, PLACE_GATE, PLACE_HELL);
RP_ENUM(Mood, MOOD_CHURCH, MOOD_FOREST, MOOD_TAVERN, MOOD_WRATH, MOOD_DUSK, MOOD_GLORY, MOOD_HELL);
RP_ENUM(Breed, BREED_STALKER, BREED_LEAPER, BREED_SPITTER);
RP_ENUM(Ware, WARE_MUG, WARE_STOOL, WARE_LANTERN);
RP_ENUM(Notice, NOTICE_NONE, NOTICE_DOOR, NOTICE_SEEK, NOTICE_ENOUGH, NOTICE_ALL, NOTICE_WRATH,
        NOTICE_BLOOD, NOTICE_PELTED, NOTICE_THRONE, NOTICE_WAVERING);

RP_STRUCT(Rules, (int32_t, revellers), (int32_t, souls_needed), (int32_t, kills_for_throne),
          (float, morph_seconds), (float, rise_seconds));

RP_STRUCT(ClericTuning, (float, speed), (float, flight_speed), (float, backward_share),
          (float, width), (float, eye_height), (float, reach), (float, throw_speed));

RP_STRUCT(TalkTuning, (float, near), (float, far), (float, letters_per_second),
          (float, rest_seconds), (float, rest_per_letter), (RP_LIST(RpTalk, NIGHTS), nightly),
          (RpTalk, after_heaven));

RP_STRUCT(CannonTuning, (float, draw_seconds), (float, reload_seconds), (RpVec2, quick_window),
          (float, ball_speed), (float, ball_size));

RP_STRUCT(HordeTuning, (float, gap), (float, least_gap), (float, hastening), (float, surge_seconds),
          (int32_t, surge_size), (RpVec2, distance), (float, width), (float, height),
          (float, grasp), (float, stagger_seconds), (float, first_daze), (float, first_shove),
          (float, emerge_seconds), (float, leap_speed), (float, leap_seconds),
          (float, spit_seconds), (float, fire_radius), (float, fire_seconds));

RP_STRUCT(BreedTuning, (float, speed), (float, attack_range), (float, warning_seconds),
          (float, rest_seconds));

RP_STRUCT(WareTuning, (RpSprite, sprite), (float, size), (float, pitch));

RP_STRUCT(MoodTuning, (RpColor, ambient), (RpColor, fog), (RpColor, sky), (RpColor, halo),
          (float, density));

RP_STRUCT(Ground, (uint32_t, seed), (float, thickness), (float, path_width), (RpBox3, bounds),
          (RpVec3, start), (RpBox3, heaven_door), (RpBox3, tavern), (RpVec3, tavern_door),
          (RpVec3, mere), (RpVec3, moon), (RpVec3, waking), (RpBox3, church_door));

RP_STRUCT(Person, (RpSprite, sprite), (RpVec3, at), (float, voice));

RP_STRUCT(Reveller, (RP_TEXT(16), name), (RpTalk, talk), (RpSprite, sprite), (RpSprite, demon),
          (Breed, breed), (RpVec3, at), (RpVec3, wayside), /* where the path passes */
          (float, voice), (RpSound, singing), (RP_LIST(int32_t, 8), tune),
          (RP_TEXT(16), crib)); /* the right answers to each telling, for the bots */

RP_STRUCT(Block, (Place, place), (RpSprite, sprite), (RpVec3, low), (RpVec3, high), (float, texel),
          (RpColor, tint));

RP_STRUCT(Panel, (Place, place), (RpSprite, sprite), (RpVec3, corner), (RpVec3, across),
          (RpVec3, down), (float, texel), (RpColor, tint), (float, shine));

RP_STRUCT(Prop, (Place, place), (RpSprite, sprite), (RpVec3, at), (float, texel), (int32_t, frame),
          (float, girth), (bool, moves));

RP_STRUCT(Lamp, (Place, place), (RpVec3, at), (float, radius), (RpColor, color), (float, strength),
          (float, glow), (bool, burns));

RP_STRUCT(Clearing, (RpVec3, at), (float, radius));
RP_STRUCT(Litter, (Ware, ware), (RpVec3, at));

RP_STRUCT(Verdict, (RP_TEXT(24), name), (RP_TEXT(24), title), (RP_TEXT(96), epitaph),
          (RpTalk, talk), (RpSong, song), (Place, place), (Mood, mood), (float, voice),
          (RpVec3, from), (RpVec3, to), (RpVec3, after), (float, pitch));

RP_STRUCT(Words, (Notice, notice), (RP_TEXT(96), text));

RP_STRUCT(Tuning, (Rules, rules), (ClericTuning, cleric), (TalkTuning, talk),
          (CannonTuning, cannon), (HordeTuning, horde), (RP_PER(Breed, BreedTuning), breed),
          (RP_PER(Ware, WareTuning), ware), (RP_PER(Mood, MoodTuning), mood), (Ground, ground),
          (Person, priest), (RP_LIST(Reveller, MOST_REVELLERS), revellers),
          (RP_LIST(Block, 128), blocks), (RP_LIST(Panel, 128), panels), (RP_LIST(Prop, 192), props),
          (RP_LIST(Lamp, 48), lamps), (RP_LIST(Clearing, 32), clearings),
          (RP_LIST(Litter, 64), litter), (RP_LIST(Verdict, 6), verdicts),
          (RP_LIST(Words, 16), notices));

RP_ROW(RevellerRow, revellers);

const char *check_tuning(const void *tuning);
