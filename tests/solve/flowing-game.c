#include "tests/solve/flowing-game.h"

#include "core/base/types.h"

static const char NAMES[] = "tuvw";

typedef struct
{
  GRand *rand;
  GString *text;
  VgFlowingKind kind;
  int nx, ny; /* play flows against this vector */
  int x0, x1, y0, y1;
  int n_more;
  int flows[VG_MAX_MORE]; /* 1 or -1, the way that play goes; 0 where it wraps */
  int last;               /* each of those coordinates has the range 0..last */
} Maker;

static int
pick (Maker *maker, int low, int high)
{
  return g_rand_int_range (maker->rand, low, high + 1);
}

/* Random numbers are drawn in statements of their own, because C leaves the order of arguments
 * open. */
static void
add_cost (Maker *maker, gboolean may_refund)
{
  static const char *const costs[] = { "0", "1", "2", "7", "1 + mover", "(x + 2*y) % 4", "abs(x)" };
  const char *cost = costs[pick (maker, 0, maker->kind & VG_FLOWING_FORMULAS ? 6 : 4)];

  if ((*cost == '2' || *cost == '7') && !(maker->kind & VG_FLOWING_RAYS))
    cost = *cost == '2' ? "x % 5" : maker->n_more > 0 ? "(y + t) % 9" : "y % 9";

  if (maker->n_more > 0 && pick (maker, 0, 5) == 0)
    cost = "t % 3";
  g_string_append_printf (maker->text, " cost='%s%s'", cost,
                          may_refund && pick (maker, 0, 1) ? " - 3" : "");
}

/* Starts a move with all but its step in the plane. Returns whether it leaves its sheet for good.
 */
static gboolean
open_move (Maker *maker, gboolean repeat)
{
  gboolean leaves = FALSE;

  g_string_append (maker->text, "<move");
  for (int i = 0; i < maker->n_more; i++)
    if (((maker->kind & VG_FLOWING_CLOCK && i == 0) || pick (maker, 0, maker->n_more) == 0)
        && !(repeat && maker->flows[i] == 0))
      {
        int size = pick (maker, 0, 4) == 0 ? 2 : 1;
        gboolean varies = maker->kind & VG_FLOWING_FORMULAS && pick (maker, 0, 5) == 0;

        g_string_append_printf (maker->text, " d%c='%d%s'", NAMES[i],
                                maker->flows[i] < 0 ? -size : size,
                                !varies              ? ""
                                : pick (maker, 0, 1) ? " * (1 + t % 2)"
                                                     : " * (1 + (y % 5 == 0))");
        leaves |= maker->flows[i] != 0;
      }
  if (maker->kind & VG_FLOWING_COSTS)
    add_cost (maker, (maker->kind & VG_FLOWING_CLOCK) != 0);
  if (maker->kind & VG_FLOWING_AGAIN && pick (maker, 0, 2) == 0)
    g_string_append (maker->text, " again='true'");
  return leaves;
}

static void
add_move (Maker *maker, int most_ahead, int nth)
{
  int dx, dy;
  gboolean repeat = maker->kind & VG_FLOWING_RAYS && (nth == 0 || pick (maker, 0, 1));
  gboolean leaves = open_move (maker, repeat);

  if (leaves)
    most_ahead = 100;
  else if (maker->kind & VG_FLOWING_AGAIN && most_ahead < 100)
    most_ahead = MIN (most_ahead, -1);
  do
    {
      dx = pick (maker, -3, 3);
      dy = pick (maker, -3, 3);
    }
  while (dx * maker->nx + dy * maker->ny > (repeat && !leaves ? MIN (most_ahead, -1) : most_ahead));
  if (leaves && pick (maker, 0, 2) == 0)
    dx = dy = 0;

  int back_x = (maker->nx < 0) - (maker->nx > 0), back_y = (maker->ny < 0) - (maker->ny > 0);
  int form = maker->kind & VG_FLOWING_FORMULAS ? pick (maker, 1, nth == 0 ? 2 : 3) : 0;
  if (form == 1)
    g_string_append_printf (maker->text,
                            " dx='%d + %d * ((x + 2*y) %% 3)' dy='%d + %d * if(x == 7, 0, "
                            "min(2, 40 / abs(x - 7)) %% 3)'/>",
                            dx, back_x, dy, back_y);
  else if (form == 2)
    g_string_append_printf (
        maker->text, " from='0' to='y %% 3' dx='%d + %d * k' dy='%d' where='(x + k) %% 5 != 0'/>",
        dx, back_x, dy);
  else
    g_string_append_printf (maker->text, " dx='%d' dy='%d' repeat='%s'/>", dx, dy,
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
  if (maker->n_more > 0 && pick (maker, 0, 3) == 0)
    g_string_append_printf (maker->text, "<zone vectogram='%s2' t='%d..'/>", player,
                            pick (maker, 1, maker->last));
}

/* The coordinates, and what sets their sheets apart. */
static void
add_sheets (Maker *maker)
{
  static const char *const regions[] = {
    "terminal payoff='x - y + t' where='(y + t) % 9 == 0'",
    "terminal payoff='t * mover - y % 7'",
    "terminal payoff='y % 9 - 4' t='..2'",
    "wall t='1'",
    "wall t='2..'",
    "playable t='1..2'",
  };

  maker->n_more =
      pick (maker, 0, 2) > 0 ? 1 : pick (maker, 2, maker->kind & VG_FLOWING_CLOCK ? 2 : 4);
  maker->last = maker->n_more == 1 ? pick (maker, 3, 7) : maker->n_more == 2 ? 2 : 1;
  for (int i = 0; i < maker->n_more; i++)
    {
      maker->flows[i] = i > 0 && pick (maker, 0, 3) == 0 ? 0 : pick (maker, 0, 2) == 0 ? 1 : -1;
      if (maker->kind & VG_FLOWING_CYCLES && pick (maker, 0, 1))
        maker->flows[i] = 0;
      g_string_append_printf (maker->text, "<coordinate name='%c' range='0..%d' wrap='%s'/>",
                              NAMES[i], maker->last, maker->flows[i] == 0 ? "true" : "false");
    }
  if (pick (maker, 0, 2) > 0)
    g_string_append_printf (maker->text, "<terminal t='%d' payoff='(2*y - x) %% 17 - 9'/>",
                            maker->flows[0] < 0 ? 0 : maker->last);
  for (int n = pick (maker, -2, 2); n > 0; n--)
    {
      int x = pick (maker, maker->x0, maker->x1);

      g_string_append_printf (maker->text, "<%s x='%d..%d'/>",
                              regions[pick (maker, 0, G_N_ELEMENTS (regions) - 1)], x, x + 2);
    }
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
  g_string_append_printf (
      maker.text, "<rules %s %s/>", kind & VG_FLOWING_COSTS ? "objective='cost'" : "",
      rules[pick (&maker, 0, G_N_ELEMENTS (rules) - (kind & VG_FLOWING_COSTS ? 2 : 1))]);
  add_ground (&maker);
  if (kind & (VG_FLOWING_CLOCK | VG_FLOWING_SHEETS))
    add_sheets (&maker);
  add_vectograms (&maker, "E", lead);
  add_vectograms (&maker, "P", -lead - 1);
  return g_string_free (maker.text, FALSE);
}
