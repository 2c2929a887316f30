/* The rules on where secrets may go. These only read addresses: nothing here connects. */
#include "unit.h"

#include "deliver/smtp.h"
#include "deliver/webhook.h"
#include "render/message/chat.h"

TEST(test_tls_is_required_beyond_loopback)
{
    static const struct {
        const char *typed, *tls, *user;
        const char *url; /* NULL if refused. */
        PtTls level;
    } cases[] = {
        {"mail.example", NULL, "me", "smtp://mail.example:587", PT_TLS_REQUIRED},
        {"mail.example:465", NULL, "me", "smtps://mail.example:465", PT_TLS_REQUIRED},
        {"SMTPS://mail.example/", NULL, NULL, "smtps://mail.example:465", PT_TLS_REQUIRED},
        {"smtp://127.0.0.1.example:25", NULL, NULL, "smtp://127.0.0.1.example:25", PT_TLS_REQUIRED},
        {"smtp://mail.example:25", "off", NULL, "smtp://mail.example:25", PT_TLS_OFF},
        {"smtp://[::1]:25", NULL, "me", "smtp://[::1]:25", PT_TLS_IF_OFFERED},
        {"localhost:25", "off", "me", "smtp://localhost:25", PT_TLS_OFF},
        {"localhost:25", "ON", NULL, "smtp://localhost:25", PT_TLS_REQUIRED},
        {"smtp://mail.example:25", "off", .user = "me"},
        {"smtps://mail.example", .tls = "off"},
        {"smtp://mail.example", .tls = "maybe"},
        {.typed = "smtp://me:hunter2/@mail.example"},
        {.typed = "smtp://me:hunter2"},
        {.typed = "https://mail.example"},
    };

    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(PtArena) arena = pt_arena_new();
        g_autoptr(GError) error = NULL;
        PtSmtpServer server = {.user = cases[i].user};

        assert_int_equal(pt_smtp_locate(&server, arena, cases[i].typed, cases[i].tls, &error),
                         cases[i].url != NULL);
        if (error) {
            assert_null(strstr(error->message, "hunter2"));
        } else {
            assert_string_equal(server.url, cases[i].url);
            assert_int_equal(server.tls, cases[i].level);
        }
    }
}

TEST(test_a_webhook_needs_https_beyond_loopback)
{
    static const char *const refused[] = {"http://chat.example/x", "http://localhost@chat.example/x",
                                          "file:///x", ""};
    g_autoptr(GUri) slack = pt_webhook_parse(" https://hooks.slack.com/services/x\n", NULL);
    g_autoptr(GUri) teams = pt_webhook_parse("https://a.westus.logic.azure.com:443/workflows/x", NULL);
    g_autoptr(GUri) local = pt_webhook_parse("http://localhost:8080/hooks.slack.com", NULL);

    for (guint i = 0; i < G_N_ELEMENTS(refused); i++)
        assert_null(pt_webhook_parse(refused[i], NULL));
    assert_string_equal(pt_webhook_guess_service(slack), "slack");
    assert_string_equal(pt_webhook_guess_service(teams), "teams");
    assert_null(pt_webhook_guess_service(local));
}

TEST(test_the_largest_card_fits_teams)
{
    g_autoptr(PtArena) arena = pt_arena_new();
    g_autofree char *quotes = g_strnfill(3000, '"');
    g_autofree char *link = g_strnfill(PT_CHAT_MOST_LINK_BYTES, 'x');
    PtDocument *document = pt_document_new(arena);
    PtSection *section = pt_document_add_section(document, "glance", quotes);
    PtBlock *tiles = pt_section_add_block(section, PT_BLOCK_TILES);
    PtBlock *findings = pt_section_add_block(section, PT_BLOCK_FINDINGS);

    document->title = document->subtitle = document->source = document->footer = quotes;
    pt_section_add_block(section, PT_BLOCK_LEAD)->text = quotes;
    for (guint i = 0; i < 20; i++) {
        pt_block_add_item(tiles, quotes, quotes)->value = quotes;
        pt_block_add_item(findings, quotes, quotes);
    }
    g_autoptr(GBytes) card = pt_render_teams(pt_digest_new(arena, document), link);
    assert_in_range(g_bytes_get_size(card), 15000, 28000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_tls_is_required_beyond_loopback),
        cmocka_unit_test(test_a_webhook_needs_https_beyond_loopback),
        cmocka_unit_test(test_the_largest_card_fits_teams),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
