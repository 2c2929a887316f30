#include "report/site/page.h"

#include "base/text.h"
#include "report/pages/masthead.h"

static const char *copy(PtArena *arena, const char *text)
{
    return text ? pt_arena_keep(arena, g_strdup(text), g_free) : NULL;
}

static const PtDocument *copy_head(PtArena *arena, const PtDocument *document)
{
    PtDocument *head = pt_document_new(arena);

    head->title = copy(arena, document->title);
    head->source = copy(arena, document->source);
    head->organisation = copy(arena, document->organisation);
    head->logo = document->logo;
    head->has_accent = document->has_accent;
    head->accent = document->accent;
    return head;
}

static void copy_glance(PtSitePage *page, PtArena *arena, const PtSection *section)
{
    page->tiles = pt_arena_list(arena);
    PT_EACH (const PtBlock, block, section->blocks) {
        if (block->kind == PT_BLOCK_LEAD)
            page->lead = copy(arena, block->text);
        if (block->kind != PT_BLOCK_TILES)
            continue;
        PT_EACH (const PtItem, item, block->items) {
            PtItem *tile = pt_arena_new0(arena, PtItem);

            *tile = (PtItem){.title = copy(arena, item->title),
                             .text = copy(arena, item->text),
                             .value = copy(arena, item->value),
                             .change = copy(arena, item->change),
                             .tone = item->tone};
            g_ptr_array_add(page->tiles, tile);
        }
    }
}

static const char *identify(PtArena *arena, const PtAnalysis *analysis)
{
    const PtQuestion *question = analysis->question;
    const char *const *filters[] = {question->labels, question->excluded_labels, question->teams,
                                    question->bases};
    g_autoptr(GPtrArray) lines = g_ptr_array_new_null_terminated(1, g_free, TRUE);

    PT_EACH (const PtRepo, repo, analysis->repos)
        g_ptr_array_add(lines, g_strdup_printf("%s/%s", repo->host, repo->path));
    for (guint i = 0; i < G_N_ELEMENTS(filters); i++)
        for (const char *const *name = filters[i]; name && *name; name++)
            g_ptr_array_add(lines, g_strdup_printf("%u=%s", i, *name));
    g_ptr_array_sort(lines, pt_text_order_caseless);
    g_autofree char *joined = g_strjoinv("\n", (GStrv)lines->pdata);

    return pt_arena_keep(arena, g_ascii_strdown(joined, -1), g_free);
}

static void copy_figures(PtSitePage *page, const PtPageContext *context)
{
    const PtSummary *summary = &context->now->summary;

    page->opened = summary->opened;
    page->merged = summary->merged;
    page->authors = summary->authors;
    page->reviewers = summary->reviewers;
    page->knows_reviews = pt_context_knows_reviews(context);
    page->knows_openings = pt_context_knows_openings(context->now);
    page->wait = summary->wait;
    if (page->knows_openings)
        page->merge = context->period ? summary->until_merge : summary->to_merge;
    page->wait.observations = page->merge.observations = NULL;
}

void pt_site_page_fill(PtSitePage *page, PtArena *arena, const PtAnalysis *analysis,
                       const PtDocument *document)
{
    const PtPageContext *context = pt_context_new(document->arena, analysis);
    const PtScope *scope = &context->now->scope;

    page->kind = scope->kind;
    page->name = copy(arena, pt_context_name(context, context->now));
    page->subject = copy(arena, pt_masthead_tell_subject(context));
    page->identity = identify(arena, analysis);
    page->narrowing = copy(arena, pt_masthead_tell_narrowing(context));
    page->nouns = context->words->nouns;
    page->head = copy_head(arena, document);
    page->at = scope->release ? scope->release->at : context->period ? scope->from : PT_TIME_NONE;
    page->data_at = analysis->data_at;
    page->unfinished = context->unfinished || context->outruns_data;
    page->anonymous = context->anonymous;
    PT_EACH (const PtRepo, repo, analysis->repos)
        page->lacks_pulls |= repo->lacks_pulls;
    copy_glance(page, arena, document->sections->pdata[0]);
    copy_figures(page, context);
}

void pt_site_page_dress_queue(const PtAnalysis *analysis, PtDocument *document)
{
    const PtPageContext *context = pt_context_new(document->arena, analysis);
    const char *subtitle = document->subtitle, *footer = document->footer;

    pt_masthead_fill(context, document, "The queue");
    document->title = pt_say(context->words, "%s, open %s", pt_masthead_tell_subject(context),
                             context->words->nouns->pulls);
    document->subtitle = subtitle;
    document->footer = footer;
}

/* Of two made at once, the later one in its train comes first. */
static gint by_falling_time(gconstpointer a, gconstpointer b)
{
    const PtSitePage *first = *(PtSitePage *const *)a, *second = *(PtSitePage *const *)b;

    if (first->kind != second->kind)
        return first->kind == PT_SCOPE_UNRELEASED ? -1 : 1;
    if (first->kind == PT_SCOPE_UNRELEASED)
        return PT_COMPARE(first, second);
    return first->at != second->at ? PT_COMPARE(second->at, first->at) : PT_COMPARE(second, first);
}

PtSitePages pt_site_pages_sort(PtArena *arena, const GArray *pages, const PtSettings *settings,
                               gboolean several)
{
    PtWords *words = pt_arena_new0(arena, PtWords);
    PtSitePages sorted = {words, pt_arena_list(arena), pt_arena_list(arena), NULL, several};

    PT_EACH_VALUE (PtSitePage, page, pages) {
        if (page->kind == PT_SCOPE_RANGE)
            sorted.queue = page;
        else
            g_ptr_array_add(page->kind == PT_SCOPE_QUARTER ? sorted.quarters : sorted.releases, page);
    }
    g_ptr_array_sort(sorted.releases, by_falling_time);
    *words = (PtWords){arena, settings->calendar, pt_site_pages_get_main_quarter(&sorted)->nouns};
    return sorted;
}

const PtSitePage *pt_site_pages_get_main_quarter(const PtSitePages *pages)
{
    guint count = pages->quarters->len;
    const PtSitePage *last = pages->quarters->pdata[count - 1];

    return last->unfinished && count > 1 ? pages->quarters->pdata[count - 2] : last;
}

const PtSitePage *pt_site_pages_get_latest(const PtSitePages *pages)
{
    PT_EACH (const PtSitePage, page, pages->releases) {
        if (page->latest)
            return page;
    }
    return NULL;
}

const char *pt_site_pages_name(const PtSitePages *pages, const PtSitePage *page)
{
    return pages->several && page->kind != PT_SCOPE_QUARTER ? page->head->title : page->name;
}
