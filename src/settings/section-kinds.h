/* The sections that settings may have: what each one starts, and what is checked at its end. */
#pragma once

#include "settings/sections.h"

typedef struct {
    PtSettings *settings;
    GHashTable *person_of, *calendar_of; /* By login. */
} PtSettingsReading;

typedef struct {
    const char *heading;
    /* Returns what the keys go into; without it, that is the settings. */
    gpointer (*begin)(PtSettings *settings, const char *name);
    gboolean (*finish)(PtSettingsReading *reading, gpointer item, GError **error); /* May be NULL. */
    gboolean name_is_optional;
} PtSectionKind;

/* Ends in one without a heading. */
extern const PtSectionKind pt_section_kinds[];
