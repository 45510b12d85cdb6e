#include "tests/reference/random-map.h"

#include "tests/reference/random-formulas.h"

typedef enum
{
  COSTS_NONE,
  COSTS_PLAIN,
  COSTS_FREE,    /* most moves cost nothing */
  COSTS_COVERED, /* the first token earns refunds, which those on its side make up for */
  COSTS_SIGNED,
  COSTS_HUGE,
} Costs;

/* C leaves the order of a call's arguments open, so no call here draws in two of them. */
typedef struct
{
  GRand *rand;
  GString *text;
  int n_tokens;
  VgPlayer players[VG_MAX_TOKENS];
  int x0, x1, y0, y1;
  Costs costs;
  gboolean flows;   /* every move goes right or up, so that only passes make cycles */
  gboolean is_tame; /* it has only plain moves and regions */
} Maker;

static const char *const NAMES[VG_MAX_TOKENS] = { "ant", "bee", "cat" };

/* $ and # stand for two different tokens. */
static const char *const MEETINGS[] = {
  "$.x == #.x and $.y == #.y",
  "abs($.x - #.x) + abs($.y - #.y) &lt;= 1",
  "max(abs($.x - #.x), abs($.y - #.y)) &lt;= a % 2",
  "($.x - #.x)^2 + ($.y - #.y)^2 &lt;= a % 3",
  "gap &lt;= 1",
  "gap == 2",
  "near($.x, #.x) and $.y == #.y",
  "$.x == #.x + 1 and $.y >= #.y",
  "($.x + 2 * $.y + 3 * #.x + 5 * #.y) % 7 == 0",
  "$.x % 3 == 1 and $.y % 2 == 0",
};

static const char *const BOUNTIES[] = {
  "0",          "-1",
  "-2",         "1",
  "3",          "mover",
  "-mover",     "gap",
  "$.x - #.y",  "few($.y % 5) - 2",
  "-a * $.y^2", "($.x + #.x) % 3 * mover",
};

#define PICK(maker, list) ((list)[between (maker, 0, G_N_ELEMENTS (list) - 1)])
#define ADD(maker, ...) g_string_append_printf ((maker)->text, __VA_ARGS__)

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

static gboolean
dares (Maker *maker, int n)
{
  return !maker->is_tame && one_in (maker, n);
}

static const char *
pick_token (Maker *maker)
{
  return NAMES[between (maker, 0, maker->n_tokens - 1)];
}

static void
add_rules (Maker *maker)
{
  static const Costs costs[] = { COSTS_PLAIN,  COSTS_FREE,    COSTS_FREE,
                                 COSTS_FREE,   COSTS_COVERED, COSTS_COVERED,
                                 COSTS_SIGNED, COSTS_SIGNED,  COSTS_HUGE };
  static const char *const stuck[] = { "pass", "pass", "lose", "win" };
  static const VgObjective *const objectives[] = { VG_OBJECTIVE_PAYOFF, VG_OBJECTIVE_TIME,
                                                   VG_OBJECTIVE_COST, VG_OBJECTIVE_COST };
  const VgObjective *objective = PICK (maker, objectives);

  maker->costs = objective == VG_OBJECTIVE_COST ? PICK (maker, costs) : COSTS_NONE;
  maker->flows = one_in (maker, maker->costs >= COSTS_SIGNED ? 2 : 6);
  ADD (maker, "  <rules objective=\"%s\" ending=\"%s\"", objective->name,
       one_in (maker, 3) ? "land" : "cross");
  ADD (maker, " stuck=\"%s\"/>\n", objective == VG_OBJECTIVE_TIME ? "pass" : PICK (maker, stuck));
}

static void
add_lattice (Maker *maker, VgRandomMapShape shape)
{
  int width, height;

  do
    {
      width = between (maker, 1, shape.most_nodes);
      height = between (maker, 1, shape.most_nodes);
    }
  while (width * height < shape.least_nodes || width * height > shape.most_nodes
         || (MAX (width, height) > 2 * MIN (width, height) && !one_in (maker, 12)));
  maker->x0 = one_in (maker, 2) ? 0 : between (maker, -4, 3);
  maker->y0 = one_in (maker, 2) ? 0 : between (maker, -4, 3);
  maker->x1 = maker->x0 + width - 1;
  maker->y1 = maker->y0 + height - 1;
  ADD (maker, "  <lattice x=\"%d..%d\" y=\"%d..%d\"/>\n", maker->x0, maker->x1, maker->y0,
       maker->y1);
}

static void
add_tokens (Maker *maker)
{
  int sides = between (maker, 1, (1 << maker->n_tokens) - 2);

  if (one_in (maker, 7))
    sides = one_in (maker, 2) ? 0 : (1 << maker->n_tokens) - 1;
  if (maker->costs == COSTS_COVERED)
    sides |= 1 | 1 << between (maker, 1, maker->n_tokens - 1);
  for (int i = 0; i < maker->n_tokens; i++)
    {
      maker->players[i] = (sides >> i & 1) != 0 ? VG_P : VG_E;
      ADD (maker, "  <token name=\"%s\" player=\"%s\"/>\n", NAMES[i],
           vg_player_name (maker->players[i]));
    }
}

static void
add_range (Maker *maker, const char *axis, int low, int high)
{
  int start = between (maker, low, high);

  ADD (maker, " %s=\"%d..%d\"", axis, start,
       start + (one_in (maker, 3) ? between (maker, 1, 1 + (high - low) / 2) : 0));
}

/* The attributes that say where a region lies, and for whom. */
static void
add_place (Maker *maker)
{
  gboolean by_formula = dares (maker, 6);

  if (!by_formula || one_in (maker, 2))
    add_range (maker, "x", maker->x0, maker->x1);
  if (!by_formula || one_in (maker, 2))
    add_range (maker, "y", maker->y0, maker->y1);
  if (by_formula)
    ADD (maker, " where=\"%s\"", PICK (maker, CONDITIONS));
  if (one_in (maker, 2))
    ADD (maker, " token=\"%s\"", pick_token (maker));
}

static void
add_paint (Maker *maker)
{
  static const char *const kinds[] = { "terminal", "terminal", "terminal",
                                       "wall",     "wall",     "playable" };
  static const char *const exits[] = { "y", "-1 - y % 2", "(y % 2 * 2 - 1) * mover", "1 + y % 3" };
  int nodes = (maker->x1 - maker->x0 + 1) * (maker->y1 - maker->y0 + 1);

  /* An edge that several tokens can reach in one turn. */
  if (one_in (maker, 3))
    ADD (maker, "  <terminal x=\"%d\" payoff=\"%s\"/>\n", maker->x1, PICK (maker, exits));
  for (int n = between (maker, 0, 3 + nodes / 8); n > 0; n--)
    {
      const char *kind = n > 4 ? "wall" : PICK (maker, kinds);

      ADD (maker, "  <%s", kind);
      add_place (maker);
      if (g_str_equal (kind, "terminal"))
        ADD (maker, " payoff=\"%s\"", PICK (maker, PAYOFFS));
      ADD (maker, "/>\n");
    }
}

static void
add_captures (Maker *maker)
{
  static const int counts[] = { 0, 1, 1, 1, 1, 2, 2, 3 };

  for (int n = PICK (maker, counts); n > 0; n--)
    {
      int one = between (maker, 0, maker->n_tokens - 1);
      int other = (one + between (maker, 1, maker->n_tokens - 1)) % maker->n_tokens;

      ADD (maker, "  <capture");
      if (one_in (maker, 2))
        ADD (maker, " where=\"%s\"", PICK (maker, MEETINGS));
      if (!one_in (maker, 3))
        ADD (maker, " payoff=\"%s\"",
             maker->costs == COSTS_FREE ? "1 + gap" : PICK (maker, BOUNTIES));
      ADD (maker, "/>\n");
      g_string_replace (maker->text, "$", NAMES[one], 0);
      g_string_replace (maker->text, "#", NAMES[other], 0);
    }
}

/* Ends a move of a vectogram that is for the first token alone, or for others. */
static void
add_cost (Maker *maker, gboolean is_first)
{
  const char *cost = PICK (maker, COSTS);

  if (maker->costs == COSTS_FREE && !one_in (maker, 5))
    cost = "0";
  else if (maker->costs == COSTS_COVERED)
    cost = is_first ? "-(x % 2)" : "1 + abs(y) % 2";
  else if (maker->costs == COSTS_SIGNED && one_in (maker, 2))
    cost = PICK (maker, REFUNDS);
  else if (maker->costs == COSTS_HUGE)
    cost = maker->flows && one_in (maker, 2) ? "-300000000" : "300000000";
  if (maker->costs != COSTS_NONE)
    ADD (maker, " cost=\"%s\"", cost);
  ADD (maker, "/>\n");
}

static void
add_step (Maker *maker)
{
  int reach = one_in (maker, 4) ? 2 + (maker->x1 - maker->x0) / 5 : 1;
  int dx = between (maker, maker->flows ? 0 : -reach, reach);
  int dy = between (maker, maker->flows ? dx == 0 : -reach, reach);

  if (dares (maker, 5))
    ADD (maker, "    <move dx=\"%d * (%s)\" dy=\"%d\"", dx, PICK (maker, STRIDES),
         maker->flows ? 1 : dy);
  else
    ADD (maker, "    <move dx=\"%d\" dy=\"%d\"", dx, dy);
  if (dares (maker, 6))
    ADD (maker, " where=\"%s\"", PICK (maker, CONDITIONS));
  if (maker->costs < COSTS_HUGE && dares (maker, 5))
    ADD (maker, " repeat=\"true\"");
}

/* Leaves the zone's element open. */
static void
add_vectogram (Maker *maker, const char *name, const char *player, gboolean is_first)
{
  gboolean covers = maker->costs == COSTS_COVERED;
  gboolean walks = covers || one_in (maker, 2);

  ADD (maker, "  <vectogram name=\"%s\" player=\"%s\">\n", name, player);
  for (int axis = 0; axis < 2 && walks; axis++)
    {
      ADD (maker, "    <move %s=\"k\" from=\"%d\" to=\"1\"%s", axis == 0 ? "dx" : "dy",
           maker->flows ? 1 : -1, !covers && one_in (maker, 2) ? " where=\"k\"" : "");
      add_cost (maker, is_first);
    }
  for (int n = walks ? between (maker, -1, 1) : between (maker, !one_in (maker, 10), 4); n > 0; n--)
    {
      add_step (maker);
      add_cost (maker, is_first);
    }
  ADD (maker, "  </vectogram>\n  <zone vectogram=\"%s\"", name);
}

static void
add_vectograms (Maker *maker)
{
  static const char *const players[] = { "E", "P", "both" };
  gboolean shared = one_in (maker, 3);

  for (int i = shared ? 2 : 0; i <= (shared ? 2 : 1); i++)
    {
      add_vectogram (maker, players[i], players[i], FALSE);
      ADD (maker, "/>\n");
    }
  if (one_in (maker, 2))
    {
      add_vectogram (maker, "Mud", PICK (maker, players), FALSE);
      add_place (maker);
      ADD (maker, "/>\n");
    }
  for (int i = 0; i < maker->n_tokens; i++)
    if (one_in (maker, 5) || (i == 0 && maker->costs == COSTS_COVERED))
      {
        add_vectogram (maker, NAMES[i], players[one_in (maker, 3) ? 2 : maker->players[i]], i == 0);
        ADD (maker, " token=\"%s\"/>\n", NAMES[i]);
      }
}

/* Formulas that divide by 0 on the left column, where nothing should ask for them. */
static void
add_risk (Maker *maker)
{
  const char *token = pick_token (maker);
  int x0 = maker->x0;

  ADD (maker, "  <define name=\"risk\" of=\"p\" as=\"2 / (p - %d)\"/>\n", x0);
  switch (between (maker, 0, 4))
    {
    case 0:
      ADD (maker,
           "  <wall x=\"%d\" token=\"%s\"/>\n  <capture where=\"risk(%s.x) == 2 and gap == 1\"/>\n",
           x0, token, token);
      break;
    case 1:
      ADD (maker, "  <capture where=\"%s.x > %d and gap == 1\" payoff=\"-risk(%s.x)\"/>\n", token,
           x0, token);
      break;
    case 2:
      ADD (maker,
           "  <capture where=\"gap == 0\" payoff=\"-risk(%s.x)\"/>\n"
           "  <capture where=\"gap == 0 and %s.x == %d\"/>\n",
           token, token, x0);
      break;
    case 3:
      ADD (
          maker,
          "  <wall x=\"%d\" token=\"%s\"/>\n"
          "  <vectogram name=\"Leap\" player=\"both\"><move dy=\"1\" dx=\"risk(x)\"/></vectogram>\n"
          "  <zone vectogram=\"Leap\" y=\"%d\" token=\"%s\"/>\n",
          x0, token, maker->y0, token);
      break;
    default:
      ADD (maker,
           "  <vectogram name=\"Leap\" player=\"%s\"><move dx=\"risk(x)\"/></vectogram>\n"
           "  <zone vectogram=\"Leap\" where=\"risk(x)\" token=\"%s\"/>\n",
           vg_player_name (vg_player_other (maker->players[0])), NAMES[0]);
    }
}

char *
vg_random_map_dup_text (guint32 seed, VgRandomMapShape shape)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  Maker maker = { rand, g_string_new (NULL), shape.n_tokens };

  maker.is_tame = one_in (&maker, 3);
  ADD (&maker, "<game version=\"2\" title=\"Random map %u\">\n", seed);
  ADD (&maker, "  <parameter name=\"a\" value=\"%d\"/>\n%s", between (&maker, 1, 6), DEFINITIONS);
  ADD (&maker, "  <define name=\"gap\" as=\"abs(ant.x - %s.x) + abs(ant.y - %s.y)\"/>\n",
       NAMES[shape.n_tokens - 1], NAMES[shape.n_tokens - 1]);
  add_rules (&maker);
  add_lattice (&maker, shape);
  add_tokens (&maker);
  add_paint (&maker);
  add_captures (&maker);
  add_vectograms (&maker);
  if (dares (&maker, 4))
    add_risk (&maker);
  ADD (&maker, "</game>\n");
  g_string_replace (maker.text, "@", "a", 0);
  return g_string_free (maker.text, FALSE);
}
