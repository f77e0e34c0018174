/* ledger.h: what an RpMatch keeps for itself. Not for use by games. */
#pragma once

#include <reprise/detail/echoes.h>
#include <reprise/input.h>

enum { RP_MATCH_PREDICTION_TICKS = 40 };

/* A tick that is not sealed. `given` has a bit for each input that the referee has taken, and
 * `sent` for one that is only on its way. `used` is what the prediction ran with. */
RP_STRUCT(RpOpenTick, (uint8_t, given), (uint8_t, sent), (RpInput, inputs, RP_MAX_PLAYERS),
          (RpInput, used, RP_MAX_PLAYERS));

/* Where a journal has got to. `missed` counts the sealed ticks in a row that lacked the seat. */
RP_STRUCT(RpLedger, (int32_t, sealed), (RpInput, last, RP_MAX_PLAYERS),
          (int32_t, missed, RP_MAX_PLAYERS),
          (RP_LIST(RpOpenTick, RP_MATCH_PREDICTION_TICKS), open));

RP_STRUCT(RpMatchBooks, (RpLedger, ledger), (uint32_t, journal_bytes), /* read so far */
          (int32_t, clock),        /* the referee's, as last heard, plus the ticks since */
          (int32_t, first_stamp),  /* the outer tick of the first message sent */
          (int32_t, last_stamp),   /* and of the last one that the referee has answered */
          (int32_t, quiet_until),  /* ticks up to this one were too old to be heard */
          (bool, predicts_ending), /* so the predicted state stands still */
          (RpEchoes, echoes));
