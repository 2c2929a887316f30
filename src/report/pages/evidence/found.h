/* What following one trail comes to. */
#pragma once

#include "report/pages/trail.h"

typedef struct {
    const PtReplayedPull *replayed;
    const char *remark;
    double value; /* Of the remark, or NAN. */
} PtFoundPull;

typedef struct {
    const char *key;     /* The kind's part of an address. */
    const char *heading; /* "Approved by alice in v1.2.0" */
    const char *amount;  /* "11 requests on 9 pull requests". By default, the number of pull requests. */
    const char *text, *remark_title;
    GArray *pulls; /* PtFoundPull */
} PtFound;

void pt_found_add(PtFound *found, const PtReplayedPull *replayed, const char *remark, double value);
/* Adds one of the values of a median. */
void pt_found_add_duration(const PtPageContext *context, PtFound *found, const PtReplayedPull *replayed,
                           PtObservation observation);
/* Says how a median follows from those values. @unfinished says what a starred one lacks: "an answer". */
const char *pt_found_tell_median(const PtPageContext *context, const PtFound *found, const char *unfinished);

/* Tells whether @replayed is by the authors, and has the label, that @whose asks for. */
gboolean pt_whose_keeps(const PtWhose *whose, const PtReplayedPull *replayed);
