#include "core/view/view.h"

#include "core/analysis/stakes.h"
#include "core/base/parse.h"
#include "core/view/levels.h"

#include <glib/gi18n.h>

static const char *const layer_names[VG_N_LAYERS + 2] = {
  "values",  "moves",      "paths",    "barrier", "regions", "heat",   "choices",
  "stages",  "vectograms", "cycles",   "direct",  "zones",   "losing", "compare",
  "overlay", "grundy",     "contours", "cloud",   "none",    NULL
};

static const char *const axes_names[] = { "book", "plain", NULL };

const char *
vg_layer_get_name (VgLayer layer)
{
  return layer_names[layer];
}
gboolean
vg_layers_parse (const char *text, VgLayers *layers, GError **error)
{
  guint mask;

  if (!vg_parse_keywords (text, layer_names, &mask, error))
    return FALSE;
  *layers = mask & (VG_LAYER_BIT (VG_N_LAYERS) - 1);
  return TRUE;
}

char *
vg_layers_to_string (VgLayers layers, const char *separator)
{
  const char *names[VG_N_LAYERS + 1] = { "none" };
  guint count = 0;

  for (VgLayer layer = 0; layer < VG_N_LAYERS; layer++)
    if (layers & VG_LAYER_BIT (layer))
      names[count++] = layer_names[layer];
  return g_strjoinv (separator, (char **) names);
}

void
vg_view_init (VgView *view)
{
  *view = (VgView){
    .layers = VG_LAYER_BIT (VG_LAYER_VALUES) | VG_LAYER_BIT (VG_LAYER_BARRIER)
              | VG_LAYER_BIT (VG_LAYER_VECTOGRAMS),
    .stage = VG_STAGE_ALL,
  };
}

void
vg_view_suit_default_layers (VgView *view, const VgGame *game)
{
  VgView usual;

  vg_view_init (&usual);
  if (view->layers != usual.layers)
    return;

  gboolean regions = vg_game_has_tokens (game) || vg_game_is_all_or_nothing (game);
  vg_view_set_layer (view, VG_LAYER_BARRIER, game->objective->is_signed && !regions);
  vg_view_set_layer (view, VG_LAYER_REGIONS, regions);
}

gboolean
vg_view_equal (const VgView *a, const VgView *b)
{
  if (a->layers != b->layers || a->first != b->first || a->axes != b->axes
      || a->zone_player != b->zone_player || a->stage != b->stage
      || a->hides_arrows != b->hides_arrows || a->one_play != b->one_play || a->played != b->played
      || a->hides_notes != b->hides_notes || a->hides_curves != b->hides_curves
      || a->panels != b->panels || a->token != b->token || a->has_pieces != b->has_pieces
      || a->sheet.count != b->sheet.count || !vg_sheet_equal (a->sheet, b->sheet))
    return FALSE;
  if (a->has_trial != b->has_trial || (a->has_trial && !vg_vec_equal (a->trial, b->trial)))
    return FALSE;
  if (a->has_selection != b->has_selection
      || ((a->has_selection || a->has_pieces) && !vg_vec_equal (a->selection, b->selection)))
    return FALSE;
  return vg_view_has_same_work (a, b);
}

gboolean
vg_view_has_same_work (const VgView *a, const VgView *b)
{
  if (a->n_pins != b->n_pins || a->varied != b->varied || a->settings != b->settings
      || a->levels != b->levels)
    return FALSE;
  for (guint i = 0; i < a->n_pins; i++)
    if (!vg_state_equal (a->pins[i], b->pins[i]))
      return FALSE;
  return TRUE;
}

void
vg_view_set_layer (VgView *view, VgLayer layer, gboolean shown)
{
  view->layers = shown ? view->layers | VG_LAYER_BIT (layer) : view->layers & ~VG_LAYER_BIT (layer);
}

int
vg_view_find_pin (const VgView *view, VgState start)
{
  for (guint i = 0; i < view->n_pins; i++)
    if (vg_state_equal (view->pins[i], start))
      return (int) i;
  return -1;
}

gboolean
vg_view_add_pin (VgView *view, VgState start, GError **error)
{
  if (vg_view_find_pin (view, start) >= 0)
    return TRUE;
  if (view->n_pins == VG_MAX_PINS)
    return vg_fail (error, VG_ERROR_LIMIT, 0,
                    _ ("a figure can show trajectories from at most %d starts"), VG_MAX_PINS);
  view->pins[view->n_pins++] = start;
  return TRUE;
}

void
vg_view_remove_pin (VgView *view, VgState start)
{
  int index = vg_view_find_pin (view, start);

  if (index < 0)
    return;
  view->n_pins--;
  memmove (&view->pins[index], &view->pins[index + 1], (view->n_pins - index) * sizeof (VgState));
}

void
vg_view_set_overlay (VgView *view, const VgSettings *settings)
{
  view->varied = settings != NULL ? g_intern_string (vg_settings_get_name (settings)) : NULL;
  view->settings = settings != NULL ? g_intern_string (vg_settings_get_text (settings)) : NULL;
}

VgSettings *
vg_view_dup_overlay (const VgView *view)
{
  return view->varied != NULL ? vg_settings_parse (view->varied, view->settings, NULL) : NULL;
}

void
vg_view_replace_parameter (VgView *view, const char *name, const char *successor)
{
  if (g_strcmp0 (view->varied, name) != 0)
    return;
  view->varied = g_intern_string (successor);
  if (successor == NULL)
    {
      vg_view_set_overlay (view, NULL);
      vg_view_set_layer (view, VG_LAYER_OVERLAY, FALSE);
    }
}

static gboolean
read_overlay (VgView *view, const char *value, GError **error)
{
  g_autofree char *name = NULL;
  g_autofree char *text = NULL;

  if (!vg_parse_assignment (value, &name, &text, error))
    return FALSE;
  g_autoptr (VgSettings) settings = vg_settings_parse (name, text, error);
  vg_view_set_overlay (view, settings);
  return settings != NULL;
}

/* Reads a node, and a player if one follows. */
static gboolean
read_start (char *text, VgState *start, GError **error)
{
  char *comma = strrchr (text, ',');

  *start = vg_state_make ((VgVec){ 0, 0 }, VG_FLAT, VG_E);
  if (comma != NULL && vg_parse_player (comma + 1, &start->mover, NULL))
    *comma = '\0';
  return vg_parse_node (text, &start->node, &start->sheet, error);
}

static void
append_start (GString *text, VgState start)
{
  g_string_append_printf (text, "%s,%s",
                          vg_label_ascii_node (start.node, start.sheet, VG_FORM_BARE).text,
                          vg_player_name (start.mover));
}

/* Reads a step, and the name of a chance move if one stands before its bracket. */
static gboolean
read_deed (char *text, VgDeed *deed, GError **error)
{
  char *bracket = strchr (text, '(');

  *deed = (VgDeed){ 0 };
  if (!vg_parse_step (bracket != NULL ? bracket : text, &deed->step, error))
    return FALSE;
  if (bracket == NULL)
    return TRUE;
  *bracket = '\0';

  g_autofree char *name = vg_parse_strip (text);
  char *member = strchr (name, '[');
  if (*name == '\0')
    return TRUE;
  if (member != NULL && g_str_has_suffix (member, "]"))
    {
      *member++ = '\0';
      member[strlen (member) - 1] = '\0';
      deed->chance.in_family = TRUE;
      if (!vg_parse_integer (member, -G_MAXINT64, G_MAXINT64, &deed->chance.k, error))
        return FALSE;
    }
  if (!vg_move_check_name (name, error))
    return FALSE;
  deed->chance.name = g_intern_string (name);
  return TRUE;
}

static GArray *
parse_played (const char *value, VgState *start, GError **error)
{
  g_auto (GStrv) items = g_strsplit (*value != '\0' ? value : ";", ";", -1);
  g_autoptr (GArray) steps = g_array_new (FALSE, FALSE, sizeof (VgDeed));

  if (!read_start (items[0], start, error))
    return NULL;
  for (char **item = items + 1; *item != NULL; item++)
    {
      VgDeed step;

      if (*g_strstrip (*item) == '\0')
        continue;
      if (!read_deed (*item, &step, error))
        return NULL;
      g_array_append_val (steps, step);
    }
  return g_steal_pointer (&steps);
}

void
vg_view_set_played (VgView *view, VgState start, const GArray *steps)
{
  g_autoptr (GString) text = g_string_new (NULL);

  view->played = NULL;
  if (steps == NULL)
    return;
  append_start (text, start);
  VG_FOR_EACH (const VgDeed, deed, steps)
    {
      g_autofree char *step = vg_deed_to_string (deed, VG_FORM_BARE);
      g_string_append_printf (text, "; %s", step);
    }
  view->played = g_intern_string (text->str);
}

GArray *
vg_view_dup_played (const VgView *view, VgState *start)
{
  return view->played != NULL ? parse_played (view->played, start, NULL) : NULL;
}

static gboolean
read_played (VgView *view, const char *value, GError **error)
{
  VgState start;
  g_autoptr (GArray) steps = parse_played (value, &start, error);

  if (steps != NULL)
    vg_view_set_played (view, start, steps);
  return steps != NULL;
}

static gboolean
read_hidden (const char *value, gboolean *hidden, GError **error)
{
  gboolean shown = TRUE;

  if (!vg_parse_boolean (value, &shown, error))
    return FALSE;
  *hidden = !shown;
  return TRUE;
}

static gboolean
read_selection (VgView *view, const char *value, GError **error)
{
  view->has_selection = TRUE;
  return vg_parse_node (value, &view->selection, &view->sheet, error);
}

/* A selection says where the pieces are, in whichever order the two come. */
static gboolean
read_pieces (VgView *view, const char *value, GError **error)
{
  VgView unheeded;
  VgView *target = view->has_selection ? &unheeded : view;

  target->has_pieces = TRUE;
  return vg_parse_node (value, &target->selection, &target->sheet, error);
}

static gboolean
read_token (VgView *view, const char *value)
{
  g_autofree char *name = vg_parse_strip (value);

  view->token = g_intern_string (name);
  return TRUE;
}

static gboolean
read_levels (VgView *view, const char *value, GError **error)
{
  VgLevels levels;

  if (!vg_levels_parse (value, &levels, error))
    return FALSE;

  g_autofree char *text = vg_parse_fold (value);
  view->levels = levels.count > 0 ? g_intern_string (text) : NULL;
  return TRUE;
}

static gboolean
read_pins (VgView *view, const char *value, GError **error)
{
  g_auto (GStrv) items = g_strsplit (value, ";", -1);

  view->n_pins = 0;
  for (char **item = items; *item != NULL; item++)
    {
      g_autofree char *text = vg_parse_strip (*item);
      VgState start;

      if (*text != '\0'
          && !(read_start (text, &start, error) && vg_view_add_pin (view, start, error)))
        return FALSE;
    }
  return TRUE;
}

static gboolean
read_stage (VgView *view, const char *value, GError **error)
{
  int index;

  view->stage = VG_STAGE_ALL;
  return vg_parse_keyword (value, (const char *const[]){ "all", NULL }, &index, NULL)
         || vg_parse_integer (value, 0, INT32_MAX, &view->stage, error);
}

static gboolean
read_axes (VgView *view, const char *value, GError **error)
{
  int index;

  if (!vg_parse_keyword (value, axes_names, &index, error))
    return FALSE;
  view->axes = (VgAxes) index;
  return TRUE;
}

typedef enum
{
  SHOW,
  FIRST,
  AXES,
  ZONES,
  STAGE,
  TRIAL,
  SELECTED,
  PINS,
  OVERLAY, /* this and the rest need version 2 */
  ARROWS,
  ONE,
  PLAYED,
  NOTES,
  SHEET,
  PANELS,
  PIECES,
  TOKEN,
  LEVELS,
  CURVES,
} Attribute;

static const char *const attribute_names[] = { "show",   "first",    "axes",   "zones",   "stage",
                                               "trial",  "selected", "pins",   "overlay", "arrows",
                                               "one",    "played",   "notes",  "sheet",   "panels",
                                               "pieces", "token",    "levels", "curves",  NULL };

const char *const *
vg_view_get_attribute_names (void)
{
  return attribute_names;
}

const char *
vg_axes_get_name (VgAxes axes)
{
  return axes_names[axes];
}

static gboolean
read_attribute (VgView *view, Attribute attribute, const char *value, GError **error)
{
  switch (attribute)
    {
    case SHOW:
      return vg_layers_parse (value, &view->layers, error);
    case FIRST:
      return vg_parse_player (value, &view->first, error);
    case AXES:
      return read_axes (view, value, error);
    case ZONES:
      return vg_parse_player (value, &view->zone_player, error);
    case STAGE:
      return read_stage (view, value, error);
    case TRIAL:
      view->has_trial = TRUE;
      return vg_parse_node (value, &view->trial, NULL, error);
    case SELECTED:
      return read_selection (view, value, error);
    case SHEET:
      return view->has_selection && view->sheet.count > 0
                 ? vg_parse_sheet (value, &(VgSheet){ 0 }, error)
                 : vg_parse_sheet (value, &view->sheet, error);
    case PANELS:
      view->panels = g_intern_string (value);
      return TRUE;
    case PIECES:
      return read_pieces (view, value, error);
    case TOKEN:
      return read_token (view, value);
    case OVERLAY:
      return read_overlay (view, value, error);
    case ARROWS:
      return read_hidden (value, &view->hides_arrows, error);
    case NOTES:
      return read_hidden (value, &view->hides_notes, error);
    case LEVELS:
      return read_levels (view, value, error);
    case CURVES:
      return read_hidden (value, &view->hides_curves, error);
    case ONE:
      return vg_parse_boolean (value, &view->one_play, error);
    case PLAYED:
      return read_played (view, value, error);
    case PINS:
    default:
      return read_pins (view, value, error);
    }
}

gboolean
vg_view_set_attribute (VgView *view, const char *name, const char *value, GError **error)
{
  VgView changed = *view;
  int index;

  if (!vg_parse_keyword (name, attribute_names, &index, error)
      || !read_attribute (&changed, (Attribute) index, value, error))
    return FALSE;
  *view = changed;
  return TRUE;
}

static char *
write_node (VgVec node, VgSheet sheet)
{
  return g_strdup (vg_label_ascii_node (node, sheet, VG_FORM_BARE).text);
}

static char *
write_pins (const VgView *view)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < view->n_pins; i++)
    {
      g_string_append (text, i > 0 ? "; " : "");
      append_start (text, view->pins[i]);
    }
  return g_string_free (text, FALSE);
}

static void
take_attribute (GPtrArray *list, Attribute attribute, char *value)
{
  g_ptr_array_add (list, g_strdup (attribute_names[attribute]));
  g_ptr_array_add (list, value);
}

GStrv
vg_view_to_attributes (const VgView *view)
{
  GPtrArray *list = g_ptr_array_new ();
  VgView usual;

  vg_view_init (&usual);
  if (view->layers != usual.layers)
    take_attribute (list, SHOW, vg_layers_to_string (view->layers, " "));
  if (view->first != usual.first)
    take_attribute (list, FIRST, g_strdup (vg_player_name (view->first)));
  if (view->axes != usual.axes)
    take_attribute (list, AXES, g_strdup (axes_names[view->axes]));
  if (view->zone_player != usual.zone_player)
    take_attribute (list, ZONES, g_strdup (vg_player_name (view->zone_player)));
  if (view->stage != usual.stage)
    take_attribute (list, STAGE, g_strdup_printf ("%" PRId64, view->stage));
  if (view->has_trial)
    take_attribute (list, TRIAL, write_node (view->trial, VG_FLAT));
  if (view->has_selection)
    take_attribute (list, SELECTED, write_node (view->selection, view->sheet));
  if (view->n_pins > 0)
    take_attribute (list, PINS, write_pins (view));
  if (view->varied != NULL)
    take_attribute (list, OVERLAY, g_strconcat (view->varied, "=", view->settings, NULL));
  if (view->hides_arrows)
    take_attribute (list, ARROWS, g_strdup ("false"));
  if (view->one_play)
    take_attribute (list, ONE, g_strdup ("true"));
  if (view->played != NULL)
    take_attribute (list, PLAYED, g_strdup (view->played));
  if (view->hides_notes)
    take_attribute (list, NOTES, g_strdup ("false"));
  if (view->sheet.count > 0 && !view->has_selection && !view->has_pieces)
    take_attribute (list, SHEET, g_strdup (vg_label_ascii_sheet (view->sheet).text));
  if (view->panels != NULL)
    take_attribute (list, PANELS, g_strdup (view->panels));
  if (view->has_pieces && !view->has_selection)
    take_attribute (list, PIECES, write_node (view->selection, view->sheet));
  if (view->token != NULL)
    take_attribute (list, TOKEN, g_strdup (view->token));
  if (view->levels != NULL)
    take_attribute (list, LEVELS, g_strdup (view->levels));
  if (view->hides_curves)
    take_attribute (list, CURVES, g_strdup ("false"));
  g_ptr_array_add (list, NULL);
  return (GStrv) g_ptr_array_free (list, FALSE);
}

const char *
vg_view_find_newer_attribute (const VgView *view)
{
  g_auto (GStrv) attributes = vg_view_to_attributes (view);

  for (char **pair = attributes; *pair != NULL; pair += 2)
    for (const char *const *name = &attribute_names[OVERLAY]; *name != NULL; name++)
      if (g_str_equal (*pair, *name))
        return *name;
  if (vg_view_shows (view, VG_LAYER_CLOUD))
    return "show=\"cloud\"";
  if (vg_view_shows (view, VG_LAYER_CONTOURS))
    return "show=\"contours\"";
  return vg_view_shows (view, VG_LAYER_GRUNDY) ? "show=\"grundy\"" : NULL;
}
