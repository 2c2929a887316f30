#pragma once

#include "report/story.h"

/* Sets what heads and foots @document. @kicker may be NULL, to name the report after its scope. */
void pt_masthead_fill(const PtStory *story, PtDocument *document, const char *kicker);
