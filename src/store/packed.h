/* The bytes in which the store keeps what has no column of its own. They are part of its format.
 *
 * A pull request's details end in its labels, a 0 and tagged fields; tagged fields may follow its events too,
 * and a commit's marks are nothing else. A reader passes over tags that it does not know, so a new field
 * needs no new format. It does need a flag in PtAsked: a release that drops the field when it writes the row
 * again drops the flag with it, and the next sync fetches it anew. */
#pragma once

#include "model/mark.h"
#include "model/pull.h"
#include "store/bytes.h"

/* These append to @out. */
void pt_pack_details(const PtPull *pull, PtNames *names, GByteArray *out);
void pt_pack_events(const GArray *events, PtNames *names, GByteArray *out);
void pt_pack_paths(const GPtrArray *paths, PtNames *names, GByteArray *out);
void pt_pack_marks(const GArray *marks, PtNames *names, GByteArray *out);

/* These take any bytes, and return FALSE or NULL for those that the functions above do not write. The last
 * replaces what @marks (PtMark) holds. */
gboolean pt_unpack_details(const guint8 *data, gsize size, const PtNames *names, PtPull *pull);
GArray *pt_unpack_events(const guint8 *data, gsize size, const PtNames *names);
GPtrArray *pt_unpack_paths(const guint8 *data, gsize size, const PtNames *names);
gboolean pt_unpack_marks(const guint8 *data, gsize size, const PtNames *names, GArray *marks);

/* Tells whether @time is within the years that the model allows. */
gboolean pt_packed_time_is_valid(PtTime time);
