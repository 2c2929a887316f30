#include "render/slides/compose.h"

#include "base/each.h"
#include "base/shown.h"
#include "render/brand.h"
#include "render/slides/content.h"
#include "render/slides/story.h"

enum {
    MOST_SLIDES = 14 /* With the cover, and without the author's commentary. */
};

/* Returns those of the two that are there, with @between them. */
static const char *join(PtArena *arena, const char *first, const char *between, const char *second)
{
    if (!first || !second)
        return first ? first : second;

    g_autofree char *before = pt_shown_line(first), *after = pt_shown_line(second);

    return pt_arena_printf(arena, "%s%s%s", before, between, after);
}

static void add_credit(PtSlideSheet *sheet, GPtrArray *paragraphs, const char *text, double size, PtTone tone)
{
    if (!text)
        return;

    PtParagraph *paragraph = pt_type_paragraph(&sheet->type, pt_slide_span_in_tone(text, size, tone));

    paragraph->space_before = paragraphs->len ? 3 : 0;
    pt_sheet_shorten(sheet, paragraph, sheet->room.width, 1);
    g_ptr_array_add(paragraphs, paragraph);
}

static void note_source(PtSlideSheet *sheet)
{
    const PtDocument *document = sheet->deck->document;
    const char *source = join(sheet->type.arena, document->source, " · ", document->footer);

    pt_sheet_note(sheet, source ? join(sheet->type.arena, "Source", ": ", source) : NULL);
}

static void note_method(PtSlideSheet *sheet)
{
    PT_EACH (const PtSection, section, sheet->deck->document->sections)
        PT_EACH (const PtBlock, block, section->blocks)
            if (block->kind == PT_BLOCK_NOTES)
                PT_EACH (const PtItem, item, block->items)
                    pt_sheet_note(sheet, join(sheet->type.arena, item->title, ": ", item->text));
}

static void add_cover(PtSlideSheet *sheet)
{
    const PtDocument *document = sheet->deck->document;
    GPtrArray *credits = pt_arena_list(sheet->type.arena);

    pt_sheet_start(sheet, PT_SLIDE_COVER,
                   (PtSlideHead){document->kicker, document->title, document->subtitle, NULL});
    add_credit(sheet, credits, document->organisation, 18, PT_TONE_STRONG);
    add_credit(sheet, credits, document->source, 18,
               document->organisation ? PT_TONE_NORMAL : PT_TONE_STRONG);
    add_credit(sheet, credits, document->footer, 14, PT_TONE_MUTED);
    if (credits->len > 0)
        pt_sheet_add_content(sheet)->paragraphs = credits;
    note_source(sheet);
    note_method(sheet);
}

static PtSlideHead make_head(PtArena *arena, const PtTopic *topic, gboolean opens)
{
    const PtBlock *block = topic->block;
    PtSlideHead head = {topic->section->title, pt_topic_get_title(topic),
                        block->chart ? block->chart->subtitle : block->subtitle,
                        block->chart ? block->chart->footnote : block->footnote};

    PT_EACH (const char, remark, topic->remarks)
        head.footnote = join(arena, head.footnote, " ", remark);
    if (topic->siblings)
        head.subtitle = NULL;
    if (block->prose && opens)
        head.title = "Opening remarks";
    if (g_strcmp0(head.kicker, head.title) == 0)
        head.kicker = NULL;
    return head;
}

static void add_content(PtSlideSheet *sheet, const PtTopic *topic, PtSlideHead head)
{
    const PtBlock *block = topic->block;

    if (block->prose)
        pt_slides_add_commentary(sheet, head, block->prose);
    else if (block->chart)
        pt_slides_add_chart(sheet, head, block->chart);
    else if (topic->siblings)
        pt_slides_add_actions(sheet, head, topic->siblings);
    else if (block->kind == PT_BLOCK_TILES)
        pt_slides_add_tiles(sheet, head, block);
    else if (block->kind == PT_BLOCK_FINDINGS)
        pt_slides_add_findings(sheet, head, block);
    else if (block->kind == PT_BLOCK_LEAD || block->kind == PT_BLOCK_TEXT)
        pt_slides_add_text(sheet, head, head.title == block->text ? NULL : block->text);
    else
        pt_slides_add_table(sheet, head, block);
}

/* Names what the report has on the same subject, for a speaker who is asked. */
static void note_left_out(PtSlideSheet *sheet, const GPtrArray *topics, const PtSection *section)
{
    PT_EACH (const PtTopic, topic, topics) {
        const char *title = pt_topic_get_title(topic);

        if (topic->section == section && !topic->shown && title != section->title)
            pt_sheet_note(sheet, join(sheet->type.arena, "Also in the full report", ": ", title));
    }
}

static void add_topic(PtSlideSheet *sheet, const GPtrArray *topics, const PtTopic *topic)
{
    PtSlideHead head =
        make_head(sheet->type.arena, topic, topic->section == sheet->deck->document->sections->pdata[0]);
    GPtrArray *slides = sheet->deck->slides;
    guint first = slides->len;

    add_content(sheet, topic, head);
    for (guint i = first; i < slides->len && !topic->block->prose; i++) {
        sheet->slide = slides->pdata[i];
        pt_sheet_note(sheet, head.footnote);
        pt_sheet_note(sheet, join(sheet->type.arena, topic->section->aside ? topic->section->title : NULL,
                                  ": ", topic->section->aside));
        note_left_out(sheet, topics, topic->section);
        note_source(sheet);
        if (topic->lead && topic->block->kind == PT_BLOCK_TILES)
            note_method(sheet);
    }
}

static guint count_computed(const PtDeck *deck)
{
    guint count = 0;

    PT_EACH (const PtSlide, slide, deck->slides)
        count += slide->kind != PT_SLIDE_COMMENTARY;
    return count;
}

/* Sections without a slide are named on the cover's notes. */
static void note_missing_sections(PtSlideSheet *sheet, const GPtrArray *topics)
{
    PT_EACH (const PtSection, section, sheet->deck->document->sections) {
        gboolean shown = section->appendix;

        PT_EACH (const PtTopic, topic, topics)
            shown |= topic->section == section && topic->shown && !topic->block->prose;
        if (!shown)
            note_left_out(sheet, topics, section);
    }
}

static void fill_deck(PtSlideSheet *sheet, guint most)
{
    const GPtrArray *topics = pt_story_plan(sheet->type.arena, sheet->deck->document, most);

    g_ptr_array_set_size(sheet->deck->slides, 0);
    add_cover(sheet);
    note_missing_sections(sheet, topics);
    PT_EACH (const PtTopic, topic, topics)
        if (topic->shown)
            add_topic(sheet, topics, topic);
}

const PtDeck *pt_deck_compose(PtArena *arena, const PtDocument *document, gboolean whole, GError **error)
{
    PtDeck *deck = pt_arena_new0(arena, PtDeck);

    *deck = (PtDeck){document, pt_brand_theme(document), NULL,
                     join(arena, document->title, " · ", document->footer), pt_arena_list(arena)};
    if (document->logo) {
        deck->logo = pt_brand_load_logo(document->logo, error);
        if (!deck->logo)
            return NULL;
        pt_arena_keep(arena, deck->logo, (GDestroyNotify)cairo_surface_destroy);
    }

    g_autoptr(PtCanvas) canvas = pt_canvas_new(NULL, &deck->theme, error);
    PtSlideSheet sheet = {.type = {arena, canvas}, .deck = deck};
    guint most = whole ? 0 : MOST_SLIDES;

    if (!canvas)
        return NULL;
    fill_deck(&sheet, most);
    /* A topic may have taken two slides. */
    while (most > 2 && count_computed(deck) > MOST_SLIDES)
        fill_deck(&sheet, --most);
    return deck;
}
