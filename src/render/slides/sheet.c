#include "render/slides/sheet.h"

#include "base/shown.h"

#define LEAST_TITLE_SIZE 20.0
#define LEAST_COVER_TITLE_SIZE 28.0

void pt_sheet_note(PtSlideSheet *sheet, const char *text)
{
    if (pt_shown_is_blank(text))
        return;

    char *line = pt_arena_keep(sheet->type.arena, pt_shown_line(text), g_free);

    if (!g_ptr_array_find_with_equal_func(sheet->slide->notes, line, g_str_equal, NULL))
        g_ptr_array_add(sheet->slide->notes, line);
}

void pt_sheet_shorten(PtSlideSheet *sheet, PtParagraph *paragraph, double width, guint lines)
{
    const char *whole = pt_type_join(&sheet->type, paragraph);

    if (pt_type_shorten(&sheet->type, paragraph, width, lines))
        pt_sheet_note(sheet, pt_arena_printf(sheet->type.arena, "In full: %s", whole));
}

static const PtSlidePlace *get_place(const PtSlideSheet *sheet, PtShapeRole role)
{
    return &pt_slide_layout_get(sheet->slide->kind)->places[role];
}

static PtShape *add_shape(PtSlideSheet *sheet, PtShapeRole role, PtBox box)
{
    PtShape *shape = pt_arena_new0(sheet->type.arena, PtShape);
    GPtrArray *shapes = sheet->slide->shapes;
    guint index = shapes->len;

    *shape = (PtShape){.role = role, .box = box};
    while (index > 0 && ((const PtShape *)shapes->pdata[index - 1])->role > role)
        index--;
    g_ptr_array_insert(shapes, (gint)index, shape);
    return shape;
}

static PtParagraph *set_in(const PtSlideSheet *sheet, const PtSlidePlace *place, const char *text,
                           double size)
{
    PtParagraph *paragraph =
        pt_type_paragraph(&sheet->type, (PtSlideSpan){text, size, place->ink, .bold = place->bold});

    paragraph->align = place->align;
    return paragraph;
}

static guint count_room(const PtSlideSheet *sheet, const PtParagraph *paragraph, PtBox box)
{
    return MAX(1, (guint)(box.height / pt_type_line_height(&sheet->type, paragraph)));
}

/* Sets @text in @box, in type no smaller than @least. */
static void add_text(PtSlideSheet *sheet, PtShapeRole role, const char *text, PtBox box, double least)
{
    const PtSlidePlace *place = get_place(sheet, role);

    if (pt_shown_is_blank(text) || place->box.width == 0)
        return;

    PtParagraph *paragraph = set_in(sheet, place, text, place->size);
    PtSlideSpan *span = &g_array_index(paragraph->spans, PtSlideSpan, 0);
    GPtrArray *paragraphs = pt_type_alone(&sheet->type, paragraph);

    paragraph->keeps_end = role == PT_SHAPE_TITLE || role == PT_SHAPE_FOOTER;
    while (span->size > least && pt_type_height(&sheet->type, paragraphs, box.width) > box.height)
        span->size -= 2;
    pt_sheet_shorten(sheet, paragraph, box.width, count_room(sheet, paragraph, box));
    add_shape(sheet, role, box)->paragraphs = paragraphs;
}

static void add_in_place(PtSlideSheet *sheet, PtShapeRole role, const char *text)
{
    add_text(sheet, role, text, get_place(sheet, role)->box, get_place(sheet, role)->size);
}

/* The height that @text needs in the width and type of its place. */
static double measure(const PtSlideSheet *sheet, PtShapeRole role, const char *text)
{
    const PtSlidePlace *place = get_place(sheet, role);

    return pt_type_height(&sheet->type, pt_type_alone(&sheet->type, set_in(sheet, place, text, place->size)),
                          place->box.width);
}

/* A title is set a little smaller before it takes a second line. */
static gboolean is_long(const PtSlideSheet *sheet, const char *title)
{
    const PtSlidePlace *place = get_place(sheet, PT_SHAPE_TITLE);

    return pt_type_count_lines(&sheet->type, set_in(sheet, place, title, place->size - 4), place->box.width) >
           1;
}

static void move_top(PtBox *box, double down)
{
    box->y += down;
    box->height -= down;
}

/* The content takes the room that a subtitle and a footnote leave. */
static void add_flowing(PtSlideSheet *sheet, PtSlideHead head)
{
    PtBox subtitle = get_place(sheet, PT_SHAPE_SUBTITLE)->box,
          footnote = get_place(sheet, PT_SHAPE_FOOTNOTE)->box;
    double more =
        CLAMP(measure(sheet, PT_SHAPE_SUBTITLE, head.subtitle) - subtitle.height, 0, subtitle.height);

    subtitle.height += more;
    move_top(&sheet->room, pt_shown_is_blank(head.subtitle) ? -subtitle.height / 2 : more);
    add_text(sheet, PT_SHAPE_SUBTITLE, head.subtitle, subtitle, 14);
    if (pt_shown_is_blank(head.footnote)) {
        sheet->room.height += footnote.height;
        return;
    }
    more = CLAMP(measure(sheet, PT_SHAPE_FOOTNOTE, head.footnote) - footnote.height, 0, footnote.height / 2);
    move_top(&footnote, -more);
    sheet->room.height -= more;
    add_text(sheet, PT_SHAPE_FOOTNOTE, head.footnote, footnote, 12);
}

void pt_sheet_start(PtSlideSheet *sheet, PtSlideKind kind, PtSlideHead head)
{
    PtArena *arena = sheet->type.arena;
    PtSlide *slide = sheet->slide = pt_arena_new0(arena, PtSlide);

    *slide = (PtSlide){kind, head.title, pt_arena_list(arena), pt_arena_array(arena, sizeof(PtPatch)),
                       pt_arena_list(arena)};
    g_ptr_array_add(sheet->deck->slides, slide);
    if (kind == PT_SLIDE_PLAIN && is_long(sheet, head.title))
        slide->kind = PT_SLIDE_LONG_TITLE;
    sheet->room = get_place(sheet, PT_SHAPE_CONTENT)->box;
    add_text(sheet, PT_SHAPE_TITLE, head.title, get_place(sheet, PT_SHAPE_TITLE)->box,
             kind == PT_SLIDE_COVER        ? LEAST_COVER_TITLE_SIZE
             : kind == PT_SLIDE_COMMENTARY ? LEAST_TITLE_SIZE - 2
                                           : LEAST_TITLE_SIZE);
    add_in_place(sheet, PT_SHAPE_KICKER, head.kicker);
    if (kind == PT_SLIDE_PLAIN)
        add_flowing(sheet, head);
    else
        add_in_place(sheet, PT_SHAPE_SUBTITLE, head.subtitle);
    add_in_place(sheet, PT_SHAPE_FOOTER, sheet->deck->footer);
    add_in_place(sheet, PT_SHAPE_NUMBER, pt_arena_printf(arena, "%u", sheet->deck->slides->len));
}

const char *pt_sheet_continue_title(const PtSlideSheet *sheet, const char *title)
{
    g_autofree char *line = pt_shown_line(title);

    return pt_arena_printf(sheet->type.arena, "%s (continued)", line ? line : "");
}

void pt_sheet_discard(PtSlideSheet *sheet)
{
    g_ptr_array_remove(sheet->deck->slides, g_steal_pointer(&sheet->slide));
}

PtShape *pt_sheet_add_content(PtSlideSheet *sheet)
{
    return add_shape(sheet, PT_SHAPE_CONTENT, sheet->room);
}

PtGrid *pt_sheet_new_grid(const PtSlideSheet *sheet)
{
    PtGrid *grid = pt_arena_new0(sheet->type.arena, PtGrid);

    grid->widths = pt_arena_array(sheet->type.arena, sizeof(double));
    grid->rows = pt_arena_array(sheet->type.arena, sizeof(PtGridRow));
    return grid;
}

PtShape *pt_sheet_add_grid(PtSlideSheet *sheet, const PtGrid *grid, double drop)
{
    PtShape *shape = pt_sheet_add_content(sheet);

    shape->grid = grid;
    shape->alt = sheet->slide->title;
    shape->box.y += drop;
    shape->box.height = pt_grid_get_height(grid);
    return shape;
}
