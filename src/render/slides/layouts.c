#include "render/slides/layouts.h"

#include <math.h>

#define LEFT 54.0
#define WIDTH (PT_SLIDE_WIDTH - 2 * LEFT)

#define FRAME                                                                                                \
    [PT_SHAPE_KICKER] = {{LEFT, 28, 700, 21}, 14, PT_INK_ACCENT_TEXT, .bold = TRUE},                         \
    [PT_SHAPE_FOOTER] = {{LEFT, 509, WIDTH - 60, 16}, 10, PT_INK_MUTED},                                     \
    [PT_SHAPE_NUMBER] = {{LEFT + WIDTH - 50, 509, 50, 16}, 10, PT_INK_MUTED, .align = PT_ALIGN_RIGHT}
#define FOOTNOTE [PT_SHAPE_FOOTNOTE] = {{LEFT, 471, WIDTH, 30}, 12, PT_INK_MUTED, .anchor = PT_ANCHOR_BOTTOM}
#define CORNER_LOGO .logo_room = {LEFT + WIDTH - 130, 20, 130, 28}

static const PtSlideLayout layouts[] = {
    [PT_SLIDE_COVER] =
        {"Cover",
         {
             [PT_SHAPE_KICKER] = {{72, 64, 816, 33}, 22, PT_INK_PAPER, .bold = TRUE},
             [PT_SHAPE_TITLE] = {{72, 110, 816, 180}, 54, PT_INK_PAPER, TRUE, PT_ANCHOR_BOTTOM},
             [PT_SHAPE_SUBTITLE] = {{72, 302, 816, 80}, 22, PT_INK_PAPER},
             [PT_SHAPE_CONTENT] = {{72, 424, 600, 100}, 18, PT_INK_TEXT, .anchor = PT_ANCHOR_MIDDLE},
         },
         {{{0, 0, PT_SLIDE_WIDTH, 400}, PT_INK_DEEP}, {{0, 400, PT_SLIDE_WIDTH, 8}, PT_INK_ACCENT}},
         .logo_room = {698, 442, 190, 64}},
    [PT_SLIDE_PLAIN] = {"Title and content",
                        {
                            FRAME,
                            FOOTNOTE,
                            [PT_SHAPE_TITLE] = {{LEFT, 52, WIDTH, 36}, 28, PT_INK_TEXT, .bold = TRUE},
                            [PT_SHAPE_SUBTITLE] = {{LEFT, 91, WIDTH, 22}, 16, PT_INK_MUTED},
                            [PT_SHAPE_CONTENT] = {{LEFT, 127, WIDTH, 338}, 20, PT_INK_TEXT},
                        },
                        {{{0, 0, PT_SLIDE_WIDTH, 8}, PT_INK_ACCENT}},
                        CORNER_LOGO},
    [PT_SLIDE_LONG_TITLE] = {"Long title and content",
                             {
                                 FRAME,
                                 FOOTNOTE,
                                 [PT_SHAPE_TITLE] = {{LEFT, 52, WIDTH, 70}, 28, PT_INK_TEXT, .bold = TRUE},
                                 [PT_SHAPE_SUBTITLE] = {{LEFT, 125, WIDTH, 22}, 16, PT_INK_MUTED},
                                 [PT_SHAPE_CONTENT] = {{LEFT, 161, WIDTH, 304}, 20, PT_INK_TEXT},
                             },
                             CORNER_LOGO,
                             .on_master = TRUE},
    [PT_SLIDE_COMMENTARY] =
        {"Commentary",
         {
             FRAME,
             [PT_SHAPE_TITLE] = {{LEFT, 52, WIDTH, 44}, 28, PT_INK_TEXT, .bold = TRUE},
             [PT_SHAPE_SUBTITLE] = {{LEFT + 30, 120, WIDTH - 56, 21}, 14, PT_INK_ACCENT_TEXT, .bold = TRUE},
             [PT_SHAPE_CONTENT] = {{LEFT + 30, 152, WIDTH - 56, 326}, 20, PT_INK_TEXT},
         },
         {{{LEFT, 104, WIDTH, 388}, PT_INK_PANEL}, {{LEFT, 104, 5, 388}, PT_INK_ACCENT}},
         CORNER_LOGO,
         .on_master = TRUE},
};

const PtSlideLayout *pt_slide_layout_get(PtSlideKind kind)
{
    return &layouts[kind];
}

PtBox pt_slide_layout_place_logo(const PtSlideLayout *layout, cairo_surface_t *logo)
{
    PtBox room = layout->logo_room;
    double width = cairo_image_surface_get_width(logo), height = cairo_image_surface_get_height(logo);
    double scale = fmin(room.width / width, room.height / height);

    return (PtBox){room.x + room.width - width * scale, room.y + (room.height - height * scale) / 2,
                   width * scale, height * scale};
}
