/* Any text as HTML that shows just that text. */
#pragma once

#include <glib.h>

/* Appends @format. Each string argument is escaped for an element or a quoted attribute, and its controls
 * become spaces; only @format may hold markup and line breaks. It knows %s (NULL is empty), %d and %%. */
void pt_html_printf(GString *out, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Appends the title of a change, in which what stands between backticks is code. */
void pt_html_append_title(GString *out, const char *title);

/* Keeps each name such as 2026-Q3 or 2026-04 in the text of @markup on one line, by a <span class="whole">.
 */
void pt_html_bind_periods(GString *markup);

/* Tells whether @url, which may be NULL, is fit for a link: to the web, or by "./" to a page beside this one.
 */
gboolean pt_html_is_web_address(const char *url);
