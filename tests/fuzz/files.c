/* The input is a repository's release.yml, and its CODEOWNERS too. */
#include "fuzz.h"

#include "base/each.h"
#include "model/repo-files.h"
#include "report/notes/release-file.h"
#include "stats/people/owners.h"

static void set_files(PtRepo *repo, const char *text)
{
    pt_repo_set_file(repo, ".github/release.yml", text);
    pt_repo_set_file(repo, "CODEOWNERS", text);
}

static void check_texts(const GPtrArray *texts)
{
    PT_EACH (const char, text, texts)
        g_assert(g_utf8_validate(text, -1, NULL));
}

static gboolean read_categories(PtArena *arena, const PtRepo *repo)
{
    g_autoptr(GError) error = NULL;
    const PtNotesCategories *categories = pt_release_file_read(arena, repo, &error);

    g_assert(!error || (!categories && g_str_has_prefix(error->message, ".github/release.yml:")));
    if (!categories)
        return FALSE;
    PT_EACH (const PtNotesCategory, category, categories->list) {
        g_assert(g_utf8_validate(category->title, -1, NULL));
        check_texts(category->takes.labels);
        check_texts(category->excludes.authors);
    }
    return TRUE;
}

static gboolean read_owners(PtArena *arena, const PtRepo *repo)
{
    const GPtrArray *groups = pt_owners_list(arena, repo);

    PT_EACH (const PtOwners, group, groups) {
        g_assert(g_utf8_validate(group->name, -1, NULL) && g_utf8_validate(group->owns, -1, NULL));
        g_assert(group->members->len != 1);
        check_texts(group->members);
    }
    return groups->len > 0;
}

gboolean fuzz_read(const char *data, gsize size)
{
    g_autofree char *text = g_strndup(data, size);
    g_autoptr(PtArena) arena = pt_arena_new();
    g_autoptr(PtRepo) repo = pt_repo_new("acme/widgets");

    set_files(repo, text);
    gboolean understood = read_categories(arena, repo);
    understood |= read_owners(arena, repo);
    if (fuzz_is_thorough())
        fuzz_report_changed(set_files, text);
    return understood;
}
