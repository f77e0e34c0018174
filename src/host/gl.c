#include "host/gl.h"

static RpGlFunction look_up(RpGlContext context, const char *name, const char **missing) {
    RpGlFunction function = context.load(name);
    *missing = function ? *missing : name;
    return function;
}

bool rp_gl_load(RpGl *gl, RpGlContext context, RpError *error) {
    const char *missing = NULL;
#define LOAD(result, name, parameters) \
    gl->name = (result(*) parameters)look_up(context, "gl" #name, &missing);
    RP_GL_FUNCTIONS(LOAD)
#undef LOAD
    gl->embedded = context.embedded;
    return !missing ||
           rp_fail(error, "the graphics driver lacks %s; it needs OpenGL 3.3 or ES 3.0", missing);
}
