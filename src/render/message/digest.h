/* The part of a report that goes into a mail or a chat message. */
#pragma once

#include "document/document.h"

typedef struct {
    PtArena *arena;
    const PtDocument *document;
    const char *subject; /* The title and the headline's first sentence, on one line. */
    const char *lead;    /* The headline, or NULL. */
    /* PtBlock: the first section, with the release notes before its figures; then who wrote and reviewed, and
     * the commentary on other sections. */
    GPtrArray *blocks;
    gboolean cuts_commentary; /* It was too long for a mail. */
} PtDigest;

/* The result belongs to @arena, as does the text that the functions below return. */
const PtDigest *pt_digest_new(PtArena *arena, const PtDocument *document);

/* Returns the items (PtItem) of the first block of @kind; none if there is no such block. */
const GPtrArray *pt_digest_get_items(const PtDigest *digest, PtBlockKind kind);

/* Returns the highlights (PtItem) or, without any, the changes. */
const GPtrArray *pt_digest_get_changes(const PtDigest *digest);

/* Returns @text on one line of at most @most_bytes, with an ellipsis if it was cut; "" for NULL. */
const char *pt_digest_clip(const PtDigest *digest, const char *text, gsize most_bytes);

/* The same for chat, where an unseen character breaks up what could be read as a mention or a template:
 * <!here>, @all, {{DATE()}}. */
const char *pt_digest_defuse(const PtDigest *digest, const char *text, gsize most_bytes);

/* Joins those of @first and @second that are neither NULL nor empty with a middle dot. */
const char *pt_digest_join(const PtDigest *digest, const char *first, const char *second);
