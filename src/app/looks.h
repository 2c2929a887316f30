/* What a user chose for a report besides its figures: its layout, its branding and their own words. */
#pragma once

#include "app/session.h"
#include "report/commentary/commentary.h"
#include "report/pages/report.h"

typedef struct {
    const PtLayout *layout; /* NULL for the built-in one. */
    GBytes *logo;           /* Or NULL, as may be the two below. */
    const char *title;
    const PtCommentary *commentary;
} PtLooks;

/* Reads the files that the options and settings name. What it sets belongs to @arena. */
gboolean pt_looks_load(PtLooks *looks, PtArena *arena, const PtSession *session, GError **error);

/* Warns if the user's own words name someone whom @analysis hides. */
void pt_looks_warn_of_names(const PtLooks *looks, const PtAnalysis *analysis, const PtListener *listener);

/* Puts @analysis into words, in these looks. The result belongs to @arena. */
PtDocument *pt_looks_compose(const PtLooks *looks, PtArena *arena, const PtAnalysis *analysis,
                             const PtListener *listener);
