#include "tests/solve/strewn-game.h"

typedef struct
{
  GRand *rand;
  GString *text;
  VgStrewnKind kind;
  int x0, x1, y0, y1;
} Maker;

/* Random numbers are drawn in statements of their own, because C leaves the order of arguments
 * open. */
static int
pick (Maker *maker, int low, int high)
{
  return g_rand_int_range (maker->rand, low, high + 1);
}

#define CHOOSE(maker, words) (words)[pick (maker, 0, G_N_ELEMENTS (words) - 1)]

static void
add_step (Maker *maker, int reach)
{
  static const char *const costs[] = { "0", "1", "3", "1 + mover", "(x + 2*y) % 4", "abs(x)" };
  int dx = pick (maker, -reach, reach), dy = pick (maker, -reach, reach);

  g_string_append_printf (maker->text, "<move dy='%d' dx='%d", dy, dx);
  g_string_append (maker->text, pick (maker, 0, 7) > 0 ? "'"
                                : reach > 2            ? " - y - x'"
                                                       : " - sign(x) * (y % 3)'");
  if (maker->kind & VG_STREWN_SHEETS && pick (maker, 0, 1))
    g_string_append_printf (maker->text, " dt='%d'", pick (maker, -1, 2));
  if (maker->kind & VG_STREWN_COSTS)
    g_string_append_printf (maker->text, " cost='%s'", CHOOSE (maker, costs));
}

static void
add_ray (Maker *maker)
{
  static const char *const odd[] = {
    "dx='-sign(x - 3)' dy='-sign(y - 2)'",
    "dx='k' dy='1' from='-1' to='1'",
    "dx='-1' dy='k' from='0' to='x % 3'",
    "dx='1' dy='-1' where='(x + y) % 4 != 0'",
    "dx='mover' dy='y % 2'",
    "dx='0' dy='-1' where='x % 3 == 0'",
  };
  int reach = pick (maker, 0, 3) == 0 ? 3 : 1;
  int dx = pick (maker, -reach, reach), dy = pick (maker, -reach, reach);

  if (pick (maker, 0, 3) == 0)
    g_string_append_printf (maker->text, "<move repeat='true' %s", CHOOSE (maker, odd));
  else
    g_string_append_printf (maker->text, "<move repeat='true' dx='%d' dy='%d'", dx, dy);
  if (maker->kind & VG_STREWN_COSTS)
    g_string_append_printf (maker->text, " cost='%d'", pick (maker, 0, 2));
}

static void
add_family (Maker *maker)
{
  static const char *const starts[] = { "1",  "1",          "1",     "0",         "3",
                                        "-4", "abs(x) / 3", "y % 4", "2 * abs(y)" };
  static const char *const ends[] = {
    "9", "14", "abs(x)", "abs(y) / 2", "abs(x + y)", "(x*x + y) % 13", "30 - abs(x)",
  };
  static const char *const multiples[] = {
    "k", "k", "k", "k", "k", "(k + 1)", "2*k", "(2*k + 1)", "k * sign(y - 4)", "(k + x % 2)",
  };
  static const char *const conditions[] = {
    "(x - y) % 5 != 0",
    "(x - k) % 5 != 0",
    "2*k &lt;= abs(x)",
    "k &lt; y and 3*k > x - 9",
    "y % 3 and (k * (x - 2) >= y - 5 and 7 > k)",
    "x != 0 and k &lt;= 40 / x",
    "k > 2 or x > 3",
  };
  int reach = pick (maker, 0, 3) == 0 ? 2 : 1;
  int dx = pick (maker, -reach, reach), dy = pick (maker, -reach, reach);
  const char *multiple = CHOOSE (maker, multiples);

  g_string_append_printf (maker->text, "<move dx='%d * %s' dy='%d * %s%s'", dx, multiple, dy,
                          multiple, pick (maker, 0, 11) == 0 ? " + 1" : "");
  g_string_append_printf (maker->text, " from='%s'", CHOOSE (maker, starts));
  g_string_append_printf (maker->text, " to='%s'", CHOOSE (maker, ends));
  if (pick (maker, 0, 2) == 0)
    g_string_append_printf (maker->text, " where='%s'", CHOOSE (maker, conditions));
  if (maker->kind & VG_STREWN_COSTS)
    g_string_append_printf (maker->text, " cost='%d'", pick (maker, 0, 2));
}

static void
add_vectogram (Maker *maker, char player, int number)
{
  gboolean is_crowd = (maker->kind & VG_STREWN_CROWD) != 0;

  g_string_append_printf (maker->text, "<vectogram name='%c%d' player='%c'>", player, number,
                          player);
  for (int m = is_crowd ? pick (maker, 40, 70) : pick (maker, 1, 5); m > 0; m--)
    {
      int form = m == 1 ? pick (maker, 1, 2) : pick (maker, 0, 2);

      if (maker->kind & VG_STREWN_RAYS && (form == 1 || (form == 2 && m == 1)))
        add_ray (maker);
      else if (maker->kind & VG_STREWN_FAMILIES && form > 0)
        add_family (maker);
      else if (maker->kind & VG_STREWN_LEAPS)
        add_step (maker, m % 2 == 0 ? 2 : maker->x1 - maker->x0);
      else
        add_step (maker, !is_crowd ? 2 : m % 16 == 0 ? 40 : 6);
      g_string_append (maker->text, pick (maker, 0, 9) == 0 ? " again='true'/>" : "/>");
    }
  g_string_append (maker->text, "</vectogram>\n");
}

static void
add_zones (Maker *maker, char player)
{
  for (int v = 0; v < 3; v++)
    add_vectogram (maker, player, v);
  g_string_append_printf (maker->text, "<zone vectogram='%c0' y='%d..'/>", player,
                          maker->y0 + (pick (maker, 0, 3) == 0 ? 2 : -99));
  if (pick (maker, 0, 1))
    g_string_append_printf (maker->text, "<zone vectogram='%c1' x='%d..'/>", player,
                            pick (maker, maker->x0, maker->x1));
  if (pick (maker, 0, 3) == 0)
    g_string_append_printf (maker->text, "<zone vectogram='%c2' where='(x + 2*y) %% 7 > 4'/>",
                            player);
  if (maker->kind & VG_STREWN_SHEETS && pick (maker, 0, 1))
    g_string_append_printf (maker->text, "<zone vectogram='%c2' t='1'/>", player);
}

static void
add_ground (Maker *maker)
{
  static const char *const sides[] = { " left", " right", " bottom", " top" };
  static const char *const regions[] = {
    "wall",
    "wall",
    "terminal payoff='-1'",
    "terminal payoff='mover'",
    "terminal payoff='(3*x - 5*y + mover) % 21 - 13'",
  };
  gboolean may_open = pick (maker, 0, 2) == 0;
  int area = (maker->x1 - maker->x0 + 1) * (maker->y1 - maker->y0 + 1);

  g_string_append_printf (maker->text, "<lattice x='%d..%d' y='%d..%d' open='", maker->x0,
                          maker->x1, maker->y0, maker->y1);
  for (int s = 0; s < 4; s++)
    g_string_append (maker->text, may_open && pick (maker, 0, 1) ? sides[s] : "");
  g_string_append (maker->text, "'/>\n");
  if (maker->kind & VG_STREWN_SHEETS)
    g_string_append (maker->text, "<coordinate name='t' range='0..2' wrap='true'/>");
  for (int n = 2 + area / (8 << pick (maker, 0, 4)); n > 0; n--)
    {
      int x = pick (maker, maker->x0 - 3, maker->x1 + 3);
      int y = pick (maker, maker->y0 - 3, maker->y1 + 3);
      int width = pick (maker, 0, 1) ? pick (maker, 1, 3) : 0;
      int height = width > 0 ? 0 : pick (maker, 0, 1);

      g_string_append_printf (maker->text, "<%s x='%d..%d' y='%d..%d'", CHOOSE (maker, regions), x,
                              x + width, y, y + height);
      g_string_append (maker->text,
                       maker->kind & VG_STREWN_SHEETS && n % 4 == 0 ? " t='1'/>" : "/>");
    }
}

char *
vg_strewn_game_dup_text (guint32 seed, VgStrewnKind kind, int size)
{
  static const char *const endings[] = { "cross", "cross", "land" };
  static const char *const rules[] = { "", "stuck='lose'", "stuck='win'", "objective='time'",
                                       "objective='time'" };
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  Maker maker = { rand, g_string_new (NULL), kind };

  maker.x0 = pick (&maker, -size / 2, 2);
  maker.y0 = pick (&maker, -size / 2, 2);
  maker.x1 = maker.x0 + pick (&maker, seed % 16 == 0 ? 0 : size / 2, size - 1);
  maker.y1 = maker.y0 + pick (&maker, seed % 16 == 1 ? 0 : size / 2, size - 1);
  g_string_append_printf (maker.text, "<rules ending='%s' ", CHOOSE (&maker, endings));
  g_string_append_printf (maker.text, "%s/>",
                          kind & VG_STREWN_COSTS ? "objective='cost'" : CHOOSE (&maker, rules));
  add_ground (&maker);
  add_zones (&maker, 'E');
  add_zones (&maker, 'P');
  return g_string_free (maker.text, FALSE);
}
