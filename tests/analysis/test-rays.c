/* Lengths, stages, Grundy values and play where moves repeat or come in straight families. */
#include "core/analysis/grundy.h"
#include "core/analysis/play.h"
#include "core/base/meter.h"
#include "core/solve/fold.h"
#include "core/solve/optimal.h"
#include "tests/analysis/analysis.h"

#define PICK(random, ...)                                                                          \
  ((const char *[]){ __VA_ARGS__ })[g_rand_int_range (                                             \
      random, 0, G_N_ELEMENTS (((const char *[]){ __VA_ARGS__ })))]

#define QUEEN                                                                                      \
  "<rules stuck='lose'/><lattice x='0..%d' y='0..%d'/><vectogram name='v' player='both'>"          \
  "<move dx='-1' repeat='true'/><move dy='-1' repeat='true'/><move dx='-1' dy='-1' "               \
  "repeat='true'/>"                                                                                \
  "</vectogram><zone vectogram='v'/>"

typedef struct
{
  GRand *random;
  gboolean has_sheets, has_costs, has_cycles, is_heap;
  int signs[3]; /* of the flow */
} Plan;

/* Without cycles a move goes with the flow in the first column that it changes. */
static void
add_move (GString *text, const Plan *plan)
{
  GRand *random = plan->random;
  int kind = g_rand_int_range (random, 0, 5), step[3], first = 0;

  for (int i = 0; i < 3; i++)
    {
      step[i] = i < 2 || plan->has_sheets ? g_rand_int_range (random, -3, 5) / 2 : 0;
      first = first != 0 ? first : step[i];
    }
  step[0] += first == 0 && !plan->has_cycles;
  g_string_append (text, "<move");
  for (int i = 0; i < 2 + plan->has_sheets; i++)
    g_string_append_printf (text, " d%c='%d%s'", "xyz"[i],
                            step[i] * plan -> signs[i] * (first < 0 && !plan->has_cycles ? -1 : 1),
                            kind >= 3 ? "*k" : "");
  if (kind >= 3)
    g_string_append_printf (text, " from='%s' to='%s'",
                            plan->has_cycles ? PICK (random, "1", "-4", "0")
                                             : PICK (random, "1", "1", "2", "1+abs(y)/3"),
                            PICK (random, "4", "6", "50", "abs(x)/2+3", "abs(x+y)%9", "14-abs(y)"));
  if (kind == 4)
    g_string_append (text, PICK (random, "", " where='2*k&lt;=x+9'",
                                 " where='y%3 and 3*k>x and k&lt;9'", " where='k*(x-4)>=y-7'"));
  else if (kind == 1 || kind == 2)
    g_string_append (text, " repeat='true'");
  if (plan->has_costs)
    g_string_append_printf (text, " cost='%s'", PICK (random, "0", "1", "2", "abs(x)%3"));
  g_string_append_printf (text, "%s/>",
                          plan->is_heap ? "" : PICK (random, "", "", "", "", " again='true'"));
}

static void
add_vectogram (GString *text, const Plan *plan, const char *name, const char *player,
               const char *zone)
{
  g_string_append_printf (text, "<vectogram name='%s' player='%s'>", name, player);
  for (int left = g_rand_int_range (plan->random, 1, 4); left > 0; left--)
    add_move (text, plan);
  g_string_append_printf (text, "</vectogram><zone vectogram='%s' %s/>", name, zone);
}

static VgGame *
make_game (guint32 seed)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  g_autoptr (GString) text = g_string_new (NULL);
  Plan plan = { random, seed % 5 == 0, seed % 7 == 1, seed % 3 == 0, seed % 7 >= 4 };
  gboolean is_timed = seed % 7 == 2;
  int side = plan.has_sheets ? 5 : 10;

  for (int i = 0; i < 3; i++)
    plan.signs[i] = g_rand_int_range (random, 0, 3) == 0 ? 1 : -1;
  g_string_append_printf (
      text,
      "<rules objective='%s' ending='%s' stuck='%s'/><lattice x='0..%d' y='0..%d' open='%s'/>",
      plan.has_costs ? "cost"
      : is_timed     ? "time"
                     : "payoff",
      PICK (random, "cross", "cross", "land"),
      plan.is_heap ? "lose"
      : is_timed   ? "pass"
                   : PICK (random, "pass", "lose", "win"),
      side, side - 1, PICK (random, "", "", "", "top", "left"));
  g_string_append (text, plan.has_sheets ? "<coordinate name='z' range='0..4'/>" : "");
  for (int left = g_rand_int_range (random, 0, 4); left > 0; left--)
    g_string_append_printf (text, "<terminal %s payoff='%s'/>",
                            PICK (random, "x='0'", "y='0'", "x='0' y='0'", "x='3' y='2..4'",
                                  "where='(3*x+y)%11==0'", plan.has_sheets ? "z='0'" : "x='10'"),
                            plan.is_heap ? "mover" : PICK (random, "mover", "-1", "0", "x-y"));
  g_string_append (text, PICK (random, "", "", "<wall x='4' y='1..5'/>",
                               "<wall where='(x+2*y)%7==3'/>", "<wall x='2..3' y='4'/>"));
  add_vectogram (text, &plan, "a", "both", "");
  add_vectogram (text, &plan, "b", plan.is_heap ? "both" : PICK (random, "E", "P"),
                 PICK (random, "x='3..4'", "y='..2'", "where='(x+y)%3==0'", ""));
  g_test_message ("seed %u: %s", seed, text->str);
  return vg_test_read_game (text->str);
}

static void
assert_same_line (const Solved *solved, VgState start)
{
  g_autoptr (VgPaths) all = vg_paths_find (solved->cache, start, VG_BREADTH_ALL, NULL, NULL, NULL);
  g_autoptr (VgPaths) one = vg_paths_find (solved->cache, start, VG_BREADTH_LINE, NULL, NULL, NULL);
  g_autoptr (VgLine) wide = vg_line_find (all, NULL, NULL), narrow = vg_line_find (one, NULL, NULL);
  g_autoptr (VgAdvice) full = vg_advice_new (solved->solution, all, NULL, NULL);
  g_autoptr (VgAdvice) quick = vg_advice_find (solved->cache, start, NULL, NULL);
  g_autoptr (VgAdvice) glance = vg_advice_glance (solved->cache, start, NULL);

  /* Where any line runs off, all are cut at the lattice. One by itself may be followed further. */
  g_assert_cmpuint (narrow->n_moves, >=, wide->n_moves);
  if (!wide->runs_off)
    {
      g_assert_cmpuint (narrow->n_moves, ==, wide->n_moves);
      g_assert_cmpstr (narrow->warning, ==, wide->warning);
    }
  for (gsize i = 0; i < wide->n_moves; i++)
    {
      g_assert_true (vg_step_equal (narrow->moves[i].move.step, wide->moves[i].move.step));
      g_assert_cmpint (narrow->moves[i].length, ==, wide->moves[i].length);
    }
  g_assert_cmpuint (quick->chosen, ==, full->chosen);
  g_assert_cmpuint (glance->moves->len, ==, full->moves->len);
  for (guint i = 0; i < full->moves->len; i++)
    g_assert_cmpint (vg_advice_get_move (quick, i)->length, ==,
                     vg_advice_get_move (full, i)->length);
}

/* The index of rays against a judgement of every move. */
static void
assert_same_optimal (const VgSolution *solution, VgOptimalReader *reader, VgState state)
{
  g_autoptr (GArray) options = g_array_new (FALSE, FALSE, sizeof (VgOption));
  guint count = 0, next = 0;
  const VgOptimal *read = vg_optimal_reader_read (reader, state, &count, NULL);

  g_assert_true (vg_solution_list_options (solution, state, options, NULL, NULL));
  VG_FOR_EACH (const VgOption, option, options)
    if (option->optimal != VG_VERDICT_NO && !vg_move_is_stuck (&option->move))
      g_assert_true (next < count && vg_step_equal (read[next++].step, option->move.step));
  g_assert_cmpuint (next, ==, count);
}

static void
test_against_reference (void)
{
  int n_folded = 0, n_walked = 0, n_critical = 0, n_grundy = 0;

  for (guint32 seed = 0; seed < vg_test_count_seeds (60); seed++)
    {
      g_auto (Solved) solved = solved_new (make_game (seed), seed % 4);
      g_autoptr (VgReference) reference = solved_dup_reference (&solved);
      g_autoptr (GArray) states = solved_list_states (&solved);

      if (states->len > 0)
        assert_same_line (&solved, g_array_index (states, VgState, seed * 37 % states->len));

      g_autoptr (VgLengths) lengths = solved_find_lengths (&solved, VG_LENGTHS_ALL);
      g_autoptr (VgStages) stages = solved_find_stages (&solved);
      g_autoptr (VgGrundy) grundy = vg_grundy_find (solved.cache, NULL, NULL, NULL, NULL);
      VgFold *fold = vg_fold_new (solved.solution, VG_FOLD_LENGTHS, FALSE, NULL, NULL);
      g_autoptr (VgOptimalReader) reader = vg_optimal_reader_new (solved.solution, NULL);

      g_assert_true (vg_fold_settle (fold, solved.solution, solved.game->lattice,
                                     &solved.game->sheets, NULL, NULL));
      VG_FOR_EACH (const VgState, state, states)
        {
          int length = vg_reference_get_length (reference, *state);
          VgCount folded = vg_fold_get (fold, *state);

          assert_same_optimal (solved.solution, reader, *state);
          if (length != VG_REFERENCE_UNKNOWN)
            g_assert_cmpint (vg_lengths_get (lengths, *state), ==, length);
          if (folded >= 0)
            g_assert_cmpint (folded, ==, vg_lengths_get (lengths, *state));
          g_assert_cmpint (vg_stages_get (stages, *state), ==,
                           MAX (vg_reference_get_stage (reference, *state), 0));
          g_assert_cmpint (vg_stages_get_critical (stages, *state) != NULL, ==,
                           vg_reference_is_critical (reference, *state));
          if (grundy != NULL)
            g_assert_cmpint (vg_grundy_get (grundy, state->node, state->sheet), ==,
                             vg_reference_get_grundy (reference, *state));
          n_folded += folded > 1;
          n_walked += folded == VG_FOLD_CYCLE && length != VG_REFERENCE_ENDLESS && length > 1;
          n_critical += vg_reference_is_critical (reference, *state);
          n_grundy += grundy != NULL && vg_reference_get_grundy (reference, *state) > 1;
        }
      vg_fold_free (fold);
    }
  g_assert_cmpint (MIN (MIN (n_folded, n_walked), MIN (n_critical, n_grundy)), >, 40);
}

/* Values past 64 take more than a word of a line's set, and a family drops them again. */
static void
test_large_grundy_values (void)
{
  g_auto (Solved) solved = solved_new (
      vg_test_read_game ("<rules stuck='lose'/><lattice x='0..300' y='0..140'/>"
                         "<vectogram name='v' player='both'><move dx='-k' from='1' to='99'/>"
                         "<move dy='-1' repeat='true'/></vectogram><zone vectogram='v'/>"),
      0);
  g_autoptr (VgGrundy) grundy = vg_grundy_find (solved.cache, NULL, NULL, NULL, NULL);

  VG_FOR_NODES (node, solved.game->lattice)
    g_assert_cmpint (vg_grundy_get (grundy, node, VG_FLAT), ==, (node.x % 100) ^ node.y);
}

/* A move that was tried for each multiple would use up the allowance many times over. */
static void
test_work_follows_states (void)
{
  g_autofree char *text = g_strdup_printf (QUEEN, 299, 299);
  g_auto (Solved) solved = solved_new (vg_test_read_game (text), 0);
  VgState lost = vg_state_make ((VgVec){ 184, 298 }, VG_FLAT, VG_E);
  VgAllowance allowance;
  VgContext context = vg_context_limit (NULL, &allowance, (gint64) 10 * 300 * 300);
  g_autoptr (VgAdvice) advice = vg_advice_find (solved.cache, lost, &context, NULL);
  g_autoptr (VgStages) stages = vg_stages_find (solved.cache, NULL, NULL, &context, NULL);
  g_autoptr (VgGrundy) grundy = vg_grundy_find (solved.cache, NULL, NULL, &context, NULL);

  g_assert_true (advice != NULL && stages != NULL && grundy != NULL);
  g_assert_cmpuint (advice->moves->len, ==, 184 + 298 + 184);
  g_assert_cmpint (vg_advice_get_move (advice, advice->chosen)->best, ==, VG_VERDICT_YES);
  g_assert_cmpint (vg_stages_get (stages, lost), ==, 184 + 298 + 1);
  g_assert_cmpint (vg_grundy_get (grundy, lost.node, VG_FLAT), ==, 0);
}

/* Nearly every state looks along one ray that has yet to be seen to, and meets a cycle on another.
 */
static void
test_opposed_rays_are_not_scanned (void)
{
  g_auto (Solved) solved = solved_new (
      vg_test_read_game (
          "<rules objective='time'/><lattice x='0..299' y='0..299'/><terminal x='150' y='150'/>"
          "<vectogram name='e' player='E'><move/></vectogram><zone vectogram='e'/>"
          "<vectogram name='p' player='P'><move dx='1' repeat='true'/><move dy='1' repeat='true'/>"
          "<move dx='-1' repeat='true'/><move dy='-1' repeat='true'/></vectogram><zone "
          "vectogram='p'/>"),
      0);
  VgFold *fold = vg_fold_new (solved.solution, VG_FOLD_LENGTHS, FALSE, NULL, NULL);
  VgAllowance allowance;
  VgContext context = vg_context_limit (NULL, &allowance, (gint64) 15 * 300 * 300);

  g_assert_true (vg_fold_settle (fold, solved.solution, solved.game->lattice, &solved.game->sheets,
                                 &context, NULL));
  vg_fold_free (fold);
}

/* The fold of lengths is shared, so work that was stopped must leave it fit for the next. */
static void
test_stopped_fold_resumes (void)
{
  g_autofree char *text = g_strdup_printf (QUEEN, 60, 60);
  g_auto (Solved) solved = solved_new (vg_test_read_game (text), 0);
  g_autoptr (VgLengths) lengths = solved_find_lengths (&solved, VG_LENGTHS_ALL);
  VgFold *fold = vg_fold_new (solved.solution, VG_FOLD_LENGTHS, FALSE, NULL, NULL);
  int stops = 0;

  for (gint64 work = 1500;; work += 1500, stops++)
    {
      VgAllowance allowance;
      VgContext context = vg_context_limit (NULL, &allowance, work);

      if (vg_fold_settle (fold, solved.solution, (VgRect){ 60, 60, 60, 60 }, &solved.game->sheets,
                          &context, NULL))
        break;
    }
  g_assert_cmpint (stops, >, 0);
  VG_FOR_NODES (node, solved.game->lattice)
    g_assert_cmpint (vg_fold_get (fold, vg_state_make (node, VG_FLAT, VG_P)), ==,
                     vg_lengths_get (lengths, vg_state_make (node, VG_FLAT, VG_P)));
  vg_fold_free (fold);
}

void
add_ray_tests (void)
{
  g_test_add_func ("/rays/against-reference", test_against_reference);
  g_test_add_func ("/rays/large-grundy-values", test_large_grundy_values);
  g_test_add_func ("/rays/work-follows-states", test_work_follows_states);
  g_test_add_func ("/rays/opposed-rays-are-not-scanned", test_opposed_rays_are_not_scanned);
  g_test_add_func ("/rays/stopped-fold-resumes", test_stopped_fold_resumes);
}
