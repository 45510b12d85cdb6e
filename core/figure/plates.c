#include "core/figure/plates.h"

#include "core/figure/arrows.h"

#include <math.h>

/* In type sizes, around the digits. */
#define PAD_ACROSS 0.3
#define PAD_UP 0.26

/* In pen widths: what must be left of an arrow. */
#define LEAST_ARROW 4

#define FEW_MOVES 12

static VgBox
get_box (VgPoint centre, VgPoint half)
{
  return (VgBox){ centre.x - half.x, centre.y - half.y, centre.x + half.x, centre.y + half.y };
}

static gboolean
is_free (const VgPainting *painting, const VgArrow *arrow, VgBox box)
{
  VgBox start = vg_box_around (vg_painting_locate (painting, arrow->from.node),
                               0.2 * painting->unit + LEAST_ARROW * arrow->pen.width);

  if (vg_box_overlaps (box, start))
    return FALSE;
  VG_FOR_EACH (const VgSign, sign, painting->signs)
    if (sign->owner == arrow->owner
        && vg_box_overlaps (vg_box_grow (sign->box, 0.1 * painting->em), box))
      return FALSE;
  return TRUE;
}

/* Whether @box would break a bold arrow that ends elsewhere, and is not to be @cut short for it. */
static gboolean
breaks_arrow (const VgPainting *painting, VgLayer owner, const VgArrow *cut, VgBox box)
{
  VG_FOR_EACH (const VgArrow, arrow, painting->arrows)
    {
      VgPoint from, to;

      if (arrow->owner == owner && arrow != cut && vg_arrow_is_bold (arrow)
          && vg_arrows_get_ends (painting, arrow, &from, &to)
          && !vg_box_contains (vg_box_grow (box, 0.08 * painting->em), to)
          && vg_box_cut_line (vg_box_grow (box, arrow->pen.width), from, to, &(double){ 0 },
                              &(double){ 1 }))
        return TRUE;
    }
  return FALSE;
}

/* Shortens the arrows of @owner that end under @box. */
static void
stop_arrows (VgPainting *painting, VgLayer owner, VgBox box)
{
  for (guint i = 0; i < painting->arrows->len; i++)
    {
      VgArrow *arrow = &g_array_index (painting->arrows, VgArrow, i);
      VgPoint from, to;
      double start = 0, end = 1;

      if (arrow->owner == owner && vg_arrows_get_ends (painting, arrow, &from, &to)
          && vg_box_contains (box, to) && vg_box_cut_line (box, from, to, &start, &end))
        arrow->short_by = MAX (arrow->short_by, (1 - start) * hypot (to.x - from.x, to.y - from.y));
    }
}

/* From the middle of a plate to its edge, in the direction @way. */
static double
get_radius (VgPoint half, VgPoint way)
{
  return MIN (half.x / MAX (fabs (way.x), 1e-9), half.y / MAX (fabs (way.y), 1e-9));
}

void
vg_plates_add (VgPainting *painting, VgArrow *arrow, VgLabel label, VgRole role, gboolean solid)
{
  /* In radii, along the arrow and across it: on the tip, ever further past it, and beside it. */
  static const VgPoint places[] = { { 0, 0 },    { 0.5, 0 },   { 0, 0.4 }, { 0, -0.4 }, { 1, 0 },
                                    { 0, 1.35 }, { 0, -1.35 }, { 0, 2.2 }, { 0, -2.2 } };
  VgFont font = { CLAMP (painting->pitch / 2.2, 0.85 * painting->em, 1.25 * painting->em), solid };
  VgPoint half = { vg_font_measure (font, label.text) / 2 + PAD_ACROSS * font.size,
                   (VG_FONT_DIGIT_HEIGHT / 2 + PAD_UP) * font.size };
  VgPoint from, to;

  half.x = MAX (half.x, half.y);
  if (arrow->far || !vg_arrows_get_ends (painting, arrow, &from, &to))
    return;

  /* In a crowd, a plate that was moved aside would pass for another move's. */
  gboolean matters = solid || arrow->lit;
  gboolean few = painting->selection.options[arrow->from.mover]->len <= FEW_MOVES;
  VgBox sight = painting->viewport->on_screen ? painting->viewport->window : painting->clip;
  double start = 0, shown = 1;
  if (painting->viewport->on_screen)
    sight = (VgBox){ sight.x0 + half.x + 1, sight.y0 + half.y + 1, sight.x1 - half.x - 1,
                     sight.y1 - half.y - 1 };
  if (!vg_box_contains (sight, to)
      && !(painting->viewport->on_screen && (few || arrow->lit) && vg_box_contains (sight, from)
           && vg_box_cut_line (sight, from, to, &start, &shown)))
    return;
  to = vg_point_between (from, to, shown);

  double length = hypot (to.x - from.x, to.y - from.y);
  /* A loop stands in the corner of its cell. */
  VgPoint along = length > 0 ? (VgPoint){ (to.x - from.x) / length, (to.y - from.y) / length }
                             : (VgPoint){ -vg_player_sign (arrow->from.mover) * G_SQRT2 / 2,
                                          -vg_player_sign (arrow->from.mover) * G_SQRT2 / 2 };
  VgPoint across = { -along.y, along.x };
  double ahead = get_radius (half, along),
         aside = fabs (across.x) * half.x + fabs (across.y) * half.y;
  if (length == 0)
    to = (VgPoint){ to.x + (1.4 * painting->unit + ahead) * along.x,
                    to.y + (1.4 * painting->unit + ahead) * along.y };

  guint count = matters || few ? G_N_ELEMENTS (places) : 1;
  for (guint i = 0; i < (matters ? 2 : 1) * count; i++)
    {
      VgPoint shift = { places[i % count].x * ahead, places[i % count].y * aside };
      VgPoint at = { to.x + along.x * shift.x + across.x * shift.y,
                     to.y + along.y * shift.x + across.y * shift.y };
      VgBox box = get_box (at, half);
      VgSign sign = { arrow->owner,
                      label,
                      { font, solid ? VG_ROLE_PAPER : role, VG_ALIGN_CENTRE },
                      { at.x, at.y + VG_FONT_DIGIT_HEIGHT * font.size / 2 },
                      box,
                      TRUE,
                      solid        ? role
                      : arrow->lit ? VG_ROLE_HIGHLIGHT
                                   : VG_ROLE_NONE };

      if (!is_free (painting, arrow, box) || !vg_box_contains (vg_box_grow (sight, 0.5), at)
          || (i < count && breaks_arrow (painting, arrow->owner, shown < 1 ? arrow : NULL, box)))
        continue;
      g_array_append_val (painting->signs, sign);
      arrow->reach *= shown;
      arrow->skip = shown < 1 ? 0 : arrow->skip;
      arrow->cut = shown < 1;
      stop_arrows (painting, arrow->owner, vg_box_grow (box, 0.08 * font.size));
      return;
    }
}
