#include "host/shader.h"

#include "draw/list.h"
#include "draw/palettes.h"

#include <stdio.h>

static const char shared[] = //
    "precision highp float;\n"
    "precision highp int;\n"
    "uniform vec4 target, screen, placement, darkest;\n"
    "VARYING vec2 texel;\n"
    "#define PLAIN (SMOOTH + CROSS + PALETTES == 0)\n"
    "#if PRESENT\n"
    "flat VARYING vec4 size;\n" /* `screen` again: a software renderer reads a uniform slowly */
    "flat VARYING vec2 step_size;\n"
    "#elif SIMPLE\n"
    "VARYING vec4 tint;\n"
    "#else\n"
    "flat VARYING vec4 frame, tint, flash;\n"
    "flat VARYING vec3 extra;\n" /* page, palette row, and how much it covers what is below */
    "#endif\n"
    "#if MASKS\n"
    "flat VARYING vec3 mask;\n" /* texels to a pixel, and the channel or -1 */
    "#endif\n"
    "#if CLIPS\n"
    "VARYING vec4 margins;\n"
    "#endif\n";

static const char vertex_inputs[] = //
    "layout(location = 0) in vec2 corner;\n"
    "layout(location = 1) in vec4 edges;\n"
    "layout(location = 2) in vec4 texels;\n"
    "layout(location = 3) in vec4 tint_bytes;\n"
    "layout(location = 4) in vec4 flash_bytes;\n"
    "layout(location = 5) in vec4 details;\n"
    "uniform vec4 clips[MAX_CLIPS];\n";

static const char vertex[] = //
    "void main() {\n"
    "    vec2 share = vec2(gl_VertexID & 1, gl_VertexID >> 1);\n"
    "#if PRESENT\n"
    "    vec2 at = placement.xy + share * placement.zw;\n"
    "    texel = share * (PLAIN ? vec2(1.0, 0.5) : screen.xy);\n"
    "    size = vec4(screen.xy, max(screen.z, 1.0), screen.w);\n"
    "    step_size = vec2(1.0, 0.5) / screen.xy;\n"
    "#elif SIMPLE\n"
    "    vec2 at = corner + edges.xw * share;\n"
    "    texel = texels.xy + texels.zw * share + 0.002;\n"
    "    tint = vec4(tint_bytes.abg, 1 - (int(details.w) & 1)) * tint_bytes.r;\n"
    "#else\n"
    "    int flags = int(details.w);\n"
    /* A mask grows by half a pixel, to reach the pixels that it covers only in part. */
    "#if MASKS\n"
    "    mask = vec3(1.0, 1.0, -1.0);\n"
    "    if ((flags & 32) != 0) {\n"
    "        mask = vec3(texels.zw / edges.xw, flags >> 6);\n"
    "        share += (share - 0.5) / edges.xw;\n"
    "    }\n"
    "#endif\n"
    "    vec2 at = corner + edges.xy * share.x + edges.zw * share.y;\n"
    "    texel = texels.xy + texels.zw * share;\n"
    "    frame = vec4(texels.xy, texels.xy + texels.zw - 1.0);\n"
    "    tint = tint_bytes.abgr;\n"
    "    flash = flash_bytes.abgr;\n"
    "    extra = vec3(details.xy, 1 - (flags & 1));\n"
    "#if CLIPS\n"
    "    vec4 clip = clips[int(details.z)];\n"
    "    margins = vec4(at - clip.xy, clip.xy + clip.zw - at);\n"
    "    at.y += float(flags >> 1 & 1) * screen.y;\n"
    "#endif\n"
    "#endif\n"
    "    gl_Position = vec4(at * target.xy + target.zw, 0.0, 1.0);\n"
    "#if SPACE\n"
    "    place(share, flags);\n"
    "#endif\n"
    "}\n";

static const char fragment_inputs[] = //
    "uniform highp sampler2DArray atlas;\n"
    "uniform highp sampler2D palettes, picture;\n"
    "uniform uint multiplier;\n"
    "out vec4 color;\n";

static const char fragment[] = //
    /* A colour of the game's palette becomes the one in `row`; any other becomes `otherwise`. */
    "vec3 swap(vec3 rgb, int row, vec3 otherwise) {\n"
    "    uvec3 bytes = uvec3(rgb * 255.0 + 0.5);\n"
    "    int slot = int((bytes.r << 16 | bytes.g << 8 | bytes.b) * multiplier >> 20);\n"
    "    uvec4 entry = uvec4(texelFetch(palettes, ivec2(slot & 255, slot >> 8), 0) * 255.0 + "
    "0.5);\n"
    "    vec3 swapped = texelFetch(palettes, ivec2(entry.a, row), 0).rgb;\n"
    "    return row > 0 && entry.rgb == bytes ? swapped : otherwise;\n"
    "}\n"
    /* Mesa's software renderer has a fast path for a shader that does no more than this. */
    "#if PRESENT && PLAIN\n"
    "void main() {\n"
    "    color = texture(picture, texel);\n"
    "}\n"
    "#elif SIMPLE\n"
    "void main() {\n"
    "    color = texelFetch(picture, ivec2(texel), 0) * tint;\n"
    "}\n"
    "#elif PRESENT\n"
    /* Between whole scales, pixels stay flat and only the seam between two is blended. */
    "vec3 look(float top) {\n"
    "#if SMOOTH\n"
    "    vec2 seam = floor(texel + 0.5);\n"
    "    vec2 at = seam + clamp((texel - seam) * size.z, -0.5, 0.5);\n"
    "    at.y = clamp(at.y, 0.5, size.y - 0.5) + top;\n"
    "    return textureLod(picture, at * step_size, 0.0).rgb;\n"
    "#else\n"
    "    return texelFetch(picture, ivec2(min(texel, size.xy - 0.5) + vec2(0.0, top)), 0).rgb;\n"
    "#endif\n"
    "}\n"
    "void main() {\n"
    "    vec3 rgb = look(0.0);\n"
    "#if CROSS\n"
    "    rgb = mix(rgb, look(size.y), size.w);\n"
    "#endif\n"
    "#if PALETTES\n"
    "    float depth = (darkest.a - float(FIRST_FADE_ROW - 1)) / float(FADE_STEPS);\n"
    "    rgb = swap(rgb, int(darkest.a), mix(rgb, darkest.rgb, depth));\n"
    "#endif\n"
    "    color = vec4(rgb, 1.0);\n"
    "}\n"
    "#else\n"
    /* The mean of the texels under the pixel. Past the largest rung that would blur, so the edge
     * is steepened until it is one pixel wide again. */
    "#if MASKS\n"
    "float coverage() {\n"
    "    vec2 box = max(mask.xy, 1.0);\n"
    "    vec2 low = max(texel - box * 0.5, frame.xy);\n"
    "    vec2 high = mask.z < 0.0 ? low - 1.0 : min(texel + box * 0.5, frame.zw + 1.0);\n"
    "    vec4 sum = vec4(0.0);\n"
    "    for (float y = floor(low.y); y < high.y; y++) {\n"
    "        for (float x = floor(low.x); x < high.x; x++) {\n"
    "            vec2 part = min(vec2(x, y) + 1.0, high) - max(vec2(x, y), low);\n"
    "            sum += texelFetch(atlas, ivec3(x, y, extra.x), 0) * part.x * part.y;\n"
    "        }\n"
    "    }\n"
    "    float mean = dot(sum, vec4(equal(vec4(mask.z), vec4(0, 1, 2, 3)))) / (box.x * box.y);\n"
    "    return clamp((mean - 0.5) / min(mask.x, 1.0) + 0.5, 0.0, 1.0);\n"
    "}\n"
    "#endif\n"
    "#if !SPACE\n"
    "#define wrap(at) at\n"
    "#define shade(rgba) rgba * tint\n"
    "#endif\n"
    /* Keeping to the frame's own texels is why the atlas needs no padding and never bleeds. */
    "void main() {\n"
    "    vec2 at = wrap(clamp(texel + 0.002, frame.xy, frame.zw));\n"
    "    vec4 rgba = texelFetch(atlas, ivec3(at, extra.x), 0);\n"
    "#if PALETTES\n"
    "    rgba.rgb = swap(rgba.rgb, int(extra.y), rgba.rgb);\n"
    "#endif\n"
    "#if MASKS\n"
    "    rgba = mask.z < 0.0 ? rgba : vec4(1.0, 1.0, 1.0, coverage());\n"
    "#endif\n"
    "    rgba = shade(rgba);\n"
    "#if CLIPS\n"
    "    rgba.a *= step(0.0, min(min(margins.x, margins.y), min(margins.z, margins.w)));\n"
    "#endif\n"
    "    color = vec4(mix(rgba.rgb, flash.rgb, flash.a), extra.z) * rgba.a;\n"
    "}\n"
    "#endif\n";

static bool attach(const RpGl *gl, uint32_t program, uint32_t stage, int features,
                   const char *space, RpError *error) {
    char head[512];
    snprintf(head, sizeof head,
             "#version %s\n#define VARYING %s\n#define PRESENT %d\n#define PALETTES %d\n"
             "#define CLIPS %d\n#define CROSS %d\n#define SMOOTH %d\n#define MAX_CLIPS %d\n"
             "#define FIRST_FADE_ROW %d\n#define FADE_STEPS %d\n#define MASKS %d\n"
             "#define SPACE %d\n#define MORPHS %d\n#define SIMPLE %d\n",
             gl->embedded ? "300 es" : "330 core", stage == GL_VERTEX_SHADER ? "out" : "in",
             features & RP_SHADER_PRESENT, features & RP_SHADER_PALETTES,
             features & RP_SHADER_CLIPS, features & RP_SHADER_CROSS, features & RP_SHADER_SMOOTH,
             RP_MAX_CLIPS, rp_fade_row(1), RP_FADE_STEPS, features & RP_SHADER_MASKS,
             features & RP_SHADER_SPACE, features & RP_SHADER_MORPHS, features & RP_SHADER_SIMPLE);
    /* Firefox needs every varying to be declared before main. */
    bool first = stage == GL_VERTEX_SHADER;
    const char *const parts[] = {head, shared, first ? vertex_inputs : fragment_inputs, space,
                                 first ? vertex : fragment};
    uint32_t shader = gl->CreateShader(stage);
    int compiled = 0;
    gl->ShaderSource(shader, RP_LENGTH(parts), parts, NULL);
    gl->CompileShader(shader);
    gl->GetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    gl->GetShaderInfoLog(shader, sizeof error->text, NULL, error->text);
    gl->AttachShader(program, shader);
    gl->DeleteShader(shader);
    return compiled;
}

bool rp_shader_compile(RpShader *shader, const RpGl *gl, int features, uint32_t palette_multiplier,
                       const RpSpace *space, RpError *error) {
    bool deep = features & RP_SHADER_SPACE;
    uint32_t program = gl->CreateProgram();
    int linked = 0;
    if (attach(gl, program, GL_VERTEX_SHADER, features, deep ? space->vertex_source : "", error) &&
        attach(gl, program, GL_FRAGMENT_SHADER, features, deep ? space->fragment_source : "",
               error)) {
        gl->LinkProgram(program);
        gl->GetProgramiv(program, GL_LINK_STATUS, &linked);
        gl->GetProgramInfoLog(program, sizeof error->text, NULL, error->text);
    }
    if (!linked) {
        return rp_fail_within(error, "the graphics driver refused the shader; try updating it: ");
    }
    gl->UseProgram(program);
    gl->Uniform1i(gl->GetUniformLocation(program, "atlas"), RP_UNIT_ATLAS);
    gl->Uniform1i(gl->GetUniformLocation(program, "palettes"), RP_UNIT_PALETTES);
    gl->Uniform1i(gl->GetUniformLocation(program, "picture"),
                  features & RP_SHADER_SIMPLE ? RP_UNIT_SIMPLE_PAGE : RP_UNIT_PICTURE);
    gl->Uniform1ui(gl->GetUniformLocation(program, "multiplier"), palette_multiplier);
    *shader = (RpShader){program,
                         gl->GetUniformLocation(program, "target"),
                         gl->GetUniformLocation(program, "screen"),
                         gl->GetUniformLocation(program, "clips"),
                         gl->GetUniformLocation(program, "placement"),
                         gl->GetUniformLocation(program, "darkest"),
                         gl->GetUniformLocation(program, "view"),
                         gl->GetUniformLocation(program, "air")};
    return true;
}
