#include "core/analysis/lengths.h"
#include "core/analysis/measure.h"

#include <glib/gi18n.h>

struct VgLengths
{
  VgSolution *solution;
  VgLengthsGoal goal;
  VgStateMap map;
  const VgFold *fold; /* the solution's; may be NULL */
  int64_t counts[VG_N_FATES];
  int64_t unsettled; /* states that fall short of the goal */
  VgState cycle;
  gboolean runs_off; /* the endless play from there was not seen to come round */
  char *warning;
};

typedef struct
{
  VgMeasure measure;
  VgLengths *lengths;
} Counting;

static void
lengths_clear (VgLengths *lengths)
{
  vg_solution_unref (lengths->solution);
  vg_state_map_clear (&lengths->map);
  g_free (lengths->warning);
}

VG_DEFINE_SHARED (VgLengths, vg_lengths, lengths_clear)

static gboolean
is_decisive (const VgLengths *lengths, VgBounds value)
{
  const VgObjective *objective = vg_solution_get_game (lengths->solution)->objective;
  return vg_player_hurries (VG_E, value, objective) || vg_player_hurries (VG_P, value, objective);
}

/* Of a state that is not known to be decisive. */
static VgFate
get_open_fate (VgCountBounds length)
{
  if (length.low == VG_COUNT_INFINITE)
    return VG_FATE_ENDLESS;
  return length.high < VG_COUNT_INFINITE ? VG_FATE_DRAW : VG_FATE_UNKNOWN;
}

static gboolean
take_state (VgWalk *walk, VgState state, GError **error)
{
  VgLengths *lengths = ((Counting *) walk)->lengths;
  VgBounds value = vg_solution_get (lengths->solution, state);
  gboolean decisive = is_decisive (lengths, value);
  VgCountBounds length = VG_LENGTH_OPEN;

  if (vg_bounds_are_exact (value) && (lengths->goal == VG_LENGTHS_ALL || !decisive)
      && !vg_measure_take ((VgMeasure *) walk, state, &length, error))
    return FALSE;

  VgFate fate = decisive ? VG_FATE_DECISIVE : get_open_fate (length);
  if (lengths->counts[fate]++ == 0 && fate == VG_FATE_ENDLESS)
    lengths->cycle = state;
  lengths->unsettled += lengths->goal == VG_LENGTHS_ALL
                            ? vg_length_from_bounds (length) == VG_COUNT_UNKNOWN
                            : fate == VG_FATE_UNKNOWN;
  return TRUE;
}

/* A state of endless play has an optimal move to another, but in a haven that may not be known. */
static gboolean
go_round (VgLengths *lengths, VgMeasure *measure, VgState *state, GError **error)
{
  const GArray *lent = vg_optimal_reader_list (measure->reader, *state, FALSE, error);

  if (lent == NULL || !vg_walk_poll (&measure->walk, lent->len, error))
    return FALSE;

  /* A shortcut may have left the next states out, and visiting them uses the reader. */
  g_autoptr (GArray) options = g_array_copy ((GArray *) lent);
  VG_FOR_EACH (const VgOption, option, options)
    {
      VgState next = vg_move_get_next (&option->move, state->mover);
      if (option->optimal != VG_VERDICT_YES || !vg_move_goes_on (&option->move)
          || !vg_rect_contains (lengths->map.area, next.node))
        continue;
      if (vg_walk_visit (&measure->walk, next, error) == NULL)
        return FALSE;
      if (vg_lengths_get (lengths, next) == VG_COUNT_INFINITE)
        {
          *state = next;
          return TRUE;
        }
    }
  lengths->runs_off = TRUE;
  return TRUE;
}

/* Follows endless play until it repeats itself, and then to the area if the cycle goes there. */
static gboolean
find_cycle (VgLengths *lengths, VgMeasure *measure, VgRect area, GError **error)
{
  VgState state = lengths->cycle;
  int64_t steps = 0;

  for (VgEntry *entry; (entry = vg_state_map_look_up (&lengths->map, state)) != NULL
                       && entry->mark != VG_MARK_TAKEN;
       steps++)
    {
      entry->mark = VG_MARK_TAKEN;
      if (!go_round (lengths, measure, &state, error))
        return FALSE;
      lengths->runs_off |=
          !vg_rect_contains (area, state.node) && vg_solution_never_ends (lengths->solution, state);
      if (lengths->runs_off)
        return TRUE;
    }
  for (; steps > 0 && !vg_rect_contains (area, state.node); steps--)
    if (!go_round (lengths, measure, &state, error))
      return FALSE;
  lengths->cycle = state;
  return TRUE;
}

static gpointer
try_margin (const VgAttempt *attempt, GError **error)
{
  g_autoptr (VgLengths) lengths = g_atomic_rc_box_new0 (VgLengths);
  Counting counting = { .lengths = lengths };

  lengths->goal = (VgLengthsGoal) attempt->variant;
  lengths->solution = vg_solution_ref (attempt->solution);
  gboolean done = vg_measure_init (&counting.measure, &lengths->map, attempt, error)
                  && vg_walk_take_all (&counting.measure.walk, attempt, take_state, error)
                  && (lengths->counts[VG_FATE_ENDLESS] == 0
                      || find_cycle (lengths, &counting.measure, attempt->area, error));
  lengths->fold = counting.measure.fold;
  vg_measure_clear (&counting.measure);
  return done ? g_steal_pointer (&lengths) : NULL;
}

static gboolean
is_settled (gconstpointer lengths)
{
  return ((const VgLengths *) lengths)->unsettled == 0;
}

static void
warn (gpointer result, const char *reason)
{
  VgLengths *lengths = result;
  gulong count = (gulong) lengths->unsettled;

  if (count == 0)
    return;
  g_autofree char *what = g_strdup_printf (
      lengths->goal == VG_LENGTHS_ALL
          ? ngettext ("%lu length is not settled", "%lu lengths are not settled", count)
          : ngettext ("For %lu state it is not settled whether play ends",
                      "For %lu states it is not settled whether play ends", count),
      count);
  lengths->warning = vg_explain (what, reason);
}

VgLengths *
vg_lengths_find (VgCache *cache, const VgRect *area, const VgSheets *sheets, VgLengthsGoal goal,
                 const VgContext *context, GError **error)
{
  static const VgAnalysis analysis = { try_margin, (GDestroyNotify) vg_lengths_unref, is_settled,
                                       warn };

  if (!vg_game_check_certain (vg_cache_get_game (cache),
                              _ ("with chance, play has no one length; for its mean length use "
                                 "objective=\"cost\" with a cost of 1 on each move"),
                              error))
    return NULL;
  return vg_cache_ask (cache, &analysis, vg_cache_pose (cache, area, sheets, (int) goal), context,
                       error);
}

VgCount
vg_lengths_get (const VgLengths *lengths, VgState state)
{
  return vg_length_from_bounds (vg_length_recall (&lengths->map, lengths->fold, state));
}

VgFate
vg_lengths_get_fate (const VgLengths *lengths, VgState state)
{
  if (is_decisive (lengths, vg_solution_get (lengths->solution, state)))
    return VG_FATE_DECISIVE;
  return get_open_fate (vg_length_recall (&lengths->map, lengths->fold, state));
}

int64_t
vg_lengths_count (const VgLengths *lengths, VgFate fate)
{
  return lengths->counts[fate];
}

VgVerdict
vg_lengths_always_end (const VgLengths *lengths)
{
  if (lengths->counts[VG_FATE_ENDLESS] > 0)
    return VG_VERDICT_NO;
  return lengths->counts[VG_FATE_UNKNOWN] > 0 ? VG_VERDICT_MAYBE : VG_VERDICT_YES;
}

gboolean
vg_lengths_get_cycle (const VgLengths *lengths, VgState *state)
{
  *state = lengths->cycle;
  return lengths->counts[VG_FATE_ENDLESS] > 0 && !lengths->runs_off;
}

const char *
vg_lengths_get_warning (const VgLengths *lengths)
{
  return lengths->warning;
}
