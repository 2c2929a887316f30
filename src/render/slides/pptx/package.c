#include "render/slides/pptx/package.h"

#include "base/each.h"
#include "base/error.h"
#include "base/shown.h"
#include "base/xml.h"

#include <archive.h>
#include <archive_entry.h>

#define DECLARATION "<?xml version=\"1.0\" encoding=\"UTF-8\" standalone=\"yes\"?>\n"
#define PNG "image/png"
#define LEFT_TO_RIGHT_MARK "\u200E"

static void free_string(gpointer string)
{
    g_string_free(string, TRUE);
}

PtPart *pt_package_add(PtPackage *package, const char *path, const char *media_type)
{
    PtPart *part = pt_arena_new0(package->arena, PtPart);

    *part = (PtPart){package->arena, path, media_type,
                     pt_arena_keep(package->arena, g_string_new(DECLARATION), free_string),
                     .links = pt_arena_keep(package->arena, g_string_new(NULL), free_string)};
    g_ptr_array_add(package->parts, part);
    return part;
}

PtPackage pt_package_start(PtArena *arena)
{
    PtPackage package = {arena, pt_arena_list(arena)};

    pt_package_add(&package, "", NULL);
    return package;
}

PtPart *pt_package_add_png(PtPackage *package, const char *path, GBytes *png)
{
    PtPart *part = pt_package_add(package, path, PNG);

    g_string_append_len(g_string_truncate(part->content, 0), g_bytes_get_data(png, NULL),
                        (gssize)g_bytes_get_size(png));
    return part;
}

void pt_part_add(PtPart *part, const char *xml)
{
    g_string_append(part->content, xml);
}

void pt_part_printf(PtPart *part, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    g_string_append_vprintf(part->content, format, arguments);
    va_end(arguments);
}

const char *pt_part_escape(const PtPart *part, const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text ? text : "", -1);
    g_autoptr(GString) kept = g_string_new(NULL);

    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);

        g_string_append_unichar(kept, g_unichar_iscntrl(character) ? ' ' : character);
    }
    pt_xml_drop_noncharacters(kept);
    /* Office's fonts lack the isolates. A mark on each side keeps what is around them in order as well. */
    g_string_replace(kept, PT_ISOLATE, LEFT_TO_RIGHT_MARK, 0);
    g_string_replace(kept, PT_END_ISOLATE, LEFT_TO_RIGHT_MARK, 0);
    return pt_arena_keep(part->arena, g_markup_escape_text(kept->str, -1), g_free);
}

static guint add_link(PtPart *part, const char *kind, const char *target, const char *more)
{
    g_string_append_printf(part->links, "<Relationship Id=\"rId%u\" Type=\"%s\" Target=\"%s\"%s/>",
                           ++part->link_count, kind, target, more);
    return part->link_count;
}

guint pt_part_link(PtPart *part, const char *kind, const PtPart *target)
{
    g_autoptr(GString) path = g_string_new(NULL);
    gsize shared = 0;

    for (gsize i = 0; part->path[i] && part->path[i] == target->path[i]; i++)
        shared = part->path[i] == '/' ? i + 1 : shared;
    for (const char *at = part->path + shared; (at = strchr(at, '/')); at++)
        g_string_append(path, "../");
    return add_link(part, kind, g_string_append(path, target->path + shared)->str, "");
}

guint pt_part_link_out(PtPart *part, const char *url)
{
    g_autofree char *encoded = g_uri_escape_string(url, ":/?#@!$&*+,;=%", FALSE);

    return add_link(part, PT_OFFICE_LINK("hyperlink"), pt_part_escape(part, encoded),
                    " TargetMode=\"External\"");
}

static char *list_media_types(const PtPackage *package)
{
    GString *xml = g_string_new(
        DECLARATION "<Types xmlns=\"http://schemas.openxmlformats.org/package/2006/content-types\">"
                    "<Default Extension=\"rels\" "
                    "ContentType=\"application/vnd.openxmlformats-package.relationships+xml\"/>"
                    "<Default Extension=\"xml\" ContentType=\"application/xml\"/>"
                    "<Default Extension=\"png\" ContentType=\"" PNG "\"/>");

    PT_EACH (const PtPart, part, package->parts)
        if (part->media_type && !g_str_equal(part->media_type, PNG))
            g_string_append_printf(xml, "<Override PartName=\"/%s\" ContentType=\"%s\"/>", part->path,
                                   part->media_type);
    return g_string_free(g_string_append(xml, "</Types>"), FALSE);
}

static la_ssize_t append_block(G_GNUC_UNUSED struct archive *zip, void *file, const void *data, size_t length)
{
    g_byte_array_append(file, data, (guint)length);
    return (la_ssize_t)length;
}

/* An entry has no time, since ZIP would give it in the local zone. */
static gboolean write_entry(struct archive *zip, const char *path, const char *data, gsize size)
{
    struct archive_entry *entry = archive_entry_new();

    archive_entry_set_pathname(entry, path);
    archive_entry_set_mode(entry, AE_IFREG | 0644);
    archive_entry_set_size(entry, (la_int64_t)size);

    gboolean written = archive_write_header(zip, entry) == ARCHIVE_OK &&
                       archive_write_data(zip, data, size) == (la_ssize_t)size;

    archive_entry_free(entry);
    return written;
}

static gboolean write_part(struct archive *zip, const PtPart *part)
{
    const char *slash = strrchr(part->path, '/'), *name = slash ? slash + 1 : part->path;
    g_autofree char *path = g_strdup_printf("%.*s_rels/%s.rels", (int)(name - part->path), part->path, name);
    g_autofree char *links = g_strconcat(
        DECLARATION "<Relationships xmlns=\"http://schemas.openxmlformats.org/package/2006/relationships\">",
        part->links->str, "</Relationships>", NULL);

    return (!part->media_type || write_entry(zip, part->path, part->content->str, part->content->len)) &&
           (part->link_count == 0 || write_entry(zip, path, links, strlen(links)));
}

GBytes *pt_package_write(const PtPackage *package, GError **error)
{
    g_autoptr(GByteArray) file = g_byte_array_new();
    g_autofree char *types = list_media_types(package);
    struct archive *zip = archive_write_new();
    gboolean written = archive_write_set_format_zip(zip) == ARCHIVE_OK &&
                       archive_write_set_bytes_per_block(zip, 0) == ARCHIVE_OK &&
                       archive_write_open(zip, file, NULL, append_block, NULL) == ARCHIVE_OK &&
                       write_entry(zip, "[Content_Types].xml", types, strlen(types));

    PT_EACH (const PtPart, part, package->parts)
        written = written && write_part(zip, part);
    written = written && archive_write_close(zip) == ARCHIVE_OK;
    if (!written)
        pt_fail(error, PT_ERROR_FAILED, "cannot pack the slides: %s; please report this as a bug",
                archive_error_string(zip));
    archive_write_free(zip);
    return written ? g_byte_array_free_to_bytes(g_steal_pointer(&file)) : NULL;
}
