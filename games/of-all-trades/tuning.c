/* Refuses tables that the generator or the rules could not use. */
#include "tuning.h"

static bool within(int value, int low, int high) {
    return value >= low && value <= high;
}

static const char *check_trades(const Tuning *tuning) {
    Gate opened = GATE_NONE;
    Gate hidden = GATE_NONE;
    if (tuning->trades.count != TRADES + 1) {
        return "trades.csv needs 25 trades and then the Lord";
    }
    for (int i = 0; i <= LORD; i++) {
        const TradeRow *trade = &tuning->trades.items[i];
        if (trade->behind && (trade->behind > opened || trade->behind != ++hidden)) {
            return "in trades.csv, each gate hides one master, in order, after its own trade";
        }
        if (trade->opens && trade->opens != ++opened) {
            return "trades.csv must open thicket, mountain, water and snow, in that order";
        }
        if ((trade->home > SITE_CITY) != (i == LORD) || trade->home > SITE_KEEP ||
            !within(trade->wanderers, 0, trade->behind ? 0 : 10)) {
            return "in trades.csv, a trade's home is a settlement, with 0 to 10 wanderers";
        }
    }
    bool complete = hidden == GATE_SNOW && tuning->trades.items[LORD].behind == GATE_SNOW;
    return complete ? NULL : "in trades.csv, the Lord must be behind snow";
}

static const char *check_land(const Tuning *tuning) {
    for (int i = 0; i < RP_COUNT(Ground); i++) {
        const GroundRow *row = &tuning->grounds.items[i];
        if (row->ground != i || !within(row->step_ticks, 4, 60) || row->gate == GATE_SOLID) {
            return "grounds.csv needs each ground in order, with step_ticks from 4 to 60";
        }
    }
    for (int i = 0; i < RP_COUNT(Thing); i++) {
        if (tuning->things.items[i].thing != i || !within(tuning->things.items[i].side, 1, 3)) {
            return "things.csv needs each thing in order, with a side from 1 to 3";
        }
    }
    for (int i = 0; i < RP_COUNT(SiteKind); i++) {
        const SiteRow *row = &tuning->sites.items[i];
        if (row->kind != i || !within(row->radius, 2, 20) || !within(row->spacing, 4, 40) ||
            !within(row->masters, 0, 5) ||
            !within(row->people, row->masters + 1, 3 * row->radius)) {
            return "sites.csv needs each kind in order, with a radius from 2 to 20, a spacing from "
                   "4 to 40, and more people than masters, up to three times the radius";
        }
    }
    return tuning->curiosities.count ? NULL : "curiosities.csv has no rows";
}

static const char *check_words(const Tuning *tuning) {
    int counts[RP_COUNT(Topic)] = {0};
    for (int i = 0; i < tuning->lines.count; i++) {
        counts[tuning->lines.items[i].topic]++;
    }
    for (int topic = 0; topic < RP_COUNT(Topic); topic++) {
        if (counts[topic] < (topic == TOPIC_BEARING ? 8 : 1)) {
            return "lines.csv needs a line on every topic, and eight bearings";
        }
    }
    return tuning->names.count == NAMES && tuning->traits.count && tuning->faces.count
               ? NULL
               : "names.csv needs 40 rows, and traits.csv and faces.csv one or more";
}

const char *check_tuning(const void *tuning) {
    const SightTuning *sight = &((const Tuning *)tuning)->sight;
    const PaceTuning *pace = &((const Tuning *)tuning)->pace;
    if (!within(sight->usual, 6, 200) || !within(sight->explorer, sight->usual, 200) ||
        !within(sight->lookout, 0, 200)) {
        return "each sight must be 200 blocks at most, and the explorer's no less than the usual 6 "
               "or more";
    }
    if (!within(pace->haste_percent, 50, 100) || !within(pace->boots_percent, 50, 100) ||
        !within(pace->haste_seconds, 0, 3600) || !within(pace->save_seconds, 1, 3600)) {
        return "the percentages of [pace] must be from 50 to 100, and its times up to 3600 seconds";
    }
    const char *fault = check_trades(tuning);
    fault = fault ? fault : check_land(tuning);
    return fault ? fault : check_words(tuning);
}
