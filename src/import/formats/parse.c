#include "import/formats/parse.h"

#include "import/formats/pulls.h"
#include "import/formats/readers.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(json_t, json_decref)

static void read_record(const json_t *json, const char *under, PtRecord *record)
{
    if (json_is_string(json_object_get(json, "type")))
        record->type = g_intern_string(pt_field_text(record, json, "type"));
    if (!pt_read_gitlab(json, under, record) && !pt_read_rest(json, record) &&
        !pt_read_graphql(json, under, record) && !pt_read_migration(json, record) && !under)
        pt_read_archive(json, record);
    if (record->pull)
        pt_record_finish_pull(record);
}

PtRecord *pt_record_parse(const char *text, gsize size, const PtPlace *place)
{
    PtRecord *record = pt_record_new();
    json_error_t failure;
    g_autoptr(json_t) json = json_loadb(text, size, JSON_DECODE_ANY, &failure);

    if (!json)
        pt_record_fail(record, "damaged JSON (%s)", failure.text);
    else if (place->first)
        pt_read_wrapper(json, record);
    else
        read_record(json, place->under, record);
    return record;
}
