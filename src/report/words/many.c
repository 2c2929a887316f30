#include "report/words/many.h"

void pt_many_tell_progress(const PtListener *listener, guint done, guint count)
{
    pt_notify(listener, PT_NOTICE_PROGRESS, "Making reports: %u of %u", done, count);
}

void pt_many_warn_of_more(const PtListener *listener, guint count)
{
    pt_notify(listener, PT_NOTICE_WARNING, "and %u more. A report made by itself gives all of its own",
              count);
}

void pt_many_warn_of_small_team(const PtListener *listener, const char *team, guint fewest)
{
    pt_notify(listener, PT_NOTICE_WARNING,
              "the team '%s' gets no report: with fewer than %u members, its figures would single people out",
              team, fewest);
}

void pt_many_warn_of_unsound_lines(const PtListener *listener, const char *manifest, guint count)
{
    pt_notify(listener, PT_NOTICE_WARNING, "%u of the lines in %s named no file of a site, and %s dropped",
              count, manifest, count == 1 ? "was" : "were");
}

void pt_many_warn_of_kept_file(const PtListener *listener, const char *path)
{
    pt_notify(
        listener, PT_NOTICE_WARNING,
        "%s is no longer part of the site, but it has been changed, so it stays. Remove it yourself if it "
        "should not be published",
        path);
}
