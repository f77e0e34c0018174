/* match.h: a small online match, the same on every run, in which an input supplies the packets that
 * one peer receives. Its first byte chooses the moment at which it takes over, and the rest are
 * steps. */
#pragma once

#include "fuzz/fuzz.h"

typedef enum Role { ROLE_HOST, ROLE_GUEST, ROLE_OTHER_GUEST, ROLE_SPECTATOR, ROLE_COUNT } Role;

void match_run(Role subject, const uint8_t *data, size_t size);
/* For each moment, the input that holds what the subject would really have received. */
void match_seeds(Role subject, FuzzAdd *add);
