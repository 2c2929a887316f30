#pragma once

#include "report/pages/context.h"

/* Sets what heads and foots @document. @kicker may be NULL, to name the report after its scope. */
void pt_masthead_fill(const PtPageContext *context, PtDocument *document, const char *kicker);

/* Parts of the subtitle, or NULL: the scope's date; and the folders and filters that narrow it. */
const char *pt_masthead_tell_when(const PtPageContext *context);
const char *pt_masthead_tell_narrowing(const PtPageContext *context);
/* "widgets", or for several repositories their owner or their number. */
const char *pt_masthead_tell_subject(const PtPageContext *context);

/* Heads @document with the user's own @title. The one that names its scope then opens the subtitle. */
void pt_masthead_retitle(PtDocument *document, const char *title);
