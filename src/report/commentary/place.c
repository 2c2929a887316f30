#include "report/commentary/place.h"

#include "base/each.h"
#include "base/text.h"

#define LABEL "Author’s commentary · not computed"
#define LOWEST_LEVEL 6
#define MOST_TYPOS 2
#define CHARS_FOR_A_TYPO 5

typedef struct {
    const PtCommentary *commentary;
    PtDocument *document;
    GHashTable
        *named;      /* PtSection, by the key of its id and of its title. Some are not in the document yet. */
    GHashTable *own; /* The same for the sections that headings have made. */
    GHashTable *bodies; /* PtProse, by section. */
    GHashTable *ids;
    guint own_at; /* Where the next new section goes. */
} Placer;

/* Only letters and digits count. A heading without any is its own key. */
static const char *make_key(PtArena *arena, const char *name)
{
    g_autofree char *line = pt_text_one_line(name);
    g_autofree char *folded = g_utf8_casefold(line, -1);
    g_autofree char *normal = g_utf8_normalize(folded, -1, G_NORMALIZE_ALL_COMPOSE);
    g_autoptr(GString) key = g_string_new(NULL);

    for (const char *at = normal; *at; at = g_utf8_next_char(at))
        if (g_unichar_isalnum(g_utf8_get_char(at)) || g_unichar_ismark(g_utf8_get_char(at)))
            g_string_append_unichar(key, g_utf8_get_char(at));
    return pt_arena_printf(arena, "%s", key->len > 0 ? key->str : normal);
}

static void add_name(Placer *placer, const char *name, PtSection *section)
{
    const char *key = name ? make_key(placer->document->arena, name) : NULL;

    if (key && !g_hash_table_contains(placer->named, key))
        g_hash_table_insert(placer->named, (gpointer)key, section);
}

/* Returns one that is not in the document. */
static PtSection *make_section(Placer *placer, const char *id, const char *title)
{
    GPtrArray *sections = placer->document->sections;

    g_hash_table_add(placer->ids, (gpointer)id);
    pt_document_add_section(placer->document, id, title);
    return g_ptr_array_steal_index(sections, sections->len - 1);
}

/* A title, which the author has seen, beats another section's id. */
static void list_names(Placer *placer, const PtLayout *layout)
{
    g_autoptr(GPtrArray) sections = g_ptr_array_new();

    PT_EACH (PtSection, section, placer->document->sections) {
        g_hash_table_add(placer->ids, (gpointer)section->id);
        g_ptr_array_add(sections, section);
    }
    for (guint i = 0; layout && i < layout->sections->len; i++) {
        const PtLayoutSection *planned = layout->sections->pdata[i];

        if (!g_hash_table_contains(placer->ids, planned->id))
            g_ptr_array_add(sections, make_section(placer, planned->id, planned->title));
    }
    PT_EACH (PtSection, section, sections)
        add_name(placer, section->title, section);
    PT_EACH (PtSection, section, sections)
        add_name(placer, section->id, section);
}

static const char *read_heading(const Placer *placer, const PtProse *heading)
{
    PtArena *arena = placer->document->arena;

    return pt_arena_keep(arena, g_strstrip(pt_text_one_line(pt_prose_join_runs(arena, heading))), g_free);
}

static PtSection *find_named(const Placer *placer, const PtProse *heading)
{
    return g_hash_table_lookup(placer->named,
                               make_key(placer->document->arena, read_heading(placer, heading)));
}

/* Returns the level down to which every heading starts a section: that of the highest which names one. */
static guint find_section_level(const Placer *placer)
{
    guint level = LOWEST_LEVEL + 1;

    PT_EACH (const PtProse, node, placer->commentary->body->children)
        if (node->kind == PT_PROSE_HEADING && find_named(placer, node))
            level = MIN(level, node->level);
    return level > LOWEST_LEVEL ? 0 : level;
}

static const char *make_id(const Placer *placer, const char *title)
{
    PtArena *arena = placer->document->arena;
    g_autofree char *lower = g_ascii_strdown(title, -1);
    g_auto(GStrv) words = g_regex_split_simple("[^a-z0-9]+", lower, G_REGEX_RAW, 0);
    const char *stem = "commentary";

    for (GStrv word = words; *word; word++)
        if (**word)
            stem = pt_arena_printf(arena, "%s-%s", stem, *word);

    const char *id = stem;

    for (guint number = g_hash_table_size(placer->own) + 1; g_hash_table_contains(placer->ids, id); number++)
        id = pt_arena_printf(arena, "%s-%u", stem, number);
    return id;
}

static void warn_of_typo(const Placer *placer, const char *title, const char *key)
{
    GHashTableIter names;
    gpointer other = NULL, section = NULL;

    for (g_hash_table_iter_init(&names, placer->named); g_hash_table_iter_next(&names, &other, &section);)
        if (pt_text_count_edits(key, other) <= MIN(MOST_TYPOS, strlen(other) / CHARS_FOR_A_TYPO))
            pt_commentary_warn(placer->commentary, NULL,
                               "'%s' makes a section of its own. Did you mean '%s'?", title,
                               ((const PtSection *)section)->title);
}

static PtSection *find_own(Placer *placer, const char *title)
{
    const char *key = make_key(placer->document->arena, title);
    PtSection *section = g_hash_table_lookup(placer->own, key);

    if (!section) {
        warn_of_typo(placer, title, key);
        section = make_section(placer, make_id(placer, title), title);
        g_hash_table_insert(placer->own, (gpointer)key, section);
    }
    return section;
}

/* It opens its section, but leaves the report's headline first. */
static PtProse *get_body(Placer *placer, PtSection *section)
{
    PtProse *body = g_hash_table_lookup(placer->bodies, section);

    if (body)
        return body;

    const PtBlock *first = section->blocks->len > 0 ? section->blocks->pdata[0] : NULL;
    PtBlock *block = pt_section_add_block(section, PT_BLOCK_COMMENTARY);

    block->subtitle = LABEL;
    block->prose = body = pt_prose_add(section->arena, NULL, PT_PROSE_BODY);
    g_ptr_array_insert(section->blocks, first && first->kind == PT_BLOCK_LEAD && !first->half,
                       g_ptr_array_steal_index(section->blocks, section->blocks->len - 1));
    if (!first)
        g_ptr_array_insert(placer->document->sections, (gint)placer->own_at++, section);
    g_hash_table_insert(placer->bodies, section, body);
    return body;
}

static PtProse *copy_node(PtArena *arena, PtProse *parent, const PtProse *node)
{
    PtProse *copy = pt_prose_add(arena, parent, node->kind);

    copy->numbered = node->numbered;
    copy->number = node->number;
    copy->align = node->align;
    g_array_append_vals(copy->runs, node->runs->data, node->runs->len);
    PT_EACH (const PtProse, child, node->children)
        copy_node(arena, copy, child);
    return copy;
}

static gboolean has_link(const PtProse *node)
{
    PT_EACH_VALUE (const PtRun, run, node->runs)
        if (run->url)
            return TRUE;
    return FALSE;
}

/* Places @nodes, which follow @heading, or open the file if that is NULL. */
static void place_part(Placer *placer, const PtProse *heading, const GPtrArray *nodes)
{
    PtArena *arena = placer->document->arena;
    PtSection *section = heading ? find_named(placer, heading) : placer->document->sections->pdata[0];
    guint open[LOWEST_LEVEL], depth = 0; /* The levels, as typed, of the headings above. */

    if (heading && nodes->len == 0 && !has_link(heading)) {
        pt_commentary_warn(placer->commentary, NULL,
                           "nothing stands under the heading '%s', so it is not shown%s",
                           read_heading(placer, heading), section ? "" : ". For a title, give --title");
        return;
    }
    section = section ? section : find_own(placer, read_heading(placer, heading));
    /* A section's title can hold no link. */
    if (heading && has_link(heading))
        copy_node(arena, get_body(placer, section), heading)->kind = PT_PROSE_PARAGRAPH;
    PT_EACH (const PtProse, node, nodes) {
        PtProse *copy = copy_node(arena, get_body(placer, section), node);

        if (node->kind != PT_PROSE_HEADING)
            continue;
        while (depth > 0 && open[depth - 1] >= node->level)
            depth--;
        open[depth++] = node->level;
        copy->level = depth;
    }
}

/* The author's sections follow the findings, and precede what is only for looking things up. */
static guint find_back_matter(const PtDocument *document)
{
    static const char *const ids[] = {"method", "appendix", "all-changes", NULL};
    guint index = document->sections->len;

    while (index > 1 && g_strv_contains(ids, ((const PtSection *)document->sections->pdata[index - 1])->id))
        index--;
    return index;
}

void pt_commentary_place(const PtCommentary *commentary, PtDocument *document, const PtLayout *layout,
                         const PtListener *listener)
{
    PtCommentary heard = *commentary;
    g_autoptr(GHashTable) named = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) own = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) ids = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) bodies = g_hash_table_new(NULL, NULL);
    g_autoptr(GPtrArray) nodes = g_ptr_array_new();
    Placer placer = {&heard, document, named, own, bodies, ids, find_back_matter(document)};
    const PtProse *heading = NULL;

    heard.listener = listener;
    list_names(&placer, layout);

    guint level = find_section_level(&placer);

    PT_EACH (PtProse, node, commentary->body->children) {
        if (node->kind != PT_PROSE_HEADING ||
            (heading && node->level > MAX(level, heading->level) && !find_named(&placer, node))) {
            g_ptr_array_add(nodes, node);
            continue;
        }
        place_part(&placer, heading, nodes);
        g_ptr_array_set_size(nodes, 0);
        heading = node;
    }
    place_part(&placer, heading, nodes);
}
