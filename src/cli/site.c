#include "command.h"

static gboolean run_site(Run *run, GError **error)
{
    PtSiteChanges changes = {0};

    if (run->outputs->len != 1)
        return fail_usage(error, "a site goes into one folder. Give -o DIR/ once");
    const char *folder = run->outputs->pdata[0];

    if (!run_open(run, 0, error) ||
        !pt_session_write_site(run->session, folder, run->site_url, &changes, error))
        return FALSE;
    console_clear_progress(&run->console);
    if (run->console.quiet)
        return TRUE;
    g_autofree char *index = g_build_filename(folder, "index.html", NULL);
    g_autofree char *shown = pt_text_one_line(index);

    return run_print(run, g_strdup_printf("Files: %u written, %u unchanged, %u removed. Open %s\n",
                                          changes.written, changes.unchanged, changes.removed, shown));
}

const Command site_command = {
    .name = "site",
    .summary = "Write a static web site with every release and quarter",
    .usage = "[REPO...] -o DIR/",
    .about =
        "An index with the trends, a page for each release and quarter, the queue, an Atom feed and badges.\n"
        "It works from a folder or any static host. Run it again on the same folder: it writes only\n"
        "the files that changed, and touches none that it did not write.\n"
        "It fetches the whole history; --since leaves out the releases and quarters before a day.",
    .examples =
        "site acme/widgets -o public/\n"
        "site acme/widgets --since 2026-04-01 --no-people -o public/ --site-url https://example.org/reviews/",
    .flags = FLAGS_OUTPUT | FLAGS_SITE | FLAGS_FILTER | FLAGS_PRIVACY | FLAGS_FORGE,
    .run = run_site,
};
