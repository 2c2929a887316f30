/* Builds prose from what md4c finds in Markdown. */
#pragma once

#include "report/commentary/commentary.h"

/* Returns the body for the source of @commentary, from @start on. */
const PtProse *pt_commentary_build_tree(PtArena *arena, const PtCommentary *commentary, const char *start,
                                        GError **error);
