/* The input is the names of tags, one on each line. */
#include "fuzz.h"

#include "base/each.h"
#include "stats/select/tags.h"

/* Each three are compared. */
#define MOST_TAGS 12

static void check_parts(const PtVersion *version, const char *name)
{
    const PtNamePart parts[] = {version->train, version->numbers, version->suffix, version->build};
    g_autofree char *train = pt_version_dup_train(version);
    const char *at = name;

    for (gsize i = 0; i < G_N_ELEMENTS(parts); i++) {
        g_assert(at <= parts[i].start && parts[i].start <= parts[i].end);
        at = parts[i].end;
    }
    g_assert(at <= name + strlen(name) && g_utf8_validate(train, -1, NULL));
    g_assert(version->kind == PT_VERSION_NONE || g_ascii_isdigit(*version->numbers.start));
}

/* Sorting needs an order with no circles. */
static void check_order(const PtVersion *versions, guint count)
{
    gint order[MOST_TAGS][MOST_TAGS];

    for (guint a = 0; a < count; a++)
        for (guint b = 0; b < count; b++)
            order[a][b] = PT_COMPARE(pt_version_compare(&versions[a], &versions[b]), 0);
    for (guint a = 0; a < count; a++) {
        for (guint b = 0; b < count; b++) {
            g_assert(order[a][b] == -order[b][a]);
            for (guint c = 0; c < count; c++)
                g_assert(order[a][b] > 0 || order[b][c] > 0 || order[a][c] <= 0);
        }
    }
}

static void check_sorting(GStrv names)
{
    static PtSettings *settings;
    g_autoptr(PtHistory) history = pt_history_new();
    g_autoptr(PtArena) arena = pt_arena_new();
    PtOid oid = {.length = 20};

    if (!settings)
        settings = pt_settings_parse("[train core]\ntags = core-v*\n", "made-up", NULL);
    /* Two tags in three are on a new commit. */
    for (guint i = 0; names[i]; i++) {
        PtOid parent = oid;

        oid.bytes[0] = (guint8)(i - (i + 1) / 3);
        pt_history_add_commit(history, &oid, &parent, i > 0, PT_WEEK * 9 * (i + 1));
        pt_history_set_tag(history, names[i], &oid, PT_TIME_NONE);
    }
    pt_history_set_default_branch(history, "main", &oid);
    PtSortedTags sorted = pt_tags_sort(arena, history, settings, NULL);
    PT_EACH (const PtTrain, train, sorted.trains) {
        g_assert(train->releases->len && g_utf8_validate(train->name, -1, NULL));
        PT_EACH (const PtRelease, release, train->releases)
            g_assert(g_hash_table_lookup(sorted.by_tag, release->tag->name) == release);
    }
}

static void add_tags(PtRepo *repo, const char *text)
{
    g_auto(GStrv) names = g_strsplit(text, "\n", -1);
    PtHistory *history = repo->history;

    for (guint i = 0; names[i]; i++)
        pt_history_set_tag(history, names[i], &pt_history_get(history, i * 5 % history->commits->len)->oid,
                           PT_TIME_NONE);
}

gboolean fuzz_read(const char *data, gsize size)
{
    g_autofree char *text = g_utf8_make_valid(data, (gssize)size);
    g_auto(GStrv) names = g_strsplit(text, "\n", MOST_TAGS);
    PtVersion versions[MOST_TAGS];
    guint count = 0;

    for (GStrv name = names; *name; name++) {
        versions[count] = pt_version_parse(*name);
        check_parts(&versions[count], *name);
        count += versions[count].kind != PT_VERSION_NONE;
    }
    check_order(versions, count);
    check_sorting(names);
    if (fuzz_is_thorough())
        fuzz_report_changed(add_tags, text);
    return count > 0;
}
