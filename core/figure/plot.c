#include "core/figure/plot.h"

#include "core/analysis/turn-words.h"
#include "core/figure/plot-curves.h"
#include "core/text/label.h"

#include <glib/gi18n.h>
#include <math.h>

/* In ems. */
#define NATURAL_WIDTH 36
#define LEAST_WIDTH 16
#define LEAST_HEIGHT 13
#define LEGEND_HEIGHT 2.8

/* Of a tick between fractions. */
#define MOST_PLACES 12

/* Maps low..high to the page's from..to, with a tick at each multiple of step. */
typedef struct
{
  double low, high;
  VgNumber step;
  int places; /* the most that the step may have */
  double from, to;
} Scale;

typedef struct
{
  const VgPlot *plot;
  double em;
  VgFont font;
  VgBox units;
  Scale x, y;
  gboolean has_infinity; /* then it has a row of its own, at the top of the units */
} Layout;

static double
to_page (const Scale *scale, double value)
{
  if (scale->low == scale->high)
    return (scale->from + scale->to) / 2;
  return scale->from
         + (scale->to - scale->from) * (value - scale->low) / (scale->high - scale->low);
}

static double
value_to_page (const Layout *layout, VgValue value)
{
  if (value == VG_INFINITY)
    return layout->units.y0 + 0.5 * layout->em;
  return value == -VG_INFINITY ? layout->units.y1 : to_page (&layout->y, value);
}

/* The round step that keeps the ticks of @scale at least @room apart. */
static VgNumber
choose_step (const Scale *scale, double room)
{
  return vg_number_round_step ((scale->high - scale->low) * room
                                   / MAX (fabs (scale->to - scale->from), room),
                               scale->places);
}

static VgNumber
get_tick (const Scale *scale, int64_t index)
{
  return vg_number_make (index * scale->step.units, scale->step.places);
}

/* The index of the nearest tick that is not below @value if @side is 1, or not above it if -1. */
static int64_t
find_tick (const Scale *scale, double value, int side)
{
  int64_t index = llround (value / vg_number_to_real (scale->step));

  return (vg_number_to_real (get_tick (scale, index)) - value) * side < 0 ? index + side : index;
}

static double
get_setting (const VgSweep *sweep, guint run)
{
  return vg_number_to_real (vg_sweep_get_setting (sweep, run, 0));
}

static void
extend (Scale *scale, double value)
{
  scale->low = MIN (scale->low, value);
  scale->high = MAX (scale->high, value);
}

/* Both scales hold all the data, and that of the values holds 0, where the winner changes. */
static void
find_ranges (Layout *layout)
{
  const VgSweep *sweep = layout->plot->sweep;

  layout->x.low = layout->x.high = get_setting (sweep, 0);
  layout->x.places = vg_settings_get_places (vg_sweep_get_varied (sweep, 0));
  for (guint run = 0; run < vg_sweep_count_runs (sweep); run++)
    {
      extend (&layout->x, get_setting (sweep, run));
      for (VgPlayer mover = VG_E; mover <= VG_P; mover++)
        {
          VgBounds bounds = vg_sweep_get_bounds (sweep, run, mover);

          if (vg_bounds_are_missing (bounds))
            continue;
          if ((isfinite (bounds.low) && !vg_value_is_whole (bounds.low))
              || (isfinite (bounds.high) && !vg_value_is_whole (bounds.high)))
            layout->y.places = MOST_PLACES;
          layout->has_infinity |= bounds.high == VG_INFINITY;
          if (ABS (bounds.low) != VG_INFINITY)
            extend (&layout->y, bounds.low);
          if (ABS (bounds.high) != VG_INFINITY)
            extend (&layout->y, bounds.high);
        }
    }
  if (layout->y.high - layout->y.low < pow (10, -layout->y.places))
    layout->y.high++;
}

static double
measure_ends (const Layout *layout, const Scale *scale)
{
  return MAX (vg_font_measure (layout->font, vg_label_number ((int64_t) floor (scale->low)).text),
              vg_font_measure (layout->font, vg_label_number ((int64_t) scale->high).text))
         + (scale->places > 0 ? scale->places + 0.5 : 0) * vg_font_measure (layout->font, "0");
}

static guint
count_curves (const VgPlot *plot)
{
  return plot->curves != NULL ? plot->curves->len : 0;
}

/* The scale runs from tick to tick, and takes no more for what only rounding has put past one. */
static void
round_values (Layout *layout)
{
  Scale *scale = &layout->y;

  scale->step = choose_step (scale, 2 * layout->em);

  double slack = scale->places > 0 ? 1e-4 * vg_number_to_real (scale->step) : 0;
  scale->low = vg_number_to_real (get_tick (scale, find_tick (scale, scale->low + slack, -1)));
  scale->high = vg_number_to_real (get_tick (scale, find_tick (scale, scale->high - slack, 1)));
  scale->places = scale->step.places;
}

static Layout
lay_out (const VgPlot *plot)
{
  double em = plot->type_size;
  Layout layout = { .plot = plot, .em = em, .font = { .size = em }, .units = plot->box };

  find_ranges (&layout);
  layout.units.y0 += (LEGEND_HEIGHT + count_curves (plot) * VG_PLOT_KEY_HEIGHT + 0.6) * em;
  layout.units.y1 -= 3.1 * em;
  layout.y.from = layout.units.y1 - 0.6 * em;
  layout.y.to = layout.units.y0 + (layout.has_infinity ? 2.2 : 0.5) * em;
  round_values (&layout);

  double label_width = measure_ends (&layout, &layout.x);
  layout.units.x0 += MAX (measure_ends (&layout, &layout.y), em) + 0.7 * em;
  layout.units.x1 -= 0.1 * em;
  layout.x.from = layout.units.x0 + MAX (0.8 * em, label_width / 2 - em);
  layout.x.to = layout.units.x1 - MAX (0.8 * em, label_width / 2);
  layout.x.step = choose_step (&layout.x, label_width + 1.2 * em);
  return layout;
}

static void
write_text (const Layout *layout, VgDraw *draw, VgPoint at, const char *text, VgAlign align)
{
  vg_draw_text (draw, at, text, (VgTextStyle){ layout->font, VG_ROLE_INK, align });
}

static void
paint_row (const Layout *layout, VgDraw *draw, double y, const char *label, VgPen pen)
{
  double em = layout->em;

  vg_draw_line (draw, (VgPoint){ layout->units.x0, y }, (VgPoint){ layout->units.x1, y }, pen);
  write_text (layout, draw,
              (VgPoint){ layout->units.x0 - 0.5 * em, y + VG_FONT_DIGIT_HEIGHT * em / 2 }, label,
              VG_ALIGN_RIGHT);
}

static VgNumber
find_least_setting (const VgSweep *sweep)
{
  VgNumber least = vg_sweep_get_setting (sweep, 0, 0);

  for (guint run = 1; run < vg_sweep_count_runs (sweep); run++)
    if (vg_number_compare (vg_sweep_get_setting (sweep, run, 0), least) < 0)
      least = vg_sweep_get_setting (sweep, run, 0);
  return least;
}

static void
paint_axes (const Layout *layout, VgDraw *draw)
{
  const VgPlot *plot = layout->plot;
  VgBox units = layout->units;
  double em = layout->em;
  VgPen ink = { VG_ROLE_INK, 0.08 * em, VG_DASH_SOLID };
  VgPen grid = { VG_ROLE_GRID, 0.04 * em, VG_DASH_SOLID };
  VgPen zero = { VG_ROLE_MUTED, 0.07 * em, VG_DASH_SOLID };

  vg_draw_begin_group (draw, "axes");
  for (int64_t i = find_tick (&layout->y, layout->y.low, 1);
       i <= find_tick (&layout->y, layout->y.high, -1); i++)
    paint_row (layout, draw, to_page (&layout->y, vg_number_to_real (get_tick (&layout->y, i))),
               vg_label_setting (get_tick (&layout->y, i)).text, i == 0 ? zero : grid);
  if (layout->has_infinity)
    paint_row (layout, draw, value_to_page (layout, VG_INFINITY), vg_label_value (VG_INFINITY).text,
               (VgPen){ VG_ROLE_MUTED, 0.07 * em, VG_DASH_DOTTED });

  /* A range that holds no multiple of the step gets one tick, at its start. */
  int64_t first = find_tick (&layout->x, layout->x.low, 1);
  int64_t last = find_tick (&layout->x, layout->x.high, -1);
  for (int64_t i = first; i <= MAX (first, last); i++)
    {
      VgNumber setting =
          first <= last ? get_tick (&layout->x, i) : find_least_setting (plot->sweep);
      double x = to_page (&layout->x, vg_number_to_real (setting));

      vg_draw_line (draw, (VgPoint){ x, units.y1 }, (VgPoint){ x, units.y1 + 0.3 * em }, ink);
      write_text (layout, draw, (VgPoint){ x, units.y1 + 1.4 * em },
                  vg_label_setting (setting).text, VG_ALIGN_CENTRE);
    }
  vg_draw_polyline (
      draw, (VgPoint[]){ { units.x0, units.y0 }, { units.x0, units.y1 }, { units.x1, units.y1 } },
      3, ink);

  VgFont italic = { .size = em, .italic = TRUE };
  g_autofree char *name = vg_font_shorten (
      italic, vg_settings_get_name (vg_sweep_get_varied (plot->sweep, 0)), units.x1 - units.x0);
  vg_draw_text (draw, (VgPoint){ (units.x0 + units.x1) / 2, units.y1 + 2.75 * em }, name,
                (VgTextStyle){ italic, VG_ROLE_INK, VG_ALIGN_CENTRE });

  double mark = vg_number_to_real (plot->mark);
  if (plot->has_mark && mark >= layout->x.low && mark <= layout->x.high)
    {
      double x = to_page (&layout->x, mark);

      vg_draw_line (draw, (VgPoint){ x, units.y0 }, (VgPoint){ x, units.y1 },
                    (VgPen){ VG_ROLE_ACCENT, 0.1 * em, VG_DASH_DOTTED });
    }
  vg_draw_end_group (draw);
}

static VgPen
get_pen (const Layout *layout, VgPlayer mover)
{
  return (VgPen){ vg_role_of_player (mover), 0.12 * layout->em,
                  mover == VG_E ? VG_DASH_SOLID : VG_DASH_DASHED };
}

/* E's dot fits inside P's open square, so both are seen where the values agree. */
static void
paint_marker (const Layout *layout, VgDraw *draw, VgPoint at, VgPlayer mover)
{
  double em = layout->em;

  if (mover == VG_E)
    vg_draw_circle (draw, at, 0.19 * em, VG_ROLE_E, VG_PEN_NONE);
  else
    vg_draw_rect (draw, vg_box_grow ((VgBox){ at.x, at.y, at.x, at.y }, 0.26 * em), VG_ROLE_PAPER,
                  (VgPen){ VG_ROLE_P, 0.08 * em, VG_DASH_SOLID });
}

/* A value that is only bounded: a bar, with a cap at each end that is finite. */
static void
paint_interval (const Layout *layout, VgDraw *draw, double x, VgBounds bounds, VgPlayer mover)
{
  VgPen pen = get_pen (layout, mover);
  VgValue ends[] = { bounds.low, bounds.high };
  double half = 0.2 * layout->em;

  x -= vg_player_sign (mover) * 0.12 * layout->em;
  vg_draw_line (draw, (VgPoint){ x, value_to_page (layout, bounds.low) },
                (VgPoint){ x, value_to_page (layout, bounds.high) }, pen);
  pen.dash = VG_DASH_SOLID;
  for (guint i = 0; i < G_N_ELEMENTS (ends); i++)
    if (ABS (ends[i]) != VG_INFINITY)
      {
        double y = value_to_page (layout, ends[i]);

        vg_draw_line (draw, (VgPoint){ x - half, y }, (VgPoint){ x + half, y }, pen);
      }
}

typedef struct
{
  double x;
  VgBounds bounds;
} Sample;

static int
compare_samples (gconstpointer a, gconstpointer b)
{
  const Sample *first = a, *second = b;

  return (first->x > second->x) - (first->x < second->x);
}

/* Whether a line may join the two: it never leads to an interval, or from a number to infinity. */
static gboolean
are_joined (const Sample *a, const Sample *b)
{
  return vg_bounds_are_exact (a->bounds) && vg_bounds_are_exact (b->bounds)
         && (a->bounds.low == VG_INFINITY) == (b->bounds.low == VG_INFINITY);
}

static void
paint_stretch (const Layout *layout, VgDraw *draw, const GArray *points, VgPlayer mover)
{
  double room = (layout->x.to - layout->x.from) / vg_sweep_count_runs (layout->plot->sweep);

  if (points->len > 1)
    vg_draw_polyline (draw, &g_array_index (points, VgPoint, 0), points->len,
                      get_pen (layout, mover));
  if (points->len == 1 || room >= 0.7 * layout->em)
    for (guint i = 0; i < points->len; i++)
      paint_marker (layout, draw, g_array_index (points, VgPoint, i), mover);
}

/* Adds its lines to @drawn. */
static void
paint_series (const Layout *layout, VgDraw *draw, VgPlayer mover, VgTrace *drawn)
{
  const VgSweep *sweep = layout->plot->sweep;
  guint count = vg_sweep_count_runs (sweep);
  g_autofree Sample *samples = g_new (Sample, count);
  g_autoptr (GArray) points = g_array_new (FALSE, FALSE, sizeof (VgPoint));

  for (guint run = 0; run < count; run++)
    samples[run] = (Sample){ to_page (&layout->x, get_setting (sweep, run)),
                             vg_sweep_get_bounds (sweep, run, mover) };
  qsort (samples, count, sizeof (Sample), compare_samples);

  vg_draw_begin_group (draw, mover == VG_E ? "values-E" : "values-P");
  for (guint i = 0; i < count; i++)
    {
      const Sample *sample = &samples[i];

      if (vg_bounds_are_exact (sample->bounds))
        {
          VgPoint point = { sample->x, value_to_page (layout, sample->bounds.low) };

          g_array_append_val (points, point);
        }
      else if (!vg_bounds_are_missing (sample->bounds))
        paint_interval (layout, draw, sample->x, sample->bounds, mover);

      if (i + 1 == count || !are_joined (sample, sample + 1))
        {
          paint_stretch (layout, draw, points, mover);
          if (points->len > 1)
            g_ptr_array_add (drawn->lines, g_array_copy (points));
          g_array_set_size (points, 0);
        }
    }
  vg_draw_end_group (draw);
}

/* Tokens are named where there is room. */
static char *
dup_heading (const Layout *layout)
{
  const VgSweep *sweep = layout->plot->sweep;
  const VgGame *game = vg_sweep_get_game (sweep);
  gboolean is_pursuit = game->objective->wording == VG_WORDING_PURSUIT;

  if (vg_game_has_tokens (game))
    {
      g_autofree char *position = vg_wording_position (
          game, vg_state_make (vg_sweep_get_node (sweep), vg_sweep_get_sheet (sweep), VG_E));
      /* Translators: %s is like "mouse at (1, 1), cat at (5, 4)". */
      g_autofree char *heading =
          g_strdup_printf (is_pursuit ? _ ("Capture time: %s") : _ ("Value: %s"), position);

      if (vg_font_measure (layout->font, heading) <= layout->plot->box.x1 - layout->plot->box.x0)
        return g_steal_pointer (&heading);
    }
  return g_strdup_printf (is_pursuit ? _ ("Capture time from %s") : _ ("Value at %s"),
                          vg_sweep_name_node (sweep).text);
}

/* Two rows above the units: what is plotted, and which line is whose. */
static void
paint_legend (const Layout *layout, VgDraw *draw)
{
  VgBox box = layout->plot->box;
  double em = layout->em, left = box.x0;
  g_autofree char *heading = dup_heading (layout);
  g_autofree char *shown = vg_font_shorten (layout->font, heading, box.x1 - box.x0);

  vg_draw_begin_group (draw, "legend");
  write_text (layout, draw, (VgPoint){ left, box.y0 + VG_FONT_ASCENT * em }, shown, VG_ALIGN_LEFT);
  for (VgPlayer mover = VG_E; mover <= VG_P; mover++)
    {
      g_autofree char *text =
          vg_font_shorten (layout->font, mover == VG_E ? _ ("E to move") : _ ("P to move"),
                           (box.x1 - box.x0) / 2 - 3.5 * em);
      double y = box.y0 + 2.1 * em;

      vg_draw_line (draw, (VgPoint){ left, y }, (VgPoint){ left + 2.4 * em, y },
                    get_pen (layout, mover));
      paint_marker (layout, draw, (VgPoint){ left + 1.2 * em, y }, mover);
      write_text (layout, draw, (VgPoint){ left + 2.8 * em, y + VG_FONT_DIGIT_HEIGHT * em / 2 },
                  text, VG_ALIGN_LEFT);
      left += 4.2 * em + vg_font_measure (layout->font, text);
    }
  vg_draw_end_group (draw);
}

static VgPlotCurves
get_curves (const Layout *layout, const VgTrace *values)
{
  const VgPlot *plot = layout->plot;
  Scale x = layout->x, y = layout->y;

  return (VgPlotCurves){
    plot->sweep,
    plot->curves,
    { { x.low, y.low }, { x.high, y.high }, { x.from, y.to, x.to, y.from } },
    plot->on_screen ? VG_TRACE_SCREEN : VG_TRACE_PAGE,
    layout->em,
    values,
    { plot->box.x0, plot->box.y0 + LEGEND_HEIGHT * layout->em, plot->box.x1, layout->units.y0 },
  };
}

char *
vg_plot_dup_curve_fault (const VgPlot *plot, guint index)
{
  Layout layout = lay_out (plot);
  VgPlotCurves curves = get_curves (&layout, NULL);

  return vg_plot_curves_dup_fault (&curves, index);
}

void
vg_plot_paint (const VgPlot *plot, VgDraw *draw)
{
  g_return_if_fail (vg_sweep_count_varied (plot->sweep) == 1);

  Layout layout = lay_out (plot);
  g_autoptr (GPtrArray) lines = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  VgTrace values = { lines };
  VgPlotCurves curves = get_curves (&layout, &values);

  paint_axes (&layout, draw);
  paint_series (&layout, draw, VG_P, &values);
  paint_series (&layout, draw, VG_E, &values);
  if (count_curves (plot) > 0)
    vg_plot_curves_paint (&curves, draw);
  paint_legend (&layout, draw);
}

guint
vg_plot_find_run (const VgPlot *plot, double x)
{
  Layout layout = lay_out (plot);
  double least = INFINITY;
  guint nearest = 0;

  for (guint run = 0; run < vg_sweep_count_runs (plot->sweep); run++)
    {
      double distance = fabs (to_page (&layout.x, get_setting (plot->sweep, run)) - x);

      if (distance < least)
        {
          least = distance;
          nearest = run;
        }
    }
  return nearest;
}

static void
paint_artwork (VgDraw *draw, const VgRoom *room, VgUnits *units, gpointer data)
{
  double em = room->type_size;
  double width = room->width > 0 ? MAX (room->width, LEAST_WIDTH * em) : NATURAL_WIDTH * em;
  VgPlot *plot = data;
  double keys = count_curves (plot) * VG_PLOT_KEY_HEIGHT * em;
  double height = MAX (MIN (width * VG_PLOT_ASPECT + keys, room->height), LEAST_HEIGHT * em + keys);

  plot->box = (VgBox){ 0, 0, width, height };
  plot->type_size = em;
  vg_plot_paint (plot, draw);
}

VgArtwork
vg_plot_make_artwork (const VgSweep *sweep, const GPtrArray *curves)
{
  VgPlot *plot = g_new (VgPlot, 1);

  *plot = (VgPlot){ vg_sweep_ref (sweep), .curves = vg_known_curves_new (curves) };
  return (
      VgArtwork){ .paint = paint_artwork, .data = plot, .name = vg_sweep_get_game (sweep)->title };
}

void
vg_plot_free (VgPlot *plot)
{
  vg_sweep_unref ((VgSweep *) plot->sweep);
  g_ptr_array_unref ((GPtrArray *) plot->curves);
  g_free (plot);
}
