#include "tests/reference/random-game.h"

#include "core/format/vgame.h"

#include <string.h>

/* C leaves the order of a call's arguments open, so no call here draws in two of them. */
typedef struct
{
  GRand *rand;
  GString *text;
  VgRandomFeatures features;
  int x0, x1, y0, y1;
  int flow_x, flow_y; /* each 1 or -1: the way that moves point when there are no cycles */
  int last_dx, last_dy;
} Maker;

static const char *const PAYOFFS[] = {
  "0",
  "1",
  "-1",
  "2",
  "-2",
  "3",
  "-3",
  "y",
  "-x",
  "x - y",
  "mover",
  "-mover",
  "a * mover",
  "(x + 2*y) % 5 - 2",
  "-y / 2",
  "if(x > y, a, -a)",
  "max(x, -y, 1) * mover",
  "1000000000",
};

static const char *const CONDITIONS[] = {
  "x + y >= a",
  "x == y",
  "x + y == a + 2",
  "(x + y) % 3 == 0",
  "x % 4 == 1 and y % 3 != 0",
  "abs(x - a) + abs(y - 2) &lt;= 2",
  "sqrt(x*x + y*y) == a + 1",
  "not (x &lt; 2 or y > a)",
  "y != 0 and x / y == 1",
  "x - 2*y",
};

/* Each is between 0 and 3 wherever it is asked. */
static const char *const STRIDES[] = {
  "x % 3",           "(x + y) % 4", "min(3, abs(y) / 2)",   "1 + mover",
  "if(x > y, 1, 2)", "a % 4",       "min(sqrt(abs(x)), 3)",
};

#define PICK(maker, list) ((list)[between (maker, 0, G_N_ELEMENTS (list) - 1)])

static int
between (Maker *maker, int low, int high)
{
  return g_rand_int_range (maker->rand, low, high + 1);
}

static gboolean
one_in (Maker *maker, int n)
{
  return between (maker, 1, n) == 1;
}

/* True one time in @n, in games that have @feature. */
static gboolean
uses (Maker *maker, VgRandomFeatures feature, int n)
{
  return (maker->features & feature) && one_in (maker, n);
}

static void
add (Maker *maker, const char *text)
{
  g_string_append (maker->text, text);
}

static void
add_attribute (Maker *maker, const char *name, const char *value)
{
  g_string_append_printf (maker->text, " %s=\"%s\"", name, value);
}

static void
add_rules (Maker *maker)
{
  add (maker, "  <rules");
  if (uses (maker, VG_RANDOM_RULES, 3))
    add_attribute (maker, "ending", "land");
  if (uses (maker, VG_RANDOM_TIME, 3))
    add_attribute (maker, "objective", "time");
  else if (uses (maker, VG_RANDOM_RULES, 2))
    add_attribute (maker, "stuck", one_in (maker, 3) ? "win" : "lose");
  add (maker, "/>\n");
}

static void
add_lattice (Maker *maker, int size)
{
  static const char *const sides[] = { "left ", "right ", "bottom ", "top " };

  maker->x0 = one_in (maker, 2) ? 0 : between (maker, -size, 3);
  maker->y0 = one_in (maker, 2) ? 0 : between (maker, -size, 3);
  maker->x1 = maker->x0 + between (maker, MAX (size / 2, 1), size) - 1;
  maker->y1 = maker->y0 + between (maker, MAX (size / 2, 1), size) - 1;
  g_string_append_printf (maker->text, "  <lattice x=\"%d..%d\" y=\"%d..%d\" open=\"", maker->x0,
                          maker->x1, maker->y0, maker->y1);
  for (gsize i = 0; i < G_N_ELEMENTS (sides); i++)
    if (uses (maker, VG_RANDOM_OPEN, 2))
      add (maker, sides[i]);
  add (maker, "\"/>\n");
}

/* A single line, a short stretch or a half-line, in or just around @low..@high. */
static void
add_range (Maker *maker, const char *axis, int low, int high)
{
  int start = between (maker, low - 1, high + 1);
  int shape = between (maker, 0, 9);

  if (shape < 4)
    g_string_append_printf (maker->text, " %s=\"%d\"", axis, start);
  else if (shape < 8)
    g_string_append_printf (maker->text, " %s=\"%d..%d\"", axis, start,
                            start + between (maker, 1, 1 + (high - low) / 3));
  else if (shape == 8)
    g_string_append_printf (maker->text, " %s=\"%d..\"", axis, start);
  else
    g_string_append_printf (maker->text, " %s=\"..%d\"", axis, start);
}

static void
add_region (Maker *maker)
{
  gboolean by_formula = uses (maker, VG_RANDOM_WHERE, 3);

  if (!by_formula || one_in (maker, 2))
    add_range (maker, "x", maker->x0, maker->x1);
  if (!by_formula || one_in (maker, 2))
    add_range (maker, "y", maker->y0, maker->y1);
  if (by_formula)
    add_attribute (maker, "where", PICK (maker, CONDITIONS));
}

/* Most games pay along the two edges that their moves flow toward. */
static void
add_edges (Maker *maker)
{
  if (!one_in (maker, 4))
    g_string_append_printf (maker->text, "  <terminal x=\"%d\" payoff=\"%s\"/>\n",
                            maker->flow_x < 0 ? maker->x0 : maker->x1,
                            one_in (maker, 2) ? "y" : PICK (maker, PAYOFFS));
  if (!one_in (maker, 4))
    g_string_append_printf (maker->text, "  <terminal y=\"%d\" payoff=\"%s\"/>\n",
                            maker->flow_y < 0 ? maker->y0 : maker->y1,
                            one_in (maker, 2) ? "-x" : PICK (maker, PAYOFFS));
}

static void
add_paint (Maker *maker)
{
  static const char *const kinds[] = { "terminal", "terminal", "terminal",
                                       "wall",     "wall",     "playable" };

  if (!(maker->features & (VG_RANDOM_PAINT | VG_RANDOM_WHERE)))
    return;
  for (int n = between (maker, 0, 7); n > 0; n--)
    {
      const char *kind = PICK (maker, kinds);

      g_string_append_printf (maker->text, "  <%s", kind);
      add_region (maker);
      if (g_str_equal (kind, "terminal"))
        add_attribute (maker, "payoff", PICK (maker, PAYOFFS));
      add (maker, "/>\n");
    }
}

static void
draw_step (Maker *maker, int *dx, int *dy)
{
  int reach = one_in (maker, 4) ? 5 : 2;

  if (uses (maker, VG_RANDOM_CYCLES, 5))
    {
      *dx = -maker->last_dx;
      *dy = -maker->last_dy;
    }
  else if (uses (maker, VG_RANDOM_CYCLES, 2))
    {
      *dx = between (maker, -reach, reach);
      *dy = between (maker, -reach, reach);
    }
  else
    {
      *dx = maker->flow_x * between (maker, 0, reach);
      *dy = maker->flow_y * between (maker, *dx == 0 ? 1 : 0, reach);
    }
  maker->last_dx = *dx;
  maker->last_dy = *dy;
}

static void
add_move (Maker *maker)
{
  int dx, dy;

  draw_step (maker, &dx, &dy);
  add (maker, "    <move");
  if (uses (maker, VG_RANDOM_FAMILIES, 4))
    {
      g_string_append_printf (maker->text, " dx=\"%d * k\" dy=\"%d * (3 - k)\"", maker->flow_x,
                              one_in (maker, 2) ? maker->flow_y : 0);
      add_attribute (maker, "from", one_in (maker, 4) ? "0" : "1");
      add_attribute (maker, "to",
                     uses (maker, VG_RANDOM_FORMULAS, 2) ? PICK (maker, STRIDES) : "2");
      if (one_in (maker, 3))
        add_attribute (maker, "where", "(x + k) % 3 != 0");
    }
  else if (uses (maker, VG_RANDOM_FORMULAS, 3))
    {
      const char *stride = PICK (maker, STRIDES);

      if (one_in (maker, 2))
        g_string_append_printf (maker->text, " dx=\"%d * (%s)\" dy=\"%d\"", maker->flow_x, stride,
                                dy);
      else
        g_string_append_printf (maker->text, " dx=\"%d\" dy=\"%d * (%s)\"", dx, maker->flow_y,
                                stride);
      if (one_in (maker, 3))
        add_attribute (maker, "where", PICK (maker, CONDITIONS));
    }
  else
    g_string_append_printf (maker->text, " dx=\"%d\" dy=\"%d\"", dx, dy);
  if (uses (maker, VG_RANDOM_REPEATS, 3))
    add_attribute (maker, "repeat", "true");
  add (maker, "/>\n");
}

/* A vectogram and its zone. The player's first one covers the world, and later ones a part. */
static void
add_vectogram (Maker *maker, const char *player, int index)
{
  g_string_append_printf (maker->text, "  <vectogram name=\"%s %d\" player=\"%s\">\n", player,
                          index, player);
  for (int n = uses (maker, VG_RANDOM_PAINT, 20) ? 0 : between (maker, 1, 4); n > 0; n--)
    add_move (maker);
  g_string_append_printf (maker->text, "  </vectogram>\n  <zone vectogram=\"%s %d\"", player,
                          index);
  if (uses (maker, VG_RANDOM_PAINT | VG_RANDOM_WHERE, index == 0 ? 15 : 2))
    add_region (maker);
  else if (index > 0 && one_in (maker, 2))
    add_range (maker, "x", maker->x0, maker->x1);
  else if (index > 0)
    add_range (maker, "y", maker->y0, maker->y1);
  add (maker, "/>\n");
}

static void
add_vectograms (Maker *maker)
{
  gboolean shared = one_in (maker, 5);

  if (shared)
    add_vectogram (maker, "both", 0);
  for (VgPlayer player = VG_E; player <= VG_P; player++)
    {
      int last = between (maker, 0, shared ? 1 : 2);

      for (int index = shared ? 1 : 0; index <= last; index++)
        add_vectogram (maker, vg_player_name (player), index);
    }
}

char *
vg_random_game_dup_text (guint32 seed, VgRandomFeatures features, int size)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  Maker maker = { .rand = rand, .text = g_string_new (NULL) };

  /* Games with everything at once would hide the paths that only simple games take. */
  for (guint feature = 1; feature <= features; feature <<= 1)
    if (!one_in (&maker, 3))
      maker.features |= features & feature;
  maker.flow_x = one_in (&maker, 3) ? 1 : -1;
  maker.flow_y = one_in (&maker, 3) ? 1 : -1;

  g_string_append_printf (maker.text, "<game version=\"1\" title=\"Random game %u\">\n", seed);
  g_string_append_printf (maker.text, "  <parameter name=\"a\" value=\"%d\"/>\n",
                          between (&maker, 1, 6));
  add_rules (&maker);
  add_lattice (&maker, size);
  add_edges (&maker);
  add_paint (&maker);
  add_vectograms (&maker);
  add (&maker, "</game>\n");
  return g_string_free (maker.text, FALSE);
}

VgGame *
vg_random_game_new (guint32 seed, VgRandomFeatures features, int size)
{
  g_autofree char *text = vg_random_game_dup_text (seed, features, size);
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));
  g_autoptr (GError) error = NULL;
  VgGame *game = vg_vgame_read (bytes, NULL, &error);

  if (game == NULL)
    g_error ("%s\n%s", error->message, text);
  return game;
}
