/* What a site has besides its pages, as plain data. Paths are from the site's folder. */
#pragma once

#include "document/document.h"

#define PT_SITE_INDEX "index.html"
#define PT_SITE_QUEUE "queue.html"
#define PT_SITE_FEED "feed.xml"

typedef struct {
    const char *path;
    const char *label, *value;
    const char *title; /* The same as a sentence. */
    gboolean known;    /* If not, the value says so. */
} PtBadge;

typedef struct {
    const char *key; /* Names it for ever, among the entries of all feeds. */
    const char *path, *title, *summary;
    gint64 at;          /* In seconds since 1970. */
    GPtrArray *figures; /* PtItem: tiles. */
} PtFeedEntry;

typedef struct {
    const char *key; /* Like an entry's. */
    const char *title, *author;
    gint64 at;
    GArray *entries; /* PtFeedEntry, the newest first. */
} PtFeed;
