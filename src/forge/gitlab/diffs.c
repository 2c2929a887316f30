#include "forge/gitlab/diffs.h"

#include <string.h>

#include "forge/rest/json.h"

/* GitLab drops, with no sign, the files that would take a change past its limits. By default those are 1,000
 * files and 50,000 lines. */
enum {
    MOST_FILES = 999,
    MOST_LINES = 40000,
};

/* Only newer servers say why a diff is empty. */
static gboolean is_withheld(const json_t *file)
{
    const char *text = pt_node_text(file, "diff");
    const char *old_mode = pt_node_text(file, "a_mode"), *new_mode = pt_node_text(file, "b_mode");

    if (text && *text)
        return FALSE;
    if (json_is_boolean(pt_node_get(file, "too_large")))
        return pt_node_flag(file, "too_large") || pt_node_flag(file, "collapsed");
    return !pt_node_flag(file, "renamed_file") &&
           (pt_node_flag(file, "new_file") || pt_node_flag(file, "deleted_file") ||
            g_strcmp0(old_mode, new_mode) == 0);
}

/* Before the first hunk, "---" and "+++" name the file. */
static void count_lines(const char *diff, gint64 *additions, gint64 *deletions)
{
    gboolean in_hunk = FALSE;

    for (const char *line = diff; line; line = strchr(line, '\n')) {
        line += *line == '\n';
        in_hunk |= *line == '@';
        *additions += in_hunk && *line == '+';
        *deletions += in_hunk && *line == '-';
    }
}

void pt_gitlab_measure_diffs(const json_t *diffs, PtPull *pull)
{
    g_autoptr(GPtrArray) paths = g_ptr_array_new();
    gint64 additions = 0, deletions = 0;
    gboolean withheld = FALSE;

    PT_EACH_JSON (file, diffs) {
        const char *path = pt_node_name(file, "new_path");

        if (!path)
            return;
        g_ptr_array_add(paths, (gpointer)path);
        withheld |= is_withheld(file);
        count_lines(pt_node_text(file, "diff"), &additions, &deletions);
    }
    if (!paths->len || paths->len > MOST_FILES || additions + deletions > MOST_LINES)
        return;
    pull->additions = withheld ? PT_UNKNOWN : additions;
    pull->deletions = withheld ? PT_UNKNOWN : deletions;
    pull->changed_files = paths->len;
    pull->paths = g_steal_pointer(&paths);
}
