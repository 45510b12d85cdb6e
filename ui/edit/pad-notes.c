#include "ui/edit/pad-notes.h"

#include "core/text/label.h"

#include <glib/gi18n.h>

#define TYPE_SIZE 10.5
#define MAX_NOTES 60
#define NEGLIGIBLE 1e-13 /* the rounding of a sum of chances */
#define CLEAR_BRANCHES 3 /* a note may lie over the less likely ones */

/* The zoom buttons lie over the right edge. */
#define BUTTONS_WIDTH 24

static GString *
next_item (GString *note)
{
  return g_string_append (note, note->len > 0 ? ", " : "");
}

static gboolean
are_alike (const VgBoard *board, const VgOffer *a, const VgOffer *b, VgState state)
{
  int64_t of_a = 0, of_b = 0;

  return vg_step_equal (a->step, b->step) && vg_board_price (board, a, state, &of_a, NULL)
         && vg_board_price (board, b, state, &of_b, NULL) && of_a == of_b;
}

/* The chance of @offer together with the like outcomes of its move; 0 unless it is their first. */
static double
gather_chance (const VgBoard *board, const VgOffer *offer, VgState state)
{
  const VgOffer *first = offer - offer->chance.index;
  double sum = 0;

  for (const VgOffer *other = first; other < first + offer->chance.count; other++)
    if (other == offer || are_alike (board, other, offer, state))
      {
        if (other < offer)
          return 0;
        sum += other->chance.probability;
      }
  return sum > 1 - NEGLIGIBLE ? 1 : sum;
}

char *
vg_pad_dup_note (const VgBoard *board, const VgOffer *offer, VgState state)
{
  const VgGame *game = vg_board_get_game (board);
  GString *note = g_string_new (NULL);
  int64_t cost = 0;

  if (offer->chance.name != NULL)
    {
      double probability = gather_chance (board, offer, state);

      if (probability == 0)
        return g_string_free (note, FALSE);
      g_string_append (note, vg_label_percent (probability).text);
    }
  for (int i = 0; i < vg_game_count_coordinates (game); i++)
    if (offer->step.more.at[i] != 0)
      g_string_append_printf (next_item (note), "%s %s", game->coordinates[i].name,
                              vg_label_signed (offer->step.more.at[i]).text);
  if (offer->step.again)
    g_string_append (next_item (note), _ ("again"));
  /* A cost may well fail at a node where the move is not allowed. */
  gboolean known = vg_board_price (board, offer, state, &cost, NULL);
  if (!known || cost != 0)
    g_string_append_printf (next_item (note), _ ("cost %s"),
                            known ? vg_label_number (cost).text : "?");
  return g_string_free (note, FALSE);
}

static gboolean
is_free (const VgPadPicture *picture, const GArray *taken, VgBox box)
{
  if (box.x0 < 0 || box.y0 < 0 || box.x1 > picture->width - BUTTONS_WIDTH
      || box.y1 > picture->height)
    return FALSE;
  VG_FOR_EACH (const VgBox, other, taken)
    if (box.x0 < other->x1 && other->x0 < box.x1 && box.y0 < other->y1 && other->y0 < box.y1)
      return FALSE;
  return TRUE;
}

static gboolean
find_room (const VgPadPicture *picture, const GArray *taken, const VgOffer *offer, double radius,
           double width, VgBox *box)
{
  /* Sideways and in lines up or down, for an arrow that points that way. Level with the tip, a
   * note is least likely to be taken for another's. */
  static const int places[][2] = { { 1, 0 },  { -1, 0 },  { 0, 1 }, { 1, 1 }, { -1, 1 }, { 0, -1 },
                                   { 1, -1 }, { -1, -1 }, { 0, 2 }, { 1, 2 }, { 0, -2 } };
  VgPoint origin = vg_pad_picture_to_point (picture, (VgVec){ 0, 0 });
  VgPoint tip = vg_pad_picture_place (picture, offer);
  double height = TYPE_SIZE + 2;
  /* The tips of a fork stand close, and a chance must not pass for that of the next. */
  gboolean near = offer->chance.name != NULL && !vg_step_is_hop (offer->step);

  for (guint i = 0; i < G_N_ELEMENTS (places); i++)
    {
      double across = tip.x < origin.x ? -places[i][0] : places[i][0];
      double down = tip.y < origin.y ? -places[i][1] : places[i][1];
      VgPoint middle = { tip.x + across * (radius + 3 + width / 2),
                         tip.y + down * MAX (height, radius + 1 + height / 2) };

      *box = (VgBox){ middle.x - width / 2, middle.y - height / 2, middle.x + width / 2,
                      middle.y + height / 2 };
      if ((!near || ABS (places[i][0]) + ABS (places[i][1]) == 1) && is_free (picture, taken, *box))
        return TRUE;
    }
  return FALSE;
}

/* The tips, and points along the arrows and the forks. */
static GArray *
list_taken (const VgPadPicture *picture, double radius)
{
  GArray *taken = g_array_new (FALSE, FALSE, sizeof (VgBox));
  VgPoint origin = vg_pad_picture_to_point (picture, (VgVec){ 0, 0 });

  VG_FOR_EACH (const VgOffer, offer, picture->steps)
    for (int quarter = offer->chance.name != NULL ? 4 : 0; quarter <= 4; quarter++)
      {
        VgPoint tip = vg_pad_picture_place (picture, offer);
        double x = origin.x + (tip.x - origin.x) * quarter / 4;
        double y = origin.y + (tip.y - origin.y) * quarter / 4;
        VgBox box = vg_box_grow ((VgBox){ x, y, x, y }, quarter == 4 ? radius : 1);
        g_array_append_val (taken, box);
      }
  VG_FOR_EACH (const VgFork, fork, picture->forks)
    for (guint i = 0; i < MIN (fork->count, CLEAR_BRANCHES); i++)
      for (int j = 0; j < VG_BRANCH_POINTS; j += 2)
        {
          VgBox box = vg_box_around (fork->branches[i].points[j], 1);
          g_array_append_val (taken, box);
        }
  return taken;
}

void
vg_pad_paint_notes (const VgPadPicture *picture, VgDraw *draw, double radius)
{
  g_autoptr (GArray) taken = list_taken (picture, radius);
  guint count = picture->steps->len, tried = 0;

  for (guint i = 0; i < 2 * count && tried < MAX_NOTES; i++)
    {
      guint index = i < count ? i : i - count;
      const VgOffer *offer = &g_array_index (picture->steps, VgOffer, index);
      const char *note = picture->notes->pdata[index];
      gboolean first = offer->rule == picture->selected;
      gboolean selected = vg_pad_picture_is_selected (picture, offer);
      VgFont font = { TYPE_SIZE, FALSE, FALSE };
      VgBox box;

      if (*note == '\0' || first != (i < count))
        continue;
      tried++;
      if (!find_room (picture, taken, offer, radius, vg_font_measure (font, note) + 2, &box))
        continue;
      g_array_append_val (taken, box);
      vg_draw_rect (draw, box, selected ? VG_ROLE_HIGHLIGHT : VG_ROLE_PAPER, VG_PEN_NONE);
      vg_draw_text (draw, (VgPoint){ box.x0 + 1, box.y1 - 1 - TYPE_SIZE * VG_FONT_DESCENT }, note,
                    (VgTextStyle){ font, VG_ROLE_INK, VG_ALIGN_LEFT });
    }
}
