#include "core/figure/curves.h"
#include "core/figure/keys.h"
#include "core/figure/layer.h"
#include "core/figure/signs.h"
#include "core/figure/trace-labels.h"
#include "core/view/levels.h"

#include <glib/gi18n.h>
#include <math.h>

/* Along the longer side of what is visible. */
#define SCREEN_SAMPLES 200
#define PAGE_SAMPLES 600
/* Lines that would take more segments than this for each of those are too many to read. */
#define MOST_SEGMENTS 80
/* They are counted on one column in so many. */
#define SURVEYED 7

/* In type sizes: a label's own, the length of line that each has to itself, and the step between
 * the places that are tried for it. */
#define LABEL_SIZE 0.85
#define LABEL_SPACING 40
#define LABEL_STEP 0.8
#define MAX_LABELS 6 /* of one level */
#define MAX_LISTED 5 /* levels in the legend */

/* ---- The levels ---- */

static void
list_levels (const VgPainting *painting, VgLevels *levels)
{
  if (painting->view->levels != NULL)
    vg_levels_parse (painting->view->levels, levels, NULL);
  else if (painting->all_or_nothing)
    vg_levels_parse ("10%, 50%, 90%", levels, NULL);
  else
    {
      vg_levels_choose (painting->range, !vg_solution_has_chance (painting->solution), levels);
      if (vg_painting_summarize (painting).infinite > 0)
        vg_levels_add (levels, VG_INFINITY, vg_label_value (VG_INFINITY));
    }
}

/* ---- The values ---- */

/* The nodes that are read along one axis: every so many from the area's first, so that panning does
 * not change them, and its last. A place off the area stands at each end. */
typedef struct
{
  int64_t first, last, stride;
  int count;
} Axis;

static Axis
make_axis (VgRange area, VgRange visible, int64_t stride)
{
  int64_t first = MAX (area.low, visible.low - 1), last = MIN (area.high, visible.high + 1);

  first -= (first - area.low) % stride;
  int steps = (int) ((last - first + stride - 1) / stride);
  return (Axis){ first, MIN (first + steps * stride, area.high), stride, steps + 3 };
}

static int64_t
get_coordinate (Axis axis, int index)
{
  if (index == 0 || index == axis.count - 1)
    return index == 0 ? axis.first - 1 : axis.last + 1;
  return MIN (axis.first + (index - 1) * axis.stride, axis.last);
}

static int
count_samples (const VgPainting *painting)
{
  return painting->viewport->on_screen || painting->bare ? SCREEN_SAMPLES : PAGE_SAMPLES;
}

/* FALSE if there is nothing to read. */
static gboolean
make_axes (const VgPainting *painting, Axis *across, Axis *up)
{
  VgRect area = painting->viewport->area, visible = painting->visible;

  if (painting->solution == NULL || vg_rect_is_empty (visible))
    return FALSE;

  int64_t side = MAX (vg_rect_width (visible), vg_rect_height (visible));
  int64_t stride = 1 + (side - 2) / count_samples (painting);
  *across = make_axis ((VgRange){ area.x0, area.x1 }, (VgRange){ visible.x0, visible.x1 }, stride);
  *up = make_axis ((VgRange){ area.y0, area.y1 }, (VgRange){ visible.y0, visible.y1 }, stride);
  return TRUE;
}

/* NAN stands for a value that is missing or not settled. */
static void
read_column (const VgPainting *painting, Axis across, Axis up, int column, double *values)
{
  for (int row = 0; row < up.count; row++)
    {
      VgVec node = { get_coordinate (across, column), get_coordinate (up, row) };
      VgBounds value = VG_BOUNDS_MISSING;

      if (column > 0 && column + 1 < across.count && row > 0 && row + 1 < up.count)
        value = vg_painting_get_value (
            painting, vg_painting_get_state (painting, node, painting->view->first));
      values[row] = vg_bounds_are_exact (value) ? value.low : NAN;
    }
}

static guint
count_crossings (const VgLevels *levels, double a, double b)
{
  guint count = 0;

  for (guint i = 0; i < levels->count && !isunordered (a, b); i++)
    count += (a >= levels->at[i].value) != (b >= levels->at[i].value)
             && (isinf (a) || isinf (b)) == (levels->at[i].value == VG_INFINITY);
  return count;
}

/* The segments that the lines would take, going by one column in @every. */
static double
estimate_segments (const VgPainting *painting, const VgLevels *levels, int every)
{
  Axis across, up;
  double count = 0;

  if (!make_axes (painting, &across, &up))
    return 0;

  g_autofree double *left = g_new (double, up.count);
  g_autofree double *right = g_new (double, up.count);
  for (int column = 1; column + 1 < across.count; column += every)
    {
      read_column (painting, across, up, column, left);
      read_column (painting, across, up, column + 1, right);
      for (int row = 1; row < up.count; row++)
        count += count_crossings (levels, left[row], right[row])
                 + count_crossings (levels, left[row], left[row - 1]);
    }
  return count * every;
}

static gboolean
are_too_many (const VgPainting *painting, const VgLevels *levels)
{
  return estimate_segments (painting, levels, SURVEYED) > MOST_SEGMENTS * count_samples (painting);
}

static gboolean
is_crowded (VgPainting *painting)
{
  VgLevels levels;

  list_levels (painting, &levels);
  return are_too_many (painting, &levels);
}

/* A value within the tolerance of a level is at it, or a plateau would be full of specks. */
static void
snap (const VgPainting *painting, const VgLevels *levels, double *values, gsize count)
{
  double tolerance = vg_solution_get_tolerance (painting->solution);

  for (const VgLevel *level = levels->at; tolerance > 0 && level < levels->at + levels->count;
       level++)
    for (gsize i = 0; i < count && isfinite (level->value); i++)
      if (fabs (values[i] - level->value) <= tolerance * MAX (1, fabs (level->value)))
        values[i] = level->value;
}

/* The edge of infinity runs half way between the nodes. It is the last level, and spoils the
 * samples. */
static VgTrace *
trace_level (VgSamples *samples, VgValue level)
{
  if (level != VG_INFINITY)
    return vg_trace_samples (samples, level);
  for (gsize i = 0; i < (gsize) samples->columns * samples->rows; i++)
    if (!isnan (samples->values[i]))
      samples->values[i] = samples->values[i] == VG_INFINITY;
  return vg_trace_samples (samples, 0.5);
}

static void
trace_levels (VgPainting *painting, const VgLevels *levels, Axis across, Axis up)
{
  gsize count = (gsize) across.count * up.count;
  g_autofree double *values = g_new0 (double, count);
  g_autofree double *xs = g_new (double, across.count);
  g_autofree double *ys = g_new (double, up.count);
  VgSamples samples = { across.count, up.count, values, xs, ys };

  for (int column = 0; column < across.count; column++)
    {
      xs[column] = vg_painting_locate (painting, (VgVec){ get_coordinate (across, column) }).x;
      read_column (painting, across, up, column, values + (gsize) column * up.count);
    }
  for (int row = 0; row < up.count; row++)
    ys[row] = vg_painting_locate (painting, (VgVec){ 0, get_coordinate (up, row) }).y;
  snap (painting, levels, values, count);
  painting->contours = vg_traces_new ();
  for (guint i = 0; i < levels->count && vg_draw_goes_on (painting->draw, 0); i++)
    g_ptr_array_add (painting->contours, trace_level (&samples, levels->at[i].value));
}

/* ---- The labels ---- */

static gboolean
meets_other_line (const VgPainting *painting, guint level, VgBox box)
{
  for (guint i = 0; i < painting->contours->len; i++)
    if (i != level && vg_trace_meets (painting->contours->pdata[i], box))
      return TRUE;
  return vg_curves_meet (painting, box);
}

/* Tries places further and further from @distance along @line. */
static gboolean
place_label (VgPainting *painting, guint level, VgLabel label, const GArray *line, double distance,
             gboolean is_choosy)
{
  gboolean framed = vg_painting_has_numbers (painting);
  double size = MIN (LABEL_SIZE * painting->em, framed ? painting->label_size : INFINITY);
  VgTextStyle style = { { size }, VG_ROLE_INK, VG_ALIGN_CENTRE };
  VgPoint half = { vg_font_measure (style.font, label.text) / 2 + VG_SIGN_FRAME * style.font.size,
                   (VG_FONT_DIGIT_HEIGHT / 2 + VG_SIGN_FRAME) * style.font.size };
  double length = vg_trace_measure (line), spare = is_choosy ? 2 * half.x : half.x;

  for (int i = 0; i < LABEL_SPACING / LABEL_STEP; i++)
    {
      int steps = i % 2 == 0 ? i / 2 : -(i + 1) / 2;
      double along = distance + steps * LABEL_STEP * painting->em;

      if (along < spare || along > length - spare)
        continue;

      VgPoint at = vg_trace_walk (line, along, NULL);
      VgBox box = { at.x - half.x, at.y - half.y, at.x + half.x, at.y + half.y };
      if (vg_curves_can_label (painting, box)
          && !(is_choosy && meets_other_line (painting, level, box))
          && vg_signs_add (painting, VG_LAYER_CONTOURS, label, at, style, framed))
        return TRUE;
    }
  return FALSE;
}

/* A label covers other lines only if its own would have none. */
static void
label_level (VgPainting *painting, guint level, VgLabel label)
{
  const GPtrArray *lines = ((const VgTrace *) painting->contours->pdata[level])->lines;
  guint placed = 0;

  for (int is_choosy = TRUE; is_choosy >= FALSE && placed == 0; is_choosy--)
    for (guint i = 0; i < MIN (lines->len, MAX_LABELS); i++)
      {
        double length = vg_trace_measure (lines->pdata[i]);
        int count = (int) ceil (length / (LABEL_SPACING * painting->em));

        for (int j = 0; j < count && placed < (is_choosy ? MAX_LABELS : 1); j++)
          placed += place_label (painting, level, label, lines->pdata[i],
                                 length * (j + 0.5) / count, is_choosy);
      }
}

/* ---- The layer ---- */

static void
plan (VgPainting *painting)
{
  VgLevels levels;
  Axis across, up;

  if (!make_axes (painting, &across, &up))
    return;
  list_levels (painting, &levels);
  if (are_too_many (painting, &levels))
    return;
  trace_levels (painting, &levels, across, up);
  for (guint i = 0; i < painting->contours->len && !painting->bare; i++)
    label_level (painting, i, levels.at[i].label);
}

static VgPen
get_pen (const VgPainting *painting)
{
  return vg_painting_get_pen (painting, VG_ROLE_INK, painting->viewport->on_screen ? 1.3 : 0.8);
}

static void
paint (const VgPainting *painting)
{
  VgPen pen = get_pen (painting);

  /* As faint as an arrow that steps back, a line would be lost in the middle of a heat map. */
  pen.role = vg_painting_dim (painting, VG_LAYER_CONTOURS, pen.role);
  for (guint i = 0; painting->contours != NULL && i < painting->contours->len; i++)
    vg_trace_paint (painting->contours->pdata[i], painting, pen);
  vg_trace_back_signs (painting, VG_LAYER_CONTOURS);
}

static void
explain (const VgPainting *painting, GArray *keys)
{
  g_autoptr (GString) list = g_string_new (NULL);
  VgLevels levels;

  list_levels (painting, &levels);
  for (guint i = 0; i < levels.count; i++)
    if (levels.count <= MAX_LISTED || i < 2 || i + 1 == levels.count
        || levels.at[i + 1].value == VG_INFINITY)
      g_string_append_printf (list, "%s%s", i > 0 ? ", " : "", levels.at[i].label.text);
    else if (i == 2)
      g_string_append (list, ", …");
  if (levels.count == 0)
    vg_keys_add (keys, (VgKey){ VG_KEY_NONE }, _ ("no contours: the known values are all equal"));
  else
    /* Translators: the first %s is the player to move, and the second a list of values. */
    vg_keys_add (keys, (VgKey){ VG_KEY_TWO_ARCHES, get_pen (painting) },
                 _ ("contours, %s to move: %s"), vg_player_name (painting->view->first), list->str);
}

const VgLayerSpec vg_layer_contours = {
  .layer = VG_LAYER_CONTOURS,
  .title = N_ ("Contours"),
  .description = N_ ("Lines of equal value"),
  .traits = VG_TRAIT_VALUES,
  .plan = plan,
  .paint = paint,
  .is_crowded = is_crowded,
  .explain = explain,
  .rank = 2,
};
