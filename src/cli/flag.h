/* The flags of all commands. */
#pragma once

#include <glib.h>

typedef enum {
    FLAGS_OUTPUT = 1 << 0,
    FLAGS_FORMAT = 1 << 1,
    FLAGS_MAIL = 1 << 2,
    FLAGS_CHAT = 1 << 3,
    FLAGS_SEND = 1 << 4,
    FLAGS_REPORT = 1 << 5,
    FLAGS_PDF = 1 << 6,
    FLAGS_MARKDOWN = 1 << 7,
    FLAGS_IMAGE = 1 << 8,
    FLAGS_CHART = 1 << 9,
    FLAGS_SYNC = 1 << 10,
    FLAGS_IMPORT = 1 << 11,
    FLAGS_SCOPE = 1 << 12,
    FLAGS_FILTER = 1 << 13,
    FLAGS_PRIVACY = 1 << 14,
    FLAGS_ORG = 1 << 15,
    FLAGS_NETWORK = 1 << 16,
    FLAGS_COMMON = 1 << 17,
    FLAGS_PERSON = 1 << 18,
    FLAGS_QUEUE = 1 << 19,
    FLAGS_WORDS = 1 << 24,
    FLAGS_PACK = 1 << 25,
    FLAGS_SITE = 1 << 26,
    FLAGS_SLIDES = 1 << 27,
    FLAGS_FORGE = FLAGS_ORG | FLAGS_NETWORK, /* For every command that may sync. */
} FlagGroup;

typedef enum {
    FLAG_OPTION, /* Goes to pt_options_set(). */
    FLAG_SWITCH, /* This and those below go to a field of the Run. */
    FLAG_TEXT,
    FLAG_LIST,
} FlagKind;

typedef struct {
    FlagGroup group;
    const char *name;
    const char *value; /* Stands for its value in the help; NULL for a switch. */
    const char *help;
    char letter;
    FlagKind kind;
    gsize offset;
} Flag;
