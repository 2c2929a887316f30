/* libpulltally: open a session on a store, sync or import, make a report, write it.
 *
 * A function that fails returns FALSE or NULL and sets a GError in the domain PT_ERROR. What a function
 * named _new or _open returns, and every `char *`, is the caller's to free; `const` results are lent.
 * A session and its reports belong to one thread. */
#pragma once

#include <pulltally/error.h>
#include <pulltally/notice.h>
#include <pulltally/text.h>

G_BEGIN_DECLS

/* Returns the library's version, such as "0.1.0". */
const char *pt_version(void);

/* What to work on, and how. */
typedef struct PtOptions PtOptions;

PtOptions *pt_options_new(void);
void pt_options_free(PtOptions *options);
/* Sets the option that the command line spells --@name, such as "db" or "release". A switch takes NULL as
 * its @value. An option that may be repeated, such as "repo", adds to its list. */
gboolean pt_options_set(PtOptions *options, const char *name, const char *value, GError **error);

/* What is asked of a session: repositories, scope, filters and whether to name people. Options hold one. */
typedef struct PtQuery PtQuery;

/* Returns a copy of the query in @options or, for NULL, one with nothing set. */
PtQuery *pt_query_new(const PtOptions *options);
void pt_query_free(PtQuery *query);
/* As pt_options_set(), for those options that belong to a query, such as "repo", "quarter" and "team". With
 * "person", its report is that person's page. */
gboolean pt_query_set(PtQuery *query, const char *name, const char *value, GError **error);

/* The settings and the store that some options name. */
typedef struct PtSession PtSession;

/* @options must outlive the session. @notice, which may be NULL, hears of progress and warnings. */
PtSession *pt_session_open(const PtOptions *options, PtNoticeFunc notice, void *data, GError **error);
void pt_session_close(PtSession *session);
/* Has the steps of a sync that can be counted go to @func, and no longer to the notice function. */
void pt_session_watch(PtSession *session, PtProgressFunc func, void *data);

/* Fetches the repositories from their forge. */
gboolean pt_session_sync(PtSession *session, GError **error);
/* Reads the NULL-terminated @paths, and the clone of the option "git", into the store: all of them, or none.
 */
gboolean pt_session_import(PtSession *session, const char *const *paths, GError **error);
/* Returns lines on what the store holds, how fresh it is and what it lacks: of the repositories in the
 * options, or else of all. Never syncs. */
char *pt_session_describe_store(PtSession *session, PtColouring colouring, GError **error);
/* Writes the repositories as an archive. */
gboolean pt_session_export(PtSession *session, const char *path, GError **error);

/* Returns "host/owner/name" for the one repository in the store whose path ends in @name, such as "widgets".
 */
char *pt_session_find_repo(PtSession *session, const char *name, GError **error);

/* Returns tables of the repositories' trains, releases and milestones. Syncs first, as a report does. */
char *pt_session_list_releases(PtSession *session, PtColouring colouring, GError **error);
/* The same as JSON, which releases.schema.json describes. */
char *pt_session_list_releases_as_json(PtSession *session, GError **error);
/* Returns the timeline of pull request @number of the session's one repository, and how its figures follow.
 */
char *pt_session_explain(PtSession *session, gint64 number, PtColouring colouring, GError **error);
/* The open pull requests by whose turn it is, narrowed by the options "person" and "team": as text; written
 * to each of the NULL-terminated @paths as "txt", "md" or "json", by its extension or else by @format; or
 * posted to a chat's webhook. Each syncs first, as a report does. */
char *pt_session_list_queue(PtSession *session, PtColouring colouring, GError **error);
gboolean pt_session_write_queue(PtSession *session, const char *const *paths, const char *format,
                                GError **error);
gboolean pt_session_post_queue(PtSession *session, GError **error);
/* Returns the verdict on the settings' targets for the session's scope, and sets @met. */
char *pt_session_check_targets(PtSession *session, PtColouring colouring, gboolean *met, GError **error);
/* Writes a commented settings file from what the store holds. Fails if @path exists. */
gboolean pt_session_draft_settings(PtSession *session, const char *path, GError **error);
/* Finds what would stop pt_report_write() or, with a @chart, pt_report_write_chart(), before any long work.
 * With no @paths, it checks @format and the working folder. */
gboolean pt_session_check_outputs(PtSession *session, const char *chart, const char *const *paths,
                                  const char *format, GError **error);

/* Each makes the session's report and sends its summary, as the options and settings say: by mail with the
 * PDF attached, or to a chat's webhook. Finding nothing new under the option "if-new" is a success. */
gboolean pt_session_send_mail(PtSession *session, GError **error);
gboolean pt_session_post_chat(PtSession *session, GError **error);

/* Writes the session's report into @folder once for @each "team", "person" or "repo", in @format or else as
 * PDF, from one reading of the store. Returns the files' paths, for g_strfreev(). */
char **pt_session_write_pack(PtSession *session, const char *each, const char *folder, const char *format,
                             GError **error);

/* How many files a run of pt_session_write_site() wrote, found as they should be, and removed. */
typedef struct {
    guint written, unchanged, removed;
} PtSiteChanges;

/* Makes @folder hold a static web site on the session's repositories, from the day of the option "since" if
 * that is set. It replaces and removes only files that it wrote. @url, where the folder is published, and
 * @changes may be NULL. */
gboolean pt_session_write_site(PtSession *session, const char *folder, const char *url,
                               PtSiteChanges *changes, GError **error);

/* Returns the name of chart number @index and sets @about, unless NULL, to a line on it; NULL past the last.
 */
const char *pt_charts_get_name(guint index, const char **about);

/* All that some queries need, loaded once from one state of the store. */
typedef struct PtSnapshot PtSnapshot;

/* Copies the NULL-terminated @queries, and first syncs what they need unless the session is offline. @session
 * must outlive the snapshot. */
PtSnapshot *pt_snapshot_new(PtSession *session, const PtQuery *const *queries, GError **error);
/* Its reports stay valid. */
void pt_snapshot_free(PtSnapshot *snapshot);

/* The figures that answer a query. It keeps a copy of that, so later changes to it or to the options' are
 * safe. */
typedef struct PtReport PtReport;

/* Syncs what it needs first, unless the session is offline. @session must outlive the report. */
PtReport *pt_report_new(PtSession *session, GError **error);
/* The same for @query instead of the one in the session's options. */
PtReport *pt_report_new_for(PtSession *session, const PtQuery *query, GError **error);
/* The same for the snapshot's query number @index, from 0. It uses neither the store nor the network. */
PtReport *pt_report_new_from(PtSnapshot *snapshot, guint index, GError **error);
void pt_report_free(PtReport *report);

/* Writes the report to each of the NULL-terminated @paths, in the format of its extension. @format, such as
 * "json" or NULL, serves for those without a known one and for "-", which is standard output. All are
 * rendered before any is written, and each file is written whole or not at all. */
gboolean pt_report_write(PtReport *report, const char *const *paths, const char *format, GError **error);
/* The same for the one chart @name. With the name "all", each path is a folder for every chart, which is made
 * if need be, and @format defaults to "png". */
gboolean pt_report_write_chart(PtReport *report, const char *name, const char *const *paths,
                               const char *format, GError **error);

/* Writes the notes of a release, or of unreleased work, to each of @paths: as "md" (the default), "txt" or
 * "html", by its extension or else by @format. */
gboolean pt_report_write_notes(PtReport *report, const char *const *paths, const char *format,
                               GError **error);
/* Finds what would stop that, before any long work. */
gboolean pt_session_check_notes(PtSession *session, const char *const *paths, const char *format,
                                GError **error);

/* Writes one fillable PDF page for the review meeting. */
gboolean pt_report_write_worksheet(PtReport *report, const char *path, GError **error);

/* Returns a name for the report's files, without an extension: "widgets-v1.2.0". */
char *pt_report_suggest_name(const PtReport *report);
/* Returns the title, the headline figures and the first findings, as lines of text. */
char *pt_report_summarize(PtReport *report, PtColouring colouring);
/* Tells whether it has been put into words yet, which summarizing and formats for people do. */
gboolean pt_report_is_composed(const PtReport *report);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PtOptions, pt_options_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PtSession, pt_session_close)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PtQuery, pt_query_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PtSnapshot, pt_snapshot_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PtReport, pt_report_free)

G_END_DECLS
