#include "report/site/index.h"

#include "report/pages/table.h"
#include "report/site/trends.h"

#define NEWEST_ROWS 12

static const char *link_to(const PtSitePages *pages, const PtSitePage *page)
{
    g_autofree char *escaped = g_uri_escape_string(page->path, "/", FALSE);

    return pt_arena_printf(pages->words->arena, "./%s", escaped);
}

static void add_card(const PtSitePages *pages, PtBlock *cards, const PtSitePage *page, const char *title,
                     const char *name)
{
    PtItem *card = pt_block_add_item(cards, title, page->lead);

    card->value = name;
    card->url = link_to(pages, page);
}

static void add_glance(const PtSitePages *pages, PtSection *section)
{
    const PtWords *words = pages->words;
    const PtSitePage *main = pt_site_pages_get_main_quarter(pages), *latest = pt_site_pages_get_latest(pages);
    PtBlock *cards = pt_section_add_block(section, PT_BLOCK_LIST);

    if (latest)
        add_card(pages, cards, latest, "Latest release", pt_site_pages_name(pages, latest));
    add_card(pages, cards, main, main->unfinished ? "This quarter" : "Last full quarter", main->name);
    if (pages->queue)
        add_card(pages, cards, pages->queue, "Open now", "The queue");
    if (!main->tiles->len)
        return;
    PtBlock *tiles = pt_section_add_block(section, PT_BLOCK_TILES);

    tiles->title = pt_say(words, "%s in figures", main->name);
    g_ptr_array_extend(tiles->items, main->tiles, NULL, NULL);
}

static PtCell *add_figure(PtRow *row, const char *text, gint64 value)
{
    PtCell *cell = pt_row_add_cell(row, text, PT_TONE_NORMAL);

    if (value != PT_UNKNOWN)
        cell->value = (double)value;
    return cell;
}

static void add_count(const PtWords *words, PtRow *row, gint64 count)
{
    add_figure(row, pt_say_number(words, count), count);
}

static void add_median(const PtWords *words, PtRow *row, const PtDistribution *distribution)
{
    gint64 median = pt_context_median(distribution);

    add_figure(row, pt_say_duration(words, median), median);
}

static void add_row(const PtSitePages *pages, PtBlock *table, const PtSitePage *page)
{
    const PtWords *words = pages->words;
    const char *name = pt_site_pages_name(pages, page);
    gboolean so_far = page->unfinished && page->kind != PT_SCOPE_UNRELEASED;
    PtRow *row = pt_block_add_row(table);

    pt_row_add_cell(row, so_far ? pt_say(words, "%s, so far", name) : name, PT_TONE_STRONG)->url =
        link_to(pages, page);
    if (page->kind == PT_SCOPE_QUARTER)
        add_count(words, row, page->opened);
    else
        add_figure(row, pt_say_date(words, page->at, PT_DATE_SHORT),
                   page->at == PT_TIME_NONE ? PT_UNKNOWN : page->at);
    add_count(words, row, page->merged);
    add_count(words, row, page->authors);
    add_count(words, row, page->reviewers);
    add_median(words, row, &page->wait);
    add_median(words, row, &page->merge);
}

static const char *tell_footnote(const PtSitePages *pages, gboolean of_quarters)
{
    const PtWords *words = pages->words;
    const PtSitePage *main = pt_site_pages_get_main_quarter(pages);
    const char *text =
        of_quarters
            ? "Times are medians for the work that became ready in the quarter, as it stood at its end. A "
              "dash: not known, too few for a median, or under half had got that far."
            : "Times are medians. A dash: not known, too few for a median, or under half had a review.";

    if (main->lacks_pulls)
        text =
            pt_say_also(words, text, pt_say(words, "The source may have left %s out.", words->nouns->pulls));
    return text;
}

/* Of the pages in @list from number @from up to @to. */
static PtBlock *add_table(const PtSitePages *pages, PtSection *section, const GPtrArray *list, guint from,
                          guint to)
{
    gboolean of_quarters = ((const PtSitePage *)list->pdata[0])->kind == PT_SCOPE_QUARTER;
    PtBlock *table = pt_table_new(section, NULL, NULL);

    pt_table_add_text_column(table, of_quarters ? "Quarter" : "Release");
    pt_table_add_number_column(table, of_quarters ? "Opened" : "Tagged");
    pt_table_add_number_column(table, "Merged");
    pt_table_add_number_column(table, "Contributors");
    pt_table_add_number_column(table, "Reviewers");
    pt_table_add_number_column(table, "First review");
    pt_table_add_number_column(table, of_quarters ? "Until merge" : "To merge");
    for (guint i = from; i < to; i++)
        add_row(pages, table, list->pdata[i]);
    table->footnote = tell_footnote(pages, of_quarters);
    return table;
}

/* @list has the newest first. If it is long, the rest of it goes to @archive. */
static void add_list(const PtSitePages *pages, PtDocument *document, PtSection *archive, const char *noun,
                     const GPtrArray *list)
{
    const PtWords *words = pages->words;
    const char *plural = pt_say(words, "%ss", noun);
    PtSection *section = pt_document_add_section(document, plural, pt_say_capital(words, plural));
    guint rows = list->len <= 2 * NEWEST_ROWS ? list->len : NEWEST_ROWS, earlier = list->len - rows;

    if (!list->len) {
        pt_section_add_block(section, PT_BLOCK_TEXT)->text = "There is no release to show.";
        return;
    }
    add_table(pages, section, list, 0, rows);
    if (!earlier)
        return;
    section->aside = pt_say(words, "The archive below has %s more", pt_say_number(words, earlier));
    PtBlock *table = add_table(pages, archive, list, rows, list->len);

    table->part = pt_say(words, "all-%s", plural);
    table->title = pt_say(words, "Earlier %s", plural);
    table->subtitle = pt_say_count(words, earlier, noun);
}

static void fill_masthead(const PtSitePages *pages, PtDocument *document)
{
    const PtWords *words = pages->words;
    const PtSitePage *main = pt_site_pages_get_main_quarter(pages);

    document->kicker = "Review figures";
    document->title = main->subject;
    document->source = main->head->source;
    document->organisation = main->head->organisation;
    document->logo = main->head->logo;
    document->has_accent = main->head->has_accent;
    document->accent = main->head->accent;
    document->subtitle = pt_say(words, "As of %s%s%s%s%s", pt_say_date(words, main->data_at, PT_DATE_FULL),
                                words->calendar->has_hours ? " · Durations in working hours" : "",
                                main->anonymous ? " · Durations rounded" : "", main->narrowing ? " · " : "",
                                main->narrowing ? main->narrowing : "");
    document->footer = "Each report ends with how its figures are worked out.";
}

PtDocument *pt_site_compose_index(const PtSitePages *pages)
{
    PtDocument *document = pt_document_new(pages->words->arena);
    g_autoptr(GPtrArray) quarters = g_ptr_array_new();

    PT_EACH (PtSitePage, quarter, pages->quarters)
        g_ptr_array_insert(quarters, 0, quarter);
    fill_masthead(pages, document);
    add_glance(pages, pt_document_add_section(document, "overview", "Overview"));
    PtSection *trends = pt_document_add_section(document, "trends", "Trends");

    pt_site_add_trends(pages, trends);
    if (!trends->blocks->len)
        g_ptr_array_remove(document->sections, trends);
    PtSection *archive = pt_document_add_section(document, "archive", "Archive");

    g_ptr_array_remove(document->sections, archive);
    archive->appendix = TRUE;
    add_list(pages, document, archive, "release", pages->releases);
    add_list(pages, document, archive, "quarter", quarters);
    if (archive->blocks->len)
        g_ptr_array_add(document->sections, archive);
    return document;
}
