/* display.h: a screen for the benchmarks that open a window. */
#pragma once

#include <sys/types.h>

/* A private Xvfb, or 0. It ends with this process, even after a crash. With a folder, its pixels
 * are the file Xvfb_screen0 there. */
pid_t start_display(const char *screen, const char *folder);
/* With software GL, which stands in for a weak laptop. A display that starts later shares them. */
void keep_to_two_cores(void);
