#include "core/figure/plot-curves.h"

#include "core/figure/curves.h"
#include "core/figure/trace-labels.h"

/* In type sizes. */
#define LABEL_GAP 0.4
#define LABEL_HEIGHT 1.2

static VgTrace *
trace_curve (const VgPlotCurves *plot, guint index, GError **error)
{
  const VgSweep *sweep = plot->sweep;
  g_autoptr (VgLocus) locus = vg_known_curve_on_plot (
      plot->curves->pdata[index], vg_sweep_get_game (sweep),
      vg_settings_get_name (vg_sweep_get_varied (sweep, 0)),
      vg_state_make (vg_sweep_get_node (sweep), vg_sweep_get_sheet (sweep), VG_E), error);

  return locus != NULL ? vg_trace_locus (locus, plot->chart, plot->effort) : NULL;
}

char *
vg_plot_curves_dup_fault (const VgPlotCurves *plot, guint index)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (VgTrace) trace = trace_curve (plot, index, &error);

  return vg_curves_dup_excuse (plot->curves->pdata[index], trace, error);
}

/* A solid line is E's. */
static VgPen
get_pen (const VgPlotCurves *plot, guint index)
{
  return vg_curves_get_pen (index, 0.12 * plot->em, FALSE);
}

static gboolean
is_free (const VgPlotCurves *plot, const GPtrArray *traces, const GArray *labels, VgBox box)
{
  for (guint i = 0; i < traces->len; i++)
    if (vg_trace_meets (traces->pdata[i], box))
      return FALSE;
  VG_FOR_EACH (const VgBox, label, labels)
    if (vg_box_overlaps (*label, box))
      return FALSE;
  return vg_box_holds (plot->chart.box, box)
         && !vg_trace_meets (plot->values, vg_box_grow (box, 0.3 * plot->em));
}

static void
paint_label (const VgPlotCurves *plot, const GPtrArray *traces, guint index, GArray *labels,
             VgDraw *draw)
{
  const VgKnownCurve *curve = plot->curves->pdata[index];
  double em = plot->em;
  VgTextStyle style = { { em }, get_pen (plot, index).role, VG_ALIGN_CENTRE };
  g_autofree char *text =
      vg_font_shorten (style.font, curve->label, (plot->chart.box.x1 - plot->chart.box.x0) / 2);
  VgPoint size = { vg_font_measure (style.font, text) + 0.3 * em, LABEL_HEIGHT * em };

  for (int far = 1; far <= 4 && *text != '\0'; far++)
    {
      g_autoptr (GArray) places =
          vg_trace_list_places (traces->pdata[index], size, far * LABEL_GAP * em);

      VG_FOR_EACH (const VgBox, box, places)
        if (is_free (plot, traces, labels, *box))
          {
            vg_draw_rect (draw, *box, VG_ROLE_PAPER, VG_PEN_NONE);
            vg_draw_text (draw, (VgPoint){ (box->x0 + box->x1) / 2, box->y0 + VG_FONT_ASCENT * em },
                          text, style);
            g_array_append_val (labels, *box);
            return;
          }
    }
}

static void
paint_key (const VgPlotCurves *plot, const VgTrace *trace, guint index, VgDraw *draw)
{
  double em = plot->em, left = plot->legend.x0;
  double y = plot->legend.y0 + (index + 0.5) * VG_PLOT_KEY_HEIGHT * em;
  VgTextStyle style = { { em }, VG_ROLE_INK, VG_ALIGN_LEFT };
  g_autofree char *words = vg_curves_dup_key (plot->curves->pdata[index], trace);
  g_autofree char *text = vg_font_shorten (style.font, words, plot->legend.x1 - left - 2.8 * em);

  vg_draw_line (draw, (VgPoint){ left, y }, (VgPoint){ left + 2.4 * em, y }, get_pen (plot, index));
  vg_draw_text (draw, (VgPoint){ left + 2.8 * em, y + VG_FONT_DIGIT_HEIGHT * em / 2 }, text, style);
}

void
vg_plot_curves_paint (const VgPlotCurves *plot, VgDraw *draw)
{
  g_autoptr (GPtrArray) traces = vg_traces_new ();
  g_autoptr (GArray) labels = g_array_new (FALSE, FALSE, sizeof (VgBox));

  for (guint i = 0; i < plot->curves->len; i++)
    g_ptr_array_add (traces, trace_curve (plot, i, NULL));
  vg_draw_begin_group (draw, "curves");
  for (guint i = 0; i < traces->len; i++)
    {
      const VgTrace *trace = traces->pdata[i];

      paint_key (plot, trace, i, draw);
      if (trace == NULL)
        continue;
      for (guint j = 0; j < trace->lines->len; j++)
        {
          const GArray *line = trace->lines->pdata[j];

          vg_draw_polyline (draw, &g_array_index (line, VgPoint, 0), line->len, get_pen (plot, i));
        }
      paint_label (plot, traces, i, labels, draw);
    }
  vg_draw_end_group (draw);
}
