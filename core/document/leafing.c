/* The sheets that the document shows, and how they follow the game's coordinates. */
#include "core/document/document-private.h"

#include "core/document/fitting.h"
#include "core/view/panels.h"

#include <glib/gi18n.h>

VgSheet
vg_document_get_sheet (VgDocument *self)
{
  return vg_state_get_slice (vg_document_get_position (self), vg_document_get_token (self));
}

void
vg_document_set_sheet (VgDocument *self, VgSheet sheet)
{
  VgView view = self->view;

  if (vg_sheet_equal (sheet, vg_document_get_sheet (self)))
    return;
  vg_view_set_sheet (&view, self->shown, sheet);
  vg_document_set_view (self, &view);
}

gboolean
vg_document_check_sheet (VgDocument *self, VgSheet sheet, GError **error)
{
  const VgSheets *sheets = &self->shown->sheets;

  if (!vg_game_check_columns (self->shown, sheet, error))
    return FALSE;
  for (int i = 0; i < vg_game_count_coordinates (self->shown); i++)
    if (!vg_range_contains (sheets->ranges[i], sheet.at[i]))
      return vg_fail (error, VG_ERROR_REQUEST, 0,
                      _ ("there is no sheet %s = %s: that coordinate runs from %s to %s"),
                      self->shown->coordinates[i].name, vg_label_number (sheet.at[i]).text,
                      vg_label_number (sheets->ranges[i].low).text,
                      vg_label_number (sheets->ranges[i].high).text);
  return TRUE;
}

const GArray *
vg_document_get_sheets (VgDocument *self)
{
  return self->sheets;
}

int
vg_document_find_sheet (VgDocument *self, VgSheet sheet)
{
  for (guint i = 0; i < self->sheets->len; i++)
    if (vg_sheet_equal (g_array_index (self->sheets, VgSheet, i), sheet))
      return (int) i;
  return -1;
}

static gboolean
is_finished (const VgSolution *solution, VgSheet sheet)
{
  return vg_rect_holds (vg_solution_get_finished (solution, sheet),
                        vg_solution_get_game (solution)->lattice);
}

/* Halves the way between a sheet that is finished and one that is not, until they are neighbours.
 */
static VgSheet
find_front (const VgSolution *solution, VgSheet finished, VgSheet lacking)
{
  for (;;)
    {
      VgSheet middle = finished;

      for (int i = 0; i < middle.count; i++)
        middle.at[i] += (lacking.at[i] - finished.at[i]) / 2;
      if (vg_sheet_equal (middle, finished))
        return finished;
      *(is_finished (solution, middle) ? &finished : &lacking) = middle;
    }
}

gboolean
vg_document_find_front (VgDocument *self, VgSheet *front)
{
  const VgSolution *solution = self->current.solution;
  const VgSheets *sheets = &self->shown->sheets;

  if (self->state != VG_SOLVE_RUNNING || solution == NULL
      || vg_game_count_coordinates (self->shown) == 0
      || !vg_rect_is_empty (vg_solution_get_finished (solution, self->view.sheet)))
    return FALSE;

  /* The solver sets out from one end of each range. */
  for (guint tops = 0; tops < 1U << sheets->count; tops++)
    {
      VgSheet corner = { sheets->count };

      for (int i = 0; i < sheets->count; i++)
        corner.at[i] =
            (int32_t) ((tops & 1U << i) != 0 ? sheets->ranges[i].high : sheets->ranges[i].low);
      if (is_finished (solution, corner))
        {
          *front = find_front (solution, corner, self->view.sheet);
          return TRUE;
        }
    }
  return FALSE;
}

static int
compare_sheets (gconstpointer a, gconstpointer b)
{
  return vg_sheet_compare (*(const VgSheet *) a, *(const VgSheet *) b);
}

void
vg_document_list_sheets (VgDocument *self)
{
  VgView view = vg_document_get_posed_view (self);

  g_clear_pointer (&self->sheets, g_array_unref);
  self->sheets = vg_view_list_sheets (&view, self->shown, NULL);

  /* Tools act on the view's own sheet, so that must be in sight. */
  VgSheet own = vg_document_get_sheet (self);
  if (vg_document_find_sheet (self, own) < 0)
    g_array_sort (g_array_append_val (self->sheets, own), compare_sheets);
}

/* Undoing the deletion of a coordinate or a token puts back what the view has forgotten of it,
 * unless the user has changed that since. */
static void
take_back (VgView *view, const VgReshaping *edit)
{
  if (view->token == edit->after.token)
    view->token = edit->before.token;
  if (view->panels == edit->after.panels)
    view->panels = edit->before.panels;
  if (view->played == edit->after.played)
    view->played = edit->before.played;
  if (vg_view_has_same_work (view, &edit->after))
    {
      view->n_pins = edit->before.n_pins;
      memcpy (view->pins, edit->before.pins, sizeof view->pins);
    }
}

/* @view has followed the undoing of @edit from @undone to @game, and was @before until then. */
static void
take_back_position (VgView *view, const VgView *before, const VgReshaping *edit,
                    const VgGame *undone)
{
  const VgGame *game = edit->game;
  VgState old = vg_view_get_state (&edit->before, game, VG_E);
  VgState state = vg_view_get_state (view, game, VG_E);

  if (!vg_game_has_tokens (game))
    view->sheet = vg_sheet_follow_edit (before->sheet, undone, game, edit->before.sheet);
  for (int i = 0; i < game->n_tokens; i++)
    if (vg_game_trace_token (undone, game, i) < 0)
      {
        vg_state_put_token (&state, i, vg_state_get_token (old, i));
        vg_view_set_state (view, game, state);
      }
}

void
vg_document_follow_game (VgDocument *self, const VgGame *game)
{
  GArray *edits = self->reshapings;
  VgReshaping *last = edits->len > 0 ? &g_array_index (edits, VgReshaping, edits->len - 1) : NULL;
  gboolean reshapes = vg_coordinates_have_changed (self->shown, game);
  gboolean is_undone = reshapes && last != NULL && last->game == game;
  VgView before = self->view;

  /* A slider that passes through a short range must not leave the view at that range's end. */
  if (!reshapes)
    self->view.sheet = self->asked.sheet;
  if (!reshapes && vg_game_has_tokens (game))
    self->view.selection = self->asked.node;
  vg_view_follow_edit (&self->view, self->shown, game);
  vg_view_follow_edit (&self->own_view, self->shown, game);
  if (is_undone)
    {
      gboolean has_stayed = vg_sheet_equal (before.sheet, last->after.sheet);

      vg_view_follow_edit (&last->after, self->shown, game);
      take_back_position (&self->view, &before, last, self->shown);
      if (has_stayed && !vg_game_has_tokens (game))
        self->view.sheet = last->before.sheet;
      take_back (&self->view, last);
      g_array_set_size (edits, edits->len - 1);
    }
  vg_view_settle (&self->view, game);
  if (reshapes)
    self->asked = vg_state_make (self->view.selection, self->view.sheet, VG_E);
  if (reshapes && !is_undone)
    g_array_append_vals (edits, &(VgReshaping){ vg_game_ref (self->shown), before, self->view }, 1);
}
