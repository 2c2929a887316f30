/* Shares commentary out among the sections of a report. */
#pragma once

#include "document/document.h"
#include "report/commentary/commentary.h"
#include "report/pages/layout.h"

/* Adds its blocks, and its own sections, to @document, which then borrows from it. @layout, which may be
 * NULL, names the sections that had nothing to show. @listener hears of headings that may not do what was
 * meant. */
void pt_commentary_place(const PtCommentary *commentary, PtDocument *document, const PtLayout *layout,
                         const PtListener *listener);
