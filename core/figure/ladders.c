#include "core/figure/ladders.h"

#include "core/figure/arrows.h"
#include "core/figure/tag-text.h"

#include <math.h>

/* Past so many rows, the last one only says that there are more. */
#define MOST_ROWS 8

/* Of the width of the lattice: a wider list has its names cut short. */
#define MOST_SHARE 0.4

/* In type sizes. */
#define ROW_HEIGHT 1.4
#define PAD_ACROSS 0.3

typedef struct
{
  const VgArrow *rows[MOST_ROWS]; /* NULL for the row that stands for the rest */
  VgLabel labels[MOST_ROWS];
  guint count;
  VgFont font;
  double width;
} Ladder;

static int
get_rank (const VgArrow *arrow)
{
  return arrow->lit ? 0 : arrow->option->optimal != VG_VERDICT_NO ? 1 : 2;
}

static int
compare_ranks (gconstpointer left, gconstpointer right)
{
  return get_rank (*(const VgArrow *const *) left) - get_rank (*(const VgArrow *const *) right);
}

static int
compare_steps (gconstpointer left, gconstpointer right)
{
  return vg_step_compare ((*(const VgArrow *const *) right)->move,
                          (*(const VgArrow *const *) left)->move);
}

static VgLabel
spell_row (const VgPainting *painting, const VgArrow *arrow, VgOutcomeFunc spell, gboolean brief)
{
  VgLabel label = vg_tag_spell_step (painting->game, arrow->move, brief);

  if (arrow->priced)
    vg_tag_append (&label, " ", vg_tag_spell_cost (arrow->cost).text);
  vg_tag_append (&label, ": ",
                 vg_move_is_forbidden (&arrow->option->move) ? "×" : spell (painting, arrow).text);
  return label;
}

/* Where they are too many, the lit move and the optimal ones are kept. */
static Ladder
make_ladder (const VgPainting *painting, GPtrArray *arrows, VgOutcomeFunc spell, gboolean brief)
{
  Ladder ladder = { .count = MIN (arrows->len, MOST_ROWS),
                    .font = { CLAMP (painting->pitch / 3.6, 0.75 * painting->em, painting->em),
                              TRUE } };

  g_ptr_array_sort (arrows, compare_steps);
  if (arrows->len > MOST_ROWS)
    {
      g_ptr_array_sort (arrows, compare_ranks);
      g_ptr_array_set_size (arrows, MOST_ROWS - 1);
      g_ptr_array_sort (arrows, compare_steps);
    }
  for (guint i = 0; i < ladder.count; i++)
    {
      ladder.rows[i] = i < arrows->len ? arrows->pdata[i] : NULL;
      ladder.labels[i] =
          i < arrows->len ? spell_row (painting, ladder.rows[i], spell, brief) : (VgLabel){ "…" };
      ladder.width = fmax (ladder.width, vg_font_measure (ladder.font, ladder.labels[i].text)
                                             + 2 * PAD_ACROSS * ladder.font.size);
    }
  return ladder;
}

/* What speaks against a ladder in @box. */
static double
rate_place (const VgPainting *painting, VgBox box)
{
  VgBox sight = painting->viewport->on_screen ? painting->viewport->window : painting->cells;
  VgBox inner = vg_box_grow (box, -0.05 * painting->em);
  double cost = 0;

  if (!vg_box_contains (sight, (VgPoint){ box.x0, box.y0 })
      || !vg_box_contains (sight, (VgPoint){ box.x1, box.y1 }))
    cost += painting->viewport->on_screen ? 1000 : 0.5;
  /* The caption is there. */
  if (!painting->viewport->on_screen && box.y0 < sight.y0 - painting->em / 2)
    cost += 100;
  VG_FOR_EACH (const VgSign, sign, painting->signs)
    if (vg_box_overlaps (sign->box, box))
      cost += sign->owner == VG_PART_SELECTION ? 10000 : 0.1;
  VG_FOR_EACH (const VgArrow, arrow, painting->arrows)
    {
      VgPoint from, to;

      if (arrow->owner == VG_PART_SELECTION && vg_arrows_get_stroke (painting, arrow, &from, &to))
        cost += vg_box_cut_line (inner, from, to, &(double){ 0 }, &(double){ 1 }) ? 2 : 0;
    }
  return cost;
}

/* A corner of the ladder, or the middle of its side, is at the head. */
static VgBox
choose_place (const VgPainting *painting, const Ladder *ladder, VgPoint from, VgPoint to)
{
  VgPoint size = { ladder->width, ladder->count * ROW_HEIGHT * ladder->font.size };
  VgPoint way = { to.x < from.x ? -1 : 1, to.y < from.y ? -1 : 1 };
  static const VgPoint shifts[] = { { 1, 1 }, { 0, 1 }, { -1, 1 }, { 1, 0 }, { 1, -1 } };
  VgBox best = { 0 };
  double least = INFINITY;

  for (guint i = 0; i < G_N_ELEMENTS (shifts); i++)
    {
      VgPoint corner = { to.x + (way.x * shifts[i].x - 1) * size.x / 2,
                         to.y + (way.y * shifts[i].y - 1) * size.y / 2 };
      VgBox cells = painting->cells;

      /* What lies past a panel is another's. */
      if (painting->figure->is_panel && !painting->viewport->on_screen)
        corner = (VgPoint){ MAX (cells.x0, MIN (corner.x, cells.x1 - size.x)),
                            MAX (cells.y0, MIN (corner.y, cells.y1 - size.y)) };

      VgBox box = { corner.x, corner.y, corner.x + size.x, corner.y + size.y };
      double cost = rate_place (painting, box);

      best = cost < least ? box : best;
      least = MIN (least, cost);
    }
  return best;
}

static void
add_row (VgPainting *painting, const Ladder *ladder, guint index, VgBox whole, VgRole role)
{
  const VgArrow *arrow = ladder->rows[index];
  gboolean solid = arrow != NULL && arrow->option->optimal == VG_VERDICT_YES;
  double size = ladder->font.size, top = whole.y0 + index * ROW_HEIGHT * size;
  VgSign sign = { VG_PART_SELECTION,
                  ladder->labels[index],
                  { { size, solid }, solid ? VG_ROLE_PAPER : role, VG_ALIGN_CENTRE },
                  { (whole.x0 + whole.x1) / 2,
                    top + (ROW_HEIGHT + VG_FONT_DIGIT_HEIGHT) * size / 2 },
                  { whole.x0, top + 0.06 * size, whole.x1, top + (ROW_HEIGHT - 0.06) * size },
                  TRUE,
                  solid                         ? role
                  : arrow != NULL && arrow->lit ? VG_ROLE_HIGHLIGHT
                                                : VG_ROLE_NONE };

  VG_FOR_EACH (const VgSign, other, painting->signs)
    if (other->owner == VG_PART_SELECTION && vg_box_overlaps (other->box, sign.box))
      return;
  if (*sign.label.text != '\0')
    g_array_append_val (painting->signs, sign);
}

void
vg_ladders_add (VgPainting *painting, const VgArrow *arrow, VgRole role, VgOutcomeFunc spell)
{
  g_autoptr (GPtrArray) arrows = g_ptr_array_new ();
  VgPoint from, to;

  if (arrow->far || !vg_arrows_get_stroke (painting, arrow, &from, &to))
    return;
  VG_FOR_EACH (VgArrow, other, painting->arrows)
    if (vg_arrows_coincide (other, arrow))
      g_ptr_array_add (arrows, other);
  if (arrows->len == 1 && !vg_arrow_is_hop (arrow))
    return;
  for (guint i = 0; i < arrows->len; i++)
    ((VgArrow *) arrows->pdata[i])->laddered = TRUE;

  g_autoptr (GPtrArray) spare = g_ptr_array_copy (arrows, NULL, NULL);
  Ladder ladder = make_ladder (painting, arrows, spell, FALSE);
  if (ladder.width > MOST_SHARE * (painting->cells.x1 - painting->cells.x0))
    ladder = make_ladder (painting, spare, spell, TRUE);

  VgBox box = choose_place (painting, &ladder, from, to);
  for (guint i = 0; i < ladder.count; i++)
    add_row (painting, &ladder, i, box, role);
}
