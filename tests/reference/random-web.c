#include "tests/reference/random-web.h"

#define N_TERMINALS 4

/* A game keeps to one row of each table. Few different numbers make many ties. */
static const int PAYOFFS[][N_TERMINALS] = {
  { 1, -1, 1, -1 }, { 1, 0, 1, 0 },     { -1, 0, -2, 0 },    { 3, -2, 0, 1 },
  { 5, 2, 7, 2 },   { -9, -4, -4, -1 }, { 100, -100, 1, 0 }, { 100000, -100000, 3, -1 },
};

static const char *const WEIGHTS[][4] = {
  { "1", "1", "1", "1" },         { "1", "2", "3", "1" },
  { "0.1", "0.7", "0.2", "1/3" }, { "p", "1 - p", "1 - 0.7 - 0.3", "p^2" },
  { "1", "1", "0.001", "20" },    { "sqrt(2)", "exp(-1)", "pi", "0" },
};

static const int COSTS[][4] = { { 0, 0, 0, 0 }, { 0, 0, 0, 1 }, { 0, 1, 2, 5 }, { 0, 0, 1, 1000 } };

/* C leaves the order of a call's arguments open, so no call here draws in two of them. */
typedef struct
{
  GRand *rand;
  GString *text;
  VgWebKind kind;
  int n_nodes;
  int block;  /* play never comes back from a lower block of this many nodes */
  int rarity; /* of an arrow that ends the game */
  const char *const *weights;
  const int *costs; /* NULL under another objective */
  gboolean has_refunds;
} Weaver;

#define PICK(weaver, list) ((list)[between (weaver, 0, G_N_ELEMENTS (list) - 1)])

static int
between (Weaver *weaver, int low, int high)
{
  return g_rand_int_range (weaver->rand, low, high + 1);
}

static gboolean
one_in (Weaver *weaver, int n)
{
  return between (weaver, 1, n) == 1;
}

/* The attributes of an arrow from @node. The terminals are the nodes below 0. */
static void
add_arrow (Weaver *weaver, int node)
{
  int first = node - node % weaver->block, last = MIN (first + weaver->block, weaver->n_nodes) - 1;
  int target = one_in (weaver, weaver->rarity) ? between (weaver, -N_TERMINALS, -1)
               : one_in (weaver, 6)            ? node
               : one_in (weaver, 4)            ? between (weaver, 0, last)
                                               : between (weaver, first, last);

  g_string_append_printf (weaver->text, " dx=\"%d\"", target - node);
  if (one_in (weaver, 4))
    g_string_append (weaver->text, " again=\"true\"");
  if (weaver->costs == NULL)
    return;

  gboolean refunds = weaver->has_refunds && one_in (weaver, target < first ? 2 : 40);

  g_string_append_printf (weaver->text, " cost=\"%d\"",
                          refunds ? between (weaver, -6, -1)
                                  : weaver->costs[between (weaver, 0, 3)]);
}

static void
add_move (Weaver *weaver, int node, int index)
{
  if (one_in (weaver, 3) || weaver->kind == VG_WEB_PLAIN)
    {
      g_string_append (weaver->text, "<move");
      add_arrow (weaver, node);
      g_string_append (weaver->text, "/>");
      return;
    }
  g_string_append_printf (weaver->text, "<move name=\"m%d\">", index);
  for (int n = weaver->kind == VG_WEB_SURE ? 1 : between (weaver, 2, 3); n > 0; n--)
    {
      g_string_append (weaver->text, "<outcome");
      add_arrow (weaver, node);
      g_string_append_printf (
          weaver->text, " weight=\"%s\"/>",
          weaver->kind == VG_WEB_SURE ? "0.3" : weaver->weights[between (weaver, 0, 3)]);
    }
  g_string_append (weaver->text, "</move>");
}

static void
add_vectogram (Weaver *weaver, int node, const char *player)
{
  static const int counts[] = { 0, 1, 1, 1, 2, 2, 2, 2, 3 };

  g_string_append_printf (weaver->text, "  <vectogram name=\"%s%d\" player=\"%s\">", player, node,
                          player);
  for (int n = PICK (weaver, counts); n > 0; n--)
    add_move (weaver, node, n);
  g_string_append_printf (weaver->text, "</vectogram>\n  <zone vectogram=\"%s%d\" x=\"%d\"/>\n",
                          player, node, node);
}

char *
vg_random_web_dup_text (guint32 seed, VgWebKind kind, int size)
{
  static const char *const objectives[] = { "payoff", "payoff", "payoff", "time", "cost", "cost" };
  static const char *const stucks[] = { "pass", "pass", "pass", "lose", "win" };
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  Weaver weaver = { rand, g_string_new (NULL), kind };
  const char *objective = PICK (&weaver, objectives), *stuck = PICK (&weaver, stucks);
  const int *payoffs = PICK (&weaver, PAYOFFS);
  gboolean timed = g_str_equal (objective, "time");

  weaver.n_nodes = between (&weaver, (size + 1) / 2, size);
  weaver.block = one_in (&weaver, 3) ? size : between (&weaver, 1, (size + 1) / 2);
  weaver.rarity = between (&weaver, 2, 8);
  weaver.weights = PICK (&weaver, WEIGHTS);
  weaver.costs = g_str_equal (objective, "cost") ? PICK (&weaver, COSTS) : NULL;
  weaver.has_refunds = one_in (&weaver, 2);
  g_string_append_printf (weaver.text,
                          "<game version=\"2\" title=\"Random web %u\">\n"
                          "  <parameter name=\"p\" value=\"0.35\"/>\n"
                          "  <rules objective=\"%s\" ending=\"land\" stuck=\"%s\"/>\n"
                          "  <lattice x=\"%d..%d\" y=\"0\"/>\n",
                          seed, objective, timed ? "pass" : stuck, -N_TERMINALS,
                          weaver.n_nodes - 1);
  for (int i = 0; i < N_TERMINALS; i++)
    g_string_append_printf (weaver.text, "  <terminal x=\"%d\" payoff=\"%d\"/>\n", -1 - i,
                            timed && i > 0 ? 0 : payoffs[i]);
  for (int node = 0; node < weaver.n_nodes; node++)
    if (one_in (&weaver, 4))
      add_vectogram (&weaver, node, "both");
    else
      {
        add_vectogram (&weaver, node, "E");
        add_vectogram (&weaver, node, "P");
      }
  g_string_append (weaver.text, "</game>\n");
  return g_string_free (weaver.text, FALSE);
}
