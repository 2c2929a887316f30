#include "forge/rest/json.h"

json_t *pt_node_get(const json_t *node, const char *path)
{
    for (;;) {
        size_t length = strcspn(path, ".");
        json_t *value = json_object_getn(node, path, length);

        if (!path[length])
            return value;
        node = value;
        path += length + 1;
    }
}

const char *pt_node_text(const json_t *node, const char *path)
{
    return json_string_value(pt_node_get(node, path));
}

const char *pt_node_name(const json_t *node, const char *path)
{
    const char *text = pt_node_text(node, path);

    return text && *text ? g_intern_string(text) : NULL;
}

gboolean pt_node_is(const json_t *node, const char *path, const char *text)
{
    return g_strcmp0(pt_node_text(node, path), text) == 0;
}

gboolean pt_node_flag(const json_t *node, const char *path)
{
    return json_is_true(pt_node_get(node, path));
}

PtTime pt_node_time(const json_t *node, const char *path)
{
    return pt_time_parse(pt_node_text(node, path));
}

gint64 pt_node_count(const json_t *node, const char *path)
{
    const json_t *value = pt_node_get(node, path);

    return json_is_integer(value) && json_integer_value(value) >= 0 ? json_integer_value(value) : PT_UNKNOWN;
}

gboolean pt_node_oid(const json_t *node, const char *path, PtOid *oid)
{
    return pt_oid_parse(oid, pt_node_text(node, path));
}
