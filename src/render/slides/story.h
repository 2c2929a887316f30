/* Which of a document's blocks get a slide. */
#pragma once

#include "document/document.h"

typedef struct {
    const PtSection *section;
    const PtBlock *block;
    const char *lead;    /* The headline that heads key figures, or a block of its own part; or NULL. */
    GPtrArray *siblings; /* PtBlock: of things to do, all of them, which share one slide. Else NULL. */
    GPtrArray *remarks;  /* Text: the loose paragraphs that follow it. */
    gboolean shown;
} PtTopic;

/* Returns every topic (PtTopic) but the method, in the deck's order. It shows enough for @most slides,
 * counting the cover and not the author's commentary; if that is 0, all. */
GPtrArray *pt_story_plan(PtArena *arena, const PtDocument *document, guint most);

/* The sentence or name that heads @topic. */
const char *pt_topic_get_title(const PtTopic *topic);
