/* Numbers, dates and durations in English, whatever the locale. All results belong to the arena. */
#pragma once

#include "document/chart.h"

#include "base/shown.h"
#include "model/forge-kind.h"
#include "settings/settings.h"

typedef struct {
    PtArena *arena;
    const PtCalendarSettings *calendar; /* Gives the zone of dates, and the clock of durations. */
    const PtNouns *nouns;
} PtWords;

/* Formats text for people: a name in a right-to-left script is isolated from the rest. */
#define pt_say(words, ...) pt_shown_printf((words)->arena, __VA_ARGS__)

/* Joins two sentences, of which either may be NULL. */
const char *pt_say_also(const PtWords *words, const char *first, const char *second);
/* Raises the first letter. Not for text that starts with a name. */
const char *pt_say_capital(const PtWords *words, const char *text);
/* Joins the parts of each duration and p-value in @text, which may be NULL, by no-break spaces. */
const char *pt_say_unbroken(const PtWords *words, const char *text);
/* "a, b and c", from an array of text; past @most, "a, b and 5 more". */
const char *pt_say_list(const PtWords *words, const GPtrArray *texts, guint most);
/* "a or b or c", from the NULL-terminated @names. */
const char *pt_say_any(const PtWords *words, const char *const *names);

/* "1,234"; a dash if negative. */
const char *pt_say_number(const PtWords *words, gint64 number);
/* For prose: "no", "one" to "nine", then digits. */
const char *pt_say_small(const PtWords *words, gint64 number);
/* "no people", "one person", "12 people", from the singular @noun. */
const char *pt_say_count(const PtWords *words, gint64 count, const char *noun);
const char *pt_say_pulls(const PtWords *words, gint64 count);
/* "9 of 61 waits", "all 61 waits", "both waits", "the only wait", "none of the 61 waits". */
const char *pt_say_out_of(const PtWords *words, guint part, guint whole, const char *noun);
/* "64%". Only exact ends are "0%" and "100%"; a dash for NAN. */
const char *pt_say_share(const PtWords *words, double share);
const char *pt_say_ratio(const PtWords *words, guint part, guint whole);
/* "1.4"; a dash if @count is 0. */
const char *pt_say_mean(const PtWords *words, guint sum, guint count);
/* "p = 0.68", with the digits that show which side of 0.05 it is on. */
const char *pt_say_p(const PtWords *words, double p);

/* "5 h 29 min", "3 d 13 h"; a dash if unknown. Working time has no unit above the hour. */
const char *pt_say_duration(const PtWords *words, gint64 seconds);
/* The same in one unit: "5 h". */
const char *pt_say_rough(const PtWords *words, gint64 seconds);

typedef enum {
    PT_SPAN_HOUR,
    PT_SPAN_DAY,
    PT_SPAN_WEEK,
    PT_SPAN_MONTH,
} PtSpanKind;

/* A round length of time on the report's clock. */
typedef struct {
    gint64 seconds;
    const char *phrase; /* "a day", "a working day" */
} PtSpan;

PtSpan pt_words_get_span(const PtWords *words, PtSpanKind kind);
/* Gives @chart a duration axis on the report's clock. */
void pt_words_set_duration_axis(const PtWords *words, PtChart *chart);

typedef enum {
    PT_DATE_FULL,        /* 3 August 2026 */
    PT_DATE_SHORT,       /* 3 Aug 2026 */
    PT_DATE_DAY,         /* 3 Aug */
    PT_DATE_MONTH,       /* August 2026 */
    PT_DATE_SHORT_MONTH, /* Aug ’26 */
    PT_DATE_MINUTE,      /* 3 August 2026, 08:00 UTC */
} PtDateStyle;

/* A dash for PT_TIME_NONE. */
const char *pt_say_date(const PtWords *words, PtTime time, PtDateStyle style);
const char *pt_say_weekday(GDateWeekday day);
/* "09:30", for @seconds after a midnight. */
const char *pt_say_time_of_day(const PtWords *words, gint64 seconds);
