/* Finds the words that Markdown's rules leave out. */
#pragma once

#include "report/commentary/commentary.h"

/* @shown has a byte for each of the source's, which is not 0 if that came through as text. @addresses is the
 * set of those that links use. */
void pt_commentary_warn_of_unread(const PtCommentary *commentary, const guint8 *shown, GHashTable *addresses);
