#include "core/figure/histogram.h"

#include "core/analysis/stakes.h"

#include <glib/gi18n.h>
#include <math.h>

/* In ems. */
#define NATURAL_WIDTH 36
#define LEAST_SLOT 0.45
#define WIDEST_BAR 4.5
#define ROW_HEIGHT 1.45
#define NUMBER_SIZE 0.8

/* The axis stops where the endings beyond it, together, are less likely than this. */
#define UNSEEN_TAIL 1e-5

typedef enum
{
  RESULT_P,
  RESULT_DRAW,
  RESULT_E,
  RESULT_NEVER,
  N_RESULTS,
} Result;

/* Slot 0 is the payoff 0, and the slot n holds the n-th `span` payoffs on its side of that. */
typedef struct
{
  const VgHistogram *histogram;
  VgDraw *draw;
  double em;
  VgFont font;
  gboolean all_or_nothing;
  VgBox units;
  int64_t span, first, last;
  double *chances;   /* by slot, from `first` */
  double slot_width; /* on the page */
  double never_room; /* at the right, for the bar of endless play */
  VgNumber step;     /* between the rows of the grid, in per cent */
  int n_rows;
} Layout;

static Result
get_result (const Layout *layout, double payoff)
{
  if (payoff == 0)
    return layout->all_or_nothing ? RESULT_P : RESULT_DRAW;
  return payoff > 0 ? RESULT_E : RESULT_P;
}

static void
paint_block (const Layout *layout, VgBox box, Result result)
{
  static const VgRole fills[] = { VG_ROLE_P_SHADE, VG_ROLE_PAPER, VG_ROLE_E_SHADE, VG_ROLE_CYCLE };
  static const VgRole rims[] = { VG_ROLE_P, VG_ROLE_MUTED, VG_ROLE_E, VG_ROLE_CYCLE };
  /* The players' own shades are too alike as greys. */
  gboolean pale = result == RESULT_E && layout->draw->palette == VG_PALETTE_BOOK;

  vg_draw_rect (layout->draw, box, pale ? VG_ROLE_P_TINT : fills[result],
                (VgPen){ rims[result], 0.06 * layout->em });
}

static void
write_text (const Layout *layout, VgPoint at, const char *text, VgAlign align)
{
  vg_draw_text (layout->draw, at, text, (VgTextStyle){ layout->font, VG_ROLE_INK, align });
}

/* Writes the start and the chance of each result. Returns where they end. */
static double
paint_legend (const Layout *layout)
{
  const char *names[] = { _ ("P wins"), _ ("drawn"), _ ("E wins"), _ ("never ends") };
  const VgHistogram *histogram = layout->histogram;
  const VgOdds *odds = histogram->odds;
  VgBox box = histogram->box;
  double em = layout->em, chances[N_RESULTS] = { [RESULT_NEVER] = odds->never };
  VgPoint at = { box.x0, box.y0 + VG_FONT_ASCENT * em };
  g_autofree char *heading = g_strdup_printf (
      _ ("Best play from %s, %s first"),
      vg_axes_name_node (histogram->axes, odds->start.node, odds->start.sheet, VG_FORM_PAIR).text,
      vg_player_name (odds->start.mover));
  g_autofree char *shown = vg_font_shorten (layout->font, heading, box.x1 - box.x0);

  for (gsize i = 0; i < odds->n_endings; i++)
    chances[get_result (layout, odds->endings[i].payoff)] += odds->endings[i].probability;
  vg_draw_begin_group (layout->draw, "legend");
  write_text (layout, at, shown, VG_ALIGN_LEFT);
  at.y += ROW_HEIGHT * em;
  for (Result result = 0; result < N_RESULTS; result++)
    {
      double others = 0;

      for (Result other = 0; other < N_RESULTS; other++)
        others += other != result ? chances[other] : 0;
      if (chances[result] == 0 && (result == RESULT_DRAW || result == RESULT_NEVER))
        continue;

      /* A sum may come to 1 by rounding, or just miss it. */
      double chance = others > 0              ? MIN (chances[result], 1 - 1e-12)
                      : odds->warning == NULL ? 1
                                              : chances[result];
      g_autofree char *text =
          g_strdup_printf ("%s: %s", names[result], vg_label_percent (chance).text);
      double width = 1.3 * em + vg_font_measure (layout->font, text);

      if (at.x > box.x0 && at.x + width > box.x1)
        at = (VgPoint){ box.x0, at.y + ROW_HEIGHT * em };
      paint_block (layout,
                   (VgBox){ at.x + 0.05 * em, at.y - 0.8 * em, at.x + 0.9 * em, at.y + 0.05 * em },
                   result);
      write_text (layout, (VgPoint){ at.x + 1.3 * em, at.y }, text, VG_ALIGN_LEFT);
      at.x += width + 1.2 * em;
    }
  vg_draw_end_group (layout->draw);
  return at.y + 0.6 * em;
}

static int64_t
get_slot (const Layout *layout, VgValue payoff)
{
  return (int64_t) copysign (ceil (fabs (payoff) / (double) layout->span), payoff);
}

/* The payoffs that the axis must hold. A few are all shown, however unlikely. */
static VgBounds
find_payoffs (const VgOdds *odds)
{
  gsize first = 0, last = odds->n_endings - 1;
  double below = 0, above = 0;

  if (odds->n_endings == 0)
    return vg_bounds_exactly (0);
  while (last - first > 30 && (below += odds->endings[first].probability) < UNSEEN_TAIL)
    first++;
  while (last - first > 30 && (above += odds->endings[last].probability) < UNSEEN_TAIL)
    last--;
  return (VgBounds){ odds->endings[first].payoff, odds->endings[last].payoff };
}

static void
fill_slots (Layout *layout)
{
  const VgOdds *odds = layout->histogram->odds;
  VgBounds payoffs = find_payoffs (odds);
  double width = MAX (layout->units.x1 - layout->units.x0 - layout->never_room, layout->em);
  double most = CLAMP (width / (LEAST_SLOT * layout->em), 8, 80);

  layout->span = vg_number_round_step (MAX ((payoffs.high - payoffs.low) / (most - 3), 1), 0).units;
  layout->first = get_slot (layout, payoffs.low);
  layout->last = get_slot (layout, payoffs.high);
  layout->slot_width = width / (double) (layout->last - layout->first + 1);
  layout->chances = g_new0 (double, layout->last - layout->first + 1);
  for (gsize i = 0; i < odds->n_endings; i++)
    {
      int64_t slot = get_slot (layout, odds->endings[i].payoff);

      if (slot >= layout->first && slot <= layout->last)
        layout->chances[slot - layout->first] += odds->endings[i].probability;
    }
}

static void
choose_rows (Layout *layout)
{
  double tallest = MAX (layout->histogram->odds->never, 0.001);
  double rows = CLAMP ((layout->units.y1 - layout->units.y0) / (2 * layout->em), 2, 6);

  for (int64_t i = 0; i <= layout->last - layout->first; i++)
    tallest = MAX (tallest, layout->chances[i]);
  layout->step = vg_number_round_step (100 * tallest / rows, 2);
  layout->n_rows = (int) ceil (100 * tallest / vg_number_to_real (layout->step) - 1e-6);
}

static double
locate_chance (const Layout *layout, double chance)
{
  return layout->units.y1
         - (layout->units.y1 - layout->units.y0) * 100 * chance
               / (layout->n_rows * vg_number_to_real (layout->step));
}

static double
locate_slot (const Layout *layout, double slot)
{
  return layout->units.x0 + (slot - (double) layout->first + 0.5) * layout->slot_width;
}

static void
paint_tick (const Layout *layout, double x, const char *text)
{
  double em = layout->em, y = layout->units.y1;

  vg_draw_line (layout->draw, (VgPoint){ x, y }, (VgPoint){ x, y + 0.3 * em },
                (VgPen){ VG_ROLE_INK, 0.08 * em });
  write_text (layout, (VgPoint){ x, y + 1.4 * em }, text, VG_ALIGN_CENTRE);
}

/* A slot of several payoffs has the number of its last at its outer edge. */
static void
paint_ticks (const Layout *layout)
{
  double widest =
      MAX (vg_font_measure (layout->font, vg_label_number (layout->first * layout->span).text),
           vg_font_measure (layout->font, vg_label_number (layout->last * layout->span).text));
  double least = MAX ((widest + 0.8 * layout->em) / layout->slot_width, 1);
  int64_t step = vg_number_round_step (least * (double) layout->span, 0).units;

  while (step % layout->span != 0)
    step = vg_number_round_step ((double) step + 1, 0).units;
  step /= layout->span;

  /* A range that holds no multiple of the step gets one tick, at its start. */
  int64_t first = layout->first + vg_wrap (-layout->first, step);
  for (int64_t slot = first <= layout->last ? first : layout->first; slot <= layout->last;
       slot += step)
    {
      VgLabel label = vg_label_number (slot * layout->span);
      double half = vg_font_measure (layout->font, label.text) / 2;
      double x = locate_slot (
          layout, (double) slot + (layout->span > 1 && slot != 0 ? slot > 0 ? 0.5 : -0.5 : 0));

      if (x - half >= layout->histogram->box.x0
          && x + half <= layout->histogram->box.x1 - 0.85 * layout->never_room)
        paint_tick (layout, x, label.text);
    }
}

static double
locate_never (const Layout *layout)
{
  return layout->units.x1 - 0.4 * layout->never_room;
}

static void
paint_axes (const Layout *layout)
{
  VgBox units = layout->units;
  double em = layout->em;
  g_autofree char *name = layout->span > 1 ? g_strdup_printf (_ ("payoff, %s to a bar"),
                                                              vg_label_number (layout->span).text)
                                           : g_strdup (_ ("payoff"));
  g_autofree char *shown = vg_font_shorten (layout->font, name, units.x1 - units.x0);

  vg_draw_begin_group (layout->draw, "axes");
  for (int row = 0; row <= layout->n_rows; row++)
    {
      VgNumber percent = vg_number_make (row * layout->step.units, layout->step.places);
      double y = locate_chance (layout, vg_number_to_real (percent) / 100);
      g_autofree char *text = g_strconcat (vg_label_setting (percent).text, "%", NULL);

      vg_draw_line (layout->draw, (VgPoint){ units.x0, y }, (VgPoint){ units.x1, y },
                    (VgPen){ row > 0 ? VG_ROLE_FAINT : VG_ROLE_INK, (row > 0 ? 0.05 : 0.08) * em });
      write_text (layout, (VgPoint){ units.x0 - 0.4 * em, y + VG_FONT_DIGIT_HEIGHT * em / 2 }, text,
                  VG_ALIGN_RIGHT);
    }
  if (layout->histogram->odds->n_endings > 0)
    paint_ticks (layout);
  if (layout->never_room > 0)
    paint_tick (layout, locate_never (layout), _ ("never"));
  write_text (layout, (VgPoint){ (units.x0 + units.x1) / 2, units.y1 + 2.75 * em }, shown,
              VG_ALIGN_CENTRE);
  vg_draw_end_group (layout->draw);
}

/* With its chance over it, if that is @numbered. */
static void
paint_bar (const Layout *layout, double x, double width, double chance, Result result,
           gboolean numbered)
{
  VgFont font = { NUMBER_SIZE * layout->em };
  VgLabel label = vg_label_percent (MIN (chance, 1));
  double top = locate_chance (layout, chance), half = vg_font_measure (font, label.text) / 2;

  if (chance == 0)
    return;
  paint_block (layout, (VgBox){ x - width / 2, top, x + width / 2, layout->units.y1 }, result);
  if (!numbered)
    return;
  vg_draw_rect (layout->draw,
                (VgBox){ x - half, top - 1.1 * font.size, x + half, top - 0.15 * font.size },
                VG_ROLE_PAPER, VG_PEN_NONE);
  vg_draw_text (layout->draw, (VgPoint){ x, top - 0.28 * font.size }, label.text,
                (VgTextStyle){ font, VG_ROLE_INK, VG_ALIGN_CENTRE });
}

static void
paint_bars (const Layout *layout)
{
  double width = MIN (0.78 * layout->slot_width, WIDEST_BAR * layout->em);
  gboolean numbered = TRUE;

  for (int64_t i = 0; i <= layout->last - layout->first; i++)
    numbered = numbered
               && vg_font_measure ((VgFont){ NUMBER_SIZE * layout->em },
                                   vg_label_percent (layout->chances[i]).text)
                      < layout->slot_width - 0.2 * layout->em;
  vg_draw_begin_group (layout->draw, "bars");
  for (int64_t slot = layout->first; slot <= layout->last; slot++)
    paint_bar (layout, locate_slot (layout, (double) slot), width,
               layout->chances[slot - layout->first], get_result (layout, (double) slot), numbered);
  paint_bar (layout, locate_never (layout), MIN (width, 0.6 * layout->never_room),
             layout->histogram->odds->never, RESULT_NEVER, numbered);
  vg_draw_end_group (layout->draw);
}

void
vg_histogram_paint (const VgHistogram *histogram, VgDraw *draw)
{
  double em = histogram->type_size;
  Layout layout = { histogram,     draw, em, { em }, vg_game_is_all_or_nothing (histogram->game),
                    histogram->box };

  layout.units.y0 = (histogram->bare ? histogram->box.y0 : paint_legend (&layout)) + 1.1 * em;
  layout.units.y1 = MAX (histogram->box.y1 - 3.1 * em, layout.units.y0 + em);
  layout.units.x0 += vg_font_measure (layout.font, "100%") + 0.8 * em;
  layout.units.x1 -= 0.1 * em;
  if (histogram->odds->never > 0)
    layout.never_room = MAX (vg_font_measure (layout.font, _ ("never")), 3.4 * em) / 0.8;
  fill_slots (&layout);
  choose_rows (&layout);
  paint_axes (&layout);
  paint_bars (&layout);
  g_free (layout.chances);
}

static void
paint_artwork (VgDraw *draw, const VgRoom *room, VgUnits *units, gpointer data)
{
  VgHistogram histogram = *(const VgHistogram *) data;
  double em = histogram.type_size = room->type_size;
  double width =
      room->width > 0 ? MAX (room->width, VG_HISTOGRAM_LEAST_WIDTH * em) : NATURAL_WIDTH * em;

  histogram.box = (VgBox){ 0, 0, width,
                           MAX (MIN (width * VG_HISTOGRAM_ASPECT, room->height),
                                VG_HISTOGRAM_LEAST_HEIGHT * em) };
  vg_histogram_paint (&histogram, draw);
}

VgArtwork
vg_histogram_get_artwork (const VgHistogram *histogram)
{
  return (VgArtwork){ .paint = paint_artwork,
                      .data = (gpointer) histogram,
                      .name = histogram->game->title };
}
