/* The input damages a sound store, one value for each of its lines:
 *
 *   TABLE COLUMN ROW null
 *   TABLE COLUMN ROW number NUMBER
 *   TABLE COLUMN ROW splice OFFSET LENGTH BYTES
 *
 * Names that the store does not have pick some column, and rows count round, so that few lines are wasted.
 * Changing the file's bytes instead would mostly test SQLite. */
#include "fuzz.h"

#include "base/each.h"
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
    char *name; /* "TABLE COLUMN " */
    guint64 n_rows;
    sqlite3_stmt *update;
} Column;

/* A store that is damaged inside a transaction, and so is sound again afterwards. */
typedef struct {
    PtStore *store;
    GArray *columns; /* Those of the tables that have rows. */
    GStrv words;     /* Of the line being applied. */
    gint64 rows_left;
} Victim;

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
    Victim *victim = sqlite3_user_data(context);
    guint n_words = g_strv_length(victim->words);

    if (victim->rows_left-- != 0)
        sqlite3_result_value(context, *old);
    else if (n_words == N_WORDS && g_str_equal(victim->words[ACTION], "splice"))
        splice(context, *old, victim->words);
    else if (n_words > NUMBER && g_str_equal(victim->words[ACTION], "number"))
        sqlite3_result_int64(context, g_ascii_strtoll(victim->words[NUMBER], NULL, 10));
}

static sqlite3_stmt *prepare(const Victim *victim, const char *sql)
{
    sqlite3_stmt *statement = NULL;

    if (sqlite3_prepare_v2(victim->store->db, sql, -1, &statement, NULL) != SQLITE_OK)
        g_error("cannot prepare %s", sql);
    return statement;
}

static void add_column(Victim *victim, const char *table, const char *name)
{
    g_autofree char *count_sql = g_strdup_printf("SELECT count(*) FROM %s", table);
    g_autofree char *sql = g_strdup_printf("UPDATE %s SET \"%s\" = edit(\"%s\")", table, name, name);
    sqlite3_stmt *count = prepare(victim, count_sql);
    guint64 n_rows = sqlite3_step(count) == SQLITE_ROW ? (guint64)sqlite3_column_int64(count, 0) : 0;

    sqlite3_finalize(count);
    if (n_rows) {
        Column column = {g_strdup_printf("%s %s ", table, name), n_rows, prepare(victim, sql)};
        g_array_append_val(victim->columns, column);
    }
}

static Victim *victim_new(const char *archive_path)
{
    g_autofree char *archive = fuzz_read_file(archive_path);
    Victim *victim = g_new(Victim, 1);

    *victim = (Victim){.store = fuzz_store_new(), .columns = g_array_new(FALSE, FALSE, sizeof(Column))};
    if (!fuzz_import(victim->store, archive, strlen(archive)))
        g_error("%s does not import", archive_path);
    sqlite3_create_function(victim->store->db, "edit", 1, SQLITE_UTF8, victim, edit_value, NULL, NULL);
    sqlite3_stmt *columns =
        prepare(victim, "SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c "
                        "WHERE t.type = 'table' AND t.name != 'sqlite_sequence'");
    while (sqlite3_step(columns) == SQLITE_ROW)
        add_column(victim, (const char *)sqlite3_column_text(columns, 0),
                   (const char *)sqlite3_column_text(columns, 1));
    sqlite3_finalize(columns);
    return victim;
}

static const Column *pick_column(const Victim *victim, const char *line, GStrv words)
{
    PT_EACH_VALUE (const Column, column, victim->columns) {
        if (g_str_has_prefix(line, column->name))
            return column;
    }
    return &g_array_index(victim->columns, Column,
                          (g_str_hash(words[TABLE]) + g_str_hash(words[COLUMN])) % victim->columns->len);
}

/* Tells whether @line changed the column that it names. */
static gboolean apply(Victim *victim, const char *line)
{
    g_auto(GStrv) words = g_strsplit(line, " ", N_WORDS);

    if (g_strv_length(words) <= ACTION)
        return !*line;
    const Column *column = pick_column(victim, line, words);
    victim->words = words;
    victim->rows_left = (gint64)(g_ascii_strtoull(words[ROW], NULL, 10) % column->n_rows);
    gboolean changed = sqlite3_step(column->update) == SQLITE_DONE;
    sqlite3_reset(column->update);
    return changed && g_str_has_prefix(line, column->name);
}

static gboolean damage_and_read(Victim *victim, GStrv lines, gsize variant)
{
    gboolean applied = pt_store_begin(victim->store, NULL);

    g_assert(applied);
    for (GStrv line = lines; *line; line++)
        applied &= apply(victim, *line);
    g_autoptr(GPtrArray) repos = fuzz_load(victim->store);
    if (repos && fuzz_is_thorough()) {
        g_free(fuzz_export(victim->store));
        fuzz_report(victim->store, NULL, NULL, variant);
    }
    pt_store_rollback(victim->store);
    return applied;
}

/* Tells whether every line found its column, so that seeds cannot outlive the tables that they name. */
gboolean fuzz_read(const char *data, gsize size)
{
    static Victim *small, *large;
    g_autofree char *text = g_strndup(data, size);
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);

    if (!small) {
        small = victim_new("tests/fuzz/seeds/import/every-table.jsonl");
        large = victim_new("tests/fuzz/seeds/import/releases.jsonl");
    }
    if (fuzz_is_thorough())
        damage_and_read(large, lines, size);
    return damage_and_read(small, lines, size);
}
