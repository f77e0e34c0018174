/* The module loader of host/programs.h. It is apart, so that a static program need not link it. */
#include "host/programs.h"

#include <dlfcn.h>

const void *rp_os_load(const char *path, const char *symbol, RpError *error) {
    void *module = dlopen(path, RTLD_NOW | RTLD_LOCAL);
    const void *found = module ? dlsym(module, symbol) : NULL;
    if (!found) {
        rp_fail(error, "cannot load the new code: %s", dlerror());
    }
    return found;
}
