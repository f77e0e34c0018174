/* tuning.h: the shape of tuning.ini and of every table, gathered from the parts of the game. */
#pragma once

#include "client/adventure/looks.h"
#include "client/alchemy/looks.h"
#include "client/arena/look.h"
#include "client/modes/entrant.h"
#include "fight/design.h"
#include "world/alchemy/rules.h"
#include "world/life_rules.h"

// clang-format off
RP_STRUCT(Tuning,
          (Entrant, p1), (Entrant, p2), (TrainingRules, training),
          (RP_LIST(Billing, 8), roster), (RP_LIST(Rung, 10), ladder), (RP_LIST(Lesson, 16), lessons),
          (WorldRules, world),
          (RP_LIST(PropRules, 96), props), (RP_LIST(LegendEntry, 96), legend),
          (RP_LIST(PlanRow, 320), plans), (RP_LIST(Landmark, 32), landmarks),
          (RP_LIST(Course, 32), courses), (RP_LIST(RingRules, 8), rings),
          (RP_LIST(Site, 48), sites), (RP_LIST(ItemKind, MOST_ITEM_KINDS), items),
          (RP_LIST(Creature, 16), creatures), (RP_LIST(Challenger, 16), challengers),
          (RP_LIST(VerdictWords, 128), verdicts), (RP_LIST(CryWords, 32), cries),
          (LifeRules, life), (RP_LIST(Growth, 48), growths), (RP_LIST(Pattern, 64), patterns),
          (RP_LIST(OutpostRules, 8), outposts), (RP_LIST(Ascension, 4), ascensions),
          (RP_LIST(Charm, 16), charms),
          (LookRules, look), (RP_LIST(PoseKey, MOST_POSES), poses),
          (RP_LIST(Part, MOST_PARTS), parts), (RP_LIST(Scenery, MOST_SCENERY), scenery),
          (RP_LIST(GroundLook, 32), ground_looks), (RP_LIST(PropLook, 96), prop_looks),
          (RP_LIST(Mood, 8), moods), (RP_LIST(Gait, 16), gaits),
          (RP_LIST(CraftLook, 8), craft_looks), (RP_LIST(Ambition, 18), ambitions),
          (RP_LIST(Townsman, 48), townsfolk), (RP_LIST(PassageWords, 128), passages),
          (AlchemyRules, alchemy), (RP_LIST(Ingredient, 32), ingredients),
          (RP_LIST(Recipe, 16), recipes), (RP_LIST(CounselWords, 24), counsels),
          (TechniqueRules, techniques), (RP_LIST(Move, 12), forms), (RP_LIST(Manual, 16), manuals),
          (FightRules, fight),
          (RP_LIST(Move, MOST_MOVES), moves));
// clang-format on

const char *check_tuning(const void *tuning);
