#include "app/curve-flag.h"

#include "core/base/parse.h"

static gboolean
blame (const char *text, GError **error)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autofree char *excerpt = vg_parse_excerpt (valid);

  g_prefix_error (error, "in “%s”, ", excerpt);
  return vg_command_blame_option ("--curve", error);
}

GPtrArray *
vg_curve_flag_read (GStrv texts, GError **error)
{
  g_auto (GStrv) taken = texts;
  g_autoptr (GPtrArray) curves = vg_known_curves_new (NULL);

  for (char **text = taken; text != NULL && *text != NULL; text++)
    {
      VgKnownCurve *curve = vg_known_curves_check_count (curves->len + 1, 0, error)
                                ? vg_known_curve_parse (*text, error)
                                : NULL;

      if (curve == NULL)
        {
          blame (*text, error);
          return NULL;
        }
      g_ptr_array_add (curves, curve);
    }
  return g_steal_pointer (&curves);
}

gboolean
vg_curve_flag_blame (const VgKnownCurve *curve, GError **error)
{
  return blame (vg_equation_get_text (curve->equation), error);
}
