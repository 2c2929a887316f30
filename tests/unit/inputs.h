/* Made-up input that several tests need. */
#pragma once

#include "base/arena.h"
#include "net/reply.h"

const char *input_repeat(PtArena *arena, const char *text, guint times);

/* A reply of noon on 1 January 2026. @headers is as "name:value|name:value". In @body, ' stands for ". */
PtHttpReply *input_http_reply(long status, const char *headers, const char *body);
