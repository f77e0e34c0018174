/* design.h: what a technique is made of, and the shape of manuals.csv and of [techniques] in
 * tuning.ini. forms.csv has the columns of moves.csv. */
#pragma once

#include "fight/rules.h"

enum { TECHNIQUE_NAME_BYTES = 28 };

/* A technique's motion: palm, kick, bolt and so on. */
RP_ROW(FormRow, forms);
/* The same as the world's ItemRow. */
RP_ROW(ManualItem, items);

RP_ENUM(Trait, TRAIT_POWER, TRAIT_REACH, TRAIT_SPEED, TRAIT_HITS, TRAIT_ARMOUR, TRAIT_THRIFT);
/* Each is magic, a direction and a button. No row of moves.csv may have one. */
RP_ENUM(Binding, BINDING_DOWN_LIGHT, BINDING_DOWN_MEDIUM, BINDING_DOWN_HEAVY, BINDING_BACK_LIGHT,
        BINDING_BACK_MEDIUM, BINDING_BACK_HEAVY);

RP_STRUCT(Technique, (RP_TEXT(TECHNIQUE_NAME_BYTES), name), (FormRow, form), (Element, element),
          (RP_PER(Trait, int32_t), points), (Binding, binding));

RP_STRUCT(Manual, (ManualItem, item), (Technique, technique), (RP_TEXT(96), note));

/* tuning.ini says what each of these means. */
RP_STRUCT(TraitRules, (RP_TEXT(16), title), (int32_t, price), (int32_t, most), (float, step),
          (RP_TEXT(64), note));
RP_STRUCT(ElementRules, (RP_TEXT(16), title), (int32_t, price), (float, damage), (int32_t, startup),
          (int32_t, stun), (float, mana), (RP_TEXT(64), note));
RP_STRUCT(TechniqueRules, (int32_t, budget), (int32_t, budget_step), (int32_t, least_startup),
          (int32_t, least_overhead), (float, mana_per_point), (RP_PER(Trait, TraitRules), trait),
          (RP_PER(Element, ElementRules), element));
