#include "core/format/attributes.h"

#include "core/base/parse.h"
#include "core/base/spelling.h"
#include "core/format/refusals.h"

#include <glib/gi18n.h>

const char *
vg_attributes_find (const VgXmlElement *element, const char *name)
{
  for (const char *const *pair = element->attributes; *pair != NULL; pair += 2)
    if (g_str_equal (pair[0], name))
      return pair[1];
  return NULL;
}

static gboolean
refuse_unknown (const VgXmlElement *element, const char *name, const char *const *known,
                GError **error)
{
  g_autofree char *typed = vg_parse_excerpt (name);
  g_autofree char *all = g_strjoinv (", ", (char **) known);
  g_autofree char *step = g_strconcat ("d", name, NULL);
  const char *nearest = g_strv_contains (known, step) ? step : vg_spelling_nearest (name, known);
  if (g_str_equal (name, "xmlns"))
    return vg_fail (error, VG_ERROR_INVALID, element->line,
                    _ ("a game file has no namespace; remove “xmlns”"));
  if (nearest != NULL)
    return vg_fail (error, VG_ERROR_INVALID, element->line,
                    _ ("<%s> has no attribute “%s”; did you mean “%s”?"), element->name, typed,
                    nearest);
  if (*known == NULL)
    return vg_fail (error, VG_ERROR_INVALID, element->line,
                    _ ("<%s> has no attributes; remove “%s”"), element->name, typed);
  return vg_fail (error, VG_ERROR_INVALID, element->line,
                  _ ("<%s> has no attribute “%s”; it takes %s"), element->name, typed, all);
}

gboolean
vg_attributes_check (const VgXmlElement *element, const char *const *known, guint n_required,
                     GError **error)
{
  for (const char *const *pair = element->attributes; *pair != NULL; pair += 2)
    if (!g_strv_contains (known, pair[0]))
      return refuse_unknown (element, pair[0], known, error);
  for (guint i = 0; i < n_required; i++)
    if (vg_attributes_find (element, known[i]) == NULL)
      return vg_fail (error, VG_ERROR_INVALID, element->line,
                      _ ("<%s> needs the attribute “%s”; add it"), element->name, known[i]);
  return TRUE;
}

gboolean
vg_attributes_blame (const VgXmlElement *element, const char *name, GError **error)
{
  g_prefix_error (error, "<%s> %s: ", element->name, name);
  vg_error_set_line (error, element->line);
  return FALSE;
}

char *
vg_attributes_dup_text (const VgXmlElement *element, const char *name)
{
  const char *text = vg_attributes_find (element, name);
  return text != NULL ? vg_parse_strip (text) : NULL;
}

gboolean
vg_attributes_read_number (const VgXmlElement *element, const char *name, VgNumber *value,
                           GError **error)
{
  const char *text = vg_attributes_find (element, name);
  return text == NULL || vg_parse_number (text, value, error)
         || vg_attributes_blame (element, name, error);
}

gboolean
vg_attributes_read_boolean (const VgXmlElement *element, const char *name, gboolean *value,
                            GError **error)
{
  const char *text = vg_attributes_find (element, name);
  return text == NULL || vg_parse_boolean (text, value, error)
         || vg_attributes_blame (element, name, error);
}

gboolean
vg_attributes_read_keyword (const VgXmlElement *element, const char *name, const char *const *words,
                            int *index, GError **error)
{
  const char *text = vg_attributes_find (element, name);
  return text == NULL || vg_parse_keyword (text, words, index, error)
         || vg_attributes_blame (element, name, error);
}

gboolean
vg_attributes_read_formula (const VgXmlElement *element, const char *name, VgFormula **formula,
                            GError **error)
{
  const char *text = vg_attributes_find (element, name);
  if (text == NULL)
    return TRUE;
  *formula = vg_formula_parse (text, error);
  if (*formula != NULL)
    return TRUE;
  g_autofree char *excerpt = vg_parse_excerpt (text);
  g_prefix_error (error, "“%s”: ", excerpt);
  return vg_attributes_blame (element, name, error);
}

gboolean
vg_attributes_read_extent (const VgXmlElement *element, const char *name, VgExtent *extent,
                           GError **error)
{
  const char *text = vg_attributes_find (element, name);

  *extent = (VgExtent){ VG_RANGE_ALL };
  return text == NULL || vg_extent_parse (text, extent, error)
         || vg_attributes_blame (element, name, error);
}
