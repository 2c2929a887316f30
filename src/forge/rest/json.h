/* Reading a server's JSON, in which anything may be null. A path is keys joined by dots, as
 * "milestone.title". All of these take NULL, and values of the wrong type, for absent ones. */
#pragma once

#include <jansson.h>

#include "base/json.h"
#include "model/oid.h"
#include "model/time.h"

json_t *pt_node_get(const json_t *node, const char *path);
const char *pt_node_text(const json_t *node, const char *path);
/* Interned; NULL if absent or empty. */
const char *pt_node_name(const json_t *node, const char *path);
gboolean pt_node_is(const json_t *node, const char *path, const char *text);
gboolean pt_node_flag(const json_t *node, const char *path);
/* PT_TIME_NONE if absent. */
PtTime pt_node_time(const json_t *node, const char *path);
/* PT_UNKNOWN if absent or negative. */
gint64 pt_node_count(const json_t *node, const char *path);
/* As pt_oid_parse(). */
gboolean pt_node_oid(const json_t *node, const char *path, PtOid *oid);
