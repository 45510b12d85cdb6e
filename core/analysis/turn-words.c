#include "core/analysis/turn-words.h"

#include "core/game/tokens.h"
#include "core/game/turn.h"

#include <glib/gi18n.h>

/* Of the nodes of one token in a row; the rest are counted. */
#define MOST_LISTED 12

static VgLabel
name_node (VgVec node)
{
  return vg_label_node (node, VG_FLAT, VG_FORM_UNBROKEN);
}

char *
vg_wording_position (const VgGame *game, VgState state)
{
  return vg_game_dup_places (game, state, G_MAXUINT, VG_FORM_UNBROKEN);
}

static char *
word_capture (VgWording wording, VgValue after_e, VgValue after_p)
{
  if (wording == VG_WORDING_PURSUIT && after_e <= 0 && after_p <= 0)
    return g_strdup (_ ("A capture holds here: the chase is over."));
  if (after_e == after_p)
    return g_strdup_printf (_ ("A capture holds here: it ends the game and pays %s."),
                            vg_label_value (after_e).text);
  return g_strdup_printf (_ ("A capture holds here: it pays %s after E’s turn, and %s after P’s."),
                          vg_label_value (after_e).text, vg_label_value (after_p).text);
}

char *
vg_wording_no_state (const VgBoard *board, VgState state)
{
  const VgGame *game = vg_board_get_game (board);
  VgWording wording = game->objective->wording;
  g_autoptr (GError) error = NULL;
  VgNodeKind kind;
  VgValue after_e, after_p;

  for (int i = 0; i < game->n_tokens; i++)
    {
      VgVec node = vg_state_get_token (state, i);
      g_autofree char *what = vg_wording_node (wording, vg_board_get_map (board, i), node, VG_FLAT);

      if (what != NULL)
        /* Translators: a token, a node, and a sentence that says what is there. */
        return g_strdup_printf (_ ("Play cannot start with %s at %s. %s"), game->tokens[i].name,
                                name_node (node).text, what);
    }
  if (!vg_board_get_kind (board, state.node, state.sheet, &kind, &error)
      || !vg_board_get_payoff (board, state.node, state.sheet, VG_E, &after_e, &error)
      || !vg_board_get_payoff (board, state.node, state.sheet, VG_P, &after_p, &error))
    return g_strdup (error->message);
  return kind == VG_NODE_PLAYABLE ? NULL : word_capture (wording, after_e, after_p);
}

/* ---- One turn ---- */

static VgVec
get_stop (const VgMove *turn, int token)
{
  return vg_state_get_token (vg_state_make (turn->node, turn->sheet, VG_E), token);
}

/* Several arrows may stop at one terminal, so one that is cut short is named too. */
static void
append_stop (GString *text, const VgGame *game, VgState state, const VgMove *turn, int token)
{
  VgVec step = vg_turn_get_step (game, state.mover, turn->step, token);
  VgVec stop = get_stop (turn, token);

  if (vg_vec_equal (vg_vec_add (vg_state_get_token (state, token), step), stop))
    g_string_append (text, name_node (stop).text);
  else
    /* Translators: the node at which a move is stopped, and the move. */
    g_string_append_printf (text, _ ("%s by %s"), name_node (stop).text, name_node (step).text);
}

/* Where @token goes in the @count @turns, in each of which it has another arrow. */
static void
append_part (GString *text, const VgGame *game, VgState state, const VgMove *const *turns,
             guint count, int token)
{
  const char *name = game->tokens[token].name;

  if (count == 1 && vg_vec_equal (get_stop (turns[0], token), vg_state_get_token (state, token)))
    {
      /* Translators: %s is the name of a token. */
      g_string_append_printf (text, _ ("%s stays"), name);
      return;
    }
  g_string_append_printf (text, "%s →\u00a0", name);
  for (guint i = 0; i < MIN (count, MOST_LISTED); i++)
    {
      g_string_append (text, i == 0 ? "" : i + 1 < count ? ", " : _ (" or "));
      append_stop (text, game, state, turns[i], token);
    }
  if (count > MOST_LISTED)
    g_string_append_printf (text, ngettext (" or %u more", " or %u more", count - MOST_LISTED),
                            count - MOST_LISTED);
}

char *
vg_wording_turn (const VgGame *game, VgState state, const VgMove *turn)
{
  GString *text = g_string_new (NULL);

  for (int i = 0; i < game->n_tokens; i++)
    if (game->tokens[i].player == state.mover)
      append_part (g_string_append (text, text->len > 0 ? ", " : ""), game, state, &turn, 1, i);
  return g_string_free (text, FALSE);
}

/* The token whose arrow ends the game in @turn, or -1. */
static int
find_leaver (const VgBoard *board, const VgMove *turn)
{
  for (int i = 0; turn->kind == VG_MOVE_ENDS && i < vg_board_get_game (board)->n_tokens; i++)
    if (!vg_board_check_start (vg_board_get_map (board, i), get_stop (turn, i), VG_FLAT, NULL))
      return i;
  return -1;
}

char *
vg_wording_last_turn (const VgBoard *board, VgState state, const VgMove *turn)
{
  const VgGame *game = vg_board_get_game (board);
  gboolean escapes = game->objective->wording == VG_WORDING_PURSUIT && turn->payoff > 0;
  int leaver = find_leaver (board, turn);

  if (turn->kind == VG_MOVE_STUCK)
    return g_strdup_printf (_ ("%s has no move"), vg_player_name (state.mover));
  if (leaver < 0)
    return g_strdup (escapes ? _ ("Escape") : _ ("Capture"));
  return g_strdup_printf (escapes && state.mover == VG_E ? _ ("%s escapes at %s")
                                                         : _ ("%s ends the game at %s"),
                          game->tokens[leaver].name, name_node (get_stop (turn, leaver)).text);
}

/* How @turn ends the game, or NULL. */
static const char *
name_ending (const VgBoard *board, const VgMove *turn)
{
  gboolean is_pursuit = vg_board_get_game (board)->objective->wording == VG_WORDING_PURSUIT;

  if (turn->kind != VG_MOVE_ENDS)
    return NULL;
  if (is_pursuit && turn->payoff > 0)
    return C_ ("end of a turn", "escape");
  return is_pursuit || find_leaver (board, turn) < 0 ? C_ ("end of a turn", "capture")
                                                     : C_ ("end of a turn", "terminal");
}

static char *
finish_row (GString *text, const char *ending)
{
  if (ending != NULL)
    g_string_append_printf (text, ": %s", ending);
  return g_string_free (text, FALSE);
}

/* ---- The rows of a lone token ---- */

static char *
word_lone_turn (const VgBoard *board, VgState state, const VgMove *turn)
{
  const VgGame *game = vg_board_get_game (board);

  if (vg_move_is_stuck (turn))
    return NULL;

  g_autofree char *part = vg_wording_turn (game, state, turn);
  g_autofree char *text = finish_row (g_string_new (part), name_ending (board, turn));
  return turn->cost == 0
             ? g_steal_pointer (&text)
             : g_strdup_printf (_ ("%s, costs %s"), text, vg_label_number (turn->cost).text);
}

static void
add_barred (const VgBoard *board, VgState state, int token, GArray *rows)
{
  g_autoptr (GArray) arrows = g_array_new (FALSE, FALSE, sizeof (VgMove));

  vg_board_list_forbidden (vg_board_get_map (board, token),
                           vg_state_make (vg_state_get_token (state, token), VG_FLAT, state.mover),
                           arrows, NULL, NULL);
  VG_FOR_EACH (const VgMove, arrow, arrows)
    g_array_append_vals (rows, &(VgMoveRow){ { *arrow, VG_BOUNDS_MISSING, VG_VERDICT_NO } }, 1);
}

/* ---- The rows of two tokens ---- */

/* The turns are a table, with a line for each arrow of the first token and a column for each of the
 * second's. A bundle is some lines by some columns. */
typedef struct
{
  const VgBoard *board;
  VgState state;
  int tokens[2];
  const VgOption *cells;
  guint n_lines, n_columns;
  guint *kinds; /* by cell: equal for turns that may share a row, and 0 once it is in one */
} Table;

static void
sort_into_kinds (Table *table)
{
  g_autoptr (GHashTable) known = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < table->n_lines * table->n_columns; i++)
    {
      const VgOption *cell = &table->cells[i];
      char *key = g_strjoin (" ", vg_label_bounds (cell->outcome).text,
                             name_ending (table->board, &cell->move), NULL);
      guint kind = GPOINTER_TO_UINT (g_hash_table_lookup (known, key));

      table->kinds[i] = kind != 0 ? kind : i + 1;
      g_hash_table_insert (known, key, GUINT_TO_POINTER (table->kinds[i]));
    }
}

/* Whether @line has the turns of @kind in just the columns in which @model has them. */
static gboolean
is_alike (const Table *table, guint line, guint model, guint kind)
{
  for (guint column = 0; column < table->n_columns; column++)
    if ((table->kinds[line * table->n_columns + column] == kind)
        != (table->kinds[model * table->n_columns + column] == kind))
      return FALSE;
  return TRUE;
}

static void
append_side (GString *text, const Table *table, int side, const GPtrArray *turns)
{
  const VgGame *game = vg_board_get_game (table->board);

  if (turns->len > 1 && turns->len == (side == 0 ? table->n_lines : table->n_columns))
    /* Translators: %s is the name of a token. */
    g_string_append_printf (text, _ ("%s makes any move"), game->tokens[table->tokens[side]].name);
  else
    append_part (text, game, table->state, (const VgMove *const *) turns->pdata, turns->len,
                 table->tokens[side]);
}

/* Takes out of the table the bundle whose first cell is @first, and words it. */
static char *
take_bundle (Table *table, guint first)
{
  guint width = table->n_columns, model = first / width, kind = table->kinds[first];
  g_autoptr (GPtrArray) lines = g_ptr_array_new ();
  g_autoptr (GPtrArray) columns = g_ptr_array_new ();
  GString *text = g_string_new (NULL);

  for (guint cell = first; cell < (model + 1) * width; cell++)
    if (table->kinds[cell] == kind)
      g_ptr_array_add (columns, (gpointer) &table->cells[cell].move);
  for (guint line = table->n_lines; line-- > model;)
    if (table->kinds[line * width + first % width] == kind && is_alike (table, line, model, kind))
      {
        g_ptr_array_insert (lines, 0, (gpointer) &table->cells[(gsize) line * width].move);
        for (guint cell = line * width; cell < (line + 1) * width; cell++)
          table->kinds[cell] = table->kinds[cell] == kind ? 0 : table->kinds[cell];
      }
  append_side (text, table, 0, lines);
  append_side (g_string_append (text, ",\n"), table, 1, columns);
  return finish_row (text, name_ending (table->board, &table->cells[first].move));
}

static void
add_bundles (Table *table, const GArray *all, GArray *rows)
{
  g_autofree guint *kinds = g_new0 (guint, all->len);

  table->cells = (const VgOption *) all->data;
  table->kinds = kinds;
  table->n_columns = 1;
  while (table->n_columns < all->len
         && vg_vec_equal (vg_step_get_vec (table->cells[table->n_columns].move.step),
                          vg_step_get_vec (table->cells[0].move.step)))
    table->n_columns++;
  table->n_lines = all->len / table->n_columns;
  sort_into_kinds (table);
  for (guint i = 0; i < all->len; i++)
    if (kinds[i] != 0)
      g_array_append_vals (rows, &(VgMoveRow){ table->cells[i], take_bundle (table, i) }, 1);
}

void
vg_wording_add_turns (const VgBoard *board, VgState state, const GArray *options, GArray *rows)
{
  const VgGame *game = vg_board_get_game (board);
  int own[VG_MAX_TOKENS] = { 0 }, count = 0;

  for (int i = 0; i < game->n_tokens; i++)
    if (game->tokens[i].player == state.mover)
      own[count++] = i;
  if (count == 2 && options->len > 1)
    {
      add_bundles (&(Table){ board, state, { own[0], own[1] } }, options, rows);
      return;
    }
  VG_FOR_EACH (const VgOption, option, options)
    g_array_append_vals (rows,
                         &(VgMoveRow){ *option, word_lone_turn (board, state, &option->move) }, 1);
  if (count == 1)
    add_barred (board, state, own[0], rows);
}
