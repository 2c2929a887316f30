#include "report/data/attachments.h"

#include "report/data/data.h"
#include "report/data/person.h"
#include "report/words/nouns.h"

#define MOST_ATTACHED_PULLS 20000 /* More would make a PDF slow to write and too large to mail. */

static void add_json(GArray *files, const PtAnalysis *analysis, const char *description,
                     GBytes *(*make)(const PtAnalysis *analysis),
                     GBytes *(*make_rest)(const PtAnalysis *analysis))
{
    PtDataFile json = {"report.json", "application/json", description, make, analysis, make_rest};

    g_array_append_val(files, json);
}

const GArray *pt_attachments_list(PtArena *arena, const PtAnalysis *analysis, const PtListener *listener)
{
    const PtNouns *nouns = pt_nouns_choose(analysis->repos);
    GArray *files = pt_arena_array(arena, sizeof(PtDataFile));
    guint pulls = analysis->current->pulls->len;
    gboolean has_rows = pt_question_shows_pulls(analysis->question);

    if (analysis->personal) {
        add_json(files, analysis, "Every figure on this page", pt_person_json, NULL);
        return files;
    }
    if (has_rows && pulls > MOST_ATTACHED_PULLS) {
        pt_notify(listener, PT_NOTICE_INFO,
                  "The rows of %u %s are too many to attach to the PDF. For them, add -o pulls.csv", pulls,
                  nouns->pulls);
        add_json(files, analysis, "Every total in this report", pt_report_json_without_pulls, NULL);
        return files;
    }
    PtDataFile csv = {"pulls.csv",
                      "text/csv",
                      has_rows ? pt_arena_printf(arena, "A row for each %s in this report", nouns->pull)
                               : "A row for each total in this report",
                      pt_report_csv,
                      analysis,
                      NULL};
    g_array_append_val(files, csv);
    add_json(files, analysis, "Every figure in this report", has_rows ? pt_report_json_start : pt_report_json,
             has_rows ? pt_report_json_rows : NULL);
    return files;
}
