/* The options as they were given. A text is NULL, and a list NULL, until set. */
#pragma once

#include "app/query.h"

typedef enum {
    PT_THEMES_DEFAULT,
    PT_THEMES_LIGHT,
    PT_THEMES_DARK,
    PT_THEMES_BOTH,
} PtThemes;

struct PtOptions {
    char *db, *config, *api_url;
    gboolean offline, full;
    char *proxy, *ca_file;
    guint timeout_seconds, retries;
    guint connections;       /* 0 until set. */
    gint64 max_wait_seconds; /* Or PT_UNKNOWN. */
    gboolean has_forge;
    PtForgeKind forge;
    char *git;
    gboolean complete;

    PtQuery *query; /* The session's own. */

    guint limit; /* Of each of a queue's lists; 0 until set. */

    char *layout, *title, *commentary;
    PtFlavor flavor;
    gboolean has_paper;
    PtPaper paper;
    gboolean slides, encrypt, no_attachments;
    char *pdf_password_command;

    PtThemes themes;
    int width, height; /* Of a chart's image. These and the scale are 0 until set. */
    double scale;
    gboolean no_images;

    PtMailSettings mail;
    PtChatSettings chat;
    char *subject, *intro, *link;
    char *payload;
    gboolean if_new;
};

/* Tells whose API --api-url is: that of --forge, else as its shape says. */
PtForgeKind pt_options_get_api_forge(const PtOptions *options);
