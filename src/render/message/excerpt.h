/* The start of a commentary that is too long for a message. */
#pragma once

#include "document/document.h"

/* Returns @blocks (PtBlock) with only as much of their commentary as takes about @most_bytes as HTML or JSON.
 * If that is not all, the last commentary says so in its footnote and @cut is set. The result belongs to
 * @arena. */
GPtrArray *pt_excerpt_blocks(PtArena *arena, const GPtrArray *blocks, gsize most_bytes, gboolean *cut);
