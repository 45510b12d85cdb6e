#include "core/figure/arrows.h"
#include "core/figure/keys.h"
#include "core/figure/layer.h"

#include <glib/gi18n.h>
#include <math.h>

/* In type sizes, along x. */
#define MARK_SPACING 9

static gboolean
work_out (const VgWork *work, GError **error)
{
  return (work->workings->overlays != NULL && work->workings->overlays->len > 0)
         || vg_fail (error, VG_ERROR_REQUEST, 0,
                     _ ("There are no barriers to overlay: choose some settings of a parameter."));
}

static VgPen
get_pen (const VgPainting *painting, guint index)
{
  /* The first two series look like the players' colours, so they come last. */
  VgPen pen = vg_painting_get_pen (painting, vg_role_of_series (index + 2), 1.9);

  pen.dash = (VgDash) (index % 4);
  return pen;
}

static void
flush_curve (const VgPainting *painting, GArray *points, VgPen pen)
{
  if (points->len == 1)
    vg_draw_circle (painting->draw, g_array_index (points, VgPoint, 0), pen.width, pen.role,
                    VG_PEN_NONE);
  else if (vg_painting_has_numbers (painting))
    for (guint i = 1; i < points->len; i++)
      vg_painting_draw_broken_line (painting, g_array_index (points, VgPoint, i - 1),
                                    g_array_index (points, VgPoint, i), pen);
  else if (points->len > 1)
    vg_draw_polyline (painting->draw, &g_array_index (points, VgPoint, 0), points->len, pen);
  g_array_set_size (points, 0);
}

/* A column that is left out breaks the curve. */
static void
paint_curve (const VgPainting *painting, const GArray *nodes, VgPen pen)
{
  g_autoptr (GArray) points = g_array_new (FALSE, FALSE, sizeof (VgPoint));
  VgRect shown =
      painting->viewport->on_screen ? vg_rect_grow (painting->visible, 1) : painting->visible;
  guint stride = (guint) CLAMP (0.25 * painting->em / painting->pitch, 1, MAX (nodes->len, 1));

  for (guint i = 0; i < nodes->len; i += stride)
    {
      VgVec node = g_array_index (nodes, VgVec, i);
      VgPoint point = vg_painting_locate (painting, node);

      if (!vg_rect_contains (shown, node)
          || (i > 0 && node.x != g_array_index (nodes, VgVec, i - stride).x + stride))
        flush_curve (painting, points, pen);
      if (vg_rect_contains (shown, node))
        g_array_append_val (points, point);
    }
  flush_curve (painting, points, pen);
}

/* A shape every so often tells curves apart where their dashes and greys do not. Each curve starts
 * at a column of its own, so that those which run together all show theirs. */
static void
paint_marks (const VgPainting *painting, const GArray *nodes, guint index, guint count)
{
  int64_t apart = (int64_t) ceil (MARK_SPACING * painting->em / painting->pitch / count);
  int64_t period = count * apart;
  double radius =
      painting->label_size > 0 ? 1.1 * vg_painting_get_mark_radius (painting) : 0.4 * painting->em;

  VG_FOR_EACH (const VgVec, node, nodes)
    if ((node->x - painting->viewport->area.x0) % period == index * apart
        && vg_rect_contains (painting->visible, *node))
      vg_draw_mark (painting->draw, vg_mark_of_series (index), vg_painting_locate (painting, *node),
                    radius, get_pen (painting, index));
}

static void
paint (const VgPainting *painting)
{
  const GArray *curves = painting->workings->overlays;

  if (!vg_painting_is_on (painting, painting->workings->sheet))
    return;
  for (guint i = 0; curves != NULL && i < curves->len; i++)
    paint_curve (painting, g_array_index (curves, VgCurve, i).nodes, get_pen (painting, i));
  for (guint i = 0; curves != NULL && i < curves->len; i++)
    paint_marks (painting, g_array_index (curves, VgCurve, i).nodes, i, curves->len);
}

static void
explain (const VgPainting *painting, GArray *keys)
{
  const GArray *curves = painting->workings->overlays;

  for (guint i = 0; curves != NULL && i < curves->len; i++)
    vg_keys_add (keys, (VgKey){ VG_KEY_CURVE, get_pen (painting, i), vg_mark_of_series (i) }, "%s",
                 g_array_index (curves, VgCurve, i).label);
}

const VgLayerSpec vg_layer_overlay = {
  .layer = VG_LAYER_OVERLAY,
  .title = N_ ("Overlaid barriers"),
  .description = N_ ("The barriers of several settings of a parameter"),
  .traits = VG_TRAIT_FOREIGN,
  .applies = vg_barrier_check_game,
  .work_out = work_out,
  .paint = paint,
  .explain = explain,
  .rank = 6,
};
