#include "support/support.h"

int main(int count, char **arguments) {
    return run_tests(count > 1 ? arguments[1] : NULL);
}
