/* Checked access to the JSON of a record. */
#pragma once

#include <jansson.h>

#include "base/json.h"
#include "import/formats/record.h"

/* These read @key of @object, which may be NULL. A missing or null one gives NULL, FALSE, PT_UNKNOWN,
 * PT_TIME_NONE or no id; so does one of the wrong type, which is also the record's fault. */
const char *pt_field_text(PtRecord *record, const json_t *object, const char *key);
const json_t *pt_field_object(PtRecord *record, const json_t *object, const char *key);
const json_t *pt_field_list(PtRecord *record, const json_t *object, const char *key);
GStrv pt_field_texts(PtRecord *record, const json_t *object, const char *key); /* Never NULL. */
gboolean pt_field_flag(PtRecord *record, const json_t *object, const char *key);
gint64 pt_field_count(PtRecord *record, const json_t *object, const char *key);
PtTime pt_field_time(PtRecord *record, const json_t *object, const char *key);
PtOid pt_field_oid(PtRecord *record, const json_t *object, const char *key);
/* Reads a comment's text, which may be of any length. */
const char *pt_field_body(PtRecord *record, const json_t *object);
/* The same for @key. */
const char *pt_field_long_text(PtRecord *record, const json_t *object, const char *key);
/* Reads the text @inner of the object @key. */
const char *pt_field_inner_text(PtRecord *record, const json_t *object, const char *key, const char *inner);
/* The same, but @key may be the text itself. */
const char *pt_field_name(PtRecord *record, const json_t *object, const char *key, const char *inner);
/* Tells whether @object has one of the NULL-terminated @keys, if only as null. */
gboolean pt_field_has_any(const json_t *object, const char *const *keys);
/* Makes it the record's fault if @key is missing or null. */
void pt_field_require(PtRecord *record, const json_t *object, const char *key);

/* Returns the place of @word, in any letter case, among the NULL-terminated @words; or -1. */
int pt_word_find(const char *const *words, const char *word);
