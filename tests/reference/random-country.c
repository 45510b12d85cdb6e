#include "tests/reference/random-country.h"

#include <string.h>

/* Each # becomes a number from -3 to 3, and each $ one from 1 to 3. */
static const char *const RULES[] = {
  "",
  "stuck='lose'",
  "stuck='win'",
  "objective='time'",
  "objective='time'",
  "objective='cost'",
  "objective='cost' stuck='lose'",
};

static const char *const SIDES[] = {
  "left right bottom top",
  "left right bottom top",
  "right top",
  "left top",
  "right",
  "left right bottom",
  "bottom top",
};

static const char *const PLACES[] = {
  "x='#' y='#'",
  "x='#' y='#'",
  "x='-1..$' y='#'",
  "x='#'",
  "y='#'",
  "x='..#'",
  "y='#..'",
  "x='#..' y='#'",
  "x='5..6' y='..#'",
  "where='x + y &lt;= #'",
  "where='x == y + #'",
  "where='# * x + $ * y == #'",
  "where='$ * x - $ * y > 2'",
  "where='abs(x - y) &lt;= 1'",
  "where='x*x + y*y &lt;= $'",
  "where='(x - #)^2 + y^2 &lt;= $'",
  "where='abs(x) + abs(y - #) &lt; $'",
  "y='#' where='x % 4 == 0'",
};

static const char *const PAYOFFS[] = { "0", "#", "#", "mover", "x", "sign(x - y)", "min(y*y, $)" };

static const char *const MOVES[] = {
  "dx='#' dy='#'",
  "dx='#' dy='#'",
  "dx='#' dy='#'",
  "dx='#'",
  "dy='#'",
  "dx='sign(#)' dy='sign(#)'",
  "dx='sign(#)' dy='sign(#)'",
  "dx='sign(#)' dy='sign(#)' repeat='true'",
  "dx='sign(#)' dy='#' again='true'",
  "dx='k' dy='# - k' from='-1' to='$'",
  "dx='#' dy='k' from='0' to='min(abs(x), 2)' where='k != $'",
  "dx='# * mover' dy='x % 2'",
  "dx='if(y > #, #, #)' dy='#'",
  "dx='$ * sign(x)' dy='$ * sign(y)'",
  "dx='#' dy='#' where='x >= #'",
};

#define PICK(rand, list) ((list)[g_rand_int_range (rand, 0, G_N_ELEMENTS (list))])

static gboolean
one_in (GRand *rand, int n)
{
  return g_rand_int_range (rand, 0, n) == 0;
}

static void
add_place (GString *text, GRand *rand, gboolean has_sheets)
{
  g_string_append_printf (text, " %s", PICK (rand, PLACES));
  if (has_sheets && one_in (rand, 3))
    g_string_append (text, " t='$..'");
}

static void
add_vectogram (GString *text, GRand *rand, const char *player, int index, gboolean has_sheets)
{
  gboolean has_costs = strstr (text->str, "'cost'") != NULL;

  g_string_append_printf (text, "<vectogram name='%s%d' player='%s'>", player, index, player);
  for (int n = g_rand_int_range (rand, 1, 5); n > 0; n--)
    {
      const char *move = PICK (rand, MOVES);

      g_string_append_printf (text, "<move %s", move);
      if (has_sheets && strstr (move, "repeat") == NULL && one_in (rand, 2))
        g_string_append (text, " dt='sign(#)'");
      g_string_append (text, has_costs ? " cost='$ - 1'/>" : "/>");
    }
  g_string_append_printf (text, "</vectogram>\n<zone vectogram='%s%d'", player, index);
  if (index > 0 || one_in (rand, 10))
    add_place (text, rand, has_sheets);
  g_string_append (text, "/>\n");
}

static char *
fill_in (const char *text, GRand *rand)
{
  GString *filled = g_string_new (NULL);

  for (; *text != '\0'; text++)
    if (*text == '#' || *text == '$')
      g_string_append_printf (filled, "%d", g_rand_int_range (rand, *text == '#' ? -3 : 1, 4));
    else
      g_string_append_c (filled, *text);
  return g_string_free (filled, FALSE);
}

char *
vg_random_country_dup_text (guint32 seed)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  g_autoptr (GString) text = g_string_new ("<game version='2'>\n");
  gboolean has_sheets = one_in (rand, 5);

  g_string_append_printf (text, "<rules %s", PICK (rand, RULES));
  g_string_append (text, one_in (rand, 4) ? " ending='land'/>\n" : "/>\n");
  g_string_append_printf (text, "<lattice x='-2..2' y='-2..2' open='%s'/>\n", PICK (rand, SIDES));
  if (has_sheets)
    g_string_append_printf (text, "<coordinate name='t' range='0..2' wrap='%s'/>\n",
                            one_in (rand, 2) ? "true" : "false");
  for (int n = g_rand_int_range (rand, 1, 4); n > 0; n--)
    {
      gboolean is_terminal = !one_in (rand, 4);

      g_string_append (text, is_terminal ? "<terminal" : one_in (rand, 4) ? "<playable" : "<wall");
      add_place (text, rand, has_sheets);
      if (is_terminal)
        g_string_append_printf (text, " payoff='%s'", PICK (rand, PAYOFFS));
      g_string_append (text, "/>\n");
    }
  for (int index = 0; index < 2; index++)
    for (int player = 0; player < 2; player++)
      if (index == 0 || one_in (rand, 4))
        add_vectogram (text, rand, player == 0 ? "E" : "P", index, has_sheets);
  g_string_append (text, "</game>\n");
  return fill_in (text->str, rand);
}
