/* One libharu page. Lengths are in points, and y grows downwards, as on a canvas. Failures are kept until
 * pt_sheet_finish(). */
#pragma once

#include <hpdf.h>

#include "chart/text.h"
#include "render/render.h"

typedef struct {
    HPDF_Doc file;
    HPDF_Page page;
    HPDF_Font regular, bold;
    HPDF_Array fields; /* Of the form, once it has any. */
    HPDF_STATUS failure;
    double width, height;
    PtCanvas *canvas; /* Measures and breaks text. */
} PtSheet;

/* Borrows @theme. */
PtSheet *pt_sheet_new(const char *title, const PtTheme *theme, const PtRenderOptions *options,
                      GError **error);
void pt_sheet_free(PtSheet *sheet);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PtSheet, pt_sheet_free)

void pt_sheet_fill(PtSheet *sheet, PtBox box, PtColour colour);
void pt_sheet_frame(PtSheet *sheet, PtBox box, PtColour colour);
/* As pt_text_draw(), in Helvetica; a line that it cannot spell is drawn as outlines. Returns the height. */
double pt_sheet_write(PtSheet *sheet, const char *text, PtTextStyle style, double x, double y);
/* Draws @chart as a picture fine enough for print. */
void pt_sheet_draw_chart(PtSheet *sheet, const PtChart *chart, PtBox box);

typedef enum {
    PT_FIELD_LINE,
    PT_FIELD_LINES,
    PT_FIELD_SIGNATURE,
} PtFieldKind;

/* Adds a form field. Programs know it by @name, and people by @hint; both are ASCII. */
void pt_sheet_add_field(PtSheet *sheet, PtFieldKind kind, const char *name, const char *hint, PtBox box);

GBytes *pt_sheet_finish(PtSheet *sheet, GError **error);
