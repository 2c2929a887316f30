/* libharu knows nothing of forms, so they are put together from its dictionaries. */
#include "render/worksheet/sheet.h"

#define FLAG_PRINT 4
#define FLAG_MULTILINE 4096
#define FIELD_TYPE "/Helv 9 Tf 0.13 g"

static void add_text(HPDF_Dict dictionary, const char *key, const char *text)
{
    HPDF_Dict_Add(dictionary, key, HPDF_String_New(dictionary->mmgr, text, NULL));
}

static HPDF_Dict add_dictionary(HPDF_Dict parent, const char *key)
{
    HPDF_Dict child = HPDF_Dict_New(parent->mmgr);

    HPDF_Dict_Add(parent, key, child);
    return child;
}

static void begin_form(PtSheet *sheet)
{
    HPDF_Dict form = HPDF_Dict_New(sheet->file->mmgr);

    HPDF_Xref_Add(sheet->file->xref, form);
    HPDF_Dict_Add(sheet->file->catalog, "AcroForm", form);
    sheet->fields = HPDF_Array_New(sheet->file->mmgr);
    HPDF_Dict_Add(form, "Fields", sheet->fields);
    HPDF_Dict_Add(add_dictionary(add_dictionary(form, "DR"), "Font"), "Helv", sheet->regular);
    add_text(form, "DA", FIELD_TYPE);
}

void pt_sheet_add_field(PtSheet *sheet, PtFieldKind kind, const char *name, const char *hint, PtBox box)
{
    HPDF_Rect rect = {(float)box.x, (float)(sheet->height - box.y - box.height), (float)(box.x + box.width),
                      (float)(sheet->height - box.y)};
    /* A note, to get an annotation that is already on the page; it then becomes a widget. */
    HPDF_Annotation widget = HPDF_Page_CreateTextAnnot(sheet->page, rect, hint, NULL);

    if (!widget)
        return;
    if (!sheet->fields)
        begin_form(sheet);
    HPDF_Dict_AddName(widget, "Subtype", "Widget");
    HPDF_Dict_AddName(widget, "FT", kind == PT_FIELD_SIGNATURE ? "Sig" : "Tx");
    HPDF_Dict_AddNumber(widget, "F", FLAG_PRINT);
    HPDF_Dict_AddNumber(widget, "Ff", kind == PT_FIELD_LINES ? FLAG_MULTILINE : 0);
    HPDF_Dict_Add(widget, "P", sheet->page);
    add_text(widget, "T", name);
    add_text(widget, "TU", hint);
    add_text(widget, "DA", FIELD_TYPE);
    HPDF_Array_Add(sheet->fields, widget);
}
