#include "core/figure/move-text.h"

#include "core/figure/glossary.h"
#include "core/text/label.h"

#include <glib/gi18n.h>
#include <string.h>

/* Of one player's zones, and in characters of one vectogram or one zone. */
#define MAX_ZONES 40
#define MAX_LENGTH 500

typedef struct
{
  int region, vectogram;
} Zone;

struct VgMoveText
{
  const VgGame *game;
  VgRect area;
  VgSheets sheets;
  /* By player: the zones that decide, in order. If there are too many, the earliest are missing. */
  GArray *zones[2];
  gboolean lacks_zones[2];
  gboolean *is_brief; /* by vectogram; set only for those of the zones */
};

/* A text in the making, and the formulas in it that are not plain numbers. */
typedef struct
{
  const VgGame *game;
  GString *string;
  GPtrArray *formulas;
} Writer;

static char *
spell_formula (const Writer *writer, const VgFormula *formula)
{
  int64_t number = 0;

  if (formula == NULL || vg_formula_get_number (formula, &number))
    return g_strdup (vg_label_number (number).text);
  g_ptr_array_add (writer->formulas, (VgFormula *) formula);
  return vg_glossary_spell (formula);
}

/* One element, which may be an @outcome, without the outcomes that it has. */
static void
write_element (const Writer *writer, const VgMoveRule *move, gboolean outcome)
{
  g_auto (GStrv) parts = g_new0 (char *, VG_N_RULE_PARTS + 1);

  for (VgRulePart part = 0; part < VG_N_RULE_PARTS; part++)
    parts[part] = spell_formula (writer, move->formulas[part]);
  if (move->name != NULL)
    g_string_append (writer->string, move->name);
  else
    {
      for (int i = 0; i < vg_game_count_columns (writer->game); i++)
        g_string_append_printf (writer->string, "%s%s", i > 0 ? ", " : "(", parts[VG_RULE_DX + i]);
      g_string_append_c (writer->string, ')');
    }
  if (move->repeat)
    /* Translators: these three follow a move such as (−1, 0), and start with a space. */
    g_string_append (writer->string, _ (" repeating"));
  if (move->formulas[VG_RULE_FROM] != NULL)
    g_string_append_printf (writer->string,
                            outcome ? _ (" for j from %s up to %s") : _ (" for k from %s up to %s"),
                            parts[VG_RULE_FROM], parts[VG_RULE_TO]);
  if (move->formulas[VG_RULE_WHERE] != NULL)
    g_string_append_printf (writer->string, _ (" if %s"), parts[VG_RULE_WHERE]);
  if (outcome)
    /* Translators: this follows an outcome such as (−1, 0), and starts with a space. */
    g_string_append_printf (writer->string, _ (" with weight %s"),
                            move->formulas[VG_RULE_WEIGHT] != NULL ? parts[VG_RULE_WEIGHT] : "1");
  if (move->formulas[VG_RULE_COST] != NULL)
    /* Translators: these two follow a move as well. */
    g_string_append_printf (writer->string, _ (", at a cost of %s"), parts[VG_RULE_COST]);
  if (move->again)
    g_string_append (writer->string, _ (", and he moves again"));
}

static gboolean
is_too_long (const GString *string, gsize start)
{
  return g_utf8_strlen (string->str + start, -1) > MAX_LENGTH;
}

static void
write_move (const Writer *writer, const VgMoveRule *move)
{
  gsize start = writer->string->len;

  write_element (writer, move, FALSE);
  if (move->outcomes == NULL)
    return;
  for (guint i = 0; i < move->outcomes->len && !is_too_long (writer->string, start); i++)
    {
      g_string_append (writer->string, i > 0 ? " | " : " {");
      write_element (writer, move->outcomes->pdata[i], TRUE);
    }
  g_string_append_c (writer->string, '}');
}

/* FALSE, with a part of them written, if they are too many. */
static gboolean
write_moves (const Writer *writer, const VgVectogram *vectogram)
{
  gsize start = writer->string->len;

  if (vectogram->moves->len == 0)
    g_string_append (writer->string, _ ("no move"));
  for (guint i = 0; i < vectogram->moves->len && !is_too_long (writer->string, start); i++)
    {
      g_string_append (writer->string, i > 0 ? "; " : "");
      write_move (writer, vg_vectogram_get_move (vectogram, i));
    }
  return !is_too_long (writer->string, start);
}

/* A bound that the whole area keeps to goes without saying. */
static void
add_range (GPtrArray *terms, const char *name, int64_t low, int64_t high, int64_t first,
           int64_t last)
{
  VgLabel from = vg_label_number (low), to = vg_label_number (high);

  if (low <= first && high >= last)
    return;
  g_ptr_array_add (terms, low == high    ? g_strdup_printf ("%s = %s", name, from.text)
                          : low <= first ? g_strdup_printf ("%s ≤ %s", name, to.text)
                          : high >= last
                              ? g_strdup_printf ("%s ≥ %s", name, from.text)
                              : g_strdup_printf ("%s ≤ %s ≤ %s", from.text, name, to.text));
}

/* Empty if @zone is all of the area. */
static char *
spell_place (const VgMoveText *text, const Writer *writer, const VgRegion *zone)
{
  g_autoptr (GPtrArray) terms = g_ptr_array_new_null_terminated (3, g_free, TRUE);

  add_range (terms, "x", zone->rect.x0, zone->rect.x1, text->area.x0, text->area.x1);
  add_range (terms, "y", zone->rect.y0, zone->rect.y1, text->area.y0, text->area.y1);
  for (int i = 0; i < text->sheets.count; i++)
    add_range (terms, text->game->coordinates[i].name, zone->more[i].low, zone->more[i].high,
               text->sheets.ranges[i].low, text->sheets.ranges[i].high);
  if (zone->where != NULL)
    g_ptr_array_add (terms, spell_formula (writer, zone->where));
  return g_strjoinv (", ", (char **) terms->pdata);
}

static void
list_zones (VgMoveText *text, VgPlayer player, GHashTable *owners)
{
  const VgGame *game = text->game;
  g_autoptr (GString) scrap = g_string_new (NULL);
  g_autoptr (GPtrArray) formulas = g_ptr_array_new ();
  Writer writer = { game, scrap, formulas };

  text->zones[player] = g_array_new (FALSE, FALSE, sizeof (Zone));
  for (guint i = game->regions->len; i-- > 0;)
    {
      const VgRegion *region = vg_game_get_region (game, i);
      VgSheets shown = vg_sheets_intersect (&text->sheets, region->more);

      g_ptr_array_set_size (formulas, 0);
      if (!vg_rect_meets (region->rect, text->area) || vg_sheets_size (&shown) == 0
          || !vg_owner_includes (vg_region_get_players (owners, region), player))
        continue;

      g_autofree char *place = spell_place (text, &writer, region);
      text->lacks_zones[player] = text->zones[player]->len == MAX_ZONES
                                  || g_utf8_strlen (place, -1) > MAX_LENGTH
                                  || !vg_glossary_write (game, formulas, NULL);
      if (text->lacks_zones[player])
        return;

      Zone zone = { (int) i, vg_game_find_vectogram (game, region->vectogram) };
      g_array_prepend_val (text->zones[player], zone);
      text->is_brief[zone.vectogram] =
          write_moves (&writer, vg_game_get_vectogram (game, zone.vectogram))
          && vg_glossary_write (game, formulas, NULL);
      if (*place == '\0')
        return;
    }
}

VgMoveText *
vg_move_text_new (const VgGame *game, VgRect area, const VgSheets *sheets)
{
  g_autoptr (GHashTable) owners = vg_game_index_owners (game);
  VgMoveText *text = g_new (VgMoveText, 1);

  *text = (VgMoveText){ game, area, *sheets, .is_brief = g_new0 (gboolean, game->vectograms->len) };
  list_zones (text, VG_E, owners);
  list_zones (text, VG_P, owners);
  return text;
}

void
vg_move_text_free (VgMoveText *text)
{
  g_array_unref (text->zones[VG_E]);
  g_array_unref (text->zones[VG_P]);
  g_free (text->is_brief);
  g_free (text);
}

gboolean
vg_move_text_covers (const VgMoveText *text, const VgRun *run, VgPlayer player)
{
  const GArray *zones = text->zones[player];

  if (run->zone[player] < 0)
    return !text->lacks_zones[player];
  return zones->len > 0 && run->zone[player] >= g_array_index (zones, Zone, 0).region
         && text->is_brief[run->vectogram[player]];
}

/* One line, for @count zones that have the same vectogram. */
static char *
write_line (const VgMoveText *text, const char *who, const Zone *zones, guint count,
            GPtrArray *formulas)
{
  Writer writer = { text->game, g_string_new (who), formulas };

  for (guint i = 0; i < count; i++)
    {
      g_autofree char *place =
          spell_place (text, &writer, vg_game_get_region (text->game, zones[i].region));

      if (*place == '\0')
        break;
      /* Translators: after "E" or "P", and before a colon; %s is a condition such as x ≥ 3. */
      g_string_append_printf (writer.string, i == 0 ? _ (", where %s") : _ ("; or where %s"),
                              place);
    }
  g_string_append (writer.string, ": ");
  if (text->is_brief[zones->vectogram])
    write_moves (&writer, vg_game_get_vectogram (text->game, zones->vectogram));
  else
    g_string_append (writer.string, _ ("too many moves to list"));
  return g_string_free (writer.string, FALSE);
}

/* Returns whether two of the lines may apply at one node. */
static gboolean
write_player (const VgMoveText *text, VgPlayer player, const char *who, GPtrArray *formulas,
              GPtrArray *paragraphs)
{
  const GArray *list = text->zones[player];
  const Zone *zones = (const Zone *) list->data;
  gboolean overlap = FALSE;

  if (list->len == 0 && !text->lacks_zones[player])
    g_ptr_array_add (paragraphs, g_strconcat (who, ": ", _ ("no move"), NULL));
  for (guint i = 0, count; i < list->len; i += count)
    {
      for (count = 1; i + count < list->len && zones[i + count].vectogram == zones[i].vectogram;)
        count++;
      g_ptr_array_add (paragraphs, write_line (text, who, zones + i, count, formulas));
    }
  for (guint i = 0; i < list->len; i++)
    for (guint j = 0; j < i; j++)
      overlap |= zones[i].vectogram != zones[j].vectogram
                 && vg_rect_meets (vg_game_get_region (text->game, zones[i].region)->rect,
                                   vg_game_get_region (text->game, zones[j].region)->rect);
  return overlap;
}

static gboolean
have_same_zones (const VgMoveText *text)
{
  const GArray *e = text->zones[VG_E], *p = text->zones[VG_P];

  return e->len == p->len && e->len > 0 && memcmp (e->data, p->data, e->len * sizeof (Zone)) == 0;
}

static void
explain_formulas (const VgGame *game, const GPtrArray *formulas, GPtrArray *notes)
{
  g_autoptr (GString) all = g_string_new (NULL);
  g_autoptr (GPtrArray) values = g_ptr_array_new_null_terminated (1, g_free, TRUE);

  for (guint i = 0; i < formulas->len; i++)
    g_string_append_printf (all, "%s ", vg_formula_get_text (formulas->pdata[i]));
  for (guint i = 0; i < game->parameters->len; i++)
    {
      const VgParameter *parameter = vg_game_get_parameter (game, i);

      if (strstr (all->str, parameter->name) != NULL
          && vg_glossary_is_used (formulas, parameter->name))
        g_ptr_array_add (values, g_strdup_printf ("%s = %s", parameter->name,
                                                  vg_label_setting (parameter->value).text));
    }

  g_autofree char *list = g_strjoinv (", ", (char **) values->pdata);
  g_autofree char *lower = g_ascii_strdown (all->str, -1);
  if (values->len > 0)
    g_ptr_array_add (notes, g_strdup_printf (_ ("Here %s."), list));
  if (vg_glossary_is_used (formulas, "mover"))
    g_ptr_array_add (notes, g_strdup (_ ("The word mover is 1 for E and −1 for P.")));
  if (strchr (lower, '/') != NULL || strstr (lower, "sqrt") != NULL)
    g_ptr_array_add (
        notes, g_strdup (vg_game_has_chance (game)
                             ? _ ("Quotients and roots are rounded toward 0, but not in a weight.")
                             : _ ("Quotients and roots are rounded toward 0.")));
  if (strstr (lower, "xor") != NULL && vg_glossary_is_used (formulas, "xor")
      && vg_game_find_parameter (game, "xor") < 0 && vg_game_find_definition (game, "xor") < 0)
    g_ptr_array_add (notes, g_strdup (_ ("The function xor adds in base 2 without carrying.")));
  if (strchr (lower, '%') != NULL)
    g_ptr_array_add (notes, g_strdup_printf (_ (
                                "The sign %% gives the remainder, with the sign of the divisor.")));
}

void
vg_move_text_write (const VgMoveText *text, VgOwner players, GPtrArray *paragraphs)
{
  g_autoptr (GPtrArray) formulas = g_ptr_array_new ();
  g_autoptr (GPtrArray) notes = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  gboolean overlap = FALSE;

  if (players == 0)
    return;

  g_autofree char *steps = vg_game_dup_column_names (text->game, "d", ", ");
  g_autofree char *columns = vg_game_dup_column_names (text->game, "", ", ");
  g_ptr_array_add (paragraphs,
                   g_strdup_printf (_ ("The moves (%s) from the node (%s):"), steps, columns));
  if (players == VG_OWNER_BOTH && have_same_zones (text))
    overlap = write_player (text, VG_E, _ ("E and P"), formulas, paragraphs);
  else
    for (VgPlayer player = VG_E; player <= VG_P; player++)
      if (vg_owner_includes (players, player))
        overlap |= write_player (text, player, vg_player_name (player), formulas, paragraphs);
  if (overlap)
    g_ptr_array_add (notes,
                     g_strdup (_ ("Where two of a player’s lines apply, only the later counts.")));
  if (vg_game_has_chance (text->game))
    g_ptr_array_add (
        notes,
        g_strdup (_ ("Chance picks one of the outcomes in braces, in proportion to their weights. "
                     "One that is not allowed leaves the token where it is.")));
  if (text->game->objective->has_costs)
    g_ptr_array_add (notes, g_strdup (_ ("Any other move, and a pass, costs nothing.")));
  vg_glossary_write (text->game, formulas, paragraphs);
  explain_formulas (text->game, formulas, notes);
  if (notes->len > 0)
    g_ptr_array_add (paragraphs, g_strjoinv (" ", (char **) notes->pdata));
}
