#include "peers/node.h"

#include <math.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

static struct {
    pid_t process;
    FILE *to;
    FILE *from;
    double figures[MOST_FIGURES];
} node;

static double read_answer(void) {
    char *line = NULL;
    size_t room = 0;
    double seconds = NAN;
    if (getline(&line, &room, node.from) > 0) {
        char *at = line;
        seconds = strtod(at, &at);
        for (int i = 0; i < MOST_FIGURES; i++) {
            node.figures[i] = strtod(at, &at);
        }
    }
    free(line);
    return seconds;
}

bool node_start(const char *work, const char *input) {
    int orders[2];
    int answers[2];
    if (pipe(orders) || pipe(answers)) {
        return false;
    }
    signal(SIGPIPE, SIG_IGN);
    if ((node.process = fork()) == 0) {
        dup2(orders[0], STDIN_FILENO);
        dup2(answers[1], STDOUT_FILENO);
        close(orders[1]);
        execlp("node", "node", SOURCE_FOLDER "/bench/peers/node.mjs", work, (char *)NULL);
        _exit(127);
    }
    close(orders[0]);
    close(answers[1]);
    node.to = fdopen(orders[1], "w");
    node.from = fdopen(answers[0], "r");
    fprintf(node.to, "%s\nend of input\n", input);
    bool is_ready = fflush(node.to) == 0 && !isnan(read_answer());
    if (!is_ready) {
        node_stop();
    }
    return is_ready;
}

double node_seconds(void) {
    fputs("again\n", node.to);
    fflush(node.to);
    return read_answer();
}

const double *node_figures(void) {
    return node.figures;
}

void node_stop(void) {
    fclose(node.to);
    fclose(node.from);
    waitpid(node.process, NULL, 0);
}
