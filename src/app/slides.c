#include "app/slides.h"

#include "render/slides/compose.h"
#include "render/slides/writers.h"
#include "report/pages/spoken.h"

static const PtDeck *compose(PtReport *report, GError **error)
{
    const PtDocument *document =
        pt_report_for_slides(report->arena, report->analysis, pt_report_get_document(report));

    /* Whoever wrote a layout has made the choice already. */
    return pt_deck_compose(report->arena, document, report->looks.layout != NULL, error);
}

GBytes *pt_report_render_pptx(PtReport *report, const PtRenderOptions *options, GError **error)
{
    const PtDeck *deck = compose(report, error);

    return deck ? pt_deck_write_pptx(deck, options, error) : NULL;
}

GBytes *pt_report_render_slides(PtReport *report, PtRenderOptions options, GError **error)
{
    const PtDeck *deck = compose(report, error);
    PtPdfAttachment notes = pt_deck_attach_notes(deck);

    options.attachments = &notes;
    options.attachment_count = report->session->options->no_attachments ? 0 : 1;
    return deck ? pt_deck_write_pdf(deck, &options, error) : NULL;
}
