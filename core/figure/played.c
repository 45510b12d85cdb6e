#include "core/figure/played.h"

#include "core/figure/chase.h"
#include "core/figure/keys.h"
#include "core/figure/line.h"
#include "core/figure/ordinals.h"

#include <glib/gi18n.h>

static VgLine *
replay (const VgView *view, const VgBoard *board, const VgContext *context, GError **error)
{
  VgState start;
  g_autoptr (GArray) steps = vg_view_dup_played (view, &start);
  VgLine *line = vg_line_replay (board, start, steps, context, error);

  if (line == NULL)
    g_prefix_error (error, "%s", _ ("The played game cannot be drawn: "));
  return line;
}

gboolean
vg_played_check (const VgView *view, const VgBoard *board, const VgContext *context, GError **error)
{
  if (view->played == NULL)
    return TRUE;

  g_autoptr (VgLine) line = replay (view, board, context, error);
  return line != NULL
         && (line->warning == NULL || vg_fail (error, VG_ERROR_REQUEST, 0, "%s", line->warning));
}

void
vg_played_work_out (const VgWork *work)
{
  VgWorkings *workings = work->workings;
  g_autoptr (GError) error = NULL;

  if (workings->view.played == NULL)
    return;
  workings->played =
      work->previous->played != NULL && work->previous->view.played == workings->view.played
          ? vg_line_ref (work->previous->played)
          : replay (&workings->view, vg_solution_get_board (workings->solution), work->context,
                    &error);
  if (error != NULL)
    vg_workings_add_note (workings, VG_LAYER_PATHS, VG_NOTE_WARNING, error->message);
  if (workings->played != NULL)
    vg_workings_add_note (workings, VG_LAYER_PATHS, VG_NOTE_WARNING, workings->played->warning);
}

/* A screen holds still while the game is played, and a page makes room for all of it. */
void
vg_played_prepare (VgPainting *painting)
{
  const VgLine *line = vg_line_get_played (painting);

  if (line != NULL && line != painting->figure->trail)
    painting->reach = vg_rect_intersect (vg_rect_union (painting->reach, line->extent),
                                         vg_painting_get_surround (painting));
}

void
vg_played_plan (VgPainting *painting)
{
  if (vg_line_get_played (painting) != NULL)
    vg_line_plan (painting, VG_PART_TRAIL, G_MAXUINT, vg_line_get_played (painting), VG_ROLE_NONE);
}

void
vg_played_paint (const VgPainting *painting)
{
  vg_line_paint (painting, VG_PART_TRAIL, vg_line_get_played (painting), VG_ROLE_NONE);
  vg_ordinals_paint (painting, VG_PART_TRAIL);
}

void
vg_played_explain (const VgPainting *painting, GArray *keys)
{
  if (vg_line_get_played (painting) == NULL)
    return;
  if (vg_painting_has_tokens (painting))
    {
      vg_chase_explain (painting, keys, _ ("played by %s"), VG_ROLE_NONE,
                        vg_line_get_ribbon (painting, VG_PART_TRAIL));
      return;
    }
  for (VgPlayer mover = VG_E; mover <= VG_P; mover++)
    vg_keys_add (keys,
                 (VgKey){ VG_KEY_NUMBERED, vg_line_get_pen (painting, mover, VG_ROLE_NONE),
                          .sample = mover == vg_line_get_played (painting)->start.mover ? "1" : "2",
                          .other = vg_line_get_ribbon (painting, VG_PART_TRAIL) },
                 _ ("played by %s"), vg_player_name (mover));
  vg_line_explain_sheets (painting, keys);
}
