#include "render/message/digest.h"

#include "base/each.h"
#include "base/shown.h"
#include "render/message/excerpt.h"

#define ELLIPSIS "…"
#define WORD_JOINER "\u2060"
#define MOST_COMMENTARY_BYTES 24000 /* With all else, a mail stays under what Gmail clips. */
#define MOST_TITLE_BYTES 100
#define MOST_NEWS_BYTES 120

static const char *const extra_charts[] = {"pulls-per-release", "labels", "contributors", "reviewer-load",
                                           NULL};

const char *pt_digest_clip(const PtDigest *digest, const char *text, gsize most_bytes)
{
    char *line = pt_arena_keep(digest->arena, pt_shown_line(text), g_free);

    if (strlen(line) <= most_bytes)
        return line;
    *g_utf8_find_prev_char(line, line + most_bytes - strlen(ELLIPSIS) + 1) = '\0';
    const char *end = pt_shown_is_open(line) ? PT_END_ISOLATE : "";
    return pt_arena_printf(digest->arena, "%s" ELLIPSIS "%s", g_strchomp(line), end);
}

const char *pt_digest_defuse(const PtDigest *digest, const char *text, gsize most_bytes)
{
    g_autoptr(GString) broken = g_string_new(NULL);

    for (const char *at = pt_digest_clip(digest, text, most_bytes); *at; at++) {
        g_string_append_c(broken, *at);
        if (strchr("<@{", *at))
            g_string_append(broken, WORD_JOINER);
    }
    return pt_digest_clip(digest, broken->str, most_bytes);
}

const char *pt_digest_join(const PtDigest *digest, const char *first, const char *second)
{
    return pt_shown_printf(digest->arena, "%s%s%s", first ? first : "",
                           first && *first && second && *second ? " · " : "", second ? second : "");
}

static const PtBlock *find_block(const PtDigest *digest, PtBlockKind kind)
{
    PT_EACH (const PtBlock, block, digest->blocks) {
        if (block->kind == kind)
            return block;
    }
    return NULL;
}

const GPtrArray *pt_digest_get_items(const PtDigest *digest, PtBlockKind kind)
{
    const PtBlock *block = find_block(digest, kind);

    return block ? block->items : pt_arena_list(digest->arena);
}

const GPtrArray *pt_digest_get_changes(const PtDigest *digest)
{
    GPtrArray *changes = pt_arena_list(digest->arena);

    if (find_block(digest, PT_BLOCK_HIGHLIGHTS))
        return pt_digest_get_items(digest, PT_BLOCK_HIGHLIGHTS);
    PT_EACH (const PtBlock, block, digest->blocks)
        if (block->kind == PT_BLOCK_CHANGES)
            g_ptr_array_extend(changes, block->items, NULL, NULL);
    return changes;
}

static gboolean is_of_notes(const PtBlock *block)
{
    static const char *const parts[] = {"highlights", "changes", "thanks", NULL};

    return block->part && g_strv_contains(parts, block->part);
}

static gboolean is_extra(const PtSection *section, const PtBlock *block)
{
    if (block->kind == PT_BLOCK_CHART)
        return g_strv_contains(extra_charts, block->chart->name);
    return block->kind == PT_BLOCK_LIST && g_str_equal(section->id, "contributors");
}

static const char *make_subject(const PtDigest *digest)
{
    const char *told = digest->lead ? digest->lead : digest->document->kicker;
    g_autofree char *news = g_strconcat(told ? told : "", " ", NULL);
    char *stop = strstr(news, ". ");

    for (; stop; stop = strstr(stop + 1, ". ")) {
        *stop = '\0';
        if (!pt_shown_is_open(news))
            break;
        *stop = '.';
    }
    return pt_arena_printf(digest->arena, "%s: %s",
                           pt_digest_clip(digest, digest->document->title, MOST_TITLE_BYTES),
                           pt_digest_clip(digest, g_strchomp(news), MOST_NEWS_BYTES));
}

/* A message has no sections, so the commentary itself must say what it is about. */
static PtBlock *entitle(const PtDigest *digest, const PtBlock *block, const PtSection *section)
{
    PtBlock *copy = pt_arena_new0(digest->arena, PtBlock);

    *copy = *block;
    copy->title = section->title;
    return copy;
}

static void choose_blocks(PtDigest *digest)
{
    const GPtrArray *sections = digest->document->sections;
    guint opening = 0; /* How many blocks stand before the figures. */

    PT_EACH (const PtSection, section, sections) {
        PT_EACH (PtBlock, block, section->blocks) {
            if (is_of_notes(block) || (block->prose && section == sections->pdata[0]) ||
                (block->kind == PT_BLOCK_LEAD && digest->blocks->len == 0 && section == sections->pdata[0]))
                g_ptr_array_insert(digest->blocks, (gint)opening++, block);
            else if (section == sections->pdata[0] || is_extra(section, block))
                g_ptr_array_add(digest->blocks, block);
            else if (block->prose)
                g_ptr_array_add(digest->blocks, entitle(digest, block, section));
        }
    }
}

const PtDigest *pt_digest_new(PtArena *arena, const PtDocument *document)
{
    PtDigest *digest = pt_arena_new0(arena, PtDigest);

    *digest = (PtDigest){.arena = arena, .document = document, .blocks = pt_arena_list(arena)};
    choose_blocks(digest);
    digest->blocks =
        pt_excerpt_blocks(arena, digest->blocks, MOST_COMMENTARY_BYTES, &digest->cuts_commentary);
    const PtBlock *lead = find_block(digest, PT_BLOCK_LEAD);
    digest->lead = lead ? lead->text : NULL;
    digest->subject = make_subject(digest);
    return digest;
}
