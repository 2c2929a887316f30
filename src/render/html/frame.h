/* A report as one page among others. */
#pragma once

#include "render/render.h"

/* Markup and style rules, which are trusted. Any may be NULL. */
typedef struct {
    const char *head;
    const char *style;
    const char *top;    /* Before the masthead. */
    const char *bottom; /* After the last section. */
} PtHtmlFrame;

GBytes *pt_render_html_framed(const PtDocument *document, const PtHtmlFrame *frame,
                              const PtRenderOptions *options, GError **error);
