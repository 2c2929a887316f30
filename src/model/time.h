#pragma once

#include <glib.h>

/* Seconds since 1970 in UTC. Durations are whole seconds too. */
typedef gint64 PtTime;

#define PT_TIME_NONE G_MININT64
/* A day inside GDateTime's years 1 to 9999, so that a time is valid in every zone. */
#define PT_TIME_EARLIEST G_GINT64_CONSTANT(-62135510400)
#define PT_TIME_LATEST G_GINT64_CONSTANT(253402214399)
/* A duration, count or size that is not known. */
#define PT_UNKNOWN (-1)

#define PT_MINUTE G_GINT64_CONSTANT(60)
#define PT_HOUR (60 * PT_MINUTE)
#define PT_DAY (24 * PT_HOUR)
#define PT_WEEK (7 * PT_DAY)

/* Reads an ISO 8601 time, in UTC if it has no offset. PT_TIME_NONE if @text is NULL or no such time. */
PtTime pt_time_parse(const char *text);

/* Returns "2026-03-02T15:00:00Z", or NULL for PT_TIME_NONE. */
char *pt_time_format(PtTime time);

/* Returns @time on the wall clock of @zone. */
GDateTime *pt_time_in_zone(PtTime time, GTimeZone *zone);

/* Returns when the wall clock of @zone shows @seconds past the midnight that begins @date. */
PtTime pt_time_on_date(const GDate *date, gint64 seconds, GTimeZone *zone);

/* Returns the date in @zone at @time. */
GDate pt_time_get_date(PtTime time, GTimeZone *zone);

/* Counts the elements of @stretches that begin at or before @time. Each is a struct of @size bytes whose
 * first member is its start, and they are in order of that. */
guint pt_time_count_begun(const GArray *stretches, gsize size, PtTime time);
