#include "render/pdf/flow.h"

#include <hb.h>
#include <math.h>

#include "base/each.h"
#include "base/emoji.h"

#define SLANT 0.17 /* That of Inter's italic, which is not built in. */
#define LONGEST_WORD_CHARS 120

/* Text of one run that is never split. */
typedef struct {
    const PtRun *run;
    const char *start, *end; /* Without the spaces after it. */
    double width, space;
    gboolean may_break, must_break; /* Before it. */
} Atom;

/* What one line has of one run. */
typedef struct {
    const PtRun *run;
    const char *text;
    PtTextStyle style;
    double x, width;
    gboolean boxed;
} Fragment;

typedef struct {
    PtPress *press;
    const PtProse *node;
    PtTextStyle style;
    GArray *atoms;
} Flow;

static PtTextStyle style_run(const Flow *flow, const PtRun *run)
{
    PtTextStyle style = flow->style;

    style.width = 0;
    style.bold |= (run->marks & PT_MARK_STRONG) != 0;
    style.colour = run->url ? flow->press->theme->focus_text : style.colour;
    return style;
}

static double measure(const Flow *flow, const PtRun *run, const char *start, const char *end)
{
    g_autofree char *text = g_strndup(start, (gsize)(end - start));
    g_autofree char *name = pt_emoji_name(text);
    PtTextStyle style = style_run(flow, run);

    if (!name || strlen(text) + 2 >= strlen(run->text))
        return pt_press_width(flow->press, text, style);

    /* An emoji is followed by its name only where it stands alone. */
    g_autofree char *accompanied = g_strconcat(text, ".", NULL);

    return pt_press_width(flow->press, accompanied, style);
}

static void add_atom(Flow *flow, Atom atom)
{
    const char *end = atom.end;

    while (atom.end > atom.start && atom.end[-1] == ' ')
        atom.end--;
    atom.width = measure(flow, atom.run, atom.start, atom.end);
    atom.space = (double)(end - atom.end) * pt_press_width(flow->press, " ", style_run(flow, atom.run));
    g_array_append_val(flow->atoms, atom);
}

/* A word that no line can hold becomes an atom for each of its letters. */
static void add_word(Flow *flow, Atom word, const PangoLogAttr *attrs, glong length)
{
    const char *at = word.start, *end = word.end;

    if (length <= LONGEST_WORD_CHARS) {
        add_atom(flow, word);
        if (g_array_index(flow->atoms, Atom, flow->atoms->len - 1).width <= flow->style.width)
            return;
        g_array_set_size(flow->atoms, flow->atoms->len - 1);
    }
    for (glong i = 1; i <= length; i++) {
        at = g_utf8_next_char(at);
        if (at < end && (!attrs[i].is_cursor_position || *at == ' '))
            continue;
        word.end = at;
        add_atom(flow, word);
        word = (Atom){.run = word.run, .start = at};
    }
}

/* Keeps "2026-Q1" and "ann-lee" on one line. */
static gboolean may_break(const PtRun *run, const char *at, PangoLogAttr attr)
{
    return attr.is_line_break && !(at > run->text && at[-1] == '-');
}

/* Returns how many characters @run has. */
static glong add_run(Flow *flow, const PtRun *run, const PangoLogAttr *attrs)
{
    Atom word = {run, run->text, run->text, .may_break = attrs->is_line_break != 0,
                 .must_break = run->starts_line};
    glong first = 0, count = 0;

    if (!*run->text)
        add_atom(flow, word);
    while (*word.end) {
        word.end = g_utf8_next_char(word.end);
        count++;
        if (*word.end && !may_break(run, word.end, attrs[count]))
            continue;
        add_word(flow, word, attrs + first, count - first);
        word = (Atom){run, word.end, word.end, .may_break = TRUE};
        first = count;
    }
    return count;
}

static GArray *list_atoms(Flow *flow, const char *text)
{
    glong length = g_utf8_strlen(text, -1), at = 0;
    g_autofree PangoLogAttr *attrs = g_new0(PangoLogAttr, (gsize)length + 1);

    pango_get_log_attrs(text, -1, -1, pango_language_from_string("en"), attrs, (int)length + 1);
    flow->atoms = g_array_new(FALSE, FALSE, sizeof(Atom));
    PT_EACH_VALUE (const PtRun, run, flow->node->runs) {
        at += run->starts_line;
        at += add_run(flow, run, attrs + at);
    }
    return flow->atoms;
}

/* The width of the atoms from @first up to where a line may next break. */
static double measure_word(const GArray *atoms, guint first)
{
    const Atom *atom = &g_array_index(atoms, Atom, first);
    double width = atom->width;

    for (guint i = first + 1; i < atoms->len && !atom[1].may_break && !atom[1].must_break; i++, atom++)
        width += atom->space + atom[1].width;
    return width;
}

/* Its first letter decides. */
static gboolean is_right_to_left(const char *text)
{
    while (*text && !g_unichar_isalpha(g_utf8_get_char(text)))
        text = g_utf8_next_char(text);
    return hb_script_get_horizontal_direction(
               hb_unicode_script(hb_unicode_funcs_get_default(), g_utf8_get_char(text))) == HB_DIRECTION_RTL;
}

static Fragment make_fragment(const Flow *flow, const Atom *first, const Atom *last)
{
    Fragment fragment = {
        .run = first->run,
        .text = pt_arena_printf(flow->press->arena, "%.*s", (int)(last->end - first->start), first->start),
        .style = style_run(flow, first->run),
        .boxed = (first->run->marks & PT_MARK_CODE) != 0};

    fragment.width = pt_press_width(flow->press, fragment.text, fragment.style);
    /* A screen reader needs the space between two fragments. */
    if (last->space > 0 && !is_right_to_left(fragment.text))
        fragment.text = pt_arena_printf(flow->press->arena, "%s ", fragment.text);
    return fragment;
}

static PtFlowLine make_line(const Flow *flow, guint first, guint end, gboolean right_to_left)
{
    PtFlowLine line = {pt_arena_array(flow->press->arena, sizeof(Fragment)), 0, right_to_left};
    double x = 0;

    for (guint i = first; i < end; i++) {
        const Atom *atom = &g_array_index(flow->atoms, Atom, i);

        if (i + 1 < end && atom[1].run == atom->run)
            continue;
        Fragment fragment = make_fragment(flow, &g_array_index(flow->atoms, Atom, first), atom);

        fragment.x = x;
        line.width = x + fragment.width;
        x = line.width + atom->space;
        g_array_append_val(line.fragments, fragment);
        first = i + 1;
    }
    return line;
}

GArray *pt_flow_set(PtPress *press, const PtProse *node, PtTextStyle style)
{
    const char *text = pt_prose_join_runs(press->arena, node);
    Flow flow = {.press = press, .node = node, .style = style};
    g_autoptr(GArray) atoms = list_atoms(&flow, text);
    GArray *lines = pt_arena_array(press->arena, sizeof(PtFlowLine));
    gboolean right_to_left = node->kind != PT_PROSE_CODE && is_right_to_left(text);
    guint first = 0;
    double x = 0;

    for (guint i = 0; i < atoms->len; i++) {
        const Atom *atom = &g_array_index(atoms, Atom, i);
        double needed = atom->may_break ? measure_word(atoms, i) : atom->width;

        if (i > first && (atom->must_break || x + needed > style.width)) {
            PtFlowLine line = make_line(&flow, first, i, right_to_left);

            g_array_append_val(lines, line);
            first = i;
            x = 0;
        }
        x += atom->width + atom->space;
    }

    PtFlowLine last = make_line(&flow, first, atoms->len, right_to_left);

    return g_array_append_val(lines, last);
}

double pt_flow_measure(PtPress *press, const PtProse *node, PtTextStyle style, double *whole)
{
    Flow flow = {.press = press, .node = node, .style = style};
    g_autoptr(GArray) atoms = list_atoms(&flow, pt_prose_join_runs(press->arena, node));
    double widest = 0;

    *whole = 0;
    for (guint i = 0; i < atoms->len; i++) {
        const Atom *atom = &g_array_index(atoms, Atom, i);

        if (i == 0 || atom->may_break)
            widest = fmax(widest, measure_word(atoms, i));
        *whole += atom->width + atom->space;
    }
    return widest;
}

static void draw_text(PtPress *press, const Fragment *fragment, PtBox box)
{
    cairo_t *cr = press->canvas->cr;
    double middle = box.y + box.height / 2;

    cairo_save(cr);
    if (fragment->run->marks & PT_MARK_EMPHASIS)
        cairo_transform(cr, &(cairo_matrix_t){.xx = 1, .xy = -SLANT, .yy = 1, .x0 = SLANT * middle});
    pt_text_draw(press->canvas, fragment->text, fragment->style, box.x, box.y);
    cairo_restore(cr);
}

static void draw_fragment(PtPress *press, PtTag *parent, const Fragment *fragment, PtBox box)
{
    const PtRun *run = fragment->run;
    double middle = box.y + box.height / 2, size = fragment->style.size;

    if (!pt_text_is_visible(press->canvas, fragment->text, fragment->style))
        return;
    if (fragment->boxed)
        pt_canvas_fill_box(press->canvas, (PtBox){box.x - 1, middle - 0.6 * size, box.width + 2, 1.25 * size},
                           pt_colour_mix(press->theme->panel, press->theme->grid, 0.35));

    PtTag *tag = pt_tags_begin(&press->tags, parent, run->url ? "Link" : fragment->boxed ? "Code" : "Span");

    draw_text(press, fragment, box);
    pt_tags_end(&press->tags, tag);
    if (tag && run->url) {
        PtLink *link = pt_arena_new0(press->arena, PtLink);

        *link = (PtLink){.url = run->url, .area = {box.x, box.y, box.width, box.height}};
        tag->link = link;
        tag->alt = fragment->text;
    }
    if (run->url)
        pt_press_rule(press, box, middle + 0.52 * size, 0.4, fragment->style.colour);
    if (run->marks & PT_MARK_STRUCK)
        pt_press_rule(press, box, middle + 0.08 * size, 0.6, fragment->style.colour);
}

void pt_flow_draw(PtPress *press, PtTag *parent, const PtFlowLine *line, double x, double y)
{
    PT_EACH_VALUE (const Fragment, fragment, line->fragments) {
        double offset = line->right_to_left ? line->width - fragment->x - fragment->width : fragment->x;

        draw_fragment(press, parent, fragment,
                      (PtBox){x + offset, y, fragment->width, fragment->style.leading});
    }
}
