/* One page as it is being written, and what all its parts write. */
#pragma once

#include "document/evidence.h"
#include "render/html/plots.h"

typedef struct {
    GString *out;
    PtArena *arena;
    const PtDocument *document;
    PtPlots *plots;
    int heading_level; /* Of the blocks' titles. */
} PtHtml;

/* Appends <@tag class="@name">@text</@tag>, unless there is no text. @name may be NULL. */
void pt_html_add_element(const PtHtml *html, const char *tag, const char *name, const char *text);
void pt_html_add_heading(const PtHtml *html, const char *title, const char *subtitle);
/* Appends @text, as a link if @url is fit for one. */
void pt_html_add_link(const PtHtml *html, const char *text, const char *url);
/* Opens a <div> that scrolls by itself, and is called @name. */
void pt_html_open_scroller(const PtHtml *html, const char *name);

/* Returns the list to which @trail, which may be NULL, leads in this page; or NULL. */
const PtEvidenceList *pt_html_find_list(const PtHtml *html, const PtTrail *trail);
/* Within an opening tag: marks the element, which shows @figure, for the script to link to that list. */
void pt_html_add_trail(const PtHtml *html, const PtTrail *trail, const char *figure);
