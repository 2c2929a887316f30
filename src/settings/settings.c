/* The settings' defaults and lifetime, and the file that holds them. */
#include "settings/settings.h"

#include "base/each.h"
#include "base/input.h"
#include "base/text.h"
#include "settings/schema.h"

static void calendar_free(gpointer data)
{
    PtCalendarSettings *calendar = data;

    g_free(calendar->name);
    g_time_zone_unref(calendar->zone);
    g_array_unref(calendar->holidays);
    g_ptr_array_unref(calendar->holiday_files);
    g_strfreev(calendar->members);
    g_free(calendar);
}

static void person_free(gpointer data)
{
    PtPersonSettings *person = data;

    g_free(person->id);
    g_free(person->name);
    g_strfreev(person->logins);
    g_free(person);
}

static void train_free(gpointer data)
{
    PtTrainSettings *train = data;

    g_free(train->name);
    g_strfreev(train->labels);
    g_free(train->quoted_labels);
    g_strfreev(train->tags);
    g_strfreev(train->paths);
    g_free(train);
}

static void area_free(gpointer data)
{
    PtAreaSettings *area = data;

    g_free(area->name);
    g_strfreev(area->paths);
    g_free(area);
}

static void facet_free(gpointer data)
{
    PtFacetSettings *facet = data;

    g_free(facet->name);
    g_strfreev(facet->labels);
    g_free(facet);
}

static void notes_free(gpointer data)
{
    PtNotesSettings *notes = data;

    g_free(notes->heading);
    g_strfreev(notes->labels);
    g_strfreev(notes->prefixes);
    g_free(notes);
}

static void host_free(gpointer data)
{
    g_free(((PtHostSettings *)data)->name);
    g_free(data);
}

static void team_targets_free(gpointer data)
{
    g_free(((PtTeamTargets *)data)->team);
    g_free(data);
}

static PtSettings *settings_new(const char *path)
{
    PtSettings *settings = g_new(PtSettings, 1);

    *settings = (PtSettings){
        .path = g_strdup(path),
        .repos = g_new0(char *, 1),
        .hosts = g_ptr_array_new_with_free_func(host_free),
        .bots = g_new0(char *, 1),
        .humans = g_new0(char *, 1),
        .approval_comments = TRUE,
        .approvals = 1,
        .author_labels = g_new0(char *, 1),
        .calendar = g_new(PtCalendarSettings, 1),
        .fiscal_year_start = G_DATE_JANUARY,
        .calendars = g_ptr_array_new_with_free_func(calendar_free),
        .persons = g_ptr_array_new_with_free_func(person_free),
        .teams = g_ptr_array_new_with_free_func((GDestroyNotify)pt_team_free),
        .trains = g_ptr_array_new_with_free_func(train_free),
        .facets = g_ptr_array_new_with_free_func(facet_free),
        .areas = g_ptr_array_new_with_free_func(area_free),
        .notes = g_ptr_array_new_with_free_func(notes_free),
        .first_review_seconds = PT_UNKNOWN,
        .first_review_percent = 100,
        .to_merge_seconds = PT_UNKNOWN,
        .to_merge_percent = 100,
        .team_targets = g_ptr_array_new_with_free_func(team_targets_free),
        .accent = PT_UNKNOWN,
    };
    *settings->calendar = (PtCalendarSettings){
        .zone = g_time_zone_new_utc(),
        .days = PT_WEEKDAYS,
        .holidays = g_array_new(FALSE, FALSE, sizeof(guint32)),
        .holiday_files = g_ptr_array_new_with_free_func(g_free),
        .members = g_new0(char *, 1),
    };
    return settings;
}

static void clear_delivery(const PtMailSettings *mail, const PtChatSettings *chat)
{
    char *const texts[] = {mail->from,
                           mail->to,
                           mail->cc,
                           mail->bcc,
                           mail->reply_to,
                           mail->subject_prefix,
                           mail->smtp,
                           mail->tls,
                           mail->user,
                           mail->password_command,
                           mail->token_command,
                           mail->ca_file,
                           mail->sendmail,
                           mail->eml,
                           mail->link,
                           chat->service,
                           chat->webhook_command,
                           chat->link,
                           chat->ca_file};

    for (guint i = 0; i < G_N_ELEMENTS(texts); i++)
        g_free(texts[i]);
}

void pt_settings_free(PtSettings *settings)
{
    if (!settings)
        return;
    g_free(settings->path);
    g_free(settings->organisation);
    g_free(settings->logo);
    g_strfreev(settings->repos);
    g_free(settings->org.name);
    g_strfreev(settings->org.include);
    g_strfreev(settings->org.exclude);
    g_ptr_array_unref(settings->hosts);
    g_strfreev(settings->bots);
    g_strfreev(settings->humans);
    g_strfreev(settings->author_labels);
    calendar_free(settings->calendar);
    g_ptr_array_unref(settings->calendars);
    g_ptr_array_unref(settings->persons);
    g_ptr_array_unref(settings->teams);
    g_ptr_array_unref(settings->trains);
    g_ptr_array_unref(settings->facets);
    g_ptr_array_unref(settings->areas);
    g_ptr_array_unref(settings->notes);
    g_ptr_array_unref(settings->team_targets);
    clear_delivery(&settings->mail, &settings->chat);
    g_free(settings);
}

PtSettings *pt_settings_parse(const char *text, const char *path, GError **error)
{
    g_autoptr(PtSettings) settings = settings_new(path);
    g_autoptr(PtArena) arena = pt_arena_new();
    guint line = 0;
    const GPtrArray *sections = pt_ini_read(arena, text, &line, error);

    if (sections && pt_settings_apply(settings, sections, &line, error))
        return g_steal_pointer(&settings);
    g_prefix_error(error, "%s:%u: ", path ? path : "settings", line);
    return NULL;
}

PtSettings *pt_settings_load(const char *path, GError **error)
{
    g_autofree char *text =
        pt_input_read_text(path, "settings", "Name the settings file with --config", error);

    return text ? pt_settings_parse(text, path, error) : NULL;
}

void pt_settings_settle_labels(const PtSettings *settings, const GPtrArray *repos)
{
    PT_EACH (PtTrainSettings, train, settings->trains) {
        PT_EACH (const PtRepo, repo, repos) {
            if (train->quoted_labels && g_ptr_array_find_with_equal_func(repo->names, train->quoted_labels,
                                                                         pt_text_equal_caseless, NULL)) {
                g_strfreev(train->labels);
                train->labels = g_strdupv((char *[]){train->quoted_labels, NULL});
            }
        }
    }
}
