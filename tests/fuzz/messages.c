/* The input is a commit's message, read as each forge's. Its first line is a pull request's title too. */
#include "fuzz.h"

#include "base/each.h"
#include "report/notes/kinds.h"
#include "store/packed.h"

static void check_storing(const GArray *marks)
{
    g_autoptr(GByteArray) packed = g_byte_array_new();
    g_autoptr(PtNames) names = pt_names_new();

    pt_pack_marks(marks, names, packed);
    g_autoptr(GArray) again = g_array_new(FALSE, FALSE, sizeof(PtMark));
    gboolean read = pt_unpack_marks(packed->data, packed->len, names, again);
    g_assert(read && again->len == marks->len);
    for (guint i = 0; i < marks->len; i++) {
        const PtMark *a = &g_array_index(marks, PtMark, i), *b = &g_array_index(again, PtMark, i);

        g_assert(a->kind == b->kind && a->number == b->number && a->text == b->text);
        g_assert(pt_oid_equal(&a->oid, &b->oid));
    }
}

static gboolean read_marks(const char *message, const char *title, const char *host)
{
    PtRepoId repo = pt_repo_id_make(host, "acme/widgets");
    g_autoptr(GArray) marks = pt_marks_parse(message, &repo), of_title = pt_marks_parse_title(title, &repo);

    g_assert(pt_title_find_last_number(title, &repo) >= 0);
    if (!marks)
        return FALSE;
    /* No mail address is kept. */
    PT_EACH_VALUE (const PtMark, mark, marks)
        g_assert(!mark->text ||
                 (*mark->text && g_utf8_validate(mark->text, -1, NULL) && !strchr(mark->text, '@')));
    check_storing(marks);
    return TRUE;
}

static gboolean read_title(const char *text)
{
    g_autoptr(PtArena) arena = pt_arena_new();
    g_autoptr(PtPull) pull = pt_pull_new(1);
    PtTitle title = pt_title_parse(arena, text);

    g_assert(g_str_has_suffix(title.whole, title.rest) && g_str_has_suffix(title.rest, title.body));
    g_assert(g_utf8_validate(title.body, -1, NULL) &&
             g_utf8_validate(pt_title_drop_prefix(arena, &title), -1, NULL));
    PT_EACH (const char, tag, title.tags)
        g_assert(g_utf8_validate(tag, -1, NULL));
    g_assert(pt_kind_of_pull(pull, &title, NULL) < PT_N_KINDS && pt_kind_of_label(text) < PT_N_KINDS);
    return title.prefix != NULL;
}

/* Each line becomes a title, and the message of a commit starts at each. */
static void reword(PtRepo *repo, const char *text)
{
    PtRepoId id = pt_repo_get_id(repo);
    const char *line = text;

    for (guint i = 0; i < MIN(repo->pulls->len, repo->history->commits->len); i++) {
        g_autofree char *title = g_strndup(line, strcspn(line, "\n"));

        pt_pull_set_title(repo->pulls->pdata[i], title);
        pt_history_set_marks(repo->history, i, pt_marks_parse(line, &id));
        line = strchr(line, '\n') ? strchr(line, '\n') + 1 : text;
    }
}

gboolean fuzz_read(const char *data, gsize size)
{
    static const char *const hosts[] = {"github.com", "gitlab.com", "codeberg.org"};
    g_autofree char *message = g_strndup(data, size); /* That of a clone need not be UTF-8. */
    g_autofree char *valid = g_utf8_make_valid(message, -1);
    g_autofree char *title = g_strndup(valid, strcspn(valid, "\n"));
    gboolean understood = read_title(title);

    for (gsize i = 0; i < G_N_ELEMENTS(hosts); i++)
        understood |= read_marks(message, title, hosts[i]);
    if (fuzz_is_thorough())
        fuzz_report_changed(reword, valid);
    return understood;
}
