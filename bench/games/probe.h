/* probe.h: what the probe, loaded into a game's own program, writes to the file PROBE_REPORT. The
 * game draws PROBE_FRAMES frames, of which the first third warm it up. */
#pragma once

typedef struct Report {
    double first_frame_at; /* by CLOCK_MONOTONIC */
    double median_milliseconds;
    double slow_milliseconds; /* that 95% are under */
    int allocations;          /* by the program's own code, and not its libraries */
    long peak_kilobytes;
} Report;
