#include "ui/edit/slow-marks.h"

#include "core/document/edit/chase.h"
#include "ui/edit/sketch.h"

#define LEAST_PITCH 6 /* pixels */
#define MOST_NODES 40000

/* It stands in one of the two corners of a cell that have no value. */
static void
add_ripple (cairo_t *cr, VgPoint middle, double pitch)
{
  double half = 0.17 * pitch, swing = 0.16 * pitch;

  cairo_move_to (cr, middle.x - half, middle.y);
  cairo_rel_curve_to (cr, half, -swing, half, swing, 2 * half, 0);
}

static void
draw (gpointer editor, VgCanvas *canvas, cairo_t *cr)
{
  const VgBoard *board = vg_canvas_get_figure (canvas).board;
  const VgGame *game = vg_board_get_game (board);
  int token = vg_editor_get_token (editor);
  double pitch = vg_canvas_get_scale (canvas);

  if (token >= game->n_tokens || pitch < LEAST_PITCH || vg_rect_size (game->lattice) > MOST_NODES)
    return;

  int slow = vg_edit_find_slow (game);
  VgRect area = slow >= 0 ? game->lattice : VG_RECT_EMPTY;
  VgRun run;

  VG_FOR_NODES (node, area)
    if (vg_board_get_node (vg_board_get_map (board, token), node, VG_FLAT, &run, NULL)
        && run.vectogram[game->tokens[token].player] == slow)
      for (int side = -1; side <= 1; side += 2)
        {
          VgPoint at = vg_viewport_to_page (vg_canvas_get_viewport (canvas), node);

          add_ripple (cr, (VgPoint){ at.x + 0.27 * side * pitch, at.y + 0.33 * side * pitch },
                      pitch);
        }
  vg_sketch_set_colour (canvas, cr, VG_ROLE_MUTED, 1);
  cairo_set_line_width (cr, CLAMP (pitch / 32, 1, 2));
  cairo_stroke (cr);
}

void
vg_edit_add_slow_marks (VgEditor *editor)
{
  static const VgToolFuncs funcs = { .draw = draw };

  vg_canvas_add_overlay (vg_editor_get_canvas (editor), &funcs, editor);
}
