#include "render/pdf/tags.h"

static PtTag *add_tag(PtTags *tags, PtTag *parent, const char *role)
{
    PtTag *tag = pt_arena_new0(tags->arena, PtTag);

    tag->role = role;
    if (parent)
        g_ptr_array_add(parent->children, tag);
    return tag;
}

PtBookmark *pt_tags_bookmark(PtTags *tags, PtBookmark *parent, const char *title, double top_pt)
{
    PtBookmark *bookmark = pt_arena_new0(tags->arena, PtBookmark);

    *bookmark = (PtBookmark){title, {tags->page, top_pt}, pt_arena_list(tags->arena)};
    if (parent)
        g_ptr_array_add(parent->children, bookmark);
    return bookmark;
}

PtTags pt_tags_start(PtArena *arena, cairo_t *cr)
{
    PtTags tags = {.arena = arena, .cr = cr};

    tags.root = add_tag(&tags, NULL, "Document");
    tags.root->children = pt_arena_list(arena);
    tags.outline = pt_tags_bookmark(&tags, NULL, NULL, 0);
    return tags;
}

void pt_tags_show_page(PtTags *tags)
{
    cairo_show_page(tags->cr);
    tags->page++;
    tags->marks = 0;
}

PtTag *pt_tags_group(PtTags *tags, PtTag *parent, const char *role)
{
    if (!parent)
        return NULL;

    PtTag *tag = add_tag(tags, parent, role);

    tag->children = pt_arena_list(tags->arena);
    return tag;
}

PtTag *pt_tags_begin(PtTags *tags, PtTag *parent, const char *role)
{
    if (!parent)
        return NULL;

    PtTag *tag = add_tag(tags, parent, role);

    tag->page = tags->page;
    tag->mark = tags->marks++;
    cairo_tag_begin(tags->cr, role, NULL);
    return tag;
}

void pt_tags_end(PtTags *tags, const PtTag *tag)
{
    if (tag)
        cairo_tag_end(tags->cr, tag->role);
}

const char *pt_tags_encode_url(PtTags *tags, const char *url)
{
    const char *scheme = url ? g_uri_peek_scheme(url) : NULL;

    if (g_strcmp0(scheme, "https") != 0 && g_strcmp0(scheme, "http") != 0)
        return NULL;
    return pt_arena_keep(tags->arena, g_uri_escape_string(url, ":/?#[]@!$&*+,;=%", FALSE), g_free);
}
