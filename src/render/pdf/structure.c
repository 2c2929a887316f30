#include "render/pdf/structure.h"

#include "base/deflate.h"
#include "base/each.h"

#include <stdlib.h>

typedef struct {
    qpdf_data pdf;
    double page_pt;
    qpdf_oh *owners; /* For each page, an array of the element that owns each mark. */
    qpdf_oh parents; /* The number tree's entries: the pages' owners, then each link's element. */
    int next_key;
} Builder;

static int add_parent(Builder *builder, qpdf_oh parent)
{
    qpdf_oh_append_item(builder->pdf, builder->parents, qpdf_oh_new_integer(builder->pdf, builder->next_key));
    qpdf_oh_append_item(builder->pdf, builder->parents, parent);
    return builder->next_key++;
}

static void append_length(qpdf_data pdf, qpdf_oh array, double length)
{
    qpdf_oh_append_item(pdf, array, qpdf_oh_new_real_from_double(pdf, length, 1));
}

static void set_destination(Builder *builder, qpdf_oh dictionary, PtPlace place)
{
    const double headroom_pt = 18;
    qpdf_data pdf = builder->pdf;
    qpdf_oh view = pt_pdf_set_array(pdf, dictionary, "/Dest");

    qpdf_oh_append_item(pdf, view, qpdf_get_page_n(pdf, place.page));
    qpdf_oh_append_item(pdf, view, qpdf_oh_new_name(pdf, "/XYZ"));
    append_length(pdf, view, 0);
    append_length(pdf, view, builder->page_pt - place.top_pt + headroom_pt);
    append_length(pdf, view, 0);
}

static void set_address(qpdf_data pdf, qpdf_oh annotation, const char *url)
{
    qpdf_oh action = qpdf_oh_parse(pdf, "<< /S /URI >>");

    qpdf_oh_replace_key(pdf, action, "/URI", qpdf_oh_new_string(pdf, url));
    qpdf_oh_replace_key(pdf, annotation, "/A", action);
}

/* Puts the children of @bookmark under @parent, and returns how many bookmarks that shows. */
static int add_bookmarks(Builder *builder, const PtBookmark *bookmark, qpdf_oh parent)
{
    qpdf_data pdf = builder->pdf;
    qpdf_oh previous = parent;
    int count = 0;

    PT_EACH (const PtBookmark, child, bookmark->children) {
        qpdf_oh item = pt_pdf_object(pdf, "<< >>");

        pt_pdf_set_text(pdf, item, "/Title", child->title);
        set_destination(builder, item, child->place);
        qpdf_oh_replace_key(pdf, item, "/Parent", parent);
        qpdf_oh_replace_key(pdf, previous, count ? "/Next" : "/First", item);
        if (count)
            qpdf_oh_replace_key(pdf, item, "/Prev", previous);
        count += 1 + add_bookmarks(builder, child, item);
        qpdf_oh_replace_key(pdf, parent, "/Last", item);
        pt_pdf_set_integer(pdf, parent, "/Count", count);
        previous = item;
    }
    return count;
}

/* Puts @tag's link on its page, and returns the reference to it that belongs among @element's children. */
static qpdf_oh add_link(Builder *builder, const PtTag *tag, qpdf_oh element)
{
    qpdf_data pdf = builder->pdf;
    const cairo_rectangle_t *area = &tag->link->area;
    qpdf_oh annotation = pt_pdf_object(pdf, "<< /Type /Annot /Subtype /Link /Border [0 0 0] /F 4 >>");
    qpdf_oh corners = pt_pdf_set_array(pdf, annotation, "/Rect");
    qpdf_oh reference = qpdf_oh_parse(pdf, "<< /Type /OBJR >>");

    append_length(pdf, corners, area->x);
    append_length(pdf, corners, builder->page_pt - area->y - area->height);
    append_length(pdf, corners, area->x + area->width);
    append_length(pdf, corners, builder->page_pt - area->y);
    if (tag->link->url)
        set_address(pdf, annotation, tag->link->url);
    else
        set_destination(builder, annotation, tag->link->place);
    pt_pdf_set_text(pdf, annotation, "/Contents", tag->alt);
    pt_pdf_set_integer(pdf, annotation, "/StructParent", add_parent(builder, element));
    qpdf_oh_append_item(pdf, qpdf_oh_get_key(pdf, qpdf_get_page_n(pdf, tag->page), "/Annots"), annotation);
    qpdf_oh_replace_key(pdf, reference, "/Obj", annotation);
    return reference;
}

static void add_content(Builder *builder, const PtTag *tag, qpdf_oh element, qpdf_oh children)
{
    qpdf_data pdf = builder->pdf;
    qpdf_oh owners = builder->owners[tag->page];

    qpdf_oh_replace_key(pdf, element, "/Pg", qpdf_get_page_n(pdf, tag->page));
    qpdf_oh_append_item(pdf, children, qpdf_oh_new_integer(pdf, tag->mark));
    while (qpdf_oh_get_array_n_items(pdf, owners) <= (int)tag->mark)
        qpdf_oh_append_item(pdf, owners, qpdf_oh_new_null(pdf));
    qpdf_oh_set_array_item(pdf, owners, (int)tag->mark, element);
    if (tag->link)
        qpdf_oh_append_item(pdf, children, add_link(builder, tag, element));
}

static qpdf_oh add_element(Builder *builder, const PtTag *tag, qpdf_oh parent)
{
    qpdf_data pdf = builder->pdf;
    g_autofree char *role = g_strconcat("/", tag->role, NULL);
    qpdf_oh element = qpdf_make_indirect_object(pdf, qpdf_oh_new_dictionary(pdf));
    qpdf_oh children = pt_pdf_set_array(pdf, element, "/K");

    qpdf_oh_replace_key(pdf, element, "/S", qpdf_oh_new_name(pdf, role));
    qpdf_oh_replace_key(pdf, element, "/P", parent);
    if (tag->alt)
        pt_pdf_set_text(pdf, element, "/Alt", tag->alt);
    if (g_str_equal(tag->role, "TH"))
        pt_pdf_set(pdf, element, "/A", "<< /O /Table /Scope /Column >>");
    if (!tag->children) {
        add_content(builder, tag, element, children);
        return element;
    }
    PT_EACH (const PtTag, child, tag->children)
        qpdf_oh_append_item(pdf, children, add_element(builder, child, element));
    return element;
}

static gboolean ends_with(const char *line, gsize length, const char *end)
{
    return length >= strlen(end) && memcmp(line + length - strlen(end), end, strlen(end)) == 0;
}

/* Returns @content with all that lies between its marked sequences marked as artifacts. cairo ends a line
 * after each BDC and EMC, and escapes any line end within a string. */
static GString *mark_artifacts(const char *content, gsize size)
{
    GString *marked = g_string_sized_new(size + size / 8);
    gboolean in_artifact = FALSE;
    int depth = 0;

    for (gsize at = 0, length; at < size; at += length) {
        const char *line = content + at, *end = memchr(line, '\n', size - at);

        length = end ? (gsize)(end - line) + 1 : size - at;

        gboolean opens = ends_with(line, length, " BDC\n");
        gboolean artifact = depth == 0 && !(opens && memmem(line, length, "/MCID", strlen("/MCID")));

        if (artifact != in_artifact)
            g_string_append(marked, artifact ? "/Artifact BMC\n" : "EMC\n");
        in_artifact = artifact;
        if (!artifact)
            depth += opens - (length == strlen("EMC\n") && ends_with(line, length, "EMC\n"));
        g_string_append_len(marked, line, (gssize)length);
    }
    return g_string_append(marked, in_artifact ? "\nEMC\n" : "");
}

static void prepare_page(Builder *builder, guint index)
{
    qpdf_data pdf = builder->pdf;
    qpdf_oh page = qpdf_get_page_n(pdf, index);
    unsigned char *content = NULL;
    size_t size = 0;

    qpdf_oh_get_page_content_data(pdf, page, &content, &size);

    g_autoptr(GString) marked = mark_artifacts((const char *)content, size);
    g_autoptr(GBytes) deflated = pt_deflate(marked->str, marked->len);

    free(content);
    qpdf_oh_replace_key(pdf, page, "/Contents", pt_pdf_deflated_stream(pdf, deflated));
    builder->owners[index] = pt_pdf_object(pdf, "[]");
    pt_pdf_set_integer(pdf, page, "/StructParents", add_parent(builder, builder->owners[index]));
    pt_pdf_set(pdf, page, "/Tabs", "/S");
    pt_pdf_set_array(pdf, page, "/Annots");
}

void pt_pdf_add_structure(qpdf_data pdf, const PtTags *tags, double page_pt)
{
    guint pages = (guint)MAX(qpdf_get_num_pages(pdf), 0);
    g_autofree qpdf_oh *owners = g_new0(qpdf_oh, pages);
    qpdf_oh catalog = qpdf_get_root(pdf);
    qpdf_oh tree = pt_pdf_object(pdf, "<< /Type /StructTreeRoot >>"), numbers = pt_pdf_object(pdf, "<< >>");
    Builder builder = {pdf, page_pt, owners, pt_pdf_set_array(pdf, numbers, "/Nums"), 0};

    if (pages == 0)
        return;
    for (guint i = 0; i < pages; i++)
        prepare_page(&builder, i);
    qpdf_oh_replace_key(pdf, tree, "/K", add_element(&builder, tags->root, tree));
    qpdf_oh_replace_key(pdf, tree, "/ParentTree", numbers);
    pt_pdf_set_integer(pdf, tree, "/ParentTreeNextKey", builder.next_key);
    qpdf_oh_replace_key(pdf, catalog, "/StructTreeRoot", tree);
    qpdf_oh_replace_key(pdf, catalog, "/Outlines", pt_pdf_object(pdf, "<< /Type /Outlines >>"));
    add_bookmarks(&builder, tags->outline, qpdf_oh_get_key(pdf, catalog, "/Outlines"));
    pt_pdf_set(pdf, catalog, "/MarkInfo", "<< /Marked true >>");
    pt_pdf_set(pdf, catalog, "/Lang", "(en)");
    pt_pdf_set(pdf, catalog, "/ViewerPreferences", "<< /DisplayDocTitle true >>");
}
