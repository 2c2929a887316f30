#include "report/blocks.h"
#include "report/claims.h"
#include "stats/load.h"

#define MOST_LISTED 6
#define MOST_NAMED 60

const char *pt_aside_contributors(const PtStory *story)
{
    const PtWords *words = story->words;
    g_autoptr(GPtrArray) kinds = g_ptr_array_new();
    guint bots = 0, agents = 0;

    PT_EACH (PtAuthor, author, story->now->authors) {
        agents += pt_person_is_bot(author->person) && author->person->agent;
        bots += pt_person_is_bot(author->person) && !author->person->agent;
    }
    g_ptr_array_add(kinds, (gpointer)pt_say_count(words, story->now->summary.authors, "person"));
    if (bots > 0)
        g_ptr_array_add(kinds, (gpointer)pt_say_count(words, bots, "bot"));
    if (agents > 0)
        g_ptr_array_add(kinds, (gpointer)pt_say_count(words, agents, "AI agent"));
    return pt_say_capital(words, pt_say_list(words, kinds, G_MAXUINT));
}

void pt_add_newcomers(const PtStory *story, PtSection *section)
{
    const GPtrArray *newcomers = pt_load_list_newcomers(story->arena, story->now);
    guint listed = pt_story_fold(newcomers->len, MOST_LISTED);
    g_autoptr(GPtrArray) others = g_ptr_array_new();

    if (newcomers->len == 0 || story->now->scope.kind == PT_SCOPE_ALL)
        return;
    PtBlock *list = pt_section_add_block(section, PT_BLOCK_LIST);
    list->title = pt_claim_newcomers(story);
    list->subtitle = "Each with their first merged pull request";

    PT_EACH (PtAuthor, author, newcomers) {
        const PtFacts *first = author->first_merge;

        if (list->items->len == listed) {
            g_ptr_array_add(others, (gpointer)pt_say(story->words, "%s (%s)", author->person->name,
                                                     pt_story_pull(story, first)));
            continue;
        }
        PtItem *item =
            pt_block_add_item(list, author->person->name, *first->pull->title ? first->pull->title : NULL);
        item->value = pt_story_pull(story, first);
        item->url = pt_story_url(story, first);
    }
    if (others->len > 0)
        list->footnote = pt_say(story->words, "Also new: %s.", pt_say_list(story->words, others, MOST_NAMED));
}
