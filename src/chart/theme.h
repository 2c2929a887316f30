/* Every colour and type size of charts and pages. */
#pragma once

#include "document/chart.h"

typedef guint32 PtColour; /* 0xRRGGBB */

/* Type sizes, in points. */
#define PT_SIZE_FIGURE 28.0
#define PT_SIZE_TITLE 24.0
#define PT_SIZE_SECTION 16.0
#define PT_SIZE_HEADING 12.0
#define PT_SIZE_BODY 10.0
#define PT_SIZE_SUBTITLE 9.5
#define PT_SIZE_LABEL 8.5 /* Axes and tables. */
#define PT_SIZE_NOTE 7.5

enum {
    PT_THEME_SHADES = 5,
    PT_THEME_HUES = 8
};

typedef struct {
    PtColour background, panel, grid;
    PtColour text, secondary, focus_text, attention_text;
    PtColour figure;                    /* Key figures. */
    PtColour focus, attention, context; /* Marks. */
    PtColour faint;                     /* A mark that matters least. */
    PtColour shades[PT_THEME_SHADES];   /* From little to much. */
    PtColour hues[PT_THEME_HUES];       /* For unrelated series. */
} PtTheme;

const PtTheme *pt_theme_get(gboolean dark);

/* What a tone makes of text, and of a mark. */
PtColour pt_theme_text_colour(const PtTheme *theme, PtTone tone);
gboolean pt_tone_is_bold(PtTone tone);
PtColour pt_theme_mark_colour(const PtTheme *theme, PtTone tone);

/* The colour of text that stands on @fill. */
PtColour pt_theme_text_on(const PtTheme *theme, PtColour fill);

/* The colour that lies @share of the way from @from to @to. */
PtColour pt_colour_mix(PtColour from, PtColour to, double share);

/* The contrast ratio as WCAG defines it, from 1 to 21. */
double pt_colour_contrast(PtColour a, PtColour b);
