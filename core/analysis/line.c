#include "core/analysis/line.h"

#include "core/analysis/cache-private.h"
#include "core/analysis/lots.h"
#include "core/text/label.h"

#include <glib/gi18n.h>

/* Its first rolls are ordinary ones. */
#define SEED 4

static void
line_clear (VgLine *line)
{
  vg_memory_free (line->moves);
  vg_memory_free (line->stretches);
  g_free (line->warning);
}

VG_DEFINE_SHARED (VgLine, vg_line, line_clear)

VgLine *
vg_line_new (const VgObjective *objective, VgState start)
{
  VgLine *line = g_atomic_rc_box_new0 (VgLine);

  *line = (VgLine){ objective, start, .extent = vg_rect_spanning (start.node, start.node) };
  return line;
}

gboolean
vg_line_append (VgLine *line, const VgPathMove *move, const VgContext *context, GError **error)
{
  VgRect span = vg_rect_spanning (move->from.node, move->move.node);
  gsize stretch = line->n_moves / VG_LINE_STRETCH;
  gboolean is_first = line->n_moves % VG_LINE_STRETCH == 0;

  if ((is_first && vg_context_is_stopped (context, error))
      || !vg_memory_reserve (context, &line->stretches, stretch + 1, error)
      || !vg_memory_reserve (context, &line->moves, line->n_moves + 1, error))
    return FALSE;
  line->stretches[stretch] = is_first ? span : vg_rect_union (line->stretches[stretch], span);
  line->extent = vg_rect_union (line->extent, span);
  line->moves[line->n_moves++] = *move;
  return TRUE;
}

gsize
vg_line_count_moves (const VgLine *line)
{
  return line->n_moves
         - (line->n_moves > 0 && line->moves[line->n_moves - 1].move.kind == VG_MOVE_STUCK);
}

/* Ends @line before the first move that it makes twice from @first on. Its last @cycle moves are
 * known to go round. */
static void
close_cycle (VgLine *line, gsize first, gsize cycle)
{
  while (first + cycle < line->n_moves
         && !vg_state_equal (line->moves[first].from, line->moves[first + cycle].from))
    first++;
  line->n_moves = first + cycle;
  line->cycle = cycle;
}

static char *
describe_doubt (const VgLine *line, const VgPaths *paths, gboolean stops)
{
  gulong unproved = 0;
  g_autofree char *what = NULL;

  for (gsize i = 0; i < line->n_moves; i++)
    unproved += line->moves[i].best != VG_VERDICT_YES;
  if (stops)
    what = g_strdup_printf (_ ("The line of play stops before move %s, as no move is proved "
                               "optimal there"),
                            vg_label_number ((int64_t) line->n_moves + 1).text);
  else if (unproved > 0)
    what = g_strdup_printf (
        ngettext ("%lu move of the line of play is optimal, but not proved best",
                  "%lu moves of the line of play are optimal, but not proved best", unproved),
        unproved);
  return what != NULL ? vg_explain (what, vg_paths_get_stop_reason (paths)) : NULL;
}

/* The outcome that comes of the move whose entries begin at @first. */
static const VgPathMove *
roll (const VgPathMove *first, GRand *dice, gboolean *matters)
{
  *matters = FALSE;
  for (guint i = 1; i < vg_move_count_entries (&first->move); i++)
    *matters |= !vg_outcomes_are_alike (&first[i].move, &first->move);

  double left = *matters ? g_rand_double (dice) : 0;
  while (!vg_roll_takes (&left, &first->move))
    first++;
  return first;
}

/* Between rolls a state decides the move, so Brent's method finds a cycle with no record of the
 * states met. */
VgLine *
vg_line_find (const VgPaths *paths, const VgContext *context, GError **error)
{
  VgState state = vg_paths_get_start (paths);
  g_autoptr (VgLine) line = vg_line_new (vg_paths_get_objective (paths), state);
  g_autoptr (GRand) dice = g_rand_new_with_seed (SEED);
  const VgPathMove *move;

  for (gsize since = 0, watched = 0; (move = vg_paths_choose (paths, state)) != NULL;)
    {
      gboolean is_rolled;

      if (line->is_rolled && line->n_moves >= VG_LINE_MOST_ROLLED)
        {
          line->warning = g_strdup_printf (
              _ ("The line of play is cut off after %s moves, as it has not ended."),
              vg_label_number ((int64_t) line->n_moves).text);
          return g_steal_pointer (&line);
        }
      move = roll (move, dice, &is_rolled);
      line->is_rolled |= is_rolled;
      if (!vg_line_append (line, move, context, error))
        return NULL;
      if (!vg_move_goes_on (&move->move))
        break;
      state = vg_move_get_next (&move->move, state.mover);
      if (is_rolled)
        since = watched = line->n_moves;
      else if (vg_state_equal (state, line->moves[watched].from))
        {
          close_cycle (line, since, line->n_moves - watched);
          break;
        }
      if (line->n_moves - since > 2 * (watched - since) + 1)
        watched = line->n_moves;
    }
  line->runs_off = move == NULL && line->n_moves > 0 && line->moves[line->n_moves - 1].runs_off;
  line->warning = describe_doubt (line, paths, move == NULL && !line->runs_off);
  return g_steal_pointer (&line);
}

static const VgMove *
find_deed (const GArray *moves, const VgDeed *deed)
{
  VG_FOR_EACH (const VgMove, move, moves)
    if (vg_move_is_stuck (move)
        || (deed->step.more.count == move->step.more.count && vg_step_equal (move->step, deed->step)
            && deed->chance.name == move->chance.name
            && deed->chance.in_family == move->chance.in_family
            && (!deed->chance.in_family || deed->chance.k == move->chance.k)))
      return move;
  return NULL;
}

static gboolean
has_just_passed (const VgLine *line)
{
  return line->n_moves > 0 && line->moves[line->n_moves - 1].move.kind == VG_MOVE_PASS;
}

VgLine *
vg_line_replay (const VgBoard *board, VgState start, const GArray *steps, const VgContext *context,
                GError **error)
{
  g_autoptr (VgLine) line = vg_line_new (vg_board_get_game (board)->objective, start);
  g_autoptr (GArray) moves = g_array_new (FALSE, FALSE, sizeof (VgMove));
  VgState state = start;
  gboolean goes_on = TRUE;
  guint made = 0;

  if (!vg_board_check_start (board, start.node, start.sheet, error))
    return NULL;
  while (goes_on)
    {
      VgDeed deed = made < steps->len ? g_array_index (steps, VgDeed, made) : (VgDeed){ 0 };

      if (!vg_board_list_moves (
              board, state,
              vg_rect_spanning (state.node, vg_vec_add (state.node, vg_step_get_vec (deed.step))),
              moves, context, error))
        return NULL;

      const VgMove *move = find_deed (moves, &deed);
      /* Past the last step only a stuck player's ending follows, and two passes lead nowhere. */
      if (move == NULL || (made == steps->len && move->kind != VG_MOVE_STUCK)
          || (move->kind == VG_MOVE_PASS && has_just_passed (line)))
        break;
      if (!vg_line_append (line, &(VgPathMove){ state, *move, VG_COUNT_UNKNOWN, VG_VERDICT_MAYBE },
                           context, error))
        return NULL;
      made += !vg_move_is_stuck (move);
      goes_on = vg_move_goes_on (move);
      state = vg_move_get_next (move, state.mover);
    }
  if (made == steps->len)
    return g_steal_pointer (&line);

  VgLabel number = vg_label_number ((int64_t) vg_line_count_moves (line) + 1);
  g_autofree char *step = vg_deed_to_string (&g_array_index (steps, VgDeed, made), VG_FORM_PAIR);
  line->warning =
      goes_on ? g_strdup_printf (_ ("The played game stops before move %s: %s may not move by %s "
                                    "there."),
                                 number.text, vg_player_name (state.mover), step)
              : g_strdup_printf (_ ("The played game is over before move %s, by %s."), number.text,
                                 step);
  return g_steal_pointer (&line);
}

GArray *
vg_line_dup_steps (const VgLine *line)
{
  GArray *steps = g_array_new (FALSE, FALSE, sizeof (VgDeed));

  for (gsize i = 0; i < line->n_moves; i++)
    if (!vg_move_is_stuck (&line->moves[i].move))
      g_array_append_vals (steps, &(VgDeed){ line->moves[i].move.step, line->moves[i].move.chance },
                           1);
  return steps;
}

char *
vg_line_describe_cycle (const VgLine *line)
{
  if (line->runs_off)
    return g_strdup (_ ("play leaves the lattice, and goes on for ever"));
  if (line->cycle == 0)
    return NULL;
  return g_strdup_printf (_ ("moves %s to %s repeat for ever"),
                          vg_label_number ((int64_t) (line->n_moves - line->cycle + 1)).text,
                          vg_label_number ((int64_t) line->n_moves).text);
}
