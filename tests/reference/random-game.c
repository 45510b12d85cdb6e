#include "tests/reference/random-game.h"

#include "core/format/vgame.h"
#include "tests/reference/random-formulas.h"

#include <string.h>

typedef struct
{
  const char *name;
  int low, high, flow;
  gboolean wraps;
} Coordinate;

/* C leaves the order of a call's arguments open, so no call here draws in two of them. */
typedef struct
{
  GRand *rand;
  GString *text;
  VgRandomFeatures features;
  int x0, x1, y0, y1;
  int flow_x, flow_y; /* each 1 or -1: the way that moves point when there are no cycles */
  int last_dx, last_dy;
  int a; /* the parameter's value */
  gboolean has_costs;
  int n_more;
  Coordinate more[VG_MAX_MORE];
} Maker;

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

static const char *
prefer_newer (Maker *maker, const Newer *newer, const char *older)
{
  if (uses (maker, VG_RANDOM_NAMES, 2))
    return PICK (maker, newer->with_names);
  return uses (maker, VG_RANDOM_SHEETS, 3) ? PICK (maker, newer->with_sheets) : older;
}

#define PICK_ANY(maker, list) prefer_newer (maker, &NEWER_##list, PICK (maker, list))

static const char *
unless_heap (const Maker *maker, const char *payoff)
{
  return maker->features & VG_RANDOM_HEAP ? "mover" : payoff;
}

static const char *
pick_payoff (Maker *maker)
{
  return unless_heap (maker, PICK_ANY (maker, PAYOFFS));
}

static const char *
pick_stride (Maker *maker)
{
  const char *stride = PICK_ANY (maker, STRIDES);

  return maker->features & VG_RANDOM_HEAP && strstr (stride, "mover") != NULL ? "1" : stride;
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

/* The end of a range. */
static void
add_end (Maker *maker, int end)
{
  if (uses (maker, VG_RANDOM_NAMES, 3))
    g_string_append_printf (maker->text, "twice%+d", end - 2 * maker->a);
  else
    g_string_append_printf (maker->text, "%d", end);
}

static void
add_ends (Maker *maker, const char *name, int low, int high)
{
  g_string_append_printf (maker->text, " %s=\"", name);
  add_end (maker, low);
  add (maker, "..");
  add_end (maker, high);
  add (maker, "\"");
}

static void
add_rules (Maker *maker)
{
  add (maker, "  <rules");
  if (uses (maker, VG_RANDOM_RULES, 3))
    add_attribute (maker, "ending", "land");
  maker->has_costs = (maker->features & VG_RANDOM_COSTS) && !one_in (maker, 4);
  if (maker->has_costs)
    add_attribute (maker, "objective", "cost");
  if (maker->features & VG_RANDOM_HEAP)
    add_attribute (maker, "stuck", "lose");
  else if (!maker->has_costs && uses (maker, VG_RANDOM_TIME, 3))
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
  add (maker, "  <lattice");
  add_ends (maker, "x", maker->x0, maker->x1);
  add_ends (maker, "y", maker->y0, maker->y1);
  add (maker, " open=\"");
  for (gsize i = 0; i < G_N_ELEMENTS (sides); i++)
    if (uses (maker, VG_RANDOM_OPEN, 2))
      add (maker, sides[i]);
  add (maker, "\"/>\n");
}

/* The more there are, the shorter each is. */
static void
add_coordinates (Maker *maker)
{
  static const char *const names[] = { "t", "heading", "z", "w" };
  static const int counts[] = { 1, 1, 1, 1, 1, 2, 2, 2, 3, 4 };

  maker->n_more = PICK (maker, counts);
  for (int i = 0; i < maker->n_more; i++)
    {
      Coordinate *coordinate = &maker->more[i];

      coordinate->name = names[i];
      coordinate->low = one_in (maker, 2) ? 0 : between (maker, -3, 2);
      coordinate->high = coordinate->low + between (maker, maker->n_more < 3, 4 / maker->n_more);
      coordinate->flow = one_in (maker, 3) ? 1 : -1;
      coordinate->wraps = one_in (maker, 4);
      g_string_append_printf (maker->text, "  <coordinate name=\"%s\"", names[i]);
      add_ends (maker, "range", coordinate->low, coordinate->high);
      add (maker, coordinate->wraps ? " wrap=\"true\"/>\n" : "/>\n");
    }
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
    add_ends (maker, axis, start, start + between (maker, 1, 1 + (high - low) / 3));
  else if (shape == 8)
    g_string_append_printf (maker->text, " %s=\"%d..\"", axis, start);
  else
    g_string_append_printf (maker->text, " %s=\"..%d\"", axis, start);
}

static void
add_sheet_ranges (Maker *maker)
{
  for (int i = 0; i < maker->n_more; i++)
    if (one_in (maker, 1 + maker->n_more))
      add_range (maker, maker->more[i].name, maker->more[i].low + 1, maker->more[i].high);
}

static void
add_region (Maker *maker)
{
  gboolean by_formula = uses (maker, VG_RANDOM_WHERE, 3);

  if (!by_formula || one_in (maker, 2))
    add_range (maker, "x", maker->x0, maker->x1);
  if (!by_formula || one_in (maker, 2))
    add_range (maker, "y", maker->y0, maker->y1);
  add_sheet_ranges (maker);
  if (by_formula)
    add_attribute (maker, "where", PICK_ANY (maker, CONDITIONS));
}

/* Most games pay along the two edges that their moves flow toward. */
static void
add_edges (Maker *maker)
{
  if (!one_in (maker, 4))
    g_string_append_printf (maker->text, "  <terminal x=\"%d\" payoff=\"%s\"/>\n",
                            maker->flow_x < 0 ? maker->x0 : maker->x1,
                            one_in (maker, 2) ? unless_heap (maker, "y") : pick_payoff (maker));
  if (!one_in (maker, 4))
    g_string_append_printf (maker->text, "  <terminal y=\"%d\" payoff=\"%s\"/>\n",
                            maker->flow_y < 0 ? maker->y0 : maker->y1,
                            one_in (maker, 2) ? unless_heap (maker, "-x") : pick_payoff (maker));
  if (maker->n_more > 0 && one_in (maker, 2))
    g_string_append_printf (maker->text, "  <terminal t=\"%d\" payoff=\"%s\"/>\n",
                            maker->more[0].flow < 0 ? maker->more[0].low : maker->more[0].high,
                            pick_payoff (maker));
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
        add_attribute (maker, "payoff", pick_payoff (maker));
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

/* Returns whether it is a family. */
static gboolean
add_plane_step (Maker *maker)
{
  int dx, dy;

  draw_step (maker, &dx, &dy);
  gboolean family = uses (maker, VG_RANDOM_FAMILIES, 4);

  if (family)
    {
      g_string_append_printf (maker->text, " dx=\"%d * k\" dy=\"%d * (3 - k)\"", maker->flow_x,
                              one_in (maker, 2) ? maker->flow_y : 0);
      add_attribute (maker, "from", one_in (maker, 4) ? "0" : "1");
      add_attribute (maker, "to", uses (maker, VG_RANDOM_FORMULAS, 2) ? pick_stride (maker) : "2");
      if (one_in (maker, 3))
        add_attribute (maker, "where", "(x + k) % 3 != 0");
    }
  else if (uses (maker, VG_RANDOM_FORMULAS, 3))
    {
      const char *stride = pick_stride (maker);

      if (one_in (maker, 2))
        g_string_append_printf (maker->text, " dx=\"%d * (%s)\" dy=\"%d\"", maker->flow_x, stride,
                                dy);
      else
        g_string_append_printf (maker->text, " dx=\"%d\" dy=\"%d * (%s)\"", dx, maker->flow_y,
                                stride);
      if (one_in (maker, 3))
        add_attribute (maker, "where", PICK_ANY (maker, CONDITIONS));
    }
  else
    g_string_append_printf (maker->text, " dx=\"%d\" dy=\"%d\"", dx, dy);
  return family;
}

static void
add_sheet_step (Maker *maker, const Coordinate *coordinate, gboolean family)
{
  int size = one_in (maker, 5) ? between (maker, 2, 3) : 1;
  int step = (uses (maker, VG_RANDOM_CYCLES, 3) ? -size : size) * coordinate->flow;

  g_string_append_printf (maker->text, " d%s=\"%d", coordinate->name, step);
  if (family && one_in (maker, 2))
    add (maker, " * k");
  else if (uses (maker, VG_RANDOM_FORMULAS, 4))
    g_string_append_printf (maker->text, " * (%s)", pick_stride (maker));
  add (maker, "\"");
}

static const char *
pick_cost (Maker *maker, gboolean family)
{
  if (uses (maker, VG_RANDOM_REFUNDS, 4))
    return one_in (maker, 30) ? "-400000000" : PICK (maker, REFUNDS);
  if (family && one_in (maker, 2))
    return "3 - k";
  if (uses (maker, VG_RANDOM_NAMES, 4))
    return PICK (maker, NEWER_STRIDES.with_names);
  return one_in (maker, 60) ? "400000000" : PICK (maker, COSTS);
}

/* The attributes that moves and outcomes share. Returns whether it is a family, in k. */
static gboolean
add_arrow (Maker *maker, gboolean may_repeat)
{
  gboolean upright = uses (maker, VG_RANDOM_SHEETS, 4); /* it keeps x and y */
  gboolean family = !upright && add_plane_step (maker);
  gboolean repeat = may_repeat && uses (maker, VG_RANDOM_REPEATS, 3);

  for (int i = 0; i < maker->n_more; i++)
    if (!(repeat && maker->more[i].wraps) && one_in (maker, maker->n_more + !upright))
      add_sheet_step (maker, &maker->more[i], family);
  if (repeat)
    add_attribute (maker, "repeat", "true");
  if (uses (maker, VG_RANDOM_AGAIN, 4))
    add_attribute (maker, "again", "true");
  if (maker->has_costs && !one_in (maker, 5))
    add_attribute (maker, "cost", pick_cost (maker, family));
  return family;
}

static void
add_outcome (Maker *maker, gboolean has_k)
{
  add (maker, "      <outcome");

  gsize start = maker->text->len;
  gboolean family = add_arrow (maker, FALSE);

  for (char *at = maker->text->str + start; *at != '\0'; at++)
    if (*at == 'k' && !g_ascii_isalpha (at[-1]))
      *at = has_k && one_in (maker, 3) ? 'k' : 'j';
  if (family && one_in (maker, 2))
    add_attribute (maker, "weight", PICK (maker, WEIGHTS_IN_J));
  else if (has_k && one_in (maker, 2))
    add_attribute (maker, "weight", PICK (maker, WEIGHTS_IN_K));
  else if (uses (maker, VG_RANDOM_NAMES, 3))
    add_attribute (maker, "weight", PICK (maker, WEIGHTS_WITH_NAMES));
  else if (!one_in (maker, 3))
    add_attribute (maker, "weight", PICK (maker, WEIGHTS));
  add (maker, "/>\n");
}

static void
add_chance_move (Maker *maker, int index)
{
  gboolean family = uses (maker, VG_RANDOM_FAMILIES, 3);

  g_string_append_printf (maker->text, "    <move name=\"roll%d\"", index);
  if (family)
    {
      add_attribute (maker, "from", one_in (maker, 2) ? "0" : "1");
      add_attribute (maker, "to", uses (maker, VG_RANDOM_FORMULAS, 2) ? pick_stride (maker) : "2");
    }
  if (uses (maker, VG_RANDOM_FORMULAS, 4))
    add_attribute (maker, "where", family ? "(y + k) % 3 != 0" : PICK_ANY (maker, CONDITIONS));
  if (maker->has_costs && one_in (maker, 2))
    add_attribute (maker, "cost", pick_cost (maker, family));
  add (maker, ">\n");
  for (int n = between (maker, 1, 4); n > 0; n--)
    add_outcome (maker, family);
  add (maker, "    </move>\n");
}

static void
add_move (Maker *maker, int index)
{
  if (uses (maker, VG_RANDOM_CHANCE, 2))
    {
      add_chance_move (maker, index);
      return;
    }
  add (maker, "    <move");
  add_arrow (maker, TRUE);
  add (maker, "/>\n");
}

/* A vectogram and its zone. The player's first one covers the world, and later ones a part. */
static void
add_vectogram (Maker *maker, const char *player, int index)
{
  g_string_append_printf (maker->text, "  <vectogram name=\"%s %d\" player=\"%s\">\n", player,
                          index, player);
  for (int n = uses (maker, VG_RANDOM_PAINT, 20) ? 0 : between (maker, 1, 4); n > 0; n--)
    add_move (maker, n);
  g_string_append_printf (maker->text, "  </vectogram>\n  <zone vectogram=\"%s %d\"", player,
                          index);
  if (uses (maker, VG_RANDOM_PAINT | VG_RANDOM_WHERE, index == 0 ? 15 : 2))
    add_region (maker);
  else if (index > 0 && uses (maker, VG_RANDOM_SHEETS, 3))
    add_sheet_ranges (maker);
  else if (index > 0 && one_in (maker, 2))
    add_range (maker, "x", maker->x0, maker->x1);
  else if (index > 0)
    add_range (maker, "y", maker->y0, maker->y1);
  add (maker, "/>\n");
}

static void
add_vectograms (Maker *maker)
{
  if (maker->features & VG_RANDOM_HEAP)
    {
      for (int index = 0, last = between (maker, 0, 2); index <= last; index++)
        add_vectogram (maker, "both", index);
      return;
    }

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

static void
fill_in_coordinates (Maker *maker)
{
  while (strchr (maker->text->str, '@') != NULL)
    g_string_replace (
        maker->text, "@",
        maker->n_more > 0 ? maker->more[between (maker, 0, maker->n_more - 1)].name : "a", 1);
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
  if (features & VG_RANDOM_HEAP)
    maker.features = (maker.features | VG_RANDOM_HEAP) & ~(VG_RANDOM_AGAIN | VG_RANDOM_COSTS);
  if (features & VG_RANDOM_CHANCE)
    maker.features = (maker.features | VG_RANDOM_CHANCE) & ~VG_RANDOM_OPEN;
  maker.flow_x = one_in (&maker, 3) ? 1 : -1;
  maker.flow_y = one_in (&maker, 3) ? 1 : -1;

  g_string_append_printf (maker.text, "<game version=\"%d\" title=\"Random game %u\">\n",
                          features > VG_RANDOM_ALL ? 2 : 1, seed);
  maker.a = between (&maker, 1, 6);
  g_string_append_printf (maker.text, "  <parameter name=\"a\" value=\"%d\"/>\n", maker.a);
  if (maker.features & VG_RANDOM_CHANCE)
    g_string_append_printf (maker.text, "  <parameter name=\"luck\" value=\"0.%02d\"/>\n",
                            between (&maker, 1, 99));
  if (maker.features & VG_RANDOM_NAMES)
    add (&maker, DEFINITIONS);
  add_rules (&maker);
  add_lattice (&maker, size);
  if (maker.features & VG_RANDOM_SHEETS)
    add_coordinates (&maker);
  add_edges (&maker);
  add_paint (&maker);
  add_vectograms (&maker);
  add (&maker, "</game>\n");
  fill_in_coordinates (&maker);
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
