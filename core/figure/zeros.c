#include "core/figure/zeros.h"

#include "core/figure/keys.h"

#include <glib/gi18n.h>
#include <math.h>

/* In ems, along a row. */
#define SPACING 0.6
#define MAX_LINES 700

/* Of @layers, the one that does the hatching. */
static VgLayer
get_topmost (VgLayers layers)
{
  if ((layers & VG_LAYER_BIT (VG_LAYER_REGIONS)) != 0)
    return VG_LAYER_REGIONS;
  return (layers & VG_LAYER_BIT (VG_LAYER_HEAT)) != 0 ? VG_LAYER_HEAT : VG_LAYER_VALUES;
}

void
vg_zeros_work_out (const VgWork *work)
{
  VgWorkings *workings = work->workings;
  VgRect area =
      work->area != NULL ? *work->area : vg_solution_get_game (workings->solution)->lattice;

  workings->endless =
      work->previous->searched && vg_rect_equal (work->previous->area, area)
              && vg_sheet_equal (work->previous->sheet, workings->sheet)
          ? vg_endless_ref (work->previous->endless)
          : vg_endless_find (workings->solution, area, workings->sheet, work->context);
  workings->searched = TRUE;
  workings->area = area;
  if (workings->endless != NULL && !vg_endless_is_whole (workings->endless)
      && workings->fates == NULL)
    vg_workings_add_note (workings, get_topmost (workings->view.layers), VG_NOTE_WARNING,
                          _ ("Not every 0 was tested for endless play. The layer \"Endless play\" "
                             "tests them all."));
}

/* Workings that lag behind an edit tell nothing of the values on show. */
static gboolean
has_any (const VgPainting *painting)
{
  const VgWorkings *workings = painting->workings;

  return painting->solution != NULL && workings->solution != NULL
         && vg_solution_get_game (workings->solution) == vg_solution_get_game (painting->solution)
         && (vg_painting_has_tokens (painting) || vg_painting_is_on (painting, workings->sheet))
         && (workings->endless != NULL
             || (workings->fates != NULL && painting->game->objective->endless == 0
                 && vg_lengths_count (workings->fates, VG_FATE_ENDLESS) > 0));
}

static gboolean
writes_values (const VgPainting *painting)
{
  return painting->numbers == VG_LAYER_VALUES && painting->label_size > 0;
}

static gboolean
can_sign (const VgPainting *painting)
{
  const VgWorkings *workings = painting->workings;

  return writes_values (painting) && has_any (painting)
         && (workings->fates != NULL || vg_endless_get_stride (workings->endless) == 1);
}

gboolean
vg_zeros_is_endless (const VgPainting *painting, VgState state)
{
  const VgWorkings *workings = painting->workings;

  if (painting->numbers != VG_LAYER_VALUES || !has_any (painting))
    return FALSE;
  if (workings->fates != NULL)
    return vg_lengths_get_fate (workings->fates, state) == VG_FATE_ENDLESS;
  return vg_endless_get_stride (workings->endless) == 1
         && vg_endless_get (workings->endless, state);
}

void
vg_zeros_draw_sign (VgDraw *draw, VgPoint at, VgTextStyle style)
{
  /* One loop, in ems from the crossing. */
  static const VgPoint loop[] = { { 0.11, 0.135 }, { 0.2, 0.16 },  { 0.28, 0.11 },  { 0.31, 0 },
                                  { 0.28, -0.11 }, { 0.2, -0.16 }, { 0.11, -0.135 } };
  const guint count = G_N_ELEMENTS (loop);
  double size = style.font.size;
  VgPoint centre = { at.x + VG_ZEROS_SIGN_WIDTH / 2 * size,
                     at.y - VG_FONT_DIGIT_HEIGHT / 2 * size };
  VgPoint points[2 * G_N_ELEMENTS (loop)];

  for (guint i = 0; i < 2 * count; i++)
    points[i] = (VgPoint){ centre.x + (i < count ? size : -size) * loop[i % count].x,
                           centre.y + size * loop[i % count].y };
  vg_draw_polygon (draw, points, 2 * count, VG_ROLE_NONE, (VgPen){ style.role, 0.07 * size });
}

/* The cycles layer has its own tint for them, and a sample must be finer than the eye. */
static gboolean
hatches (const VgPainting *painting, VgLayer layer)
{
  if (!has_any (painting) || painting->workings->endless == NULL || writes_values (painting)
      || vg_painting_shows (painting, VG_LAYER_CYCLES) || painting->bare)
    return FALSE;

  int64_t stride = vg_endless_get_stride (painting->workings->endless);
  return layer == get_topmost (painting->layers) && (layer != VG_LAYER_VALUES || !painting->tinted)
         && (stride == 1 || (double) stride * painting->pitch <= SPACING * painting->em);
}

static VgPen
get_pen (const VgPainting *painting)
{
  return (VgPen){ painting->figure->stale ? VG_ROLE_GRID : VG_ROLE_CYCLE,
                  MAX (0.045 * painting->em, painting->viewport->on_screen ? 0.8 : 0.25) };
}

static gboolean
is_hatched (const VgPainting *painting, VgPoint point)
{
  VgState state = vg_painting_get_state (painting, vg_viewport_to_node (painting->viewport, point),
                                         painting->view->first);
  VgBounds value = vg_painting_get_value (painting, state);

  return value.low == 0 && value.high == 0 && vg_endless_get (painting->workings->endless, state);
}

/* Draws what is endless of the line that rises from @from to @to, in @count steps. */
static void
hatch_line (const VgPainting *painting, VgPoint from, VgPoint to, int count)
{
  for (int step = 0, start = 0; step <= count; step++)
    {
      if (step < count && is_hatched (painting, vg_point_between (from, to, (step + 0.5) / count)))
        continue;
      if (step > start)
        vg_painting_draw_line (painting, vg_point_between (from, to, (double) start / count),
                               vg_point_between (from, to, (double) step / count),
                               get_pen (painting));
      start = step + 1;
    }
}

void
vg_zeros_hatch (const VgPainting *painting, VgLayer layer)
{
  if (!hatches (painting, layer) || vg_rect_is_empty (painting->visible))
    return;

  VgBox box = vg_viewport_get_cells (painting->viewport, painting->visible);
  double width = box.x1 - box.x0, height = box.y1 - box.y0, pitch = painting->pitch;
  double gap = MAX (SPACING * painting->em, (width + height) / MAX_LINES);

  /* The lines pass through the corners of the cells, and so end on their edges. */
  gap = gap < pitch ? pitch / round (pitch / gap) : pitch * round (gap / pitch);
  double step = CLAMP (pitch, gap / 3, gap);
  /* They are counted from the area's corner, so that panning does not move them. */
  double phase = fmod (box.x0 + box.y0 - painting->cells.x0 - painting->cells.y0, gap);

  for (int line = 1; line * gap - phase < width + height - step / 2; line++)
    {
      double sum = line * gap - phase, left = MAX (0, sum - height), right = MIN (sum, width);

      hatch_line (painting, (VgPoint){ box.x0 + left, box.y0 + sum - left },
                  (VgPoint){ box.x0 + right, box.y0 + sum - right },
                  (int) round ((right - left) / step));
    }
}

void
vg_zeros_explain (const VgPainting *painting, VgLayer layer, GArray *keys)
{
  if (layer == VG_LAYER_VALUES && can_sign (painting))
    vg_keys_add (keys, (VgKey){ VG_KEY_TEXT, { VG_ROLE_INK }, .sample = "0∞" },
                 _ ("play need never end"));
  else if (hatches (painting, layer))
    vg_keys_add (keys, (VgKey){ VG_KEY_HATCH, get_pen (painting) }, _ ("play need never end"));
}
