/* Chooses page breaks over a whole document, and shares out each page's spare room. Lengths are points. */
#pragma once

#include <glib.h>

/* A length with some give. */
typedef struct {
    double least, natural, most;
} PtPageSpan;

/* What stands on both sides of a possible break. */
typedef enum {
    PT_BREAK_BLOCK,   /* Two blocks of a section. */
    PT_BREAK_SECTION, /* Two sections. */
    PT_BREAK_ROW,     /* Two rows of a table or list. */
    PT_BREAK_OPENING, /* Two parts of the first section, which should stand on one page. */
    PT_BREAK_KEEP,    /* Things that part only if no page can hold both. */
} PtBreak;

/* A stretch of the page's height that is never split. */
typedef struct {
    PtPageSpan gap; /* Above it, unless it starts a page. */
    PtPageSpan height;
    double restart_pt; /* Needed above it if it starts a page: a repeated header. */
    PtBreak before;

    guint page; /* The rest is the result. Pages count from 0. */
    gboolean starts_page;
    double top_pt, height_pt;
} PtSlot;

PtPageSpan pt_span_fixed(double length);
PtPageSpan pt_span_add(PtPageSpan a, PtPageSpan b);
/* The length at @strain: -1 gives the least, 0 the natural and 1 the most. */
double pt_span_at(PtPageSpan span, double strain);
/* The strain that brings @span nearest to @length. */
double pt_span_strain(PtPageSpan span, double length);

/* Places @slots, pointers to PtSlot, on pages @page_pt high. Returns the number of pages, at least 1. */
guint pt_breaks_place(GPtrArray *slots, double page_pt);
