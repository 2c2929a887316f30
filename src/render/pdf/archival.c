#include "render/pdf/archival.h"

#include "base/each.h"
#include "base/shown.h"
#include "base/xml.h"

#include <lcms2.h>

#define PRODUCER "pulltally"

enum {
    ICC_DATE_OFFSET = 24,
    MOST_METADATA_CHARACTERS = 1000,
};

static const char XMP_START[] = "<?xpacket begin='\xEF\xBB\xBF' id='W5M0MpCehiHzreSzNTczkc9d'?>\n"
                                "<x:xmpmeta xmlns:x='adobe:ns:meta/'>\n"
                                "<rdf:RDF xmlns:rdf='http://www.w3.org/1999/02/22-rdf-syntax-ns#'>\n"
                                "<rdf:Description rdf:about=''\n"
                                " xmlns:dc='http://purl.org/dc/elements/1.1/'\n"
                                " xmlns:xmp='http://ns.adobe.com/xap/1.0/'\n"
                                " xmlns:pdf='http://ns.adobe.com/pdf/1.3/'\n"
                                " xmlns:pdfuaid='http://www.aiim.org/pdfua/ns/id/'\n"
                                " xmlns:pdfaid='http://www.aiim.org/pdfa/ns/id/'\n"
                                " xmlns:pdfaExtension='http://www.aiim.org/pdfa/ns/extension/'\n"
                                " xmlns:pdfaSchema='http://www.aiim.org/pdfa/ns/schema#'\n"
                                " xmlns:pdfaProperty='http://www.aiim.org/pdfa/ns/property#'>\n"
                                "<pdf:Producer>" PRODUCER "</pdf:Producer>\n"
                                "<pdfuaid:part>1</pdfuaid:part>\n";

/* PDF/A allows no property that it does not know, unless the file describes it. */
static const char XMP_ARCHIVAL[] =
    "<pdfaid:part>3</pdfaid:part><pdfaid:conformance>B</pdfaid:conformance>\n"
    "<pdfaExtension:schemas><rdf:Bag><rdf:li rdf:parseType='Resource'>\n"
    "<pdfaSchema:schema>PDF/UA identification</pdfaSchema:schema>\n"
    "<pdfaSchema:namespaceURI>http://www.aiim.org/pdfua/ns/id/</pdfaSchema:namespaceURI>\n"
    "<pdfaSchema:prefix>pdfuaid</pdfaSchema:prefix>\n"
    "<pdfaSchema:property><rdf:Seq><rdf:li rdf:parseType='Resource'>\n"
    "<pdfaProperty:name>part</pdfaProperty:name>\n"
    "<pdfaProperty:valueType>Integer</pdfaProperty:valueType>\n"
    "<pdfaProperty:category>internal</pdfaProperty:category>\n"
    "<pdfaProperty:description>The part of ISO 14289 that the file follows</pdfaProperty:description>\n"
    "</rdf:li></rdf:Seq></pdfaSchema:property></rdf:li></rdf:Bag></pdfaExtension:schemas>\n";

static const char XMP_END[] = "</rdf:Description></rdf:RDF></x:xmpmeta>\n<?xpacket end='w'?>";

/* Returns @text short enough for a title bar, and without the two characters that XML cannot hold. */
static char *metadata_text(const char *text)
{
    g_autofree char *line = pt_shown_line(text);
    GString *kept = g_string_new_len(
        line, g_utf8_offset_to_pointer(line, MIN(g_utf8_strlen(line, -1), MOST_METADATA_CHARACTERS)) - line);

    pt_xml_drop_noncharacters(kept);
    return g_string_free(kept, FALSE);
}

/* Writes @text, if any, both under @info_key and as the Dublin Core @property, a list of the kind @list. */
static void describe(qpdf_data pdf, qpdf_oh info, const char *info_key, GString *xmp, const char *property,
                     const char *list, const char *text)
{
    if (!text)
        return;

    g_autofree char *kept = metadata_text(text);
    g_autofree char *escaped = g_markup_escape_text(kept, -1);

    pt_pdf_set_text(pdf, info, info_key, kept);
    g_string_append_printf(xmp, "<dc:%s><rdf:%s><rdf:li%s>%s</rdf:li></rdf:%s></dc:%s>\n", property, list,
                           g_str_equal(list, "Alt") ? " xml:lang='x-default'" : "", escaped, list, property);
}

static void set_date(qpdf_data pdf, qpdf_oh dictionary, const char *key, GDateTime *date)
{
    g_autofree char *text = g_date_time_format(date, "D:%Y%m%d%H%M%SZ");

    pt_pdf_set_text(pdf, dictionary, key, text);
}

static void add_metadata(qpdf_data pdf, const PtDocument *document, GDateTime *date, gboolean archival)
{
    g_autoptr(GString) xmp = g_string_new(XMP_START);
    g_autofree char *created = g_date_time_format_iso8601(date);
    g_autofree char *title =
        g_strjoin(": ", document->title ? document->title : "Report", document->kicker, NULL);
    qpdf_oh info = pt_pdf_object(pdf, "<< /Producer (" PRODUCER ") >>");

    describe(pdf, info, "/Title", xmp, "title", "Alt", title);
    describe(pdf, info, "/Subject", xmp, "description", "Alt", document->subtitle);
    describe(pdf, info, "/Author", xmp, "creator", "Seq", document->organisation);
    set_date(pdf, info, "/CreationDate", date);
    g_string_append_printf(xmp, "<xmp:CreateDate>%s</xmp:CreateDate>\n%s%s", created,
                           archival ? XMP_ARCHIVAL : "", XMP_END);

    qpdf_oh stream = pt_pdf_stream(pdf, xmp->str, xmp->len);

    pt_pdf_set(pdf, qpdf_oh_get_dict(pdf, stream), "/Type", "/Metadata");
    pt_pdf_set(pdf, qpdf_oh_get_dict(pdf, stream), "/Subtype", "/XML");
    qpdf_oh_replace_key(pdf, qpdf_get_root(pdf), "/Metadata", stream);
    qpdf_oh_replace_key(pdf, qpdf_get_trailer(pdf), "/Info", info);
}

static void add_colour_profile(qpdf_data pdf)
{
    /* Little CMS stamps a profile with the time of day. This is 1 January 2000. */
    static const guint8 FIXED_DATE[12] = {0x07, 0xD0, 0, 1, 0, 1};
    cmsHPROFILE profile = cmsCreate_sRGBProfile();
    cmsUInt32Number size = 0;

    cmsSaveProfileToMem(profile, NULL, &size);

    g_autofree guint8 *bytes = g_malloc0(size);

    cmsSaveProfileToMem(profile, bytes, &size);
    cmsCloseProfile(profile);
    memcpy(bytes + ICC_DATE_OFFSET, FIXED_DATE, sizeof FIXED_DATE);

    qpdf_oh stream = pt_pdf_stream(pdf, bytes, size);
    qpdf_oh intent =
        pt_pdf_object(pdf, "<< /Type /OutputIntent /S /GTS_PDFA1 /OutputConditionIdentifier (sRGB) >>");

    pt_pdf_set_integer(pdf, qpdf_oh_get_dict(pdf, stream), "/N", 3);
    qpdf_oh_replace_key(pdf, intent, "/DestOutputProfile", stream);
    qpdf_oh_append_item(pdf, pt_pdf_set_array(pdf, qpdf_get_root(pdf), "/OutputIntents"), intent);
}

/* cairo leaves out the glyph map of TrueType CID fonts, which both standards want stated. */
static void complete_fonts(qpdf_data pdf, qpdf_oh page)
{
    qpdf_oh fonts = qpdf_oh_get_key_if_dict(pdf, qpdf_oh_get_key(pdf, page, "/Resources"), "/Font");

    if (!qpdf_oh_is_dictionary(pdf, fonts))
        return;
    for (qpdf_oh_begin_dict_key_iter(pdf, fonts); qpdf_oh_dict_more_keys(pdf);) {
        qpdf_oh font = qpdf_oh_get_key(pdf, fonts, qpdf_oh_dict_next_key(pdf));

        if (!qpdf_oh_has_key(pdf, font, "/DescendantFonts"))
            continue;
        font = qpdf_oh_get_array_item(pdf, qpdf_oh_get_key(pdf, font, "/DescendantFonts"), 0);
        if (qpdf_oh_is_dictionary_of_type(pdf, font, "/Font", "/CIDFontType2"))
            pt_pdf_set(pdf, font, "/CIDToGIDMap", "/Identity");
    }
}

static qpdf_oh embed(qpdf_data pdf, const PtEnclosure *enclosure, GDateTime *date)
{
    const PtPdfAttachment *attachment = enclosure->attachment;
    g_autofree char *media_type = g_strconcat("/", attachment->media_type, NULL);
    qpdf_oh stream = pt_pdf_deflated_stream(pdf, enclosure->deflated), about = qpdf_oh_get_dict(pdf, stream);
    qpdf_oh details = qpdf_oh_new_dictionary(pdf), streams = qpdf_oh_new_dictionary(pdf);
    qpdf_oh file = pt_pdf_object(pdf, "<< /Type /Filespec /AFRelationship /Data >>");

    pt_pdf_set_integer(pdf, details, "/Size", (long long)enclosure->size);
    set_date(pdf, details, "/ModDate", date);
    pt_pdf_set(pdf, about, "/Type", "/EmbeddedFile");
    qpdf_oh_replace_key(pdf, about, "/Subtype", qpdf_oh_new_name(pdf, media_type));
    qpdf_oh_replace_key(pdf, about, "/Params", details);
    qpdf_oh_replace_key(pdf, streams, "/F", stream);
    qpdf_oh_replace_key(pdf, streams, "/UF", stream);
    qpdf_oh_replace_key(pdf, file, "/EF", streams);
    pt_pdf_set_text(pdf, file, "/F", attachment->name);
    pt_pdf_set_text(pdf, file, "/UF", attachment->name);
    pt_pdf_set_text(pdf, file, "/Desc", attachment->description);
    return file;
}

static void add_attachments(qpdf_data pdf, const GArray *enclosures, GDateTime *date)
{
    qpdf_oh catalog = qpdf_get_root(pdf), trees = qpdf_oh_new_dictionary(pdf),
            tree = pt_pdf_object(pdf, "<< >>");
    qpdf_oh names = pt_pdf_set_array(pdf, tree, "/Names"), associated = pt_pdf_set_array(pdf, catalog, "/AF");

    PT_EACH_VALUE (const PtEnclosure, enclosure, enclosures) {
        qpdf_oh file = embed(pdf, enclosure, date);

        qpdf_oh_append_item(pdf, names, qpdf_oh_get_key(pdf, file, "/UF"));
        qpdf_oh_append_item(pdf, names, file);
        qpdf_oh_append_item(pdf, associated, file);
    }
    qpdf_oh_replace_key(pdf, trees, "/EmbeddedFiles", tree);
    qpdf_oh_replace_key(pdf, catalog, "/Names", trees);
}

void pt_pdf_make_archival(qpdf_data pdf, const PtDocument *document, const PtRenderOptions *options,
                          PtEnclosures *enclosures)
{
    const gint64 last_second = 253402300799; /* Of the year 9999. */
    g_autoptr(GDateTime) date = g_date_time_new_from_unix_utc(CLAMP(options->created_at, 0, last_second));

    add_metadata(pdf, document, date, !options->password);
    add_colour_profile(pdf);
    for (int i = 0; i < qpdf_get_num_pages(pdf); i++)
        complete_fonts(pdf, qpdf_get_page_n(pdf, (size_t)i));
    if (options->attachment_count > 0)
        add_attachments(pdf, pt_enclosures_wait(enclosures), date);
}
