/* The author's own words in the JSON of a report. */
#pragma once

#include "document/document.h"

/* Takes over @report, a whole JSON file, and returns it with the key `title` if there is a @title, and
 * `commentary` if there is @markdown, whose blocks @document then has. Any thread may call it. */
GBytes *pt_json_add_own_words(GBytes *report, const char *title, const char *markdown,
                              const PtDocument *document);
