#include "core/figure/tag-text.h"

#include <glib/gi18n.h>

/* In characters, so that four coordinates fit a label. */
#define MAX_NAME 12

gboolean
vg_game_has_tags (const VgGame *game)
{
  return vg_game_count_coordinates (game) > 0 || game->objective->has_costs
         || vg_game_has_again (game);
}

void
vg_tag_append (VgLabel *label, const char *separator, const char *text)
{
  if (*text == '\0'
      || strlen (label->text) + strlen (separator) + strlen (text) >= sizeof label->text)
    return;
  if (*label->text != '\0')
    g_strlcat (label->text, separator, sizeof label->text);
  g_strlcat (label->text, text, sizeof label->text);
}

/* The first @length letters of the name of @column, or as many more as tell it from the others. */
static char *
abbreviate (const VgGame *game, int column, glong length)
{
  const char *name = vg_game_get_column_name (game, column);
  glong whole = g_utf8_strlen (name, -1);

  for (int other = 0; other < vg_game_count_columns (game); other++)
    while (other != column && length < whole
           && strncmp (name, vg_game_get_column_name (game, other),
                       g_utf8_offset_to_pointer (name, length) - name)
                  == 0)
      length++;
  return g_utf8_substring (name, 0, MIN (length, whole));
}

VgLabel
vg_tag_spell_step (const VgGame *game, VgStep step, gboolean brief)
{
  VgLabel label = { "" };

  for (int i = 0; i < vg_game_count_coordinates (game); i++)
    if (step.more.at[i] != 0)
      {
        g_autofree char *name = abbreviate (game, 2 + i, brief ? 1 : MAX_NAME);
        g_autofree char *part = g_strconcat (name, vg_label_signed (step.more.at[i]).text, NULL);

        vg_tag_append (&label, brief ? " " : ", ", part);
      }
  if (step.again)
    vg_tag_append (&label, brief ? "" : ", ",
                   brief ? "*" : C_ ("at the head of an arrow", "again"));
  return label;
}

VgLabel
vg_tag_spell_cost (int64_t cost)
{
  VgLabel label;

  g_snprintf (label.text, sizeof label.text, "[%.40s]", vg_label_number (cost).text);
  return label;
}

/* As a whole percentage, where that is not too rough. */
static VgLabel
spell_chance (double probability)
{
  /* A sum may just miss 1. */
  double percent = probability > 1 - 1e-14 ? 100 : 100 * probability;

  if (percent < 0.1 || percent > 99)
    return percent < 0.1 ? (VgLabel){ "<0.1%" } : vg_label_percent (percent / 100);
  return vg_label_percent ((percent < 10 ? round (10 * percent) / 10 : round (percent)) / 100);
}

VgLabel
vg_tag_spell_outcome (const VgGame *game, const VgOutcome *outcome, gboolean priced)
{
  VgLabel label = spell_chance (outcome->probability);
  VgStep step = outcome->step;

  if (outcome->blocked)
    step.more = (VgSheet){ step.more.count };
  vg_tag_append (&label, " ", vg_tag_spell_step (game, step, TRUE).text);
  if (priced)
    vg_tag_append (&label, " ", vg_tag_spell_cost (outcome->cost).text);
  return label;
}

/* The multiples of a repeating move differ in all that is not 0. */
static gboolean
read_part (const VgMoveRule *rule, VgRulePart part, int64_t *number)
{
  return vg_formula_get_number (rule->formulas[part], number) && (*number == 0 || !rule->repeat);
}

static VgCommonTag
read_rule (const VgGame *game, const VgMoveRule *rule)
{
  VgCommonTag tag = { TRUE, .step = { .more = { vg_game_count_coordinates (game) },
                                      .again = rule->again } };

  tag.has_cost = read_part (rule, VG_RULE_COST, &tag.cost);
  for (int i = 0; i < vg_game_count_coordinates (game) && tag.has_step; i++)
    {
      int64_t number = 0;

      tag.has_step = read_part (rule, VG_RULE_MORE + i, &number);
      tag.step.more.at[i] = (int32_t) number;
    }
  return tag;
}

static void
narrow (VgCommonTag *common, VgCommonTag own)
{
  common->has_step &= own.has_step && vg_step_equal (own.step, common->step);
  common->has_cost &= own.has_cost && own.cost == common->cost;
}

/* Of a chance move, what all its outcomes share. */
static VgCommonTag
read_move (const VgGame *game, const VgMoveRule *rule)
{
  VgCommonTag own = read_rule (game, rule);

  if (rule->outcomes == NULL || rule->outcomes->len == 0)
    return own;

  VgCommonTag common = read_rule (game, rule->outcomes->pdata[0]);
  for (guint i = 1; i < rule->outcomes->len; i++)
    narrow (&common, read_rule (game, rule->outcomes->pdata[i]));
  common.has_cost &= own.has_cost && !__builtin_add_overflow (common.cost, own.cost, &common.cost);
  return common;
}

VgCommonTag
vg_tag_find_common (const VgGame *game, VgPlayer player)
{
  VgCommonTag common = { TRUE, TRUE };
  gboolean first = TRUE;

  for (guint i = 0; i < game->vectograms->len; i++)
    {
      const VgVectogram *vectogram = vg_game_get_vectogram (game, i);

      for (guint j = 0; j < vectogram->moves->len && vg_owner_includes (vectogram->owner, player);
           j++)
        {
          VgCommonTag own = read_move (game, vg_vectogram_get_move (vectogram, j));

          common = first ? own : common;
          narrow (&common, own);
          first = FALSE;
        }
    }
  return common;
}
