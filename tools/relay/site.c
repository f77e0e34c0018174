#include "relay/site.h"

#include "core/bytes.h"

#include <ctype.h>
#include <errno.h>
#include <libwebsockets.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

/* A connection carries one request, since libwebsockets 4.1 confuses those that are pipelined. */
#define CLOSING "connection: close\r\n"

static const char *const types[][2] = {
    {".html", "text/html; charset=utf-8"},
    {".js", "text/javascript; charset=utf-8"},
    {".css", "text/css; charset=utf-8"},
    {".txt", "text/plain; charset=utf-8"},
    {".json", "application/json"},
    {".wasm", "application/wasm"},
    {".png", "image/png"},
    {".gif", "image/gif"},
    {".svg", "image/svg+xml"},
    {".ico", "image/x-icon"},
};

static const char *type_of(const char *path) {
    const char *ending = strrchr(path, '.');
    for (int i = 0; ending && i < RP_LENGTH(types); i++) {
        if (strcasecmp(ending, types[i][0]) == 0) {
            return types[i][1];
        }
    }
    return "application/octet-stream";
}

char *site_open(const char *folder, RpError *error) {
    char *root = realpath(folder, NULL);
    struct stat facts;
    if (!root || stat(root, &facts) != 0 || !S_ISDIR(facts.st_mode)) {
        rp_fail(error, "cannot serve %s: %s; give --serve a web build's folder, such as build/web",
                folder, root ? "it is not a folder" : strerror(errno));
        free(root);
        return NULL;
    }
    return root;
}

/* Where a path really leads, if that is inside the root, even by way of links. */
static char *locate(const char *root, const char *path, struct stat *facts) {
    char *real = realpath(path, NULL);
    size_t length = strcmp(root, "/") == 0 ? 0 : strlen(root);
    if (real && strncmp(real, root, length) == 0 && (real[length] == '/' || !real[length]) &&
        stat(real, facts) == 0) {
        return real;
    }
    free(real);
    return NULL;
}

static int refuse(struct lws *connection, unsigned status, const char *text) {
    lws_return_http_status(connection, status, text);
    return -1;
}

static void add_escaped(RpBytes *url, const char *text) {
    for (const unsigned char *at = (const unsigned char *)text; *at; at++) {
        rp_bytes_print(url, isalnum(*at) || strchr("-._~=", *at) ? "%c" : "%%%02X", *at);
    }
}

/* A page's links are relative to its folder, so a folder's URL must end in a slash. The query goes
 * along, since it may name a room. */
static int add_slash(struct lws *connection, const char *path) {
    RpBytes url = {0};
    rp_bytes_print(&url, "./");
    add_escaped(&url, strrchr(path, '/') + 1);
    rp_bytes_print(&url, "/");
    char part[1024];
    for (int i = 0;
         lws_hdr_copy_fragment(connection, part, sizeof part, WSI_TOKEN_HTTP_URI_ARGS, i) > 0;
         i++) {
        rp_bytes_print(&url, i ? "&" : "?");
        add_escaped(&url, part);
    }
    RpBytes answer = {0};
    rp_bytes_grow(&answer, LWS_PRE);
    rp_bytes_print(&answer,
                   "HTTP/1.1 302 Found\r\nlocation: %s\r\ncontent-length: 0\r\n" CLOSING "\r\n",
                   rp_bytes_text(&url));
    lws_write(connection, answer.data + LWS_PRE, answer.size - LWS_PRE, LWS_WRITE_HTTP_HEADERS);
    rp_bytes_free(&answer);
    rp_bytes_free(&url);
    return -1;
}

void site_reply(struct lws *connection, int status, const char *type, const char *body) {
    RpBytes answer = {0};
    rp_bytes_grow(&answer, LWS_PRE);
    rp_bytes_print(&answer,
                   "HTTP/1.1 %d %s\r\ncontent-type: %s\r\ncontent-length: %zu\r\n"
                   "cache-control: no-store\r\n" CLOSING "\r\n%s",
                   status, status == HTTP_STATUS_OK ? "OK" : "Error", type, strlen(body),
                   lws_hdr_total_length(connection, WSI_TOKEN_HEAD_URI) ? "" : body);
    lws_write(connection, answer.data + LWS_PRE, answer.size - LWS_PRE, LWS_WRITE_HTTP_HEADERS);
    rp_bytes_free(&answer);
}

/* A rebuilt game must never meet a stale pack. */
static int send_file(struct lws *connection, const char *real, const char *type) {
    static const char headers[] =
        "cache-control: no-cache\r\nx-content-type-options: nosniff\r\n" CLOSING;
    bool has_body = lws_hdr_total_length(connection, WSI_TOKEN_GET_URI);
    int ended = lws_serve_http_file(connection, real, type, headers, sizeof headers - 1);
    return ended || !has_body ? -1 : 0;
}

int site_answer(const char *root, struct lws *connection, const char *path) {
    if (!lws_hdr_total_length(connection, WSI_TOKEN_GET_URI) &&
        !lws_hdr_total_length(connection, WSI_TOKEN_HEAD_URI)) {
        return refuse(connection, HTTP_STATUS_METHOD_NOT_ALLOWED, "Only GET and HEAD are served.");
    }
    if (!root) {
        return refuse(connection, HTTP_STATUS_NOT_FOUND,
                      "This is a Reprise relay. Start it with --serve DIR to serve a web build.");
    }
    bool wants_index = *path && path[strlen(path) - 1] == '/';
    RpBytes wanted = {0};
    rp_bytes_print(&wanted, "%s%s%s", root, path, wants_index ? "index.html" : "");
    struct stat facts;
    bool hidden = *path != '/' || strstr(path, "/.");
    char *real = hidden ? NULL : locate(root, rp_bytes_text(&wanted), &facts);
    int result = 0;
    if (real && S_ISREG(facts.st_mode)) {
        result = send_file(connection, real, type_of(rp_bytes_text(&wanted)));
    } else if (real && S_ISDIR(facts.st_mode) && !wants_index) {
        result = add_slash(connection, path);
    } else {
        result = refuse(connection, HTTP_STATUS_NOT_FOUND, "There is no such file.");
    }
    free(real);
    rp_bytes_free(&wanted);
    return result;
}
