/* The SPACE variant's part of the shader in host/shader.c. It is here so that only a game that
 * draws in 3D links it. `view` is an RpView3 for each picture, and the attributes an RpDepth. */
#include "draw/space.h"

#define SHARED                                \
    "uniform vec4 view[48];\n"                \
    "VARYING vec3 ray;\n" /* from the eye */  \
    "flat VARYING vec4 other, style;\n"       \
    "#if CROSS\n"                             \
    "flat VARYING int second;\n"              \
    "#define VIEW(i) view[second * 24 + i]\n" \
    "#else\n"                                 \
    "#define VIEW(i) view[i]\n"               \
    "#endif\n"

_Static_assert(sizeof(RpView3) == 24 * sizeof(RpVec4), "the shader counts on this size");

const char rp_space_vertex_source[] = SHARED //
    "layout(location = 6) in vec4 anchor;\n"
    "layout(location = 7) in vec4 manner;\n"
    "layout(location = 8) in vec4 morph_texels;\n"
    "layout(location = 9) in float morph_page;\n"
    "void place(vec2 share, int flags) {\n"
    "    int placing = int(anchor.w);\n"
    "#if CROSS\n"
    "    second = flags >> 1 & 1;\n"
    "#endif\n"
    "    style = vec4(anchor.w, manner.zw, morph_page);\n"
    "    other = morph_texels;\n"
    "    ray = vec3(0.0, 0.0, 1.0);\n"
    "    gl_Position.z = -1.0;\n"
    "    if (placing == 0) return;\n"
    "    vec4 right = VIEW(0), up = VIEW(1);\n"
    "    vec3 forward = VIEW(2).xyz;\n"
    "    vec2 local = corner + edges.xy * share.x + edges.zw * share.y;\n"
    "    if (placing == 1) {\n"
    "        local = share * 2.0 - 1.0;\n"
    "        ray = (forward + right.xyz * local.x / right.w + up.xyz * local.y / up.w) * 2e3;\n"
    "    } else if (placing == 2) {\n"
    "        ray = anchor.xyz + vec3(edges.xy, corner.x) * share.x +\n"
    "              vec3(edges.zw, corner.y) * share.y;\n"
    "    } else {\n"
    /* An upright billboard turns to the eye's place and not its heading, so that looking about
     * does not swing it through its neighbours. */
    "        vec2 level = normalize(anchor.xz + right.zx * vec2(-0.05, 0.05));\n"
    "        vec3 across = placing == 3 ? vec3(level.y, 0.0, -level.x) : right.xyz;\n"
    "        vec3 upward = placing == 3 ? vec3(0.0, 1.0, 0.0) : up.xyz;\n"
    "        ray = anchor.xyz + across * local.x - upward * local.y;\n"
    "    }\n"
    "    float ahead = dot(ray, forward);\n"
    "    gl_Position = vec4(dot(ray, right.xyz) * right.w, -dot(ray, up.xyz) * up.w,\n"
    "                       ahead - 0.16, ahead);\n"
    "#if CROSS\n"
    "    gl_Position.y = (gl_Position.y + ahead * float(second * 2 - 1)) * 0.5;\n"
    "#endif\n"
    "#if CLIPS\n"
    "    margins = vec4(1.0);\n"
    "#endif\n"
    "    texel = mix(vec2(0.0005), manner.xy - 0.0005, share);\n"
    "}\n";

const char rp_space_fragment_source[] = SHARED //
    "vec2 wrap(vec2 at) {\n"
    "    vec2 inside = min(frame.xy + fract(texel) * (frame.zw - frame.xy + 1.0), frame.zw);\n"
    "    return style.x > 0.0 ? inside : at;\n"
    "}\n"
    /* An ordered dither of 4 by 4, from 0 to 1. */
    "float bayer(vec2 at) {\n"
    "    vec2 fine = floor(at), coarse = floor(at * 0.5);\n"
    "    return fract(fine.x * 0.5 + fine.y * fine.y * 0.75) +\n"
    "           fract(coarse.x * 0.5 + coarse.y * coarse.y * 0.75) * 0.25 + 0.03125;\n"
    "}\n"
    "float brightness(vec4 rgba) {\n"
    "    return step(0.88, dot(rgba.rgb, vec3(0.299, 0.587, 0.114))) * rgba.a;\n"
    "}\n"
    "vec3 lamp(vec4 place, vec4 shade) {\n"
    "    vec3 apart = ray - place.xyz;\n"
    "    float near = max(1.0 - dot(apart, apart) * place.w, 0.0);\n"
    "    near *= near;\n"
    "    return shade.rgb * (near * near);\n"
    "}\n"
    "#define LAMP(i) lamp(VIEW(8 + i), VIEW(16 + i))\n"
    "vec4 shade(vec4 rgba) {\n"
    "    vec4 plain = rgba * tint;\n"
    "    float bright = brightness(rgba), cut = 0.5;\n"
    /* Where only one of the two sprites has a texel, it dissolves through the dither. */
    "#if MORPHS\n"
    "    vec2 at = texel * other.zw;\n"
    "    vec4 to = texelFetch(atlas, ivec3(other.xy + min(at, other.zw - 1.0), style.w), 0);\n"
    "    float alpha = mix(rgba.a, to.a, style.y);\n"
    "    float share = to.a * style.y / max(alpha, 0.001);\n"
    "    bright = mix(bright, brightness(to), share);\n"
    "    rgba = vec4(mix(rgba.rgb, to.rgb, share), alpha);\n"
    "    cut = style.y > 0.0 ? bayer(at) : cut;\n"
    "#endif\n"
    "    bool placed = style.x > 0.0;\n"
    "#if CROSS\n"
    "    if (placed && (gl_FragCoord.y > screen.y) != (second == 1)) discard;\n"
    "#endif\n"
    "    if (placed && rgba.a < cut) discard;\n"
    "    float shine = style.z < 0.0 ? style.z + 2.0 : max(style.z, bright);\n"
    "    vec3 light = VIEW(7).rgb + LAMP(0) + LAMP(1) + LAMP(2) + LAMP(3) + LAMP(4) + LAMP(5) +\n"
    "                 LAMP(6) + LAMP(7);\n"
    /* Too much light keeps its hue, and does not bleach the texel. */
    "    light /= max(max(max(light.r, light.g), light.b) * 0.9, 1.0);\n"
    "    float square = dot(ray, ray);\n"
    "    float clear = style.x == 1.0 ? 0.0 : exp(-square * VIEW(3).w);\n"
    "    vec3 toward = ray * inversesqrt(square);\n"
    "    float halo = max(dot(toward, VIEW(6).xyz), 0.0);\n"
    "    halo = halo * halo * 0.05 / (1.05 - halo);\n"
    "    vec3 fog = mix(VIEW(3).rgb, VIEW(4).rgb, clamp(toward.y * 1.6, 0.0, 1.0));\n"
    "    fog = (fog + VIEW(5).rgb * halo) * extra.z;\n"
    "    rgba.rgb *= tint.rgb;\n"
    "    vec3 lit = mix(fog, rgba.rgb * light, clear);\n"
    "    vec3 rgb = mix(lit, rgba.rgb, style.x == 1.0 ? 0.0 : shine);\n"
    "    vec2 spoke = texel * 2.0 - 1.0;\n"
    "    float ball = max(1.0 - dot(spoke, spoke), 0.0);\n"
    "    rgb *= style.x == 5.0 ? ball * ball * (0.35 + 0.65 * ball * ball * ball) : 1.0;\n"
    "    float steps = VIEW(2).w;\n"
    "    vec3 dithered = floor(rgb * steps + bayer(gl_FragCoord.xy)) / max(steps, 1.0);\n"
    "    return placed ? vec4(steps > 0.0 && shine < 1.0 ? dithered : rgb, tint.a) : plain;\n"
    "}\n";
