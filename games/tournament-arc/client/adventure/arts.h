/* arts.h: what a client remembers of the cauldron and of the meditation mat.
 * Each `_at` is a tick of the game. */
#pragma once

#include "client/adventure/desk.h"

RP_MATCH(BrewMatch, Brew);
/* `draft` is what the cauldron's page would ask for, and `hopeful` whether its jars could do it. */
RP_STRUCT(Cauldron, (StartBrew, draft), (bool, hopeful), (BrewMatch, brew), (BrewEnded, ended),
          (bool, settled), (int32_t, stalled_ticks), (bool, mending));

/* Heaven makes up its mind for this long before the verdict on an ascension shows. */
enum { TRIBULATION_TICKS = 110 };

/* `draft` is for `slot`, from the carried `manual`, or invented if that is 0. `ascensions` is the
 * number that is shown. */
RP_STRUCT(Mat, (Meditated, meditated), (int32_t, meditated_at), (int32_t, ascensions),
          (int32_t, slot), (int32_t, manual), (Technique, draft), (int32_t, drafted_at));

/* What VERB_SHAPE changes. Those before them are the traits. */
enum { PART_FORM = RP_COUNT(Trait), PART_ELEMENT, PART_BINDING };

/* -1 if it is in none. */
int jar_holding(const Cauldron *cauldron, ItemRow kind);
/* The draft as it would be sent: with no name, it takes that of its element and its form. */
Technique mat_technique(const Mat *mat, const Tuning *tuning);
/* The next binding, one `way` or the other, that no other slot has. */
Binding free_binding(const Mat *mat, const Hero *hero, int way);
