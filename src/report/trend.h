/* What the charts over releases, weeks or months share. */
#pragma once

#include "report/story.h"

/* Why there is no trend to chart, or NULL if there is one. */
const char *pt_trend_why_none(const PtStory *story);

/* Adds a category for each step, and a footnote on what is left out or cut short. */
void pt_trend_add_categories(const PtStory *story, PtChart *chart);

/* Adds @text to the notes of category @index. */
void pt_trend_add_note(PtChart *chart, guint index, const char *text);

static inline const PtFigures *pt_trend_get(const PtStory *story, guint index)
{
    return story->trend->pdata[index];
}

/* Tells whether the trend's last step is the report's own scope. */
gboolean pt_trend_ends_now(const PtStory *story);
