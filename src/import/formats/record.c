#include "import/formats/record.h"

#include <string.h>

PtRecord *pt_record_new(void)
{
    PtRecord *record = g_new0(PtRecord, 1);

    record->at = PT_TIME_NONE;
    record->comment_count = PT_UNKNOWN;
    return record;
}

PtRecord *pt_record_steal(PtRecord *record)
{
    PtRecord *copy = g_memdup2(record, sizeof *record);

    *record = (PtRecord){0};
    return copy;
}

void pt_record_free(PtRecord *record)
{
    if (!record)
        return;
    g_free(record->fault);
    pt_pull_free(record->pull);
    g_free(record->name);
    g_clear_pointer(&record->parents, g_array_unref);
    g_free(record->text);
    g_clear_pointer(&record->marks, g_array_unref);
    g_clear_pointer(&record->paths, g_ptr_array_unref);
    g_strfreev(record->texts);
    g_clear_pointer(&record->account_ids, g_hash_table_unref);
    g_clear_pointer(&record->skipped_events, g_ptr_array_unref);
    g_clear_pointer(&record->items, g_array_unref);
    pt_gitlab_facts_free(record->facts);
    g_free(record);
}

void pt_record_fail(PtRecord *record, const char *format, ...)
{
    va_list arguments;

    if (record->fault)
        return;
    va_start(arguments, format);
    record->fault = g_strdup_vprintf(format, arguments);
    va_end(arguments);
}

void pt_record_set_repo(PtRecord *record, const char *text)
{
    PtRepoId id;

    if (text && !record->repo.path && pt_repo_id_parse(text, &id, NULL))
        record->repo = id;
}

/* The API is at https://api.HOST/repos/, or at https://HOST/api/v3/repos/ on a server of one's own. */
gint64 pt_record_read_address(PtRecord *record, const char *url)
{
    static const char *const numbered[] = {"pull", "pulls", "issues", NULL};
    g_auto(GStrv) parts = g_strsplit(url ? url : "", "/", 11);
    guint count = g_strv_length(parts);
    gboolean own_server = count > 7 && g_str_equal(parts[3], "api") && g_str_equal(parts[5], "repos");
    gboolean of_api =
        own_server || (count > 5 && g_str_equal(parts[3], "repos") &&
                       (g_str_has_prefix(parts[2], "api.") || count != 7 || !g_str_equal(parts[5], "pull")));
    guint owner = own_server ? 6 : of_api ? 4 : 3;

    if (of_api) {
        const char *host =
            parts[2] + (!own_server && g_str_has_prefix(parts[2], "api.") ? strlen("api.") : 0);
        g_autofree char *address = g_strdup_printf("https://%s/%s/%s", host, parts[owner], parts[owner + 1]);
        pt_record_set_repo(record, address);
    } else {
        pt_record_set_repo(record, url);
    }
    if (count < owner + 4 || !g_strv_contains(numbered, parts[owner + 2]) ||
        !g_ascii_isdigit(*parts[owner + 3]))
        return PT_UNKNOWN;
    return g_ascii_strtoll(parts[owner + 3], NULL, 10);
}

const char *pt_record_note_account(PtRecord *record, const char *login, const char *id)
{
    if (!login || !id || !*id)
        return login;
    if (!record->account_ids)
        record->account_ids = g_hash_table_new(NULL, NULL);
    if (!g_hash_table_contains(record->account_ids, login))
        g_hash_table_insert(record->account_ids, (gpointer)login, (gpointer)g_intern_string(id));
    return login;
}

void pt_record_skip_event(PtRecord *record, const char *kind)
{
    if (!record->skipped_events)
        record->skipped_events = g_ptr_array_new();
    g_ptr_array_add(record->skipped_events, (gpointer)g_intern_string(kind));
}
