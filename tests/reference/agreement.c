#include "tests/reference/agreement.h"

const char *
vg_reference_find_misreading (VgOptimalReader *reader, VgState state, const GArray *moves)
{
  guint count, next = 0;
  const VgOptimal *read = vg_optimal_reader_read (reader, state, &count, NULL);

  VG_FOR_EACH (const VgReferenceMove, move, moves)
    if (move->optimal != VG_VERDICT_NO && move->kind != VG_MOVE_PASS && move->kind != VG_MOVE_STUCK
        && (next == count || !vg_step_equal (read[next].step, move->step)
            || read[next++].proved != (move->optimal == VG_VERDICT_YES)))
      return "an optimal move misread";
  if (next != count)
    return "too many optimal moves read";

  const GArray *listed = vg_optimal_reader_list (reader, state, TRUE, NULL);

  next = 0;
  VG_FOR_EACH (const VgReferenceMove, move, moves)
    {
      const VgOption *option = next < listed->len ? &g_array_index (listed, VgOption, next) : NULL;

      if (option == NULL || !vg_step_equal (option->move.step, move->step))
        {
          if (move->optimal != VG_VERDICT_NO)
            return "an optimal move not listed";
          continue;
        }
      if (option->optimal != move->optimal || option->move.cost != move->cost
          || !vg_reference_bounds_equal (option->outcome, move->outcome))
        return "a move listed wrongly";
      next++;
    }
  return next != listed->len ? "too many moves listed" : NULL;
}

const char *
vg_reference_find_difference (const VgSolution *solution, const VgReference *reference,
                              VgState state, GArray *options)
{
  const GArray *moves = vg_reference_get_moves (reference, state);

  vg_solution_list_options (solution, state, options, NULL, NULL);
  if (options->len != (moves != NULL ? moves->len : 0))
    return "a different number of moves";
  for (guint i = 0; i < options->len; i++)
    {
      const VgOption *got = &g_array_index (options, VgOption, i);
      const VgReferenceMove *want = &g_array_index (moves, VgReferenceMove, i);

      if (!vg_step_equal (got->move.step, want->step) || got->move.kind != want->kind
          || got->move.stands_for_more != want->stands_for_more)
        return "a different move";
      if (vg_move_goes_on (&got->move) ? !vg_vec_equal (got->move.node, want->node)
                                             || !vg_sheet_equal (got->move.sheet, want->sheet)
                                       : got->move.payoff != want->payoff)
        return "a different end of a move";
      if (got->move.cost != want->cost)
        return "a different cost";
      if (!vg_reference_bounds_equal (got->outcome, want->outcome))
        return "a different outcome";
      if (got->optimal != want->optimal)
        return "a different verdict";
    }
  if (!vg_reference_bounds_equal (vg_solution_get (solution, state),
                                  vg_reference_get_bounds (reference, state)))
    return "different bounds";
  return NULL;
}

gboolean
vg_reference_explains (const VgReference *reference, const GError *error)
{
  VgReferenceFault fault = vg_reference_get_fault (reference);
  VgState state = { 0 };

  if (error == NULL)
    return fault == VG_REFERENCE_SOUND || fault == VG_REFERENCE_HUGE_BOUND;
  if (fault == VG_REFERENCE_SOUND || !vg_error_get_node (error, &state.node, &state.sheet))
    return FALSE;
  if (strstr (error->message, "cycle") == NULL)
    return error->code == VG_ERROR_LIMIT;
  return vg_error_get_line (error) > 0
         && (vg_reference_has_negative_cycle (reference, state)
             || vg_reference_has_negative_cycle (reference,
                                                 vg_state_make (state.node, state.sheet, VG_P)));
}
