#include "core/document/edit/private.h"

#include <stdlib.h>

VgGame *
vg_edit_finish (VgGame *game, GError **error)
{
  if (vg_game_finish (game, error))
    return game;
  vg_game_unref (game);
  return NULL;
}

void
vg_edit_put_region (VgGame *game, guint index, VgRegion *region)
{
  vg_region_unref (game->regions->pdata[index]);
  game->regions->pdata[index] = region;
}

VgParameter *
vg_edit_unshare_parameter (VgGame *game, guint index)
{
  g_autoptr (VgParameter) shared = game->parameters->pdata[index];
  return game->parameters->pdata[index] = vg_parameter_copy (shared);
}

VgDefinition *
vg_edit_unshare_definition (VgGame *game, guint index)
{
  g_autoptr (VgDefinition) shared = game->definitions->pdata[index];
  return game->definitions->pdata[index] = vg_definition_copy (shared);
}

VgRegion *
vg_edit_unshare_region (VgGame *game, guint index)
{
  g_autoptr (VgRegion) shared = game->regions->pdata[index];
  return game->regions->pdata[index] = vg_region_copy (shared);
}

VgRegion *
vg_edit_unshare_capture (VgGame *game, guint index)
{
  g_autoptr (VgRegion) shared = game->captures->pdata[index];
  return game->captures->pdata[index] = vg_region_copy (shared);
}

VgVectogram *
vg_edit_unshare_vectogram (VgGame *game, guint index)
{
  g_autoptr (VgVectogram) shared = game->vectograms->pdata[index];
  return game->vectograms->pdata[index] = vg_vectogram_copy (shared);
}

static VgMoveRule *
unshare_rule (GPtrArray *rules, guint index)
{
  g_autoptr (VgMoveRule) shared = rules->pdata[index];
  return rules->pdata[index] = vg_move_rule_copy (shared);
}

VgMoveRule *
vg_edit_unshare_move (VgVectogram *vectogram, guint index)
{
  return unshare_rule (vectogram->moves, index);
}

VgMoveRule *
vg_edit_unshare_path (VgGame *game, VgMovePath path)
{
  VgMoveRule *rule =
      vg_edit_unshare_move (vg_edit_unshare_vectogram (game, path.vectogram), path.move);
  return path.outcome >= 0 ? unshare_rule (rule->outcomes, path.outcome) : rule;
}

GPtrArray *
vg_edit_open_move (VgMoveRule *rule)
{
  GPtrArray *rules = g_ptr_array_new ();

  g_ptr_array_add (rules, rule);
  for (guint i = 0; i < vg_move_rule_count_outcomes (rule); i++)
    g_ptr_array_add (rules, unshare_rule (rule->outcomes, i));
  return rules;
}

GPtrArray *
vg_edit_open_moves (VgGame *game)
{
  GPtrArray *rules = g_ptr_array_new ();

  for (guint v = 0; v < game->vectograms->len; v++)
    {
      VgVectogram *vectogram = vg_edit_unshare_vectogram (game, v);
      for (guint i = 0; i < vectogram->moves->len; i++)
        g_ptr_array_extend_and_steal (rules,
                                      vg_edit_open_move (vg_edit_unshare_move (vectogram, i)));
    }
  return rules;
}

void
vg_edit_put_formula (VgFormula **holder, VgFormula *formula)
{
  vg_formula_unref (*holder);
  *holder = formula;
}

gboolean
vg_edit_put_parsed (VgFormula **holder, char *text, GError **error)
{
  VgFormula *formula = vg_formula_parse (text, error);
  g_free (text);
  if (formula != NULL)
    vg_edit_put_formula (holder, formula);
  return formula != NULL;
}

void
vg_edit_put_text (char **holder, const char *text)
{
  g_autofree char *old = *holder;
  *holder = g_strdup (text);
}

void
vg_edit_put_in_every_move (VgGame *game, VgRulePart part, const VgFormula *formula)
{
  g_autoptr (GPtrArray) rules = vg_edit_open_moves (game);

  for (guint i = 0; i < rules->len; i++)
    {
      VgMoveRule *rule = rules->pdata[i];
      if (vg_edit_has_part (rule, part))
        vg_edit_put_formula (&rule->formulas[part], vg_formula_ref (formula));
    }
}

gboolean
vg_edit_has_outside_brackets (const char *text, const char *pattern)
{
  g_autoptr (GString) outside = g_string_new (NULL);
  int depth = 0;

  for (const char *at = text; *at != '\0'; at++)
    {
      depth -= *at == ')';
      if (depth == 0)
        g_string_append_c (outside, *at);
      depth += *at == '(';
    }
  return g_regex_match_simple (pattern, outside->str, G_REGEX_CASELESS, 0);
}

gboolean
vg_edit_is_sum (const char *text)
{
  return !vg_edit_has_outside_brackets (text, "[<>=≤≥≠]|\\b(and|or|not)\\b");
}

gboolean
vg_edit_shift_formula (VgFormula **holder, int64_t by, GError **error)
{
  g_autoptr (GMatchInfo) match = NULL;
  int64_t number = 0;

  if (by == 0)
    return TRUE;
  if (vg_formula_get_number (*holder, &number))
    return vg_edit_put_parsed (holder, g_strdup_printf ("%" PRId64, number + by), error);

  const char *text = vg_formula_get_text (*holder);
  g_autofree char *sum = vg_edit_is_sum (text) ? g_strdup (text) : g_strdup_printf ("(%s)", text);
  g_autoptr (GRegex) last_term = g_regex_new ("^(.*[\\w)]) *([-+]) *([0-9]{1,9})$", 0, 0, NULL);

  if (g_regex_match (last_term, sum, 0, &match))
    {
      g_auto (GStrv) parts = g_match_info_fetch_all (match);
      by += (parts[2][0] == '-' ? -1 : 1) * g_ascii_strtoll (parts[3], NULL, 10);
      sum[strlen (parts[1])] = '\0';
    }
  if (by == 0)
    return vg_edit_put_parsed (holder, g_steal_pointer (&sum), error);
  return vg_edit_put_parsed (
      holder, g_strdup_printf ("%s %c %lld", sum, by < 0 ? '-' : '+', llabs (by)), error);
}

gboolean
vg_edit_shift_ends (VgEnds *ends, VgRect from, VgRect to, GError **error)
{
  const int64_t before[] = { from.x0, from.x1, from.y0, from.y1 };
  const int64_t after[] = { to.x0, to.x1, to.y0, to.y1 };

  for (int i = 0; i < 4; i++)
    {
      VgFormula **end = &ends->of[i / 2][i % 2];
      if (ABS (after[i]) == VG_UNBOUNDED)
        vg_edit_put_formula (end, NULL);
      if (*end != NULL && !vg_edit_shift_formula (end, after[i] - before[i], error))
        return FALSE;
      if (vg_formula_get_number (*end, NULL))
        vg_edit_put_formula (end, NULL);
    }
  return TRUE;
}

gboolean
vg_edit_replace_name (VgFormula **holder, const char *name, const char *replacement, GError **error)
{
  if (!vg_formula_uses (*holder, name))
    return TRUE;
  VgFormula *replaced = vg_formula_replace (*holder, name, replacement, error);
  if (replaced != NULL)
    vg_edit_put_formula (holder, replaced);
  return replaced != NULL;
}

gboolean
vg_edit_replace_in_move (VgMoveRule *rule, const char *name, const char *replacement,
                         GError **error)
{
  for (VgRulePart part = 0; part < VG_N_RULE_PARTS; part++)
    if (!vg_edit_replace_name (&rule->formulas[part], name, replacement, error))
      return FALSE;
  for (guint i = 0; i < vg_move_rule_count_outcomes (rule); i++)
    if (!vg_edit_replace_in_move (unshare_rule (rule->outcomes, i), name, replacement, error))
      return FALSE;
  return TRUE;
}

VgRegion *
vg_edit_new_region (VgRegionKind kind, VgRect rect, const VgSheet *sheet)
{
  VgRegion *region = vg_region_new (kind, rect);

  for (int i = 0; sheet != NULL && i < sheet->count; i++)
    region->more[i] = (VgRange){ sheet->at[i], sheet->at[i] };
  return region;
}

VgRegion *
vg_edit_copy_for (const VgRegion *region, const char *token)
{
  VgRegion *copy = vg_region_copy (region);

  vg_edit_put_text (&copy->token, token);
  g_clear_pointer (&copy->comment, g_free);
  return copy;
}

void
vg_edit_add_pieces (VgGame *game, const VgRegion *like, const VgShape *nodes)
{
  g_autoptr (GArray) rects = vg_shape_list_rects (nodes);
  for (guint i = 0; i < rects->len; i++)
    {
      VgRegion *piece = vg_region_copy (like);
      piece->rect = g_array_index (rects, VgRect, i);
      if (i > 0)
        g_clear_pointer (&piece->comment, g_free);
      g_ptr_array_add (game->regions, piece);
    }
}

VgEditReach
vg_edit_get_reach (const VgRegion *region)
{
  VgEditReach reach = { region->rect };
  VgEnds none = { 0 };

  memcpy (reach.more, region->more, sizeof reach.more);
  if (vg_ends_are_numbers (&region->ends))
    return reach;
  for (int column = 0; column < VG_MAX_COLUMNS; column++)
    {
      VgExtent extent = vg_region_get_extent (region, column);
      VgRange range = { extent.ends[0] != NULL ? -VG_UNBOUNDED : extent.range.low,
                        extent.ends[1] != NULL ? VG_UNBOUNDED : extent.range.high };
      vg_extent_scatter ((VgExtent){ range }, &reach.rect, reach.more, &none, column);
    }
  return reach;
}

gboolean
vg_edit_sheets_meet (const VgRange *a, const VgRange *b)
{
  for (int i = 0; i < VG_MAX_MORE; i++)
    if (vg_range_size (vg_range_intersect (a[i], b[i])) == 0)
      return FALSE;
  return TRUE;
}

gboolean
vg_edit_sheets_hold (const VgRange *outer, const VgRange *inner)
{
  for (int i = 0; i < VG_MAX_MORE; i++)
    if (inner[i].low < outer[i].low || inner[i].high > outer[i].high)
      return FALSE;
  return TRUE;
}

char *
vg_edit_clean_text (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GString *clean = g_string_new (NULL);
  for (const char *at = valid; *at != '\0'; at = g_utf8_next_char (at))
    {
      gunichar c = g_utf8_get_char (at);
      if ((c >= ' ' || c == '\n' || c == '\t') && c != 0xFFFE && c != 0xFFFF)
        g_string_append_unichar (clean, c);
    }
  return g_strstrip (g_string_free (clean, FALSE));
}
