/* Reads commentary from Markdown, within the limits of docs/limits.md. */
#pragma once

#include "report/commentary/commentary.h"

/* The result belongs to @arena. @listener hears of all that will not be shown as it was meant. Errors are
 * PT_ERROR_USAGE, and name @path. */
const PtCommentary *pt_commentary_parse(PtArena *arena, const char *text, const char *path,
                                        const PtListener *listener, GError **error);
const PtCommentary *pt_commentary_load(PtArena *arena, const char *path, const PtListener *listener,
                                       GError **error);
