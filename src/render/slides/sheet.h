/* A slide while it is being filled. */
#pragma once

#include "render/slides/layouts.h"
#include "render/slides/type.h"

typedef struct {
    PtType type;
    PtDeck *deck;
    PtSlide *slide; /* The last one. */
    PtBox room;     /* What is left of it for content. */
} PtSlideSheet;

/* Any of these may be NULL. */
typedef struct {
    const char *kicker, *title, *subtitle, *footnote;
} PtSlideHead;

/* Adds a slide with those words on it. PT_SLIDE_PLAIN gives way to the layout for a long title. */
void pt_sheet_start(PtSlideSheet *sheet, PtSlideKind kind, PtSlideHead head);
/* Returns the title for the later slides of one topic. */
const char *pt_sheet_continue_title(const PtSlideSheet *sheet, const char *title);
/* Takes back the last slide. */
void pt_sheet_discard(PtSlideSheet *sheet);

/* Adds the content, which fills the room until its box is changed. */
PtShape *pt_sheet_add_content(PtSlideSheet *sheet);
/* Adds @grid as the content, @drop below the top of the room. */
PtShape *pt_sheet_add_grid(PtSlideSheet *sheet, const PtGrid *grid, double drop);
PtGrid *pt_sheet_new_grid(const PtSlideSheet *sheet);

/* Adds a paragraph to the speaker's notes, unless it is blank or there already. */
void pt_sheet_note(PtSlideSheet *sheet, const char *text);
/* Shortens @paragraph to @lines if it is longer, and then gives the whole of it in the notes. */
void pt_sheet_shorten(PtSlideSheet *sheet, PtParagraph *paragraph, double width, guint lines);
