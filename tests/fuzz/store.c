/* The input damages a sound store, one value for each of its lines:
 *
 *   TABLE COLUMN ROW null
 *   TABLE COLUMN ROW number NUMBER
 *   TABLE COLUMN ROW splice OFFSET LENGTH BYTES
 *
 * Changing the file's bytes instead would mostly test SQLite. */
#include "fuzz.h"

#include "store/sql.h"

enum {
    TABLE,
    COLUMN,
    ROW,
    ACTION,
    NUMBER,
    LENGTH,
    BYTES,
    N_WORDS
};

typedef struct {
    GStrv words;
    gint64 rows_left;
} Edit;

static void splice(sqlite3_context *context, sqlite3_value *old, GStrv words)
{
    gboolean is_text = sqlite3_value_type(old) == SQLITE_TEXT;
    const char *before = sqlite3_value_blob(old);
    g_autoptr(GString) value = g_string_new_len(before, sqlite3_value_bytes(old));
    gsize offset = g_ascii_strtoull(words[NUMBER], NULL, 10) % (value->len + 1);
    gsize length = MIN(g_ascii_strtoull(words[LENGTH], NULL, 10), value->len - offset);

    g_string_erase(value, (gssize)offset, (gssize)length);
    /* A line holds no NUL, so a tilde stands for one. */
    for (const char *byte = words[BYTES]; *byte; byte++)
        g_string_insert_c(value, (gssize)offset++, (char)(*byte == '~' ? '\0' : *byte));
    if (is_text)
        sqlite3_result_text(context, value->str, (int)value->len, SQLITE_TRANSIENT);
    else
        sqlite3_result_blob(context, value->str, (int)value->len, SQLITE_TRANSIENT);
}

static void edit_value(sqlite3_context *context, G_GNUC_UNUSED int count, sqlite3_value **old)
{
    Edit *edit = sqlite3_user_data(context);
    guint n_words = g_strv_length(edit->words);

    if (edit->rows_left-- != 0)
        sqlite3_result_value(context, *old);
    else if (n_words == N_WORDS && g_str_equal(edit->words[ACTION], "splice"))
        splice(context, *old, edit->words);
    else if (n_words > NUMBER && g_str_equal(edit->words[ACTION], "number"))
        sqlite3_result_int64(context, g_ascii_strtoll(edit->words[NUMBER], NULL, 10));
}

static gboolean apply(sqlite3 *db, const char *line)
{
    g_auto(GStrv) words = g_strsplit(line, " ", N_WORDS);

    if (g_strv_length(words) <= ACTION)
        return !*line;
    Edit edit = {words, (guint16)g_ascii_strtoull(words[ROW], NULL, 10)};
    char *sql = sqlite3_mprintf("UPDATE \"%w\" SET \"%w\" = edit(\"%w\")", words[TABLE], words[COLUMN],
                                words[COLUMN]);
    sqlite3_create_function(db, "edit", 1, SQLITE_UTF8, &edit, edit_value, NULL, NULL);
    int status = sqlite3_exec(db, sql, NULL, NULL, NULL);
    sqlite3_free(sql);
    return status == SQLITE_OK && edit.rows_left < 0;
}

/* Tells whether every line found its value, so that seeds cannot outlive the tables that they name. */
gboolean fuzz_read(const char *data, gsize size)
{
    g_autoptr(PtStore) store = fuzz_store_new();
    g_autofree char *text = g_strndup(data, size);
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    sqlite3_backup *copy = sqlite3_backup_init(store->db, "main", fuzz_get_sample()->db, "main");
    gboolean applied = TRUE;

    sqlite3_backup_step(copy, -1);
    if (sqlite3_backup_finish(copy) != SQLITE_OK)
        g_error("cannot copy the sample");
    for (GStrv line = lines; *line; line++)
        applied &= apply(store->db, *line);

    g_autofree char *archive = fuzz_export(store);
    if (archive)
        fuzz_report(store, NULL, NULL, size);
    return applied;
}
