/* The client against a server on loopback, which runs in a thread and answers as each test says. */
#include "unit.h"

#include <arpa/inet.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include "base/error.h"
#include "net/client.h"
#include "net/url.h"

/* How long the server looks for a request that should not come. */
#define LOOK_MS 50

typedef struct {
    const char *path;
    const char *head; /* The status, and any headers. */
} Answer;

typedef struct {
    const Answer *answers; /* Each is used once, in order. Any other request gets a 200. */
    guint hold;            /* It answers nothing until so many requests are in. */
    int socket;
    GThread *thread;
    guint32 used;
    GMutex lock;
    GString *asked; /* "GET /a, GET /b, " */
    guint most_held, with_token;
    GString *taken, *notices;
    PtListener listener;
    PtClient *client;
} Server;

typedef struct {
    int socket;
    char *path;
} Caller;

static Caller hear(Server *server, int connection)
{
    g_autoptr(GString) request = g_string_new(NULL);
    char byte = 0;

    while (!g_str_has_suffix(request->str, "\r\n\r\n") && read(connection, &byte, 1) == 1)
        g_string_append_c(request, byte);
    g_auto(GStrv) words = g_strsplit(request->str, " ", 3);
    if (g_strv_length(words) < 3)
        return (Caller){connection, g_strdup("")};
    g_mutex_lock(&server->lock);
    g_string_append_printf(server->asked, "%s %s, ", words[0], words[1]);
    server->with_token += strstr(request->str, "\r\nAuthorization: Bearer made-up\r\n") != NULL;
    g_mutex_unlock(&server->lock);
    return (Caller){connection, g_strdup(words[1])};
}

static const char *choose_head(Server *server, const char *path)
{
    for (guint i = 0; server->answers && server->answers[i].path; i++) {
        if (!(server->used & 1U << i) && g_str_equal(server->answers[i].path, path)) {
            server->used |= 1U << i;
            return server->answers[i].head;
        }
    }
    return "200 OK";
}

static gint order_callers(gconstpointer a, gconstpointer b)
{
    return strcmp(((const Caller *)a)->path, ((const Caller *)b)->path);
}

/* The body of each answer is its path. */
static void answer_all(Server *server, GArray *held)
{
    g_array_sort(held, order_callers);
    for (guint i = 0; i < held->len; i++) {
        const Caller *caller = &g_array_index(held, Caller, i);
        g_autofree char *reply =
            g_strdup_printf("HTTP/1.1 %s\r\nConnection: close\r\nContent-Length: %zu\r\n\r\n%s",
                            choose_head(server, caller->path), strlen(caller->path), caller->path);

        send(caller->socket, reply, strlen(reply), MSG_NOSIGNAL);
        close(caller->socket);
        g_free(caller->path);
    }
    g_array_set_size(held, 0);
}

static gpointer serve(gpointer data)
{
    Server *server = data;
    g_autoptr(GArray) held = g_array_new(FALSE, FALSE, sizeof(Caller));
    struct pollfd more = {.fd = server->socket, .events = POLLIN};

    for (int connection; (connection = accept(server->socket, NULL, NULL)) >= 0;) {
        Caller caller = hear(server, connection);

        g_array_append_val(held, caller);
        g_mutex_lock(&server->lock);
        server->most_held = MAX(server->most_held, held->len);
        g_mutex_unlock(&server->lock);
        if (held->len < server->hold || (server->hold && poll(&more, 1, LOOK_MS) > 0))
            continue;
        server->hold = 0;
        answer_all(server, held);
    }
    answer_all(server, held);
    return NULL;
}

static void note(G_GNUC_UNUSED PtNotice kind, const char *line, void *data)
{
    Server *server = data;

    g_mutex_lock(&server->lock);
    g_string_append_printf(server->notices, "%s after %s", line, server->asked->str);
    g_mutex_unlock(&server->lock);
}

static Server *server_new(const Answer *answers, guint hold, guint most_in_flight)
{
    Server *server = g_new(Server, 1);
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    socklen_t size = sizeof address;

    *server = (Server){answers,
                       hold,
                       socket(AF_INET, SOCK_STREAM, 0),
                       .asked = g_string_new(NULL),
                       .taken = g_string_new(NULL),
                       .notices = g_string_new(NULL),
                       .listener = {note, server}};
    assert_int_equal(bind(server->socket, (struct sockaddr *)&address, size), 0);
    assert_int_equal(getsockname(server->socket, (struct sockaddr *)&address, &size), 0);
    assert_int_equal(listen(server->socket, SOMAXCONN), 0);
    g_autofree char *text = g_strdup_printf("http://127.0.0.1:%d/", ntohs(address.sin_port));
    g_autoptr(GUri) api = pt_url_parse_api(text, NULL);
    PtClientOptions options = {{.timeout_seconds = 30}, "the forge",       1,
                               most_in_flight,          &server->listener, NULL};
    server->client = pt_client_new(api, "made-up", &options, NULL);
    server->thread = g_thread_new("server", serve, server);
    return server;
}

static void server_free(Server *server)
{
    pt_client_free(server->client);
    shutdown(server->socket, SHUT_RDWR);
    g_thread_join(server->thread);
    close(server->socket);
    g_string_free(server->asked, TRUE);
    g_string_free(server->taken, TRUE);
    g_string_free(server->notices, TRUE);
    g_free(server);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Server, server_free)

static gboolean take(guint index, const PtHttpReply *reply, gboolean *follow, void *data,
                     G_GNUC_UNUSED GError **error)
{
    g_string_append_printf(((Server *)data)->taken, "%u %ld %s, ", index, reply->status, reply->body->str);
    *follow = !strstr(reply->body->str, "enough");
    return TRUE;
}

static gboolean judge(const PtHttpReply *reply, PtJudgement *judgement, G_GNUC_UNUSED void *data,
                      GError **error)
{
    if (reply->status == 403)
        *judgement = (PtJudgement){PT_JUDGED_THROTTLED, 3 * PT_HOUR, "the quota"};
    return reply->status != 401 || pt_fail(error, PT_ERROR_AUTH, "a bad token");
}

/* Returns the error's message, or "". */
static char *fetch(Server *server, const char *addresses)
{
    g_auto(GStrv) list = g_strsplit(addresses, " ", -1);
    g_autoptr(GError) error = NULL;
    gboolean fetched =
        pt_client_fetch(server->client, (const char *const *)list, &(PtFetcher){judge, take}, server, &error);

    assert_int_equal(fetched, error == NULL);
    return g_strdup(error ? error->message : "");
}

static void assert_fetches(Server *server, const char *addresses)
{
    g_autofree char *message = fetch(server, addresses);

    assert_string_equal(message, "");
}

static void assert_fails(Server *server, const char *addresses, const char *cause)
{
    g_autofree char *message = fetch(server, addresses);

    if (!strstr(message, cause))
        fail_msg("'%s' does not hold '%s'", message, cause);
}

static guint count_requests(const char *text)
{
    g_auto(GStrv) parts = g_strsplit(text, "GET ", -1);

    return g_strv_length(parts) - 1;
}

TEST(as_many_are_in_flight_as_the_cap_allows)
{
    for (guint cap = 1; cap <= 4; cap += 3) {
        g_autoptr(Server) server = server_new(NULL, cap, cap);

        assert_fetches(server, "a b c d e f g h i");
        assert_int_equal(server->most_held, cap);
        assert_int_equal(server->with_token, 9);
        for (int i = 0; i < 9; i++) {
            g_autofree char *entry = g_strdup_printf("%d 200 /%c, ", i, 'a' + i);
            assert_non_null(strstr(server->taken->str, entry));
        }
    }
}

TEST(one_refusal_pauses_all)
{
    /* The wait is long enough to outlast the other replies on a busy machine. */
    static const Answer answers[] = {{"/a", "429 Too Many\r\nRetry-After: 2"}, {0}};
    g_autoptr(Server) server = server_new(answers, 4, 4);

    assert_fetches(server, "a b c d e f");
    assert_true(g_regex_match_simple("^Waiting [12] s: the server's rate limit after (GET /[a-d], ){4}$",
                                     server->notices->str, 0, 0));
    assert_int_equal(count_requests(server->asked->str), 7);
    assert_non_null(strstr(server->taken->str, "0 200 /a, "));
    assert_null(strstr(server->taken->str, "429"));
}

TEST(a_later_answer_does_not_shorten_a_wait)
{
    static const Answer answers[] = {{"/a", "403 Quota"}, {0}};
    g_autoptr(Server) server = server_new(answers, 4, 4);

    assert_fails(server, "a b c d e", "the forge asks for a wait of more than 2 hours (the quota)");
    assert_int_equal(count_requests(server->asked->str), 4);
}

TEST(pages_follow_links_and_each_has_its_own_tries)
{
    static const Answer answers[] = {
        {"/old", "301 Moved\r\nLocation: /new/list"},
        {"/new/list", "200 OK\r\nLink: <?page=2&q=a%2Fb>; rel=\"next\"\r\nLink: <?page=9>; rel=\"last\""},
        {"/new/list?page=2&q=a%2Fb", "502 Bad Gateway"},
        {"/new/list?page=2&q=a%2Fb", "200 OK\r\nLink: <enough>; rel=next"},
        {"/new/enough", "503 Unavailable"},
        {"/new/enough", "200 OK\r\nLink: <more>; rel=next"},
        {"/gone", "404 Not Found"},
        {0},
    };
    g_autoptr(Server) server = server_new(answers, 0, 1);

    assert_fetches(server, "old gone");
    assert_string_equal(server->taken->str,
                        "0 200 /new/list, 0 200 /new/list?page=2&q=a%2Fb, 0 200 /new/enough, 1 404 /gone, ");
    assert_int_equal(server->with_token, 7);
}

TEST(tries_run_out)
{
    static const Answer answers[] = {{"/a", "500 Broken"}, {"/a", "500 Broken"}, {0}};
    g_autoptr(Server) server = server_new(answers, 0, 1);

    assert_fails(server, "a b", "gave up on the forge after 2 tries");
    assert_string_equal(server->asked->str, "GET /a, GET /a, ");
}

TEST(a_failure_drops_what_is_in_flight)
{
    static const Answer answers[] = {{"/a", "401 Unauthorized"}, {0}};
    g_autoptr(Server) server = server_new(answers, 4, 4);

    assert_fails(server, "a b c d", "a bad token");
    g_autoptr(PtHttpReply) reply = pt_client_send(server->client, &(PtHttpRequest){.address = "z"}, NULL);
    assert_string_equal(reply->body->str, "/z");
}

TEST(a_link_leads_neither_elsewhere_nor_back)
{
    g_autoptr(Server) other = server_new(NULL, 0, 1);
    g_autoptr(PtHttpReply) home = pt_client_send(other->client, &(PtHttpRequest){0}, NULL);
    g_autofree char *elsewhere = g_uri_to_string(home->url);
    g_autofree char *head = g_strdup_printf("200 OK\r\nLink: <%s>; rel=next", elsewhere);
    const Answer answers[] = {
        {"/a", head}, {"/b", "200 OK\r\nLink: <b>; rel=next"}, {"/b", "200 OK\r\nLink: <b>; rel=next"}, {0}};
    g_autoptr(Server) server = server_new(answers, 0, 4);

    assert_fails(server, "a", "where the token may not go");
    assert_fails(server, elsewhere, "where the token may not go");
    assert_string_equal(other->asked->str, "GET /, ");
    assert_fails(server, "b", "leads back");
}

TEST(the_next_page_is_told_from_other_links)
{
    static const char *const cases[][2] = {
        {"<https://a.example/1>; rel=\"prev\", <https://a.example/3?x=1,2>; rel=\"next\"",
         "https://a.example/3?x=1,2"},
        {"<2>;REL=Next,<9>;rel=last", "2"},
        {"<2>; type=\"a/b\"; rel=\"last next\"", "2"},
        {"<next>; rel=\"first\"; title=\"the next\", <1>; rel=\"nextish\"", ""},
        {"", ""},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(PtHttpReply) reply = pt_http_reply_new();

        pt_http_reply_set_header(reply, "Link", cases[i][0]);
        g_autofree char *next = pt_http_reply_find_next(reply);
        assert_string_equal(next ? next : "", cases[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(as_many_are_in_flight_as_the_cap_allows),
        cmocka_unit_test(one_refusal_pauses_all),
        cmocka_unit_test(a_later_answer_does_not_shorten_a_wait),
        cmocka_unit_test(pages_follow_links_and_each_has_its_own_tries),
        cmocka_unit_test(tries_run_out),
        cmocka_unit_test(a_failure_drops_what_is_in_flight),
        cmocka_unit_test(a_link_leads_neither_elsewhere_nor_back),
        cmocka_unit_test(the_next_page_is_told_from_other_links),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
