#include "support/support.h"

int main(int count, char **arguments) {
    return run_all(count > 1 ? arguments[1] : NULL);
}
