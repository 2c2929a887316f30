#include "report/data/values.h"

#include <math.h>

#include "base/each.h"

json_t *pt_json_text(const char *text)
{
    json_t *string = text ? json_string(text) : NULL;

    return string ? string : json_null();
}

json_t *pt_json_amount(gint64 amount)
{
    return amount < 0 ? json_null() : json_integer(amount);
}

json_t *pt_json_time(PtTime time)
{
    g_autofree char *text = pt_time_format(time);

    return pt_json_text(text);
}

json_t *pt_json_fraction(double fraction)
{
    return isnan(fraction) ? json_null() : json_real(fraction);
}

json_t *pt_json_texts(const GPtrArray *texts)
{
    json_t *list = json_array();

    PT_EACH (const char, text, texts)
        json_array_append_new(list, pt_json_text(text));
    return list;
}

void pt_json_put(json_t *object, const char *key, json_t *value)
{
    json_object_set_new_nocheck(object, key, value);
}

void pt_json_put_amount(json_t *object, const char *key, gint64 amount)
{
    pt_json_put(object, key, pt_json_amount(amount));
}

json_t *pt_json_distribution(const PtDistribution *distribution)
{
    json_t *object = json_object();

    pt_json_put_amount(object, "n", distribution->n);
    pt_json_put_amount(object, "censored", distribution->censored);
    pt_json_put_amount(object, "p50", distribution->p50);
    pt_json_put_amount(object, "p75", distribution->p75);
    pt_json_put_amount(object, "p90", distribution->p90);
    pt_json_put_amount(object, "p50_low", distribution->p50_low);
    pt_json_put_amount(object, "p50_high", distribution->p50_high);
    return object;
}
