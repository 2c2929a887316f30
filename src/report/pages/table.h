/* Shorthand for filling tables. */
#pragma once

#include "report/pages/trail.h"

PtBlock *pt_table_new(PtSection *section, const char *title, const char *subtitle);
void pt_table_add_text_column(PtBlock *table, const char *title);
void pt_table_add_number_column(PtBlock *table, const char *title);
/* Adds the two columns that pt_table_add_pull fills. */
void pt_table_add_pull_columns(PtBlock *table);

/* A dash if @number is negative. */
PtCell *pt_table_add_number(const PtPageContext *context, PtRow *row, gint64 number, PtTone tone);
PtCell *pt_table_add_duration(const PtPageContext *context, PtRow *row, gint64 seconds, PtTone tone);
/* A count that leads to the pull requests behind it. */
PtCell *pt_table_add_traced(const PtPageContext *context, PtRow *row, gint64 number, PtTone tone,
                            PtTrailKind kind, PtWhose whose);
/* Adds a row that starts with a pull request's linked number and its title. */
PtRow *pt_table_add_pull(const PtPageContext *context, PtBlock *table, const PtReplayedPull *replayed);

/* A footnote on what the columns of requests count, and what they set apart. */
const char *pt_table_tell_requests(const PtPageContext *context);

/* "3 h – 7 h": the 95% interval of the median. */
const char *pt_table_tell_interval(const PtWords *words, const PtDistribution *distribution);

/* These end a table of people with their median response, unless the report is anonymous. */
void pt_table_add_response_column(const PtPageContext *context, PtBlock *table);
void pt_table_add_response(const PtPageContext *context, PtRow *row, const PtRequestFigures *requests,
                           PtTone tone, PtWhose whose);
