#include "core/format/read-parts.h"

#include "core/base/parse.h"
#include "core/format/attributes.h"
#include "core/format/words.h"
#include "core/game/tokens.h"

void
vg_reading_clear (VgReading *reading)
{
  vg_game_unref (reading->game);
  for (int i = 0; i < VG_MAX_MORE; i++)
    {
      g_free (reading->coordinates[i]);
      g_free (reading->steps[i]);
    }
}

typedef struct
{
  VgReading *own, *reference;
  int depth;
} Outlook;

static gboolean
look_at_element (const VgXmlElement *element, gpointer user_data, GError **error)
{
  Outlook *outlook = user_data;
  VgReading *reading = ++outlook->depth == 2 ? outlook->own : outlook->reference;
  guint count = g_strv_length (reading->coordinates);
  g_autofree char *name =
      g_str_equal (element->name, "coordinate") ? vg_attributes_dup_text (element, "name") : NULL;

  if (name != NULL && count < VG_MAX_MORE && vg_coordinate_check_name (name, NULL))
    {
      reading->steps[count] = g_strconcat ("d", name, NULL);
      reading->coordinates[count] = g_steal_pointer (&name);
    }
  return TRUE;
}

static void
leave_element (int line, gpointer user_data)
{
  ((Outlook *) user_data)->depth--;
}

static gboolean
pass_text (const char *text, gsize length, int line, gpointer user_data, GError **error)
{
  return TRUE;
}

static void
pass_comment (const char *text, int line, gpointer user_data)
{
}

void
vg_reading_look_ahead (VgReading *own, VgReading *reference, char *text)
{
  static const VgXmlHandlers handlers = { look_at_element, leave_element, pass_text, pass_comment };
  g_autoptr (GError) ignored = NULL;

  if (strstr (text, "<coordinate") != NULL)
    vg_xml_parse (text, &handlers, &(Outlook){ own, reference }, &ignored);
}

/* The attribute of a region for @column, or NULL. */
static const char *
name_column (const VgReading *reading, int column)
{
  return column < 2 ? vg_game_get_axis_name (reading->game, column)
                    : reading->coordinates[column - 2];
}

static gboolean
read_game_extent (VgReading *reading, int column, const VgXmlElement *element, const char *name,
                  GError **error)
{
  g_auto (VgExtent) extent = { 0 };

  if (!vg_attributes_read_extent (element, name, &extent, error))
    return FALSE;
  vg_game_set_extent (reading->game, column, extent);
  return TRUE;
}

static gboolean
read_step (const VgXmlElement *element, VgNumber *step, GError **error)
{
  const char *text = vg_attributes_find (element, "step");
  return text == NULL || vg_parse_stride (text, step, error)
         || vg_attributes_blame (element, "step", error);
}

gboolean
vg_reading_add_parameter (VgReading *reading, const VgXmlElement *element, GError **error)
{
  g_autofree char *name = vg_attributes_dup_text (element, "name");
  VgParameter *parameter = vg_parameter_new (name, VG_WHOLE (0));
  g_ptr_array_add (reading->game->parameters, parameter);
  reading->comments = &parameter->comment;
  parameter->line = element->line;
  parameter->has_min = vg_attributes_find (element, "min") != NULL;
  parameter->has_max = vg_attributes_find (element, "max") != NULL;
  return vg_attributes_read_number (element, "value", &parameter->value, error)
         && vg_attributes_read_number (element, "min", &parameter->min, error)
         && vg_attributes_read_number (element, "max", &parameter->max, error)
         && read_step (element, &parameter->step, error);
}

gboolean
vg_reading_add_rules (VgReading *reading, const VgXmlElement *element, GError **error)
{
  int ending = 0;
  int stuck = 0;
  int objective = 0;
  const char *objectives[VG_N_OBJECTIVES + 1] = { NULL };
  for (int i = 0; i < VG_N_OBJECTIVES; i++)
    objectives[i] = vg_objectives[i].name;
  if (!vg_attributes_read_keyword (element, "ending", vg_ending_words, &ending, error)
      || !vg_attributes_read_keyword (element, "stuck", vg_stuck_words, &stuck, error)
      || !vg_attributes_read_keyword (element, "objective", objectives, &objective, error))
    return FALSE;
  reading->game->ending = (VgEnding) ending;
  reading->game->stuck = (VgStuck) stuck;
  reading->game->objective = &vg_objectives[objective];
  reading->game->rules_line = element->line;
  return TRUE;
}

gboolean
vg_reading_add_lattice (VgReading *reading, const VgXmlElement *element, GError **error)
{
  const char *open = vg_attributes_find (element, "open");
  guint sides = 0;
  if (open != NULL && !vg_parse_keywords (open, vg_side_words, &sides, error))
    return vg_attributes_blame (element, "open", error);
  reading->game->open = (VgSides) sides;
  reading->game->lattice_line = element->line;
  return read_game_extent (reading, 0, element, "x", error)
         && read_game_extent (reading, 1, element, "y", error);
}

gboolean
vg_reading_add_region (VgReading *reading, const VgXmlElement *element, GError **error)
{
  VgRegionKind kind = VG_REGION_TERMINAL;
  while (!g_str_equal (vg_region_words[kind], element->name))
    kind++;
  VgRegion *region = vg_region_new (kind, VG_RECT_ALL);
  g_ptr_array_add (reading->game->regions, region);
  reading->comments = &region->comment;
  region->line = element->line;
  region->vectogram = vg_attributes_dup_text (element, "vectogram");
  region->token = vg_attributes_dup_text (element, "token");
  for (int column = 0; name_column (reading, column) != NULL; column++)
    {
      g_auto (VgExtent) extent = { 0 };
      if (!vg_attributes_read_extent (element, name_column (reading, column), &extent, error))
        return FALSE;
      vg_region_set_extent (region, column, extent);
    }
  return vg_attributes_read_formula (element, "where", &region->where, error)
         && vg_attributes_read_formula (element, "payoff", &region->payoff, error);
}

gboolean
vg_reading_add_vectogram (VgReading *reading, const VgXmlElement *element, GError **error)
{
  int owner = 0;
  if (!vg_attributes_read_keyword (element, "player", vg_owner_words, &owner, error))
    return FALSE;
  g_autofree char *name = vg_attributes_dup_text (element, "name");
  VgVectogram *vectogram = vg_vectogram_new (name, (VgOwner) (VG_OWNER_E + owner));
  g_ptr_array_add (reading->game->vectograms, vectogram);
  reading->comments = &vectogram->comment;
  vectogram->line = element->line;
  return TRUE;
}

static gboolean
read_rule (VgReading *reading, VgMoveRule *move, const VgXmlElement *element, GError **error)
{
  const VgGame *game = reading->game;

  move->name = vg_attributes_dup_text (element, "name");
  reading->comments = &move->comment;
  move->line = element->line;
  for (VgRulePart part = 0; part < VG_N_RULE_PARTS; part++)
    {
      const char *name = part >= VG_RULE_MORE && vg_rule_part_is_step (part)
                             ? reading->steps[part - VG_RULE_MORE]
                             : vg_game_get_part_name (game, part);
      g_clear_pointer (&move->formulas[part], vg_formula_unref);
      if (name != NULL && !vg_attributes_read_formula (element, name, &move->formulas[part], error))
        return FALSE;
    }
  return vg_attributes_read_boolean (element, "repeat", &move->repeat, error)
         && vg_attributes_read_boolean (element, "again", &move->again, error);
}

static GPtrArray *
get_last_moves (const VgGame *game)
{
  return vg_game_get_vectogram (game, game->vectograms->len - 1)->moves;
}

gboolean
vg_reading_add_move (VgReading *reading, const VgXmlElement *element, GError **error)
{
  VgMoveRule *move = vg_move_rule_new ((VgVec){ 0, 0 });

  g_ptr_array_add (get_last_moves (reading->game), move);
  return read_rule (reading, move, element, error);
}

gboolean
vg_reading_add_outcome (VgReading *reading, const VgXmlElement *element, GError **error)
{
  GPtrArray *moves = get_last_moves (reading->game);
  VgMoveRule *outcome = vg_move_rule_new ((VgVec){ 0, 0 });

  vg_move_rule_take_outcome (moves->pdata[moves->len - 1], outcome);
  return read_rule (reading, outcome, element, error);
}

gboolean
vg_reading_add_coordinate (VgReading *reading, const VgXmlElement *element, GError **error)
{
  g_autofree char *name = vg_attributes_dup_text (element, "name");
  int index = reading->game->sheets.count;
  gboolean wraps = FALSE;

  if (!vg_coordinate_check_name (name, error))
    return vg_attributes_blame (element, "name", error);
  VgCoordinate *coordinate = vg_game_add_coordinate (reading->game, name, element->line, error);
  if (coordinate == NULL || !vg_attributes_read_boolean (element, "wrap", &wraps, error))
    return FALSE;
  reading->comments = &coordinate->comment;
  reading->game->sheets.wraps |= (guint) wraps << index;
  return read_game_extent (reading, 2 + index, element, "range", error);
}

gboolean
vg_reading_add_token (VgReading *reading, const VgXmlElement *element, GError **error)
{
  g_autofree char *name = vg_attributes_dup_text (element, "name");
  VgPlayer player = VG_E;

  if (!vg_parse_player (vg_attributes_find (element, "player"), &player, error))
    return vg_attributes_blame (element, "player", error);

  VgToken *token = vg_game_add_token (reading->game, name, player, element->line, error);
  if (token != NULL)
    reading->comments = &token->comment;
  return token != NULL;
}

gboolean
vg_reading_add_capture (VgReading *reading, const VgXmlElement *element, GError **error)
{
  VgRegion *capture = vg_region_new (VG_REGION_TERMINAL, VG_RECT_ALL);

  g_ptr_array_add (reading->game->captures, capture);
  reading->comments = &capture->comment;
  capture->line = element->line;
  return vg_attributes_read_formula (element, "where", &capture->where, error)
         && vg_attributes_read_formula (element, "payoff", &capture->payoff, error);
}

gboolean
vg_reading_add_definition (VgReading *reading, const VgXmlElement *element, GError **error)
{
  g_autofree char *name = vg_attributes_dup_text (element, "name");
  const char *arguments = vg_attributes_find (element, "of");
  VgDefinition *definition = vg_definition_new (name, NULL, NULL);

  g_ptr_array_add (reading->game->definitions, definition);
  reading->comments = &definition->comment;
  definition->line = element->line;
  g_strfreev (definition->arguments);
  definition->arguments = vg_parse_list (arguments != NULL ? arguments : "");
  return vg_attributes_read_formula (element, "as", &definition->formula, error);
}

gboolean
vg_reading_fill_table (VgReading *reading, const char *text, GError **error)
{
  GPtrArray *definitions = reading->game->definitions;
  VgDefinition *definition = definitions->pdata[definitions->len - 1];

  definition->table = vg_table_parse (text, error);
  if (definition->table != NULL)
    return TRUE;
  g_prefix_error_literal (error, "<table>: ");
  vg_error_set_line (error, definition->line + MAX (vg_error_get_line (*error) - 1, 0));
  return FALSE;
}

/* A name pasted with a no-break space looks the same as one typed, so a zone may use either. */
static void
match_pasted_names (VgGame *game)
{
  g_autoptr (GHashTable) exact = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) folded = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  for (guint i = 0; i < game->vectograms->len; i++)
    {
      char *name = vg_game_get_vectogram (game, i)->name;
      char *key = vg_parse_fold (name);
      g_hash_table_add (exact, name);
      g_hash_table_insert (folded, key, g_hash_table_contains (folded, key) ? NULL : name);
    }

  for (guint i = 0; i < game->regions->len; i++)
    {
      VgRegion *zone = g_ptr_array_index (game->regions, i);
      if (zone->vectogram == NULL || g_hash_table_contains (exact, zone->vectogram))
        continue;
      g_autofree char *key = vg_parse_fold (zone->vectogram);
      const char *name = g_hash_table_lookup (folded, key);
      if (name != NULL)
        {
          g_free (zone->vectogram);
          zone->vectogram = g_strdup (name);
        }
    }
}

gboolean
vg_reading_finish (VgReading *reading, GError **error)
{
  match_pasted_names (reading->game);
  return vg_game_finish (reading->game, error);
}
