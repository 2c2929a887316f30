/* The widths of a table's columns, from what they hold. */
#pragma once

#include "render/pdf/piece.h"

#define PT_BAR_LABEL_SPACE 4.0

typedef struct {
    double x, width;    /* From the table's left edge. */
    double title_width; /* A title may run on over the untitled column after it. */
    double bar_scale;   /* Points for each unit of a bar's value; 0 if it has no bars. */
} PtColumnPlace;

/* Returns a place for each column of @table. They belong to the press. */
PtColumnPlace *pt_columns_place(PtPress *press, const PtBlock *table, double width);

/* The cell of @row in @column, which is empty if the row is too short. */
const PtCell *pt_columns_get_cell(const PtRow *row, guint column);
gboolean pt_columns_has_bar(const PtCell *cell);
PtTextStyle pt_columns_cell_style(const PtPress *press, const PtColumn *column, const PtCell *cell,
                                  double width);
PtTextStyle pt_columns_title_style(const PtPress *press, const PtColumn *column, double width);
