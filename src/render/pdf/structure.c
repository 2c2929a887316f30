#include "render/pdf/structure.h"

#include "base/each.h"
#include "base/shown.h"

/* An entry of a cross-reference table, as in "0000069273 00000 n \n", and where it says "in use" or "free".
 */
#define ENTRY_BYTES 20
#define ENTRY_USE 17

typedef struct {
    int number, links_number;
    GArray *owners; /* For each mark, the number of its element. */
    GString *links;
} Page;

typedef struct {
    qpdf_data pdf;
    PtPdfUpdate *update;
    double page_pt;
    Page *pages;
    /* The parent tree's keys are the pages' indexes, and then one for each link. */
    GString *link_parents;
    guint next_key;
} Builder;

static gboolean stands_at(const GByteArray *file, gsize place, const char *text)
{
    return place + strlen(text) <= file->len && memcmp(file->data + place, text, strlen(text)) == 0;
}

void pt_pdf_drop_structure(GByteArray *drawn)
{
    static const char heading[] = "xref\n0 ", first_entry[] = "\n0000000000 65535 f \n";
    char *file = (char *)drawn->data, *end = NULL;
    gsize table = pt_pdf_find_table(file, drawn->len);

    /* From version 1.18, cairo writes the table as a stream. */
    if (!stands_at(drawn, table, heading))
        return;
    guint64 count = g_ascii_strtoull(file + table + strlen(heading), &end, 10);
    gsize entry = (gsize)(end - file) + strlen(first_entry);

    for (guint64 i = 1; i < count && stands_at(drawn, entry + ENTRY_USE, "n"); i++, entry += ENTRY_BYTES) {
        g_ascii_strtoull(file + g_ascii_strtoull(file + entry, NULL, 10), &end, 10);
        if (stands_at(drawn, (gsize)(end - file), " 0 obj\n<< /Type /StructElem\n"))
            file[entry + ENTRY_USE] = 'f';
    }
}

void pt_pdf_prepare_structure(qpdf_data pdf)
{
    qpdf_oh catalog = qpdf_get_root(pdf);

    for (int i = 0; i < qpdf_get_num_pages(pdf); i++) {
        qpdf_oh page = qpdf_get_page_n(pdf, (size_t)i);

        pt_pdf_set_integer(pdf, page, "/StructParents", i);
        pt_pdf_set(pdf, page, "/Tabs", "/S");
        qpdf_oh_replace_key(pdf, page, "/Annots", pt_pdf_object(pdf, "[]"));
    }
    qpdf_oh_replace_key(pdf, catalog, "/StructTreeRoot", pt_pdf_object(pdf, "<< /Type /StructTreeRoot >>"));
    qpdf_oh_replace_key(pdf, catalog, "/Outlines", pt_pdf_object(pdf, "<< /Type /Outlines >>"));
    pt_pdf_set(pdf, catalog, "/MarkInfo", "<< /Marked true >>");
    pt_pdf_set(pdf, catalog, "/Lang", "(en)");
    pt_pdf_set(pdf, catalog, "/ViewerPreferences", "<< /DisplayDocTitle true >>");
}

static void append_reference(GString *syntax, const char *key, int number)
{
    g_string_append_printf(syntax, "%s %d 0 R", key, number);
}

static void append_length(GString *syntax, double length)
{
    char digits[G_ASCII_DTOSTR_BUF_SIZE];

    g_string_append_c(syntax, ' ');
    g_string_append(syntax, g_ascii_formatd(digits, sizeof digits, "%.1f", length));
}

static void append_text(const Builder *builder, GString *syntax, const char *key, const char *text)
{
    g_autofree char *line = pt_shown_line(text);

    g_string_append_printf(syntax, "%s %s", key,
                           qpdf_oh_unparse(builder->pdf, qpdf_oh_new_unicode_string(builder->pdf, line)));
}

static void append_destination(const Builder *builder, GString *syntax, PtPlace place)
{
    const double headroom_pt = 18;

    g_string_append_printf(syntax, "/Dest [%d 0 R /XYZ 0", builder->pages[place.page].number);
    append_length(syntax, builder->page_pt - place.top_pt + headroom_pt);
    g_string_append(syntax, " 0]");
}

static void set_dictionary(const Builder *builder, int number, GString *keys)
{
    pt_pdf_update_set(builder->update, number, g_string_append(g_string_prepend(keys, "<<"), ">>"));
}

/* Sets the children of @bookmark, and appends to its @keys what leads to them. Returns how many it shows. */
static guint add_bookmarks(const Builder *builder, const PtBookmark *bookmark, int parent, GString *keys)
{
    guint children = bookmark->children->len, count = children;
    g_autofree int *numbers = g_new0(int, children);

    if (children == 0)
        return 0;
    for (guint i = 0; i < children; i++)
        numbers[i] = pt_pdf_update_reserve(builder->update);
    for (guint i = 0; i < children; i++) {
        const PtBookmark *child = bookmark->children->pdata[i];
        g_autoptr(GString) item = g_string_new(NULL);

        append_text(builder, item, "/Title", child->title);
        append_destination(builder, item, child->place);
        append_reference(item, "/Parent", parent);
        if (i > 0)
            append_reference(item, "/Prev", numbers[i - 1]);
        if (i + 1 < children)
            append_reference(item, "/Next", numbers[i + 1]);
        count += add_bookmarks(builder, child, numbers[i], item);
        set_dictionary(builder, numbers[i], item);
    }
    g_string_append_printf(keys, "/First %d 0 R/Last %d 0 R/Count %u", numbers[0], numbers[children - 1],
                           count);
    return count;
}

/* Puts @tag's link on its page, and returns the link's number. */
static int add_link(Builder *builder, const PtTag *tag, int element)
{
    const cairo_rectangle_t *area = &tag->link->area;
    int number = pt_pdf_update_reserve(builder->update);
    g_autoptr(GString) keys = g_string_new("/Type /Annot/Subtype /Link/Border [0 0 0]/F 4/Rect [");

    append_length(keys, area->x);
    append_length(keys, builder->page_pt - area->y - area->height);
    append_length(keys, area->x + area->width);
    append_length(keys, builder->page_pt - area->y);
    g_string_append_printf(keys, "]/StructParent %u", builder->next_key);
    if (tag->link->url)
        g_string_append_printf(
            keys, "/A <</S /URI/URI %s>>",
            qpdf_oh_unparse(builder->pdf, qpdf_oh_new_string(builder->pdf, tag->link->url)));
    else
        append_destination(builder, keys, tag->link->place);
    append_text(builder, keys, "/Contents", tag->alt);
    set_dictionary(builder, number, keys);
    append_reference(builder->pages[tag->page].links, " ", number);
    g_string_append_printf(builder->link_parents, " %u %d 0 R", builder->next_key++, element);
    return number;
}

static void append_content(Builder *builder, GString *keys, const PtTag *tag, int element)
{
    const Page *page = &builder->pages[tag->page];

    g_array_set_size(page->owners, MAX(page->owners->len, tag->mark + 1));
    g_array_index(page->owners, int, tag->mark) = element;
    g_string_append_printf(keys, "/Pg %d 0 R/K [%u", page->number, tag->mark);
    if (tag->link)
        g_string_append_printf(keys, " <</Type /OBJR/Obj %d 0 R>>", add_link(builder, tag, element));
}

static int add_element(Builder *builder, const PtTag *tag, int parent)
{
    int number = pt_pdf_update_reserve(builder->update);
    g_autoptr(GString) keys = g_string_sized_new(100);

    g_string_append_printf(keys, "/S /%s/P %d 0 R", tag->role, parent);
    if (tag->alt)
        append_text(builder, keys, "/Alt", tag->alt);
    if (g_str_equal(tag->role, "TH"))
        g_string_append(keys, "/A <</O /Table/Scope /Column>>");
    if (tag->children) {
        g_string_append(keys, "/K [");
        PT_EACH (const PtTag, child, tag->children)
            append_reference(keys, " ", add_element(builder, child, number));
    } else {
        append_content(builder, keys, tag, number);
    }
    set_dictionary(builder, number, g_string_append_c(keys, ']'));
    return number;
}

/* Sets the links of @page, and returns the number of the list of its marks' owners. */
static int finish_page(const Builder *builder, const Page *page)
{
    int number = pt_pdf_update_reserve(builder->update);
    g_autoptr(GString) owners = g_string_new("[");

    PT_EACH_VALUE (const int, owner, page->owners) {
        if (*owner)
            append_reference(owners, " ", *owner);
        else
            g_string_append(owners, " null");
    }
    pt_pdf_update_set(builder->update, number, g_string_append_c(owners, ']'));
    pt_pdf_update_set(builder->update, page->links_number, g_string_append_c(page->links, ']'));
    return number;
}

static int find_number(qpdf_data pdf, qpdf_oh dictionary, const char *key)
{
    return qpdf_oh_get_object_id(pdf, qpdf_oh_get_key(pdf, dictionary, key));
}

static void add_tree(Builder *builder, const PtTag *root, guint pages)
{
    int number = find_number(builder->pdf, qpdf_get_root(builder->pdf), "/StructTreeRoot");
    int parents_number = pt_pdf_update_reserve(builder->update);
    g_autoptr(GString) tree = g_string_new("/Type /StructTreeRoot"), parents = g_string_new("/Nums [");

    append_reference(tree, "/K", add_element(builder, root, number));
    g_string_append_printf(tree, "/ParentTree %d 0 R/ParentTreeNextKey %u", parents_number,
                           builder->next_key);
    set_dictionary(builder, number, tree);
    for (guint i = 0; i < pages; i++)
        g_string_append_printf(parents, " %u %d 0 R", i, finish_page(builder, &builder->pages[i]));
    g_string_append_printf(parents, "%s]", builder->link_parents->str);
    set_dictionary(builder, parents_number, parents);
}

void pt_pdf_add_structure(qpdf_data pdf, PtPdfUpdate *update, const PtTags *tags, double page_pt)
{
    guint count = (guint)MAX(qpdf_get_num_pages(pdf), 0);
    int outline_number = find_number(pdf, qpdf_get_root(pdf), "/Outlines");
    g_autofree Page *pages = g_new0(Page, count);
    g_autoptr(GString) link_parents = g_string_new(NULL), outline = g_string_new("/Type /Outlines");
    Builder builder = {pdf, update, page_pt, pages, link_parents, count};

    if (count == 0)
        return;
    for (guint i = 0; i < count; i++) {
        qpdf_oh page = qpdf_get_page_n(pdf, i);

        pages[i] = (Page){qpdf_oh_get_object_id(pdf, page), find_number(pdf, page, "/Annots"),
                          g_array_new(FALSE, TRUE, sizeof(int)), g_string_new("[")};
    }
    add_tree(&builder, tags->root, count);
    add_bookmarks(&builder, tags->outline, outline_number, outline);
    set_dictionary(&builder, outline_number, outline);
    for (guint i = 0; i < count; i++) {
        g_array_unref(pages[i].owners);
        g_string_free(pages[i].links, TRUE);
    }
}
