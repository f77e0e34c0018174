/* gl.h: the part of OpenGL that ES 3.0, GL 3.3 and WebGL 2 share and that the renderer uses.
 * The functions are looked up at run time, so a game needs no GL headers or library to build. */
#pragma once

#include "host/platform.h"

enum {
    GL_ONE = 1,
    GL_TRIANGLE_STRIP = 0x0005,
    GL_DEPTH_BUFFER_BIT = 0x0100,
    GL_LEQUAL = 0x0203,
    GL_ONE_MINUS_SRC_ALPHA = 0x0303,
    GL_DEPTH_TEST = 0x0b71,
    GL_DITHER = 0x0bd0,
    GL_BLEND = 0x0be2,
    GL_SCISSOR_TEST = 0x0c11,
    GL_MAX_TEXTURE_SIZE = 0x0d33,
    GL_TEXTURE_2D = 0x0de1,
    GL_UNSIGNED_BYTE = 0x1401,
    GL_UNSIGNED_SHORT = 0x1403,
    GL_FLOAT = 0x1406,
    GL_RGBA = 0x1908,
    GL_RENDERER = 0x1f01,
    GL_NEAREST = 0x2600,
    GL_LINEAR = 0x2601,
    GL_TEXTURE_MAG_FILTER = 0x2800,
    GL_TEXTURE_MIN_FILTER = 0x2801,
    GL_TEXTURE_WRAP_S = 0x2802,
    GL_TEXTURE_WRAP_T = 0x2803,
    GL_COLOR_BUFFER_BIT = 0x4000,
    GL_RGBA8 = 0x8058,
    GL_BGRA = 0x80e1,
    GL_CLAMP_TO_EDGE = 0x812f,
    GL_DEPTH_COMPONENT24 = 0x81a6,
    GL_TEXTURE0 = 0x84c0,
    GL_ARRAY_BUFFER = 0x8892,
    GL_STREAM_DRAW = 0x88e0,
    GL_FRAGMENT_SHADER = 0x8b30,
    GL_VERTEX_SHADER = 0x8b31,
    GL_COMPILE_STATUS = 0x8b81,
    GL_LINK_STATUS = 0x8b82,
    GL_TEXTURE_2D_ARRAY = 0x8c1a,
    GL_COLOR_ATTACHMENT0 = 0x8ce0,
    GL_DEPTH_ATTACHMENT = 0x8d00,
    GL_FRAMEBUFFER = 0x8d40,
    GL_RENDERBUFFER = 0x8d41,
};

// clang-format off
#define RP_GL_FUNCTIONS(X) \
    X(void, ActiveTexture, (uint32_t)) \
    X(void, AttachShader, (uint32_t, uint32_t)) \
    X(void, BindBuffer, (uint32_t, uint32_t)) \
    X(void, BindFramebuffer, (uint32_t, uint32_t)) \
    X(void, BindRenderbuffer, (uint32_t, uint32_t)) \
    X(void, BindTexture, (uint32_t, uint32_t)) \
    X(void, BindVertexArray, (uint32_t)) \
    X(void, BlendFunc, (uint32_t, uint32_t)) \
    X(void, BufferData, (uint32_t, ptrdiff_t, const void *, uint32_t)) \
    X(void, Clear, (uint32_t)) \
    X(void, ClearColor, (float, float, float, float)) \
    X(void, CompileShader, (uint32_t)) \
    X(uint32_t, CreateProgram, (void)) \
    X(uint32_t, CreateShader, (uint32_t)) \
    X(void, DeleteShader, (uint32_t)) \
    X(void, DepthFunc, (uint32_t)) \
    X(void, Disable, (uint32_t)) \
    X(void, DisableVertexAttribArray, (uint32_t)) \
    X(void, DrawArraysInstanced, (uint32_t, int, int, int)) \
    X(void, Enable, (uint32_t)) \
    X(void, EnableVertexAttribArray, (uint32_t)) \
    X(void, FramebufferRenderbuffer, (uint32_t, uint32_t, uint32_t, uint32_t)) \
    X(void, FramebufferTexture2D, (uint32_t, uint32_t, uint32_t, uint32_t, int)) \
    X(void, GenBuffers, (int, uint32_t *)) \
    X(void, GenFramebuffers, (int, uint32_t *)) \
    X(void, GenRenderbuffers, (int, uint32_t *)) \
    X(void, GenTextures, (int, uint32_t *)) \
    X(void, GenVertexArrays, (int, uint32_t *)) \
    X(void, GetIntegerv, (uint32_t, int *)) \
    X(void, GetProgramInfoLog, (uint32_t, int, int *, char *)) \
    X(void, GetProgramiv, (uint32_t, uint32_t, int *)) \
    X(void, GetShaderInfoLog, (uint32_t, int, int *, char *)) \
    X(void, GetShaderiv, (uint32_t, uint32_t, int *)) \
    X(const char *, GetString, (uint32_t)) \
    X(int, GetUniformLocation, (uint32_t, const char *)) \
    X(void, LinkProgram, (uint32_t)) \
    X(void, ReadPixels, (int, int, int, int, uint32_t, uint32_t, void *)) \
    X(void, RenderbufferStorage, (uint32_t, uint32_t, int, int)) \
    X(void, Scissor, (int, int, int, int)) \
    X(void, ShaderSource, (uint32_t, int, const char *const *, const int *)) \
    X(void, TexImage2D, (uint32_t, int, int, int, int, int, uint32_t, uint32_t, const void *)) \
    X(void, TexImage3D, (uint32_t, int, int, int, int, int, int, uint32_t, uint32_t, const void *)) \
    X(void, TexParameteri, (uint32_t, uint32_t, int)) \
    X(void, Uniform1i, (int, int)) \
    X(void, Uniform1ui, (int, uint32_t)) \
    X(void, Uniform4fv, (int, int, const float *)) \
    X(void, Uniform4uiv, (int, int, const uint32_t *)) \
    X(void, UseProgram, (uint32_t)) \
    X(void, VertexAttribDivisor, (uint32_t, uint32_t)) \
    X(void, VertexAttribPointer, (uint32_t, int, uint32_t, uint8_t, int, const void *)) \
    X(void, Viewport, (int, int, int, int))
// clang-format on

typedef struct RpGl {
#define RP_GL_MEMBER(result, name, parameters) result(*name) parameters;
    RP_GL_FUNCTIONS(RP_GL_MEMBER)
#undef RP_GL_MEMBER
    bool embedded;
} RpGl;

bool rp_gl_load(RpGl *gl, RpGlContext context, RpError *error);
