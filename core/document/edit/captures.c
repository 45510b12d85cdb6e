#include "core/document/edit/captures.h"

#include "core/document/edit/private.h"
#include "core/formula/program.h"

#include <glib/gi18n.h>

static void
append_test (GString *text, VgMetric metric, const VgToken *a, const VgToken *b,
             const char *distance)
{
  g_autofree char *dx = g_strdup_printf ("%s - %s", a->columns[0], b->columns[0]);
  g_autofree char *dy = g_strdup_printf ("%s - %s", a->columns[1], b->columns[1]);

  if (metric == VG_METRIC_STEPS)
    g_string_append_printf (text, "abs(%s) + abs(%s) <= %s", dx, dy, distance);
  else if (metric == VG_METRIC_KING)
    g_string_append_printf (text, "max(abs(%s), abs(%s)) <= %s", dx, dy, distance);
  else
    g_string_append_printf (text, "(%s)^2 + (%s)^2 <= %s^2", dx, dy, distance);
}

/* Each pair is written with the token of @first before its rival. */
static char *
spell (const VgGame *game, VgMetric metric, VgPlayer first, const char *distance)
{
  GString *text = g_string_new (NULL);

  for (const VgToken *a = game->tokens; a < game->tokens + game->n_tokens; a++)
    for (const VgToken *b = game->tokens; b < game->tokens + game->n_tokens; b++)
      if (a->player == first && b->player != first)
        append_test (g_string_append (text, text->len > 0 ? " or " : ""), metric, a, b, distance);
  /* While two tokens swap sides they are on the same one, and the words must outlast that. */
  if (text->len == 0)
    append_test (g_string_append (text, "0 and "), metric, game->tokens, game->tokens + 1,
                 distance);
  return g_string_free (text, FALSE);
}

static gboolean
needs_brackets (VgMetric metric, const char *distance)
{
  return metric == VG_METRIC_STRAIGHT ? vg_edit_has_outside_brackets (distance, "[^\\w()]")
                                      : !vg_edit_is_sum (distance);
}

static gboolean
is_same_but_for_spaces (const char *a, const char *b)
{
  for (;; a++, b++)
    {
      a += strspn (a, " ");
      b += strspn (b, " ");
      if (*a != *b || *a == '\0')
        return *a == *b;
    }
}

/* The distance, if @text is spelt for @metric; or NULL. */
static VgFormula *
find_distance (const VgGame *game, const char *text, VgMetric metric)
{
  g_autoptr (GRegex) last =
      g_regex_new (metric == VG_METRIC_STRAIGHT ? "^.*\\.y *\\) *\\^ *2 *<= *(.+?) *\\^ *2$"
                                                : "^.*\\.y[ )]+<= *(.+)$",
                   0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  if (!g_regex_match (last, text, 0, &match))
    return NULL;

  g_autofree char *typed = g_match_info_fetch (match, 1);
  g_autoptr (VgFormula) distance = vg_formula_parse (typed, NULL);
  if (distance == NULL || needs_brackets (metric, typed)
      || !vg_game_check_formula (game, distance, VG_SCOPE_RANGE, NULL))
    return NULL;
  for (VgPlayer first = VG_E; first <= VG_P; first++)
    {
      g_autofree char *spelt = spell (game, metric, first, typed);

      if (is_same_but_for_spaces (spelt, text))
        return g_steal_pointer (&distance);
    }
  return NULL;
}

VgCaptureWords
vg_edit_read_capture (const VgGame *game, guint index)
{
  const VgFormula *where = vg_game_get_capture (game, index)->where;

  for (VgMetric metric = 0; where != NULL && metric < VG_N_METRICS; metric++)
    {
      VgFormula *distance = find_distance (game, vg_formula_get_text (where), metric);

      if (distance != NULL)
        return (VgCaptureWords){ VG_CAPTURE_WITHIN, metric, distance };
    }
  return (VgCaptureWords){ where != NULL ? VG_CAPTURE_FORMULA : VG_CAPTURE_SAME_NODE };
}

VgGame *
vg_edit_add_capture (const VgGame *game, GError **error)
{
  VgGame *edited = vg_game_copy (game);
  VgRegion *capture = vg_region_new (VG_REGION_TERMINAL, VG_RECT_ALL);

  if (game->objective->is_signed)
    capture->payoff = vg_formula_new_number (-1);
  g_ptr_array_add (edited->captures, capture);
  return vg_edit_finish (edited, error);
}

VgGame *
vg_edit_remove_capture (const VgGame *game, guint index, GError **error)
{
  g_return_val_if_fail (index < game->captures->len, NULL);

  VgGame *edited = vg_game_copy (game);
  g_ptr_array_remove_index (edited->captures, index);
  return vg_edit_finish (edited, error);
}

VgGame *
vg_edit_set_capture_where (const VgGame *game, guint index, const VgFormula *where, GError **error)
{
  g_return_val_if_fail (index < game->captures->len, NULL);

  VgGame *edited = vg_game_copy (game);
  vg_edit_put_formula (&vg_edit_unshare_capture (edited, index)->where, vg_formula_ref (where));
  return vg_edit_finish (edited, error);
}

VgGame *
vg_edit_set_capture_payoff (const VgGame *game, guint index, const VgFormula *payoff,
                            GError **error)
{
  g_return_val_if_fail (index < game->captures->len, NULL);

  VgGame *edited = vg_game_copy (game);
  vg_edit_put_formula (&vg_edit_unshare_capture (edited, index)->payoff, vg_formula_ref (payoff));
  return vg_edit_finish (edited, error);
}

static gboolean
put_within (VgGame *game, guint index, VgMetric metric, const VgFormula *distance, GError **error)
{
  const char *typed = vg_formula_get_text (distance);
  g_autofree char *text = g_strdup_printf (needs_brackets (metric, typed) ? "(%s)" : "%s", typed);

  return vg_edit_put_parsed (&vg_edit_unshare_capture (game, index)->where,
                             spell (game, metric, VG_E, text), error);
}

static gboolean
check_distance (const VgGame *game, const VgFormula *distance, GError **error)
{
  int64_t value = 0;

  if (distance == NULL)
    return vg_fail (error, VG_ERROR_INVALID, 0,
                    _ ("type a distance: a whole number, or a formula in the parameters"));
  if (!vg_game_check_formula (game, distance, VG_SCOPE_ANY, error))
    return FALSE;
  if (!vg_game_check_formula (game, distance, VG_SCOPE_RANGE, NULL))
    return vg_fail (error, VG_ERROR_INVALID, 0,
                    _ ("a distance can use only the parameters; for anything else, choose a "
                       "capture by a formula"));
  if (!vg_game_evaluate (game, distance, VG_NOWHERE, 0, &value, error))
    return FALSE;
  return (value >= 0 && value <= VG_MAX_COORDINATE)
         || vg_fail (error, VG_ERROR_INVALID, 0, _ ("a distance is from 0 to %d"),
                     (int) VG_MAX_COORDINATE);
}

VgGame *
vg_edit_set_capture_within (const VgGame *game, guint index, VgMetric metric,
                            const VgFormula *distance, GError **error)
{
  g_return_val_if_fail (index < game->captures->len, NULL);

  g_autoptr (VgGame) edited = vg_game_copy (game);
  if (!check_distance (game, distance, error)
      || !put_within (edited, index, metric, distance, error))
    return NULL;
  return vg_edit_finish (g_steal_pointer (&edited), error);
}

gboolean
vg_edit_respell_captures (VgGame *edited, const VgGame *game, GError **error)
{
  for (guint i = 0; i < edited->captures->len; i++)
    {
      g_auto (VgCaptureWords) words = vg_edit_read_capture (game, i);

      if (words.kind == VG_CAPTURE_WITHIN
          && !put_within (edited, i, words.metric, words.distance, error))
        return FALSE;
    }
  return TRUE;
}
