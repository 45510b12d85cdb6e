#include "core/figure/diagram-private.h"

#include "core/figure/blanks.h"
#include "core/figure/curves.h"
#include "core/figure/rulers.h"
#include "core/figure/setup.h"
#include "core/view/pieces.h"

#include <glib/gi18n.h>
#include <math.h>

/* Nodes tried along each side of the area, in search of a start. */
#define SAMPLES 64

G_GNUC_PRINTF (2, 3)
static void
warn (VgDiagram *self, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_ptr_array_add (self->warnings, g_strdup_vprintf (format, arguments));
  va_end (arguments);
}

static int
get_token (const VgDiagram *self)
{
  return vg_view_get_token (&self->options.view, vg_board_get_game (self->board));
}

/* Takes the layers that mean nothing in the game out of the view, and tries the starts. */
static gboolean
check_view (VgDiagram *self, VgLayers required, GError **error)
{
  VgView *view = &self->options.view;

  required &= view->layers;
  for (VgLayer layer = 0; layer < VG_N_LAYERS; layer++)
    {
      gboolean needed = (required & VG_LAYER_BIT (layer)) != 0;

      if (vg_layer_check (layer, vg_board_get_game (self->board), needed ? error : NULL))
        continue;
      if (needed)
        return FALSE;
      vg_view_set_layer (view, layer, FALSE);
    }
  for (guint i = 0; vg_view_needs_starts (&(VgView){ required }) && i < view->n_pins; i++)
    if (!vg_board_check_start (self->board, view->pins[i].node, view->pins[i].sheet, error))
      return FALSE;
  return TRUE;
}

static void
warn_of_unsettled_values (VgDiagram *self)
{
  g_autofree char *reason = vg_solution_dup_stop_reason (self->solution);
  int64_t count = 0;

  VG_FOR_EACH (const VgSheet, sheet, self->sheets)
    {
      VgSummary summary = vg_solution_summarize_slice (self->solution, self->options.area,
                                                       get_token (self), *sheet);

      count += summary.states - summary.exact;
    }

  if (count > 0 && reason != NULL)
    warn (self,
          ngettext ("%" PRId64 " value is not settled: %s.",
                    "%" PRId64 " values are not settled: %s.", count),
          count, reason);
  else if (count > 0)
    warn (self,
          ngettext ("%" PRId64 " value is not settled.", "%" PRId64 " values are not settled.",
                    count),
          count);
}

/* Higher is better. Nearness to the goal, which is below 1, breaks ties. */
static double
rate_start (const VgObjective *objective, VgBounds value, VgVec node, VgRect area)
{
  double across = (double) (node.x - area.x0) / (double) vg_rect_width (area);
  double up = (double) (node.y - area.y0) / (double) vg_rect_height (area);
  double nearness = 0.99 - (fabs (across - 0.82) + fabs (up - 0.75)) / 2;

  if (!vg_bounds_are_exact (value))
    return nearness;
  return 1 + nearness + (objective->counts_turns && value.low < VG_INFINITY ? value.low + 1.0 : 0);
}

gboolean
vg_diagram_choose_start (const VgSolution *solution, VgRect area, VgSheet sheet, VgPlayer first,
                         VgState *start)
{
  const VgObjective *objective = vg_solution_get_game (solution)->objective;
  double best = 0;

  for (int64_t x = area.x0; x <= area.x1; x += 1 + vg_rect_width (area) / SAMPLES)
    for (int64_t y = area.y0; y <= area.y1; y += 1 + vg_rect_height (area) / SAMPLES)
      {
        VgState state = vg_state_make ((VgVec){ x, y }, sheet, first);
        VgBounds value = vg_solution_get (solution, state);
        double rating =
            vg_bounds_are_missing (value) ? 0 : rate_start (objective, value, state.node, area);

        if (rating > best)
          {
            best = rating;
            *start = state;
          }
      }
  return best > 0;
}

/* On the game's usual sheet if that is shown, and else on the last that has a playable node: a
 * clock runs down. */
static gboolean
find_start (const VgDiagram *self, VgState *start)
{
  const VgView *view = &self->options.view;
  VgSheet usual = vg_game_find_usual_sheet (vg_board_get_game (self->board));

  for (int own = TRUE; own >= FALSE; own--)
    for (guint i = self->sheets->len; i-- > 0;)
      {
        VgSheet sheet = g_array_index (self->sheets, VgSheet, i);

        if (vg_sheet_equal (sheet, usual) == own
            && vg_diagram_choose_start (self->solution, self->options.area, sheet, view->first,
                                        start))
          return TRUE;
      }
  return FALSE;
}

static void
supply_start (VgDiagram *self)
{
  VgView *view = &self->options.view;
  VgState start = { 0 };

  if (!vg_view_needs_starts (view) || view->n_pins > 0 || view->has_selection || view->has_pieces
      || !find_start (self, &start))
    return;
  vg_view_add_pin (view, start, NULL);
  warn (self, _ ("No start was chosen for the trajectories, so they start at %s."),
        vg_axes_name_node (vg_figure_get_axes (self->board, view), start.node, start.sheet,
                           VG_FORM_PAIR)
            .text);
}

static gboolean
has_note (const VgWorkings *workings, const VgNote *note)
{
  VG_FOR_EACH (const VgNote, other, workings->notes)
    if (other->layer == note->layer && g_str_equal (other->text, note->text))
      return TRUE;
  return FALSE;
}

/* What holds for all panels is said once, and the rest after the name of its sheet. */
static gboolean
take_notes (VgDiagram *self, guint panel, VgLayers required, GError **error)
{
  g_autofree char *name = vg_game_dup_slice_name (vg_board_get_game (self->board), get_token (self),
                                                  g_array_index (self->sheets, VgSheet, panel));

  VG_FOR_EACH (const VgNote, note, self->workings[panel]->notes)
    {
      gboolean common = TRUE;

      if (note->kind == VG_NOTE_FAILURE && (required & VG_LAYER_BIT (note->layer)) != 0)
        return vg_fail (error, VG_ERROR_REQUEST, 0, "%s", note->text);
      for (guint i = 0; i < self->sheets->len; i++)
        common = common && has_note (self->workings[i], note);
      if (!common)
        warn (self, "%s: %s", name, note->text);
      else if (panel == 0)
        warn (self, "%s", note->text);
    }
  return TRUE;
}

/* Sets *@curves to those of the view's overlay, if it has one that can be found. */
static gboolean
find_overlays (VgDiagram *self, const VgDiagramRequest *request, VgSheet sheet, GArray **curves,
               const VgContext *context, GError **error)
{
  VgView *view = &self->options.view;
  g_autoptr (VgSettings) settings = vg_view_dup_overlay (view);
  gboolean whole =
      request->solution != NULL && vg_rect_equal (self->options.area, request->game->lattice);

  if (request->overlays != NULL
      && ((whole && self->sheets->len == 1 && vg_sheet_equal (sheet, view->sheet))
          || settings == NULL))
    *curves = g_array_ref (request->overlays);
  if (*curves != NULL || settings == NULL || !vg_view_shows (view, VG_LAYER_OVERLAY))
    return TRUE;

  VgSolveOptions solve = request->solve != NULL ? *request->solve : (VgSolveOptions){ 0 };
  g_autoptr (GString) warnings = g_string_new (NULL);
  g_autoptr (GError) failure = NULL;

  solve.area = &self->options.area;
  *curves = vg_overlay_find (request->game, settings, sheet, view->first, &solve, warnings, context,
                             &failure);
  if (failure != NULL
      && (failure->domain != VG_ERROR
          || (request->required & VG_LAYER_BIT (VG_LAYER_OVERLAY)) != 0))
    {
      g_propagate_error (error, g_steal_pointer (&failure));
      return FALSE;
    }
  if (failure != NULL)
    {
      g_string_assign (warnings, failure->message);
      vg_view_set_layer (view, VG_LAYER_OVERLAY, FALSE);
    }
  g_auto (GStrv) lines = g_strsplit (g_strchomp (warnings->str), "\n", -1);
  g_autofree char *name =
      self->sheets->len > 1 ? vg_game_dup_sheet_name (request->game, sheet) : NULL;
  for (char **line = lines; *line != NULL; line++)
    warn (self, "%s%s%s", name != NULL ? name : "", name != NULL ? ": " : "", *line);
  return TRUE;
}

static void
drop_curves (gpointer curves)
{
  if (curves != NULL)
    g_array_unref (curves);
}

static gboolean
work_out_layers (VgDiagram *self, const VgDiagramRequest *request, const VgContext *context,
                 GError **error)
{
  const VgView *view = &self->options.view;
  VgSolveOptions solve = request->solve != NULL ? *request->solve : (VgSolveOptions){ 0 };
  g_autoptr (GPtrArray) overlays = g_ptr_array_new_with_free_func (drop_curves);

  g_ptr_array_set_size (overlays, (int) self->sheets->len);
  for (guint i = 0; i < self->sheets->len; i++)
    if (!find_overlays (self, request, g_array_index (self->sheets, VgSheet, i),
                        (GArray **) &overlays->pdata[i], context, error))
      return FALSE;
  /* The other pieces may stand outside the part that is drawn. */
  solve.area = vg_game_has_tokens (request->game) ? &request->game->lattice : &self->options.area;
  solve.goal = (view->layers & vg_layers_with (VG_TRAIT_MOVES)) != 0 || view->has_selection
                   ? VG_GOAL_MOVES
                   : VG_GOAL_VALUES;
  self->solution = request->solution != NULL ? vg_solution_ref (request->solution)
                                             : vg_solve (request->game, &solve, context, error);
  if (self->solution == NULL)
    return FALSE;
  if ((view->layers & vg_layers_with (VG_TRAIT_VALUES)) != 0)
    warn_of_unsettled_values (self);
  self->range = vg_solution_summarize (self->solution, *solve.area, NULL).range;
  supply_start (self);

  g_autoptr (VgCache) cache = request->solution != NULL ? vg_cache_ref (request->cache)
                                                        : vg_cache_new (self->solution, &solve);
  for (guint i = 0; i < self->sheets->len; i++)
    {
      VgWorkingsRequest layers = { self->solution,
                                   cache,
                                   view,
                                   solve.area,
                                   request->reference,
                                   overlays->pdata[i],
                                   i > 0 ? self->workings[i - 1] : request->previous,
                                   g_array_index (self->sheets, VgSheet, i) };

      self->workings[i] = vg_workings_compute (&layers, context, error);
      if (self->workings[i] == NULL)
        return FALSE;
    }
  for (guint i = 0; i < self->sheets->len; i++)
    if (!take_notes (self, i, request->required, error))
      return FALSE;
  return TRUE;
}

/* The boxes stand where numbers would, so values leave no use for them, and other numbers give way.
 */
static gboolean
set_exercise (VgDiagram *self, const VgContext *context, GError **error)
{
  VgView *view = &self->options.view;
  VgRect area = self->options.area;
  VgBlanks blanks = self->options.blanks;

  self->options.blanks = VG_BLANKS_NONE;
  if (blanks == VG_BLANKS_NONE || vg_view_shows (view, VG_LAYER_VALUES))
    return TRUE;
  if (vg_game_has_tokens (vg_board_get_game (self->board)))
    return vg_fail (error, VG_ERROR_REQUEST, 0,
                    _ ("a game with tokens has no exercise sheet, since each value depends on "
                       "positions that the figure does not show"));
  if (vg_game_has_chance (vg_board_get_game (self->board)))
    return vg_fail (error, VG_ERROR_REQUEST, 0,
                    _ ("a game with chance has no exercise sheet, since its values are not whole "
                       "numbers that follow from one another"));
  if (vg_rect_size (area) > VG_MAX_SHEET_NODES)
    {
      warn (self,
            _ ("There is no room for the blanks of more than %d nodes. Choose a smaller area."),
            VG_MAX_SHEET_NODES);
      return TRUE;
    }
  if (vg_rect_size (area) * self->sheets->len > VG_MAX_SHEET_NODES)
    {
      warn (self, _ ("There is no room for the blanks of more than %d nodes. Choose fewer sheets."),
            VG_MAX_SHEET_NODES);
      return TRUE;
    }
  self->givens = vg_givens_find (self->board, area, self->sheets, context, error);
  if (self->givens == NULL)
    return FALSE;
  if (self->givens->count == 0)
    {
      warn (
          self, "%s",
          self->givens->leaves_sheets
              ? _ ("There are no blanks, since play goes on to sheets that are not in the figure. "
                   "Choose all the sheets that it passes through, up to those where it ends.")
              : _ ("There are no blanks, since no value can be worked out from this sheet alone: "
                   "play can leave the area, or the moves are too many to list. Choose an area "
                   "that play stays in."));
      g_clear_pointer (&self->givens, vg_givens_free);
      return TRUE;
    }
  for (VgLayer layer = 0; layer < VG_N_LAYERS; layer++)
    if ((view->layers & vg_layers_with_numbers () & VG_LAYER_BIT (layer)) != 0)
      warn (self,
            _ ("The layer \"%s\" is left out, since the blanks take the place of its numbers."),
            vg_layer_get_title (layer));
  self->options.blanks = blanks;
  view->layers &= ~vg_layers_with_numbers ();
  view->axes = vg_exercise_choose_axes (
      &(VgFigure){ self->board, view, .sheet = g_array_index (self->sheets, VgSheet, 0) }, area);
  return TRUE;
}

gboolean
vg_diagram_needs_solution (const VgDiagramOptions *options)
{
  return (options->view.layers & ~vg_layers_with (VG_TRAIT_RULES)) != 0
         || options->view.has_selection || options->view.played != NULL
         || options->blanks != VG_BLANKS_NONE;
}

/* Such a slice has no states, and would be blank without a word. */
static void
warn_of_misplaced_pieces (VgDiagram *self)
{
  const VgGame *game = vg_board_get_game (self->board);

  VG_FOR_EACH (const VgSheet, sheet, self->sheets)
    for (int i = 0; i < game->n_tokens; i++)
      {
        VgVec node = vg_state_get_token (
            vg_slice_get_state (*sheet, get_token (self), (VgVec){ 0, 0 }, VG_E), i);

        if (i != get_token (self)
            && !vg_board_check_start (vg_board_get_map (self->board, i), node, VG_FLAT, NULL))
          warn (self, _ ("There are no values with %s at %s, where it cannot stand."),
                game->tokens[i].name, vg_label_node (node, VG_FLAT, VG_FORM_PAIR).text);
      }
}

/* Of each that no panel can show. */
static void
warn_of_curves (VgDiagram *self)
{
  for (guint i = 0; i < self->curves->len && !self->options.view.hides_curves; i++)
    {
      g_autofree char *fault = NULL;

      VG_FOR_EACH (const VgSheet, sheet, self->sheets)
        {
          g_free (fault);
          fault =
              vg_curves_dup_fault (self->curves->pdata[i],
                                   &(VgFigure){ self->board, &self->options.view, .sheet = *sheet },
                                   self->options.area, VG_TRACE_PAGE);
          if (fault == NULL)
            break;
        }
      if (fault != NULL)
        warn (self, "%s", fault);
    }
}

static void
list_sheets (VgDiagram *self)
{
  const VgGame *game = vg_board_get_game (self->board);
  VgView *view = &self->options.view;
  int64_t chosen;

  vg_view_set_state (view, game, vg_view_get_state (view, game, view->first));
  self->sheets = vg_view_list_sheets (view, game, &chosen);
  if (chosen > VG_MAX_PANELS)
    warn (self, _ ("Only the first %d sheets are drawn. Choose fewer."), VG_MAX_PANELS);
  else if (chosen == 0)
    warn (self, _ ("The game has none of the sheets that were chosen, so another is drawn."));
}

VgDiagram *
vg_diagram_new (const VgDiagramRequest *request, const VgContext *context, GError **error)
{
  g_autoptr (VgDiagram) self = g_new0 (VgDiagram, 1);

  self->options = *request->options;
  self->notes = vg_lecture_notes_new (request->notes);
  self->curves = vg_known_curves_new (request->curves);
  self->warnings = g_ptr_array_new_with_free_func (g_free);
  self->board = request->solution != NULL ? vg_board_ref (vg_solution_get_board (request->solution))
                                          : vg_board_new (request->game);
  list_sheets (self);
  warn_of_misplaced_pieces (self);
  warn_of_curves (self);
  if (!check_view (self, request->required, error) || !set_exercise (self, context, error))
    return NULL;

  if (vg_diagram_needs_solution (&self->options))
    return work_out_layers (self, request, context, error) ? g_steal_pointer (&self) : NULL;
  /* With no solver to meet it, a formula that fails would leave a silent hole in the figure. */
  gboolean whole = TRUE;
  if (request->solution == NULL && !vg_board_check_briefly (self->board, &whole, context, error))
    return NULL;
  if (!whole)
    warn (self, _ ("The formulas were tried on only a part of so large a lattice."));
  return g_steal_pointer (&self);
}

void
vg_diagram_free (VgDiagram *diagram)
{
  g_clear_pointer (&diagram->givens, vg_givens_free);
  for (guint i = 0; i < diagram->sheets->len; i++)
    vg_workings_unref (diagram->workings[i]);
  g_array_unref (diagram->sheets);
  g_clear_pointer (&diagram->solution, vg_solution_unref);
  vg_board_unref (diagram->board);
  g_ptr_array_unref (diagram->notes);
  g_ptr_array_unref (diagram->curves);
  g_ptr_array_unref (diagram->warnings);
  g_free (diagram);
}

const VgWorkings *
vg_diagram_get_workings (const VgDiagram *diagram)
{
  return diagram->workings[0];
}
