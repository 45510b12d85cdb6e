#include "tests/solve/flowing-game.h"

typedef struct
{
  GRand *rand;
  GString *text;
  VgFlowingKind kind;
  int nx, ny; /* play flows against this vector */
  int x0, x1, y0, y1;
} Maker;

static int
pick (Maker *maker, int low, int high)
{
  return g_rand_int_range (maker->rand, low, high + 1);
}

/* Random numbers are drawn in statements of their own, because C leaves the order of arguments
 * open. */
static void
add_move (Maker *maker, int most_ahead, int nth)
{
  int dx, dy;
  gboolean repeat = maker->kind & VG_FLOWING_RAYS && (nth == 0 || pick (maker, 0, 1));
  do
    {
      dx = pick (maker, -3, 3);
      dy = pick (maker, -3, 3);
    }
  while (dx * maker->nx + dy * maker->ny > (repeat ? MIN (most_ahead, -1) : most_ahead));

  int back_x = (maker->nx < 0) - (maker->nx > 0), back_y = (maker->ny < 0) - (maker->ny > 0);
  int form = maker->kind & VG_FLOWING_FORMULAS ? pick (maker, 1, nth == 0 ? 2 : 3) : 0;
  if (form == 1)
    g_string_append_printf (maker->text,
                            "<move dx='%d + %d * ((x + 2*y) %% 3)' dy='%d + %d * if(x == 7, 0, "
                            "min(2, 40 / abs(x - 7)) %% 3)'/>",
                            dx, back_x, dy, back_y);
  else if (form == 2)
    g_string_append_printf (
        maker->text,
        "<move from='0' to='y %% 3' dx='%d + %d * k' dy='%d' where='(x + k) %% 5 != 0'/>", dx,
        back_x, dy);
  else
    g_string_append_printf (maker->text, "<move dx='%d' dy='%d' repeat='%s'/>", dx, dy,
                            repeat ? "true" : "false");
}

static void
add_vectograms (Maker *maker, const char *player, int most_ahead)
{
  for (int v = 0; v < 4; v++)
    {
      g_string_append_printf (maker->text, "<vectogram name='%s%d' player='%s'>", player, v,
                              player);
      /* The last is for a thin band, and may go any way. */
      for (int m = 0, moves = pick (maker, 1, v == 1 ? 6 : 4); m < moves; m++)
        add_move (maker, v == 3 ? 100 : most_ahead, m);
      if (maker->kind & VG_FLOWING_CYCLES)
        g_string_append_printf (maker->text, "<move dx='%s1' dy='1'/><move dx='%s1' dy='-1'/>",
                                *player == 'E' ? "" : "-", *player == 'E' ? "" : "-");
      g_string_append (maker->text, "</vectogram>\n");
    }

  int x = pick (maker, maker->x0, maker->x1), y = pick (maker, maker->y0, maker->y1);
  g_string_append_printf (maker->text, "<zone vectogram='%s0' x='%d..'/>", player,
                          maker->x0 + (pick (maker, 0, 3) == 0 ? 3 : -99));
  g_string_append_printf (maker->text, "<zone vectogram='%s1' %s='%d..'/>", player,
                          *player == 'E' ? "y" : "x", *player == 'E' ? y : x);
  if (pick (maker, 0, 2) == 0)
    g_string_append_printf (maker->text, "<zone vectogram='%s2' where='x + 2*y > %d'/>", player,
                            x + 2 * y);
  if (pick (maker, 0, 2) == 0)
    g_string_append_printf (maker->text, "<zone vectogram='%s3' y='%d'/>", player, maker->y0 + 1);
}

static void
add_ground (Maker *maker)
{
  static const char *const sides[] = { "left", "right", "bottom", "top" };
  const int edges[] = { maker->x0, maker->x1, maker->y0, maker->y1 };
  const gboolean downstream[] = { maker->nx > 0, maker->nx<0, maker->ny> 0, maker->ny < 0 };
  g_autoptr (GString) open = g_string_new (NULL);

  for (int s = 0; s < 4; s++)
    if (pick (maker, 0, 5) < (downstream[s] ? 1 : 3))
      g_string_append_printf (open, " %s", sides[s]);
    else if (pick (maker, 0, 4) > 0)
      g_string_append_printf (maker->text,
                              "<terminal %s='%d' payoff='(3*x - 5*y + mover) %% 41 - 24'/>",
                              s < 2 ? "x" : "y", edges[s]);
  g_string_append_printf (maker->text, "<lattice x='%d..%d' y='%d..%d' open='%s'/>\n", maker->x0,
                          maker->x1, maker->y0, maker->y1, open->str);

  for (int n = pick (maker, 0, 4); n > 0; n--)
    {
      int x = pick (maker, maker->x0, maker->x1), y = pick (maker, maker->y0, maker->y1),
          side = pick (maker, 0, 5);
      g_string_append_printf (maker->text, "<%s x='%d..%d' y='%d..%d'/>",
                              n % 2 ? "wall" : "terminal payoff='x - y'", x, x + side, y,
                              y + 5 - side);
    }
}

char *
vg_flowing_game_dup_text (guint32 seed, VgFlowingKind kind, int size)
{
  static const char *const rules[] = {
    "", "", "ending='land'", "stuck='lose'", "stuck='win'", "objective='time'"
  };
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  Maker maker = { rand, g_string_new (NULL), kind };

  while (maker.nx == 0 && maker.ny == 0)
    {
      maker.nx = pick (&maker, -2, 2);
      maker.ny = pick (&maker, -2, 2);
    }
  maker.x0 = pick (&maker, -size, 10);
  maker.y0 = pick (&maker, -size, 10);
  maker.x1 = maker.x0 + pick (&maker, size / 2, size - 1);
  maker.y1 = maker.y0 + pick (&maker, size / 2, size - 1);

  int lead = pick (&maker, -2, 1);
  g_string_append_printf (maker.text, "<rules %s/>",
                          rules[pick (&maker, 0, G_N_ELEMENTS (rules) - 1)]);
  add_ground (&maker);
  add_vectograms (&maker, "E", lead);
  add_vectograms (&maker, "P", -lead - 1);
  return g_string_free (maker.text, FALSE);
}
