/* The document's view, and what it keeps out of sight while a class works the answer out. */
#include "core/document/document-private.h"
#include "core/document/fitting.h"
#include "core/figure/rulers.h"
#include "core/view/panels.h"
#include "core/view/spoilers.h"

static VgLayers
find_spoilers (VgDocument *self, const VgView *view)
{
  return self->playing ? VG_SPOILERS_OF_PLAY : vg_view_get_spoilers (view);
}

/* A layer is hidden at the moment when it becomes a spoiler, so the user can switch it on again. */
void
vg_document_hide_spoilers (VgDocument *self, VgView *view)
{
  VgView whole = *view;

  whole.layers |= self->hidden;
  VgLayers spoilers = find_spoilers (self, &whole);
  self->hidden = spoilers & ((self->hidden & ~view->layers) | (view->layers & ~self->spoilers));
  self->spoilers = spoilers;
  view->layers = whole.layers & ~self->hidden;
}

/* Without tokens, the selected node may wander while the sheet waits for its range to grow back. */
static gboolean
has_moved (const VgView *view, const VgView *before)
{
  return !vg_sheet_equal (view->sheet, before->sheet)
         || (view->has_pieces && !vg_vec_equal (view->selection, before->selection));
}

static void
change_view (VgDocument *self, const VgView *view)
{
  gboolean was_modified = vg_document_is_modified (self), renames = view->axes != self->view.axes;
  VgView settled = *view;

  vg_document_settle_view (self, &settled);
  if (vg_view_equal (&settled, &self->view))
    return;
  if (has_moved (&settled, &self->view))
    self->asked = vg_state_make (settled.selection, settled.sheet, VG_E);
  self->is_posed &= !has_moved (&settled, &self->view);
  self->view = settled;
  vg_document_list_sheets (self);
  vg_document_emit (self, VG_DOCUMENT_VIEW_CHANGED);
  if (renames)
    vg_document_emit (self, VG_DOCUMENT_AXES_CHANGED);
  if (vg_document_is_modified (self) != was_modified)
    vg_document_emit (self, VG_DOCUMENT_HISTORY_CHANGED);
  vg_document_update_picture (self);
}

const VgView *
vg_document_get_view (VgDocument *self)
{
  return &self->view;
}

void
vg_document_set_view (VgDocument *self, const VgView *view)
{
  VgView shown = *view;

  vg_document_hide_spoilers (self, &shown);
  change_view (self, &shown);
}

void
vg_document_show_view (VgDocument *self, const VgView *view)
{
  self->hidden = 0;
  self->spoilers = find_spoilers (self, view);
  self->asked = vg_view_get_state (view, self->shown, VG_E);
  change_view (self, view);
}

void
vg_document_set_layer (VgDocument *self, VgLayer layer, gboolean shown)
{
  VgView view = self->view;

  vg_view_set_layer (&view, layer, shown);
  if (shown && !vg_view_shows (&self->view, layer))
    {
      /* A method that is worked step by step starts from its beginning. */
      if (layer == VG_LAYER_STAGES)
        view.stage = 1;
      if (layer == VG_LAYER_DIRECT)
        {
          view.has_trial = TRUE;
          view.trial =
              (VgVec){ self->shown->lattice.x0,
                       view.first == VG_E ? self->shown->lattice.y0 : self->shown->lattice.y1 };
        }
    }
  vg_document_set_view (self, &view);
}

VgView
vg_document_get_whole_view (VgDocument *self)
{
  VgView view = self->view;

  view.layers |= self->hidden;
  return view;
}

VgView
vg_document_get_shown_view (VgDocument *self)
{
  VgView view = self->view;

  if (self->played != NULL && self->played->n_moves > 0)
    {
      g_autoptr (GArray) steps = vg_line_dup_steps (self->played);

      vg_view_set_played (&view, self->played->start, steps);
    }
  return view;
}

void
vg_document_set_playing (VgDocument *self, gboolean playing)
{
  VgView view = self->view;

  self->playing = playing;
  if (playing)
    view.played = NULL;
  vg_document_set_view (self, &view);
  vg_document_update_picture (self);
}

void
vg_document_set_played (VgDocument *self, const VgLine *line)
{
  g_autoptr (VgLine) old = self->played;

  self->played = vg_line_ref (line);
}

gboolean
vg_document_conceals (VgDocument *self, VgState state)
{
  VgFigure figure =
      vg_document_get_figure_on (self, vg_state_get_slice (state, vg_document_get_token (self)));

  return vg_figure_conceals (&figure, state);
}

VgAxes
vg_document_get_axes (VgDocument *self)
{
  return vg_figure_get_axes (vg_document_get_figure (self).board, &self->view);
}
