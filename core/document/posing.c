/* Where the document has the pieces of a game with tokens. */
#include "core/document/document-private.h"

#include "core/document/fitting.h"
#include "core/view/pieces.h"

void
vg_document_settle_view (VgDocument *self, VgView *view)
{
  vg_view_settle (view, self->shown);
  if (vg_game_has_tokens (self->shown))
    vg_view_step_aside (view, vg_document_get_board (self));
}

VgState
vg_document_get_position (VgDocument *self)
{
  return self->is_posed ? self->pose
                        : vg_view_get_state (&self->view, self->shown, self->view.first);
}

VgView
vg_document_get_posed_view (VgDocument *self)
{
  VgView view = self->view;

  if (self->is_posed)
    vg_view_set_state (&view, self->shown, self->pose);
  return view;
}

int
vg_document_get_token (VgDocument *self)
{
  return vg_view_get_token (&self->view, self->shown);
}

void
vg_document_choose_token (VgDocument *self, int token)
{
  VgView view = self->view;

  g_return_if_fail (token >= 0 && token < self->shown->n_tokens);
  if (token == vg_document_get_token (self))
    return;
  vg_view_set_token (&view, self->shown, token);
  vg_document_set_view (self, &view);
}

void
vg_document_put_piece (VgDocument *self, int token, VgVec node)
{
  VgState position = vg_document_get_position (self);
  VgView view = self->view;

  vg_state_put_token (&position, token, node);
  vg_view_set_state (&view, self->shown, position);
  view.has_selection = TRUE;
  vg_document_set_view (self, &view);
  if (vg_document_get_film_moves (self) > 0)
    vg_document_pose (self, NULL, 0);
}

void
vg_document_pose (VgDocument *self, const VgState *position, gsize film_moves)
{
  if (position == NULL ? !self->is_posed
                       : self->is_posed && vg_state_equal (*position, self->pose)
                             && film_moves == self->film_moves)
    return;
  self->is_posed = position != NULL;
  self->pose = position != NULL ? *position : self->pose;
  self->film_moves = film_moves;
  vg_document_list_sheets (self);
  vg_document_emit (self, VG_DOCUMENT_VIEW_CHANGED);
  vg_document_update_picture (self);
}

gsize
vg_document_get_film_moves (VgDocument *self)
{
  return self->is_posed ? self->film_moves : 0;
}
