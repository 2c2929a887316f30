#include "report/commentary/tree.h"

#include "base/error.h"
#include "base/text.h"
#include "report/commentary/entities.h"
#include "report/commentary/unread.h"

#define MOST_DEPTH 8
#define MOST_COLUMNS 16
#define MOST_PARTS 30000
#define MOST_HEADINGS 1000
#define MOST_HEADING_CHARS 200
#define MOST_LINK_BYTES 2000
#define MOST_KIB_OF_LINKS 512
#define TAB "    "

typedef struct {
    const char *url;   /* Or NULL, if it must not be followed. */
    const char *aside; /* What is shown after it in brackets, or NULL. */
    gsize shown_before;
} Link;

typedef struct {
    PtArena *arena;
    const PtCommentary *commentary;
    const char *at, *end; /* In the Markdown: the last text that was met, and its end. */
    guint8 *shown;
    GHashTable *addresses;
    GError **error;
    gboolean failed;
    gsize parts, headings, link_bytes, shown_bytes;

    PtProse *node; /* The innermost that is open. */
    guint depth;
    gboolean implied; /* It is the paragraph of a tight item, which md4c does not report. */
    guint marks[4];   /* How many spans of each PtMarks are open. */
    GArray *links;    /* Link: those that are open. */
    PtRun run;        /* The one whose text is being gathered. */
    GString *text;
    gboolean spaced; /* A space would be the second, or start a line. */
} Builder;

G_GNUC_PRINTF(2, 3)
static void refuse(Builder *builder, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    g_autofree char *cause = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    if (!builder->failed)
        pt_fail(builder->error, PT_ERROR_USAGE, "%s, near line %u: %s", builder->commentary->path,
                pt_commentary_find_line(builder->commentary, builder->at), cause);
    builder->failed = TRUE;
}

static void count_part(Builder *builder)
{
    if (++builder->parts > MOST_PARTS)
        refuse(builder,
               "the commentary has over %d paragraphs, items, cells and changes of style. Shorten it",
               MOST_PARTS);
}

static void end_run(Builder *builder)
{
    if (builder->text->len == 0 && builder->node->kind != PT_PROSE_CODE)
        return;
    builder->run.text = pt_arena_printf(builder->arena, "%s", builder->text->str);
    g_array_append_val(builder->node->runs, builder->run);
    g_string_truncate(builder->text, 0);
    builder->run.starts_line = FALSE;
    count_part(builder);
}

static void open_node(Builder *builder, PtProseKind kind)
{
    builder->node = pt_prose_add(builder->arena, builder->node, kind);
    builder->run = (PtRun){0};
    builder->spaced = TRUE;
    count_part(builder);
}

static gboolean is_hollow(const PtProse *node)
{
    if (node->kind == PT_PROSE_PARAGRAPH && node->parent->kind == PT_PROSE_ITEM &&
        node->parent->children->len == 1)
        return FALSE;
    return node->kind != PT_PROSE_RULE && node->kind != PT_PROSE_CELL &&
           node->runs->len + node->children->len == 0;
}

static void close_node(Builder *builder)
{
    PtProse *node = builder->node;

    if (builder->text->len > 0)
        end_run(builder);
    if (is_hollow(node))
        g_ptr_array_remove_index(node->parent->children, node->parent->children->len - 1);
    builder->node = node->parent;
    builder->implied = FALSE;
}

/* An item starts with a paragraph, even if that is empty. */
static void prepare_for_block(Builder *builder, gboolean is_paragraph)
{
    if (builder->implied)
        close_node(builder);
    if (!is_paragraph && builder->node->kind == PT_PROSE_ITEM && builder->node->children->len == 0)
        pt_prose_add(builder->arena, builder->node, PT_PROSE_PARAGRAPH);
}

static void open_container(Builder *builder, PtProseKind kind)
{
    open_node(builder, kind);
    if (++builder->depth > MOST_DEPTH)
        refuse(builder, "lists and quotations are nested over %d levels deep. Flatten them", MOST_DEPTH);
}

static void open_item(Builder *builder)
{
    guint number = builder->node->number + builder->node->children->len;

    open_node(builder, PT_PROSE_ITEM);
    builder->node->number = number;
}

/* One within a list or a quotation heads nothing, and becomes a strong paragraph. */
static void open_heading(Builder *builder, const MD_BLOCK_H_DETAIL *heading)
{
    open_node(builder, builder->depth == 0 ? PT_PROSE_HEADING : PT_PROSE_PARAGRAPH);
    builder->node->level = heading->level;
    if (++builder->headings > MOST_HEADINGS)
        refuse(builder, "the commentary has over %d headings. Shorten it", MOST_HEADINGS);
}

static int enter_block(MD_BLOCKTYPE type, void *detail, void *data)
{
    Builder *builder = data;

    prepare_for_block(builder, type == MD_BLOCK_P || type == MD_BLOCK_H);
    switch (type) {
    case MD_BLOCK_QUOTE:
        open_container(builder, PT_PROSE_QUOTE);
        break;
    case MD_BLOCK_UL:
    case MD_BLOCK_OL:
        open_container(builder, PT_PROSE_LIST);
        builder->node->numbered = type == MD_BLOCK_OL;
        builder->node->number = type == MD_BLOCK_OL ? ((const MD_BLOCK_OL_DETAIL *)detail)->start : 1;
        break;
    case MD_BLOCK_LI:
        open_item(builder);
        break;
    case MD_BLOCK_H:
        open_heading(builder, detail);
        break;
    case MD_BLOCK_HR:
    case MD_BLOCK_CODE:
        open_node(builder, type == MD_BLOCK_HR ? PT_PROSE_RULE : PT_PROSE_CODE);
        break;
    case MD_BLOCK_P:
    case MD_BLOCK_HTML:
    case MD_BLOCK_TR:
        open_node(builder, type == MD_BLOCK_TR ? PT_PROSE_ROW : PT_PROSE_PARAGRAPH);
        break;
    case MD_BLOCK_TABLE:
        open_node(builder, PT_PROSE_TABLE);
        if (((const MD_BLOCK_TABLE_DETAIL *)detail)->col_count > MOST_COLUMNS)
            refuse(builder, "a table has over %d columns. Split it", MOST_COLUMNS);
        break;
    case MD_BLOCK_TH:
    case MD_BLOCK_TD: {
        MD_ALIGN align = ((const MD_BLOCK_TD_DETAIL *)detail)->align;

        open_node(builder, PT_PROSE_CELL);
        builder->node->align = align == MD_ALIGN_RIGHT    ? PT_PROSE_RIGHT
                               : align == MD_ALIGN_CENTER ? PT_PROSE_CENTRE
                                                          : PT_PROSE_LEFT;
        break;
    }
    default:
        break;
    }
    return -builder->failed;
}

static int leave_block(MD_BLOCKTYPE type, G_GNUC_UNUSED void *detail, void *data)
{
    Builder *builder = data;

    if (type == MD_BLOCK_DOC || type == MD_BLOCK_THEAD || type == MD_BLOCK_TBODY || builder->failed)
        return -builder->failed;
    prepare_for_block(builder, FALSE);

    const PtProse *node = builder->node;

    close_node(builder);
    builder->depth -= node->kind == PT_PROSE_LIST || node->kind == PT_PROSE_QUOTE;
    /* md4c can leave a span open round a bare address. */
    memset(builder->marks, 0, sizeof builder->marks);
    g_array_set_size(builder->links, 0);
    if (node->kind == PT_PROSE_HEADING &&
        g_utf8_strlen(pt_prose_join_runs(builder->arena, node), -1) > MOST_HEADING_CHARS)
        refuse(builder, "a heading has over %d characters. Shorten it, or put a blank line above any ---",
               MOST_HEADING_CHARS);
    return -builder->failed;
}

static void prepare_for_text(Builder *builder)
{
    if (builder->node->kind != PT_PROSE_ITEM)
        return;
    open_node(builder, PT_PROSE_PARAGRAPH);
    builder->implied = TRUE;
}

static PtRun get_style(const Builder *builder)
{
    const PtProse *node = builder->node;
    PtRun style = {.marks = node->kind == PT_PROSE_PARAGRAPH && node->level ? PT_MARK_STRONG : 0};

    for (guint i = 0; i < G_N_ELEMENTS(builder->marks); i++)
        style.marks |= builder->marks[i] ? 1U << i : 0;
    if (builder->links->len > 0)
        style.url = g_array_index(builder->links, Link, 0).url;
    return style;
}

static void add_text(Builder *builder, const char *text)
{
    g_autofree char *line = pt_text_one_line(text);
    PtRun style = get_style(builder);

    if (style.marks != builder->run.marks || style.url != builder->run.url) {
        end_run(builder);
        builder->run.marks = style.marks;
        builder->run.url = style.url;
    }
    for (const char *at = line; *at; at++) {
        if (*at != ' ' || !builder->spaced || builder->node->kind == PT_PROSE_CODE)
            g_string_append_c(builder->text, *at);
        builder->spaced = *at == ' ';
        builder->shown_bytes += *at != ' ';
    }
}

static void break_line(Builder *builder)
{
    end_run(builder);
    builder->run.starts_line = builder->node->runs->len > 0;
    builder->spaced = TRUE;
}

static int take_text(MD_TEXTTYPE type, const MD_CHAR *text, MD_SIZE size, void *data)
{
    Builder *builder = data;
    g_autoptr(GString) piece = g_string_new(NULL);
    guintptr offset = (guintptr)text - (guintptr)builder->commentary->source;

    if (offset < (guintptr)(builder->end - builder->commentary->source)) {
        builder->at = text;
        memset(builder->shown + offset, 1, size);
    }
    prepare_for_text(builder);
    if (type == MD_TEXT_ENTITY)
        pt_entity_append(piece, text, size);
    else
        g_string_append_len(piece, text, size);
    if (strchr(piece->str, '\t') && builder->node->kind == PT_PROSE_CODE) {
        g_auto(GStrv) parts = g_strsplit(piece->str, "\t", -1);
        g_autofree char *spaced = g_strjoinv(TAB, parts);

        g_string_assign(piece, spaced);
    }
    if (type == MD_TEXT_BR || (builder->node->kind == PT_PROSE_CODE && *piece->str == '\n'))
        break_line(builder);
    else
        add_text(builder, piece->str);
    return -builder->failed;
}

static const char *encode_if_safe(Builder *builder, const char *address)
{
    const char *scheme = g_uri_peek_scheme(address);
    const char *rest = scheme ? address + strlen(scheme) : "";
    gboolean of_web = (g_strcmp0(scheme, "http") == 0 || g_strcmp0(scheme, "https") == 0) &&
                      g_str_has_prefix(rest, "://") && rest[strlen("://")];
    g_autofree char *encoded = g_uri_escape_string(rest, ":/?#[]@!$&*+,;=%()", FALSE);

    return of_web || g_strcmp0(scheme, "mailto") == 0
               ? pt_arena_printf(builder->arena, "%s%s", scheme, encoded)
               : NULL;
}

static void warn_of_link(Builder *builder, const char *address, gboolean is_image, gboolean safe)
{
    g_autofree char *start = g_utf8_substring(address, 0, MIN(g_utf8_strlen(address, -1), 80));

    if (is_image)
        pt_commentary_warn(builder->commentary, NULL,
                           "the image %s is not drawn: its text and address stand for it", start);
    else if (!safe && *address)
        pt_commentary_warn(builder->commentary, NULL,
                           "the link to %s is shown as text. Only http://, https:// and mailto: are followed",
                           start);
}

static void open_link(Builder *builder, const MD_ATTRIBUTE *target, const MD_ATTRIBUTE *tip,
                      gboolean is_image)
{
    g_autofree char *typed = pt_entity_read_attribute(target), *title = pt_entity_read_attribute(tip);
    char *address = pt_text_one_line(typed);
    Link link = {.url = encode_if_safe(builder, address), .shown_before = builder->shown_bytes};
    gboolean followed = link.url && builder->links->len == 0;
    gboolean repeats = link.url && !followed && !is_image;
    const char *lost = followed || repeats ? "" : address;

    builder->link_bytes += target->size + tip->size;
    if (target->size > MOST_LINK_BYTES)
        refuse(builder, "the address of a link or an image is over %d bytes. Shorten it", MOST_LINK_BYTES);
    else if (builder->link_bytes > (gsize)MOST_KIB_OF_LINKS << 10)
        refuse(builder, "the links take over %d KiB in all. Use fewer", MOST_KIB_OF_LINKS);
    else
        warn_of_link(builder, address, is_image, link.url != NULL);
    if (*lost || *title)
        link.aside = pt_arena_printf(builder->arena, "%s%s%s", lost, *lost && *title ? ": " : "", title);
    g_array_append_val(builder->links, link);
    g_hash_table_add(builder->addresses, address);
}

static void close_link(Builder *builder)
{
    if (builder->links->len == 0)
        return;

    Link link = g_array_index(builder->links, Link, builder->links->len - 1);

    if (link.url && builder->shown_bytes == link.shown_before)
        add_text(builder, link.url);
    g_array_set_size(builder->links, builder->links->len - 1);
    if (link.aside)
        add_text(builder, pt_arena_printf(builder->arena, " (%s)", link.aside));
}

static guint *get_mark_count(Builder *builder, MD_SPANTYPE type)
{
    PtMarks mark = type == MD_SPAN_STRONG ? PT_MARK_STRONG
                   : type == MD_SPAN_CODE ? PT_MARK_CODE
                   : type == MD_SPAN_DEL  ? PT_MARK_STRUCK
                                          : PT_MARK_EMPHASIS;

    return &builder->marks[g_bit_storage(mark) - 1];
}

static int enter_span(MD_SPANTYPE type, void *detail, void *data)
{
    Builder *builder = data;
    const MD_SPAN_A_DETAIL *link = detail;
    const MD_SPAN_IMG_DETAIL *image = detail;

    prepare_for_text(builder);
    if (type == MD_SPAN_A)
        open_link(builder, &link->href, &link->title, FALSE);
    else if (type == MD_SPAN_IMG)
        open_link(builder, &image->src, &image->title, TRUE);
    else
        ++*get_mark_count(builder, type);
    return -builder->failed;
}

static int leave_span(MD_SPANTYPE type, G_GNUC_UNUSED void *detail, void *data)
{
    Builder *builder = data;

    if (type == MD_SPAN_A || type == MD_SPAN_IMG)
        close_link(builder);
    else if (*get_mark_count(builder, type) > 0)
        --*get_mark_count(builder, type);
    return -builder->failed;
}

/* md4c strikes out between single tildes too, which would ruin "from ~5 to ~3 days". */
static unsigned choose_flags(const char *markdown)
{
    gboolean has_single = g_regex_match_simple("(?<![~\\\\])~(?!~)", markdown, G_REGEX_RAW, 0);

    return MD_FLAG_NOHTML | MD_FLAG_TABLES | MD_FLAG_PERMISSIVEURLAUTOLINKS |
           (has_single ? 0 : MD_FLAG_STRIKETHROUGH);
}

const PtProse *pt_commentary_build_tree(PtArena *arena, const PtCommentary *commentary, const char *start,
                                        GError **error)
{
    gsize skipped = (gsize)(start - commentary->source), size = strlen(start);
    g_autofree guint8 *shown = memset(g_malloc0(skipped + size + 1), 1, skipped);
    g_autoptr(GHashTable) addresses = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GArray) links = g_array_new(FALSE, FALSE, sizeof(Link));
    g_autoptr(GString) text = g_string_new(NULL);
    PtProse *body = pt_prose_add(arena, NULL, PT_PROSE_BODY);
    Builder builder = {arena,     commentary, start,        start + size,   shown,
                       addresses, error,      .node = body, .links = links, .text = text};
    MD_PARSER parser = {.flags = choose_flags(start),
                        .enter_block = enter_block,
                        .leave_block = leave_block,
                        .enter_span = enter_span,
                        .leave_span = leave_span,
                        .text = take_text};

    if (md_parse(start, (MD_SIZE)size, &parser, &builder) != 0)
        refuse(&builder, "this cannot be read as Markdown. Simplify it");
    if (builder.failed)
        return NULL;
    pt_commentary_warn_of_unread(commentary, shown, addresses);
    return body;
}
