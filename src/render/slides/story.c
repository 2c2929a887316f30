#include "render/slides/story.h"

#include "base/each.h"

enum {
    LEAST_SLIDES = 8
};

/* The parts that are worth a meeting's time, the best first. Others only fill a thin deck. */
static const char *const wanted[] = {
    "headline",
    "tiles",
    "answers",
    "findings",
    "actions",
    "person-headline",
    "person-tiles",
    "person-periods",
    "person-colleagues",
    "person-wrote",
    "person-reviewed",
    "person-asked",
    "person-areas",
    "highlights",
    "repos",
    "wait-curve",
    "target",
    "history",
    "turns",
    "changes",
    "pulls-per-release",
    "workload-table",
    "reviewer-table",
    "teams",
    "stuck",
    "stages",
    "wait-trend",
    "reviewer-load",
    "areas",
    "contributors",
    "labels",
    "queue",
    "longest-waits",
    "balance",
    "for-others",
    "throughput",
    "still-waiting",
    "newcomers",
    "retention",
    "drivers",
    "releases",
    "contributor-trend",
    "unreviewed-merges",
};

static gboolean is_part(const PtBlock *block, const char *name)
{
    return name && g_strcmp0(block->part, name) == 0;
}

static gboolean is_loose_text(const PtBlock *block)
{
    return block->kind == PT_BLOCK_TEXT && !block->title;
}

static gboolean has_one_row(const PtBlock *block)
{
    return (block->kind == PT_BLOCK_LIST && block->items->len == 1) ||
           (block->kind == PT_BLOCK_TABLE && block->rows->len == 1 && !is_part(block, "actions"));
}

/* Lower is better. A part that only says why it has nothing to show comes last. */
static guint rank(const PtTopic *topic)
{
    const PtBlock *block = topic->block;
    guint place = 0;

    if ((is_loose_text(block) && !is_part(block, "actions")) || (block->chart && block->chart->empty_reason))
        return G_N_ELEMENTS(wanted) + 1;
    if (has_one_row(block))
        return G_N_ELEMENTS(wanted);
    while (place < G_N_ELEMENTS(wanted) && !is_part(block, wanted[place]))
        place++;
    return place;
}

/* Tells whether @block found room on the slide of the topic before it. */
static gboolean join(PtTopic *last, const PtBlock *block)
{
    if (last->block->prose)
        return FALSE;
    if (is_loose_text(block))
        g_ptr_array_add(last->remarks, (gpointer)block->text);
    else if (last->siblings && is_part(block, "actions"))
        g_ptr_array_add(last->siblings, (gpointer)block);
    else
        return FALSE;
    return TRUE;
}

static void add_section(PtArena *arena, GPtrArray *topics, const PtSection *section)
{
    PtTopic *last = NULL, *lead = NULL;

    PT_EACH (const PtBlock, block, section->blocks) {
        if (block->kind == PT_BLOCK_NOTES || (last && join(last, block)))
            continue;
        if (lead && (block->kind == PT_BLOCK_TILES || is_part(block, lead->block->part))) {
            last = g_steal_pointer(&lead);
            last->lead = last->block->text;
        } else {
            last = pt_arena_new0(arena, PtTopic);
            *last = (PtTopic){section, .remarks = pt_arena_list(arena)};
            g_ptr_array_add(topics, last);
        }
        last->block = block;
        lead = block->kind == PT_BLOCK_LEAD ? last : lead;
        if (block->kind == PT_BLOCK_TABLE && is_part(block, "actions")) {
            last->siblings = pt_arena_list(arena);
            g_ptr_array_add(last->siblings, (gpointer)block);
        }
    }
}

/* Returns the best topic not yet shown, of @section or of any, among those ranked before @limit. */
static PtTopic *find_best(const GPtrArray *topics, const PtSection *section, guint limit)
{
    PtTopic *best = NULL;

    PT_EACH (PtTopic, topic, topics) {
        if (topic->shown || topic->section->appendix || (section && topic->section != section))
            continue;
        if (rank(topic) < (best ? rank(best) : limit))
            best = topic;
    }
    return best;
}

/* Shows the best that are left until the deck, which has @count slides, has @goal. Returns the new count. */
static guint fill(const GPtrArray *topics, const PtSection *section, guint limit, guint count, guint goal)
{
    for (PtTopic *best = NULL; count < goal && (best = find_best(topics, section, limit)); count++)
        best->shown = TRUE;
    return count;
}

static void choose(const PtDocument *document, const GPtrArray *topics, guint most)
{
    guint count = 1, known = G_N_ELEMENTS(wanted);

    PT_EACH (const PtSection, section, document->sections)
        count = fill(topics, section, known, count, MIN(count + 1, most));
    count = fill(topics, NULL, known, count, most);
    count = fill(topics, NULL, known + 1, count, MIN(LEAST_SLIDES, most));
    fill(topics, NULL, known + 2, count, 2);
}

GPtrArray *pt_story_plan(PtArena *arena, const PtDocument *document, guint most)
{
    GPtrArray *topics = pt_arena_list(arena);

    PT_EACH (const PtSection, section, document->sections)
        add_section(arena, topics, section);
    PT_EACH (PtTopic, topic, topics)
        topic->shown = most == 0 || topic->block->prose;
    choose(document, topics, most);
    return topics;
}

const char *pt_topic_get_title(const PtTopic *topic)
{
    const PtBlock *block = topic->block;
    const char *title = block->chart ? block->chart->title : block->title;

    if (topic->lead)
        return topic->lead;
    if (block->kind == PT_BLOCK_LEAD || is_loose_text(block))
        return block->text;
    return title && !topic->siblings ? title : topic->section->title;
}
