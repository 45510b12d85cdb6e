#include "core/figure/curves.h"

#include "core/base/parse.h"
#include "core/figure/signs.h"
#include "core/figure/trace-labels.h"
#include "core/view/pieces.h"

#include <glib/gi18n.h>
#include <math.h>

/* In type sizes. */
#define LABEL_GAP 0.7
#define LABEL_WIDTH 16

VgPen
vg_curves_get_pen (guint index, double width, gboolean may_be_solid)
{
  static const VgRole roles[] = { VG_ROLE_WARNING, VG_ROLE_DIRECT, VG_ROLE_CYCLE, VG_ROLE_INK };
  /* Short dashes are P's. */
  static const VgDash dashes[] = { VG_DASH_SOLID, VG_DASH_DASH_DOT, VG_DASH_DOTTED, VG_DASH_LONG,
                                   VG_DASH_PAIRED_DOTS };
  static const double weights[] = { 1, 0.55, 1.6 };
  guint kind = index % G_N_ELEMENTS (roles), round = index / G_N_ELEMENTS (roles);

  G_STATIC_ASSERT (G_N_ELEMENTS (roles) * G_N_ELEMENTS (weights) >= VG_MAX_CURVES);
  return (VgPen){ roles[kind], width * weights[round % G_N_ELEMENTS (weights)],
                  dashes[kind + !may_be_solid] };
}

/* In black and white a solid line would pass for a barrier. */
static VgPen
get_pen (const VgPainting *painting, guint index)
{
  return vg_curves_get_pen (index, 0.17 * painting->em,
                            painting->draw == NULL || painting->draw->palette != VG_PALETTE_BOOK);
}

/* From the first nodes of @area to its last, or across the cells where it has but one. */
static VgBox
get_span (const VgViewport *viewport)
{
  VgBox cells = vg_viewport_get_cells (viewport, viewport->area);
  double x = vg_rect_width (viewport->area) > 1 ? viewport->pitch / 2 : 0;
  double y = vg_rect_height (viewport->area) > 1 ? viewport->pitch / 2 : 0;

  return (VgBox){ cells.x0 + x, cells.y0 + y, cells.x1 - x, cells.y1 - y };
}

static VgBox
get_visible (const VgViewport *viewport, VgBox box)
{
  VgBox window = viewport->on_screen ? viewport->window : box;

  return (VgBox){ MAX (box.x0, window.x0), MAX (box.y0, window.y0), MIN (box.x1, window.x1),
                  MIN (box.y1, window.y1) };
}

/* NULL if it cannot be compiled. */
static VgTrace *
trace_curve (const VgKnownCurve *curve, const VgFigure *figure, const VgViewport *viewport,
             VgTraceEffort effort, GError **error)
{
  const VgGame *game = vg_board_get_game (figure->board);
  g_autoptr (VgLocus) locus = vg_known_curve_on_lattice (
      curve, game, vg_view_get_token (figure->view, game), vg_figure_get_sheet (figure), error);
  VgBox box = get_visible (viewport, get_span (viewport));
  VgPoint origin = viewport->origin;
  double pitch = viewport->pitch;
  VgChart chart = { { (box.x0 - origin.x) / pitch, (origin.y - box.y1) / pitch },
                    { (box.x1 - origin.x) / pitch, (origin.y - box.y0) / pitch },
                    box };

  return locus != NULL ? vg_trace_locus (locus, chart, effort) : NULL;
}

char *
vg_curves_dup_excuse (const VgKnownCurve *curve, const VgTrace *trace, const GError *error)
{
  g_autofree char *name = vg_parse_excerpt (vg_known_curve_get_name (curve));

  if (trace == NULL)
    return g_strdup_printf (_ ("The curve “%s” cannot be drawn: %s%s"), name, error->message,
                            g_str_has_suffix (error->message, "?") ? "" : ".");
  if (trace->lines->len > 0)
    return NULL;
  return g_strdup_printf (trace->gave_up ? _ ("The curve “%s” is too intricate to draw.")
                                         : _ ("The curve “%s” does not cross the picture."),
                          name);
}

char *
vg_curves_dup_key (const VgKnownCurve *curve, const VgTrace *trace)
{
  if (trace != NULL && trace->lines->len > 0)
    return g_strdup (vg_known_curve_get_name (curve));
  /* Translators: %s is the label or the equation of a curve. */
  return g_strdup_printf (trace == NULL    ? _ ("%s: the equation has an error")
                          : trace->gave_up ? _ ("%s: too intricate to draw")
                                           : _ ("%s: not in this view"),
                          vg_known_curve_get_name (curve));
}

char *
vg_curves_dup_fault (const VgKnownCurve *curve, const VgFigure *figure, VgRect area,
                     VgTraceEffort effort)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (VgTrace) trace =
      trace_curve (curve, figure, &(VgViewport){ area, .pitch = 1 }, effort, &error);

  return vg_curves_dup_excuse (curve, trace, error);
}

gboolean
vg_curves_are_shown (const VgPainting *painting)
{
  return painting->figure->curves != NULL && painting->figure->curves->len > 0
         && !painting->view->hides_curves;
}

/* Whether a circle of a barrier, which a curve is often meant to follow, lies under @box. */
static gboolean
hides_barrier (const VgPainting *painting, VgBox box)
{
  VgRect nodes = vg_viewport_get_nodes (painting->viewport, vg_box_grow (box, 0.2 * painting->em));

  for (guint i = 0; i < painting->n_rings; i++)
    for (int64_t x = nodes.x0; x <= nodes.x1; x += 1 + vg_rect_width (nodes) / 32)
      {
        VgColumn column = vg_barrier_get_column (painting->rings[i], x);

        if (column.kind == VG_COLUMN_FOUND && vg_rect_contains (nodes, (VgVec){ x, column.y }))
          return TRUE;
      }
  return FALSE;
}

gboolean
vg_curves_meet (const VgPainting *painting, VgBox box)
{
  for (guint i = 0; painting->curves != NULL && i < painting->curves->len; i++)
    if (vg_trace_meets (painting->curves->pdata[i], box))
      return TRUE;
  return FALSE;
}

gboolean
vg_curves_can_label (const VgPainting *painting, VgBox box)
{
  return vg_box_holds (get_visible (painting->viewport, get_span (painting->viewport)), box)
         && !hides_barrier (painting, box);
}

static gboolean
hides_arrow (const VgPainting *painting, VgBox box)
{
  box = vg_box_grow (box, 0.3 * painting->em);
  VG_FOR_EACH (const VgArrow, arrow, painting->arrows)
    if (vg_box_cut_line (box, vg_painting_locate (painting, arrow->from.node),
                         vg_painting_locate (painting, vg_vec_add (arrow->from.node, arrow->step)),
                         &(double){ 0 }, &(double){ 1 }))
      return TRUE;
  return FALSE;
}

static gboolean
add_sign (VgPainting *painting, VgLabel label, VgTextStyle style, VgBox box)
{
  return vg_signs_add (painting, VG_PART_CURVES, label,
                       (VgPoint){ (box.x0 + box.x1) / 2, (box.y0 + box.y1) / 2 }, style, FALSE);
}

/* Where the values leave no room: past the top or the right of the lattice, at an end of @line. */
static gboolean
label_end (VgPainting *painting, const GArray *line, VgLabel label, VgTextStyle style, VgPoint size)
{
  VgBox span = get_span (painting->viewport), cells = painting->cells;
  double near = 0.1 * painting->em;

  for (guint i = 0; i < line->len; i += line->len - 1)
    {
      VgPoint end = g_array_index (line, VgPoint, i);
      double x = MAX (MIN (end.x - size.x / 2, cells.x1 - size.x), cells.x0);
      VgBox above = { x, cells.y0 - size.y, x + size.x, cells.y0 };
      VgBox right = { cells.x1, end.y - size.y / 2, cells.x1 + size.x, end.y + size.y / 2 };
      VgBox box = end.y < span.y0 + near ? above : right;

      if ((end.y < span.y0 + near
           || (end.x > span.x1 - near && !vg_painting_shows (painting, VG_LAYER_VECTOGRAMS)
               && !painting->figure->is_panel))
          && vg_box_holds (get_visible (painting->viewport, box), box)
          && add_sign (painting, label, style, box))
        return TRUE;
    }
  return FALSE;
}

static void
label_curve (VgPainting *painting, const VgKnownCurve *curve, guint index)
{
  const VgTrace *trace = painting->curves->pdata[index];
  VgTextStyle style = { { painting->em }, get_pen (painting, index).role, VG_ALIGN_CENTRE };
  g_autofree char *text = vg_font_shorten (style.font, curve->label, LABEL_WIDTH * painting->em);
  VgPoint size = { vg_font_measure (style.font, text) + 2 * VG_SIGN_FRAME * painting->em,
                   (VG_FONT_DIGIT_HEIGHT + 2 * VG_SIGN_FRAME) * painting->em };
  VgLabel label;

  if (g_strlcpy (label.text, text, sizeof label.text) >= sizeof label.text)
    *g_utf8_find_prev_char (label.text, label.text + sizeof label.text - 1) = '\0';
  if (vg_painting_has_numbers (painting)
      && label_end (painting, trace->lines->pdata[0], label, style, size))
    return;
  for (int far = 1; far <= 3; far++)
    {
      g_autoptr (GArray) places =
          vg_trace_list_places (trace, size, far * LABEL_GAP * painting->em / 2);

      VG_FOR_EACH (const VgBox, box, places)
        if (vg_curves_can_label (painting, *box) && !vg_curves_meet (painting, *box)
            && (far == 3 || !hides_arrow (painting, *box))
            && add_sign (painting, label, style, *box))
          return;
    }
  label_end (painting, trace->lines->pdata[0], label, style, size);
}

void
vg_curves_trace (VgPainting *painting)
{
  const GPtrArray *curves = painting->figure->curves;
  VgTraceEffort effort = painting->viewport->on_screen ? VG_TRACE_SCREEN : VG_TRACE_PAGE;

  if (!vg_curves_are_shown (painting))
    return;
  painting->curves = vg_traces_new ();
  for (guint i = 0; i < curves->len && vg_draw_goes_on (painting->draw, 0); i++)
    g_ptr_array_add (painting->curves, trace_curve (curves->pdata[i], painting->figure,
                                                    painting->viewport, effort, NULL));
}

void
vg_curves_label (VgPainting *painting)
{
  for (guint i = 0; painting->curves != NULL && i < painting->curves->len; i++)
    {
      const VgKnownCurve *curve = painting->figure->curves->pdata[i];
      const VgTrace *trace = painting->curves->pdata[i];

      if (trace != NULL && trace->lines->len > 0 && *curve->label != '\0')
        label_curve (painting, curve, i);
    }
}

void
vg_curves_paint (const VgPainting *painting)
{
  for (guint i = 0; i < painting->curves->len; i++)
    if (painting->curves->pdata[i] != NULL)
      vg_trace_paint (painting->curves->pdata[i], painting, get_pen (painting, i));
  vg_trace_back_signs (painting, VG_PART_CURVES);
}

/* A page has warnings for a curve that is not drawn, and a screen its legend. */
void
vg_curves_explain (const VgPainting *painting, GArray *keys)
{
  gboolean on_screen = painting->viewport->on_screen;

  for (guint i = 0; vg_curves_are_shown (painting) && i < painting->figure->curves->len; i++)
    {
      const VgKnownCurve *curve = painting->figure->curves->pdata[i];
      g_autoptr (VgTrace) trace = trace_curve (curve, painting->figure, painting->viewport,
                                               on_screen ? VG_TRACE_GLIMPSE : VG_TRACE_PAGE, NULL);
      g_autofree char *text = vg_curves_dup_key (curve, trace);

      if (trace != NULL && trace->lines->len > 0)
        vg_keys_add (keys, (VgKey){ VG_KEY_ARCH, get_pen (painting, i), .token = (int) i + 1 },
                     "%s", text);
      else if (on_screen && !painting->figure->is_panel)
        vg_keys_add (keys, (VgKey){ VG_KEY_NONE }, "%s", text);
    }
}
