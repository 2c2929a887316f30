/* What a chart shows, with nothing of how it is drawn. All text is plain, and any of it may be NULL.
 *
 * Most kinds are a grid: point i of each series belongs to category i. */
#pragma once

#include "base/arena.h"

/* What stands for a figure that is not known. */
#define PT_DASH "–"

/* The way from a figure to the pull requests behind it. To a writer it is only a key: see evidence.h. */
typedef struct PtTrail PtTrail;

/* How much something matters. The theme gives it a colour and a weight. */
typedef enum {
    PT_TONE_NORMAL, /* Ordinary text; a grey mark. */
    PT_TONE_MUTED,  /* Secondary, such as "11 others". */
    PT_TONE_STRONG, /* Bold text; a grey mark. */
    PT_TONE_FOCUS,  /* The subject. */
    PT_TONE_ATTENTION,
} PtTone;

typedef enum {
    /* Categories across, their notes in rows below them. Several series are stacked, the first lowest. */
    PT_CHART_COLUMNS,
    /* Categories across, a line for each series, named at its end; beyond four, a panel for each. A point
     * with low and high gets a band. */
    PT_CHART_LINES,
    /* Categories down, their notes in columns at the right. Several series are stacked. */
    PT_CHART_BARS,
    /* Categories down, each a whole bar that the series divide, named above. */
    PT_CHART_SHARES,
    /* One bar with a block for each category of the one series. Those with a label and text are named below
     * it as far as there is room. The last label also stands for any unlabelled blocks after it. */
    PT_CHART_STRIP,
    /* No categories. Each series is a rising step line through (x, value), x on the axis and value a share
     * from 0 to 1. A point with text is marked and labelled, the first under the series' name. A line break
     * in the text parts a bold line from a plain one. */
    PT_CHART_CURVE,
    /* Categories down, their notes at the right. Series i holds the observations of category i, drawn as
     * dots, and its mark is drawn across them. A point with text is labelled. */
    PT_CHART_DOTS,
    /* Categories across, with their notes under their labels; a row for each series. Muted points are
     * unshaded. */
    PT_CHART_HEATMAP,
    /* Categories down, their notes at the right. Each point is a bar from a middle line: to the left if its
     * value is negative, even -0. */
    PT_CHART_SIDES,
    /* Categories down, their notes at the right. Each point of the one series fills a share of its track, and
     * a line crosses the track at its x, if that is above 0. */
    PT_CHART_GAUGES,
} PtChartKind;

typedef enum {
    PT_AXIS_COUNT,    /* Linear from zero, with whole ticks. */
    PT_AXIS_SHARE,    /* 0 to 1, as percentages. */
    PT_AXIS_DURATION, /* Seconds on a log scale, with ticks picked from the chart's. */
} PtAxis;

/* How several series get their colours. */
typedef enum {
    PT_PALETTE_TONES,    /* Each has that of its tone. */
    PT_PALETTE_DISTINCT, /* Unrelated hues; a muted series is grey. */
    PT_PALETTE_STEPS,    /* Shades of one hue, for stages; a muted series is grey. */
} PtPalette;

typedef struct {
    double value;     /* NAN if unknown: a gap, never a zero. */
    double x;         /* Of a curve; a gauge's goal. */
    double low, high; /* An interval; NAN at an open end, and at both if there is none. */
    const char *text; /* The value in words. */
    PtTone tone;      /* Where normal, that of its series or category applies. */
    gboolean hollow;  /* An unfinished wait. */
    const PtTrail *trail;
} PtPoint;

typedef struct {
    const char *name;
    PtTone tone;
    double mark;    /* Of dots: the median, or NAN. */
    GArray *points; /* PtPoint */
} PtSeries;

/* A figure that is not drawn, but told to whoever asks for exact values. It stands in place of a note
 * with the same title. */
typedef struct {
    const char *title, *text;
    const PtTrail *trail;
} PtDetail;

typedef struct {
    const char *label;
    const char *badge; /* A word after the label, such as "new". */
    PtTone tone;
    gboolean unfinished;    /* It has not run its full length. */
    GPtrArray *notes;       /* Text, one for each of the chart's note titles. */
    const char *full_label; /* For exact values, where the label is shorter or stands for several. */
    GArray *details;        /* PtDetail, or NULL. */
    const PtTrail *trail;
} PtCategory;

typedef struct {
    double value;
    const char *label;
    gboolean major; /* Kept where ticks must be thinned out. */
} PtTick;

typedef struct {
    PtArena *arena;
    const char *name; /* Stable, such as "wait-curve". */
    PtChartKind kind;
    PtAxis axis;
    PtPalette palette;
    const char *title, *subtitle, *footnote;
    const char *alt;                         /* The chart in words, for those who cannot see it. */
    const char *empty_reason;                /* If set, it stands in place of the plot. */
    const char *category_title;              /* Heads the categories' labels. */
    const char *value_title;                 /* Heads the bars. */
    const char *series_title, *across_title; /* What a heatmap's rows and columns are. They are not drawn. */
    const char *side_titles[2];              /* Head the bars to the left and to the right. */
    const char *remark;                      /* A sentence for a free corner of the plot. */
    PtTick reference;                        /* A level to stress, if it has a label: "Half", a target. */
    GPtrArray *note_titles;                  /* Text. */
    GPtrArray *categories;                   /* PtCategory */
    GPtrArray *series;                       /* PtSeries */
    GArray *ticks;                           /* PtTick: the candidates for a duration axis, rising. */
} PtChart;

/* All of these belong to the arena, and keep the text that they are given without copying it. */
PtChart *pt_chart_new(PtArena *arena, const char *name, PtChartKind kind);
PtCategory *pt_chart_add_category(PtChart *chart, const char *label, PtTone tone);
PtSeries *pt_chart_add_series(PtChart *chart, const char *name, PtTone tone);
void pt_chart_add_detail(PtChart *chart, PtCategory *category, PtDetail detail);
/* Returns the alt text or, failing that, the title and subtitle. Never empty. */
const char *pt_chart_get_alt(const PtChart *chart);
/* The result is valid until the next point is added. */
PtPoint *pt_series_add_point(PtSeries *series, double value, const char *text);
