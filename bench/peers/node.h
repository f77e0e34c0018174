/* node.h: a peer that runs in one long-lived Node process, and times itself there. */
#pragma once

#include <stdbool.h>

enum { MOST_FIGURES = 256 };

/* `work` names a function of node.mjs. False if Node or its package is missing. */
bool node_start(const char *work, const char *input);
/* Has it do the work once more. */
double node_seconds(void);
/* What it says that the last time made. */
const double *node_figures(void);
void node_stop(void);
