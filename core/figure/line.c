#include "core/figure/line.h"

#include "core/figure/arrows.h"
#include "core/figure/axes.h"
#include "core/figure/chase.h"
#include "core/figure/rulers.h"
#include "core/figure/signs.h"
#include "core/figure/slots.h"

#include <glib/gi18n.h>

#define WEIGHT 1.6
#define RIBBON_WEIGHT 8

const VgLine *
vg_line_get_played (const VgPainting *painting)
{
  const VgLine *line = painting->figure->trail;

  if (line == NULL && painting->workings->view.played == painting->view->played)
    line = painting->workings->played;
  return line != NULL && line->n_moves > 0 ? line : NULL;
}

VgPen
vg_line_get_pen (const VgPainting *painting, VgPlayer mover, VgRole role)
{
  VgPen pen = vg_painting_get_move_pen (painting, mover, FALSE, WEIGHT);

  pen.role = role != VG_ROLE_NONE ? role : pen.role;
  return pen;
}

VgPen
vg_line_get_ribbon (const VgPainting *painting, VgLayer owner)
{
  if (owner == VG_PART_TRAIL)
    return vg_painting_get_pen (painting, VG_ROLE_HIGHLIGHT, RIBBON_WEIGHT);
  return painting->view->one_play && vg_painting_shows (painting, VG_LAYER_PATHS)
                 && vg_painting_has_numbers (painting) && !vg_painting_has_tokens (painting)
             ? vg_painting_get_pen (painting, VG_ROLE_GREY + 2, 0.7 * RIBBON_WEIGHT)
             : VG_PEN_NONE;
}

gsize
vg_line_find_shown (const VgPainting *painting, const VgLine *line, gsize index)
{
  VgRect nodes = vg_viewport_get_nodes (painting->viewport, painting->clip);

  while (index < line->n_moves)
    if (!vg_rect_meets (nodes, line->stretches[index / VG_LINE_STRETCH]))
      index += VG_LINE_STRETCH - index % VG_LINE_STRETCH;
    else if (vg_rect_meets (nodes, vg_rect_spanning (line->moves[index].from.node,
                                                     line->moves[index].move.node)))
      return index;
    else
      index++;
  return line->n_moves;
}

VgPoint
vg_line_locate_end (const VgPainting *painting, const VgPathMove *move)
{
  return vg_point_between (
      vg_painting_locate (painting, move->from.node),
      vg_painting_locate (painting,
                          vg_vec_add (move->from.node, vg_step_get_vec (move->move.step))),
      vg_arrows_get_reach (&move->move));
}

/* Of how many moves one is drawn: 1 if each can have its arrow. */
static gsize
get_stride (const VgPainting *painting, const VgLine *line)
{
  VgRect nodes = vg_viewport_get_nodes (painting->viewport, painting->clip);
  gsize count = 0;

  for (gsize first = 0; first < line->n_moves; first += VG_LINE_STRETCH)
    if (vg_rect_meets (nodes, line->stretches[first / VG_LINE_STRETCH]))
      count += MIN (VG_LINE_STRETCH, line->n_moves - first);
  return 1 + count / vg_painting_get_arrow_budget (painting);
}

void
vg_line_add_ending (VgPainting *painting, VgLayer owner, const VgPathMove *move)
{
  static const VgPoint sides[] = { { 1, -1 }, { -1, -1 }, { 1, 1 }, { -1, 1 } };
  VgVec node = move->move.node;
  /* The labels of this sheet say nothing of a terminal on another. */
  gboolean here = vg_painting_is_on (painting, move->move.sheet);
  const VgRuler *ruler =
      here && move->move.kind == VG_MOVE_ENDS ? vg_axes_find_ruler (painting, node) : NULL;
  VgPoint at = vg_painting_locate (painting, node);
  double size = painting->label_size > 0 ? painting->label_size : 0.85 * painting->em;
  VgSlot *slot = vg_slots_find (painting, vg_painting_get_state (painting, node, move->from.mover));

  if (!vg_box_contains (painting->clip, at) || !painting->game->objective->pays || painting->bare
      || !(here || vg_painting_is_on (painting, move->from.sheet)))
    return;
  if (ruler != NULL)
    {
      if (!ruler->pinned)
        vg_axes_add_tick (painting, owner, ruler, ruler->rows ? node.y : node.x);
      return;
    }
  if (here
      && (slot != NULL
          || vg_slots_find (painting, vg_painting_get_state (painting, node, VG_E)) != NULL))
    return;
  VG_FOR_EACH (const VgSign, sign, painting->signs)
    if (g_str_equal (sign->label.text, vg_label_value (move->move.payoff).text)
        && vg_box_contains (vg_box_grow (sign->box, size), at))
      return;
  for (guint i = 0; i < G_N_ELEMENTS (sides); i++)
    if (vg_signs_add (painting, owner, vg_label_value (move->move.payoff),
                      (VgPoint){ at.x + sides[i].x * 0.7 * size, at.y + sides[i].y * size },
                      (VgTextStyle){ { size, TRUE },
                                     VG_ROLE_INK,
                                     sides[i].x > 0 ? VG_ALIGN_LEFT : VG_ALIGN_RIGHT },
                      TRUE))
      return;
}

void
vg_line_plan (VgPainting *painting, VgLayer owner, guint family, const VgLine *line, VgRole role)
{
  if (vg_painting_has_tokens (painting))
    {
      vg_chase_plan (painting, owner, family, line, role);
      return;
    }
  if (line->n_moves > 0 && !vg_move_goes_on (&line->moves[line->n_moves - 1].move))
    vg_line_add_ending (painting, owner, &line->moves[line->n_moves - 1]);
  if (get_stride (painting, line) > 1)
    return;
  for (gsize i = vg_line_find_shown (painting, line, 0); i < line->n_moves;
       i = vg_line_find_shown (painting, line, i + 1))
    vg_arrows_add (painting, owner, family, line->moves[i].from, &line->moves[i].move,
                   vg_line_get_pen (painting, line->moves[i].from.mover, role));
}

void
vg_line_stroke (const VgPainting *painting, const VgLine *line, VgPen pen, gboolean rounded)
{
  gsize stride = get_stride (painting, line);

  if (vg_painting_has_tokens (painting))
    {
      vg_chase_stroke (painting, line, pen);
      return;
    }
  for (gsize i = vg_line_find_shown (painting, line, 0); i < line->n_moves;
       i = vg_line_find_shown (painting, line, i + stride))
    {
      VgPoint from = vg_painting_locate (painting, line->moves[i].from.node),
              to = vg_line_locate_end (painting, &line->moves[MIN (i + stride, line->n_moves) - 1]);

      gboolean here = vg_painting_is_on (painting, line->moves[i].from.sheet);

      if (here || !painting->figure->is_panel)
        vg_painting_draw_line (painting, from, to,
                               (VgPen){ pen.role, here ? pen.width : 0.35 * pen.width, pen.dash });
      if (rounded && here && vg_box_contains (painting->clip, from))
        vg_draw_circle (painting->draw, from, pen.width / 2, pen.role, VG_PEN_NONE);
    }
}

void
vg_line_paint (const VgPainting *painting, VgLayer owner, const VgLine *line, VgRole role)
{
  if (vg_painting_has_tokens (painting))
    vg_chase_paint (painting, owner, line, role);
  else if (get_stride (painting, line) > 1)
    vg_line_stroke (painting, line,
                    vg_line_get_pen (painting, VG_E,
                                     vg_painting_dim (painting, owner,
                                                      role != VG_ROLE_NONE ? role : VG_ROLE_INK)),
                    FALSE);
}

void
vg_line_explain_sheets (const VgPainting *painting, GArray *keys)
{
  if (painting->ground.count == 0)
    return;
  vg_keys_add (keys, (VgKey){ VG_KEY_ARROW, vg_arrows_get_faint_pen (painting) },
               _ ("move from another sheet"));
  vg_keys_add_mark (keys, painting, VG_MARK_DIAMOND, VG_ROLE_INK, _ ("play arrives on this sheet"));
}
