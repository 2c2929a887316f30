/* What the sections of the settings file hold. Lists that were not given are empty, and texts NULL. */
#pragma once

#include "base/flavor.h"
#include "model/repo.h"
#include "settings/paper.h"

/* Monday to Friday, as PtCalendarSettings.days. */
#define PT_WEEKDAYS ((1U << G_DATE_SATURDAY) - (1U << G_DATE_MONDAY))

/* [calendar] and [calendar NAME]. What a named one leaves out, it takes from the main one. */
typedef struct {
    char *name;         /* NULL for the main one. */
    GTimeZone *zone;    /* UTC unless set. */
    guint days;         /* Bit 1 << GDateWeekday for each working day; Monday to Friday unless set. */
    gboolean has_hours; /* Without hours, durations run round the clock. */
    gint64 start_seconds, end_seconds; /* After midnight. A night shift ends past 24 hours. */
    GArray *holidays;                  /* guint32: GDate's Julian day numbers, sorted. */
    GPtrArray *holiday_files;          /* The paths in its own section, as they were typed. */
    gboolean has_holiday_file;         /* Its own or the main calendar's. */
    GStrv members;
} PtCalendarSettings;

/* [person ID] */
typedef struct {
    char *id;
    char *name;
    GStrv logins; /* Always holds the id too. */
} PtPersonSettings;

/* [train NAME]; a bare [train] is that of tags with no prefix, whose name is "". */
typedef struct {
    char *name;
    GStrv labels;        /* It holds the pull requests with any of these; with none, all. */
    char *quoted_labels; /* See pt_settings_settle_labels(). */
    GStrv paths;         /* Folders, files or patterns, from the repository's root. "*" takes all. */
    GStrv tags;          /* Patterns with * and ?. */
} PtTrainSettings;

/* [area NAME] */
typedef struct {
    char *name;
    GStrv paths; /* As a train's. Never empty. */
} PtAreaSettings;

/* [facet NAME] */
typedef struct {
    char *name;
    GStrv labels;
} PtFacetSettings;

/* [notes HEADING] */
typedef struct {
    char *heading;
    GStrv labels, prefixes;
    gboolean hide;
} PtNotesSettings;

/* [targets TEAM], as [targets]. What it leaves out is PT_UNKNOWN or 0%. */
typedef struct {
    char *team;
    const PtCalendarSettings *calendar; /* The main one. */
    gint64 first_review_seconds, to_merge_seconds;
    guint first_review_percent, to_merge_percent;
} PtTeamTargets;

/* [org]. Its lists, too, are NULL if not given. */
typedef struct {
    char *name;
    GStrv include, exclude; /* Patterns with * and ?. */
    gboolean archived, forks;
} PtOrgSettings;

/* [host NAME] */
typedef struct {
    char *name; /* "host[:port][/folder]", in lower case. */
    PtForgeKind forge;
} PtHostSettings;

/* [mail]. The addresses are lists, as they were typed. */
typedef struct {
    char *from, *to, *cc, *bcc, *reply_to, *subject_prefix, *link;
    char *smtp, *tls, *user, *password_command, *token_command, *ca_file;
    char *sendmail, *eml;
} PtMailSettings;

/* [chat] */
typedef struct {
    char *service, *webhook_command, *link, *ca_file;
} PtChatSettings;

typedef struct {
    char *path; /* The file that was read, or NULL. */
    GStrv repos;
    PtOrgSettings org;
    GPtrArray *hosts; /* PtHostSettings */
    PtPaper paper;
    PtFlavor flavor;
    char *organisation;
    char *logo;    /* A path, from the folder of the settings. */
    gint32 accent; /* 0xRRGGBB, or PT_UNKNOWN. */
    GStrv bots, humans;
    gboolean approval_comments;
    guint approvals; /* How many a pull request needs: 1 unless set. */
    GStrv author_labels;
    PtCalendarSettings *calendar;
    guint fiscal_year_start; /* [calendar]: the month, 1 unless set. */
    GPtrArray *calendars;    /* PtCalendarSettings: the named ones. */
    GPtrArray *persons;      /* PtPersonSettings */
    GPtrArray *teams;        /* PtTeam */
    GPtrArray *trains;       /* PtTrainSettings */
    GPtrArray *facets;       /* PtFacetSettings */
    GPtrArray *areas;        /* PtAreaSettings */
    GPtrArray *notes;        /* PtNotesSettings */
    /* [targets] first_review on the report's clock, where a day is one working day; or PT_UNKNOWN. */
    gint64 first_review_seconds;
    guint first_review_percent; /* The share of waits that must meet it: 100 unless set. */
    gint64 to_merge_seconds;    /* These two likewise. pt_targets_judge() applies them all. */
    guint to_merge_percent;
    GPtrArray *team_targets; /* PtTeamTargets */
    PtMailSettings mail;
    PtChatSettings chat;
} PtSettings;
