/* looks.h: the shape of counsels.csv. */
#pragma once

#include <reprise/reprise.h>

/* From COUNSEL_FLAWLESS on, each is a verdict. */
RP_ENUM(Counsel, COUNSEL_BEGIN, COUNSEL_STEER, COUNSEL_NEXT, COUNSEL_HOT, COUNSEL_COLD,
        COUNSEL_DARK, COUNSEL_PALE, COUNSEL_THIN, COUNSEL_HOLD, COUNSEL_FILL, COUNSEL_LID,
        COUNSEL_FLAWLESS, COUNSEL_FINE, COUNSEL_FAIR, COUNSEL_POOR, COUNSEL_STRAYED, COUNSEL_SCANT);
RP_STRUCT(CounselWords, (Counsel, counsel), (RP_TEXT(96), text));
