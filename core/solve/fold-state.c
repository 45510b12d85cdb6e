/* The count of one state, from the yields of its legs. */
#include "core/solve/fold-private.h"

/* What is found at one multiple of a leg. */
typedef enum
{
  FOUND_NOTHING = 0,
  FOUND_YIELD = 1 << 0,
  FOUND_UNSEEN = 1 << 1, /* with a yield that has its gain, but no rank yet */
  FOUND_WAY_ON = 1 << 2, /* further multiples may be allowed */
} Found;

/* The state in hand. */
typedef struct
{
  VgPlayer mover;
  int64_t wanted; /* of a length: the gain of an optimal move, but for its counting as a turn */
  VgYield best;
  guint n_sets;
  gboolean waits;
} Choice;

gboolean
vg_folding_init (VgFolding *folding)
{
  const VgObjective *objective = folding->solution->objective;

  for (VgPlayer player = VG_E; player <= VG_P; player++)
    folding->hurries_above[player] =
        vg_player_hurries (player, vg_bounds_exactly (0), objective) ? -VG_GAIN_INFINITE
        : vg_player_hurries (player, vg_bounds_exactly (vg_player_sign (player)), objective)
            ? 0
            : VG_GAIN_INFINITE;
  folding->listed = g_array_new (FALSE, FALSE, sizeof (VgLeg));
  folding->ready = vg_memory_alloc (
      folding->meter.context, 2.0 * (vg_solution_get_game (folding->solution)->vectograms->len + 1),
      sizeof (VgReadyLegs), folding->meter.error);
  return folding->ready != NULL;
}

void
vg_folding_clear (VgFolding *folding)
{
  guint n_lists = 2 * (vg_solution_get_game (folding->solution)->vectograms->len + 1);

  for (guint i = 0; folding->ready != NULL && i < n_lists; i++)
    vg_memory_free (folding->ready[i].legs);
  for (guint i = 0; i < folding->n_courses; i++)
    vg_trails_clear (&folding->courses[i].trails);
  vg_memory_free (folding->ready);
  vg_memory_free (folding->errands);
  vg_memory_free (folding->scanned);
  vg_rank_set_clear (&folding->loose);
  g_array_unref (folding->listed);
  vg_memory_free (folding->sets);
}

/* NULL if the leg must do without. */
static VgCourse *
find_course (VgFolding *folding, const VgLeg *leg, VgPlayer mover, int vectogram)
{
  gboolean repeats = leg->last == VG_UNBOUNDED;
  VgCourse wanted = { leg->step,
                      mover,
                      repeats ? vg_player_sign (mover) * leg->cost : 0,
                      repeats ? -1 : vectogram,
                      repeats ? -1 : leg->rule,
                      { !repeats, folding->fold->kind == VG_FOLD_GRUNDY } };
  VgCourse *course = folding->courses, *end = course + folding->n_courses;

  if (leg->first == leg->last || (repeats && !leg->has_fixed_cost))
    return NULL;
  while (course < end
         && !(course->mover == mover && course->rule == wanted.rule && course->slope == wanted.slope
              && course->vectogram == wanted.vectogram && vg_step_equal (course->step, leg->step)))
    course++;
  if (course == folding->courses + VG_MOST_COURSES)
    return NULL;
  if (course == end)
    {
      folding->courses[folding->n_courses++] = wanted;
      vg_trails_init (&course->trails, folding->fold->area, &folding->fold->sheets, leg->step,
                      folding->meter.context);
    }
  return course->trails.trails != NULL ? course : NULL;
}

static VgReadyLeg
make_ready (VgFolding *folding, VgLeg leg, VgPlayer mover, int vectogram)
{
  const VgFold *fold = folding->fold;
  gboolean flies = vg_solution_get_game (folding->solution)->ending == VG_ENDING_LAND
                   || vg_step_is_hop (leg.step);
  gboolean keeps_sheet = vg_step_keeps_sheet (leg.step);
  /* A step that is too long for the area may wrap the number round, but leads to no node. */
  guint64 stride = 0;

  if (fold->kind != VG_FOLD_LENGTHS)
    {
      leg.cost = 0;
      leg.has_fixed_cost = TRUE;
    }
  for (int i = 0; i < fold->sheets.count; i++)
    stride = stride * (guint64) vg_sheets_get_length (&fold->sheets, i) + leg.step.more.at[i];
  stride = stride * (guint64) vg_rect_width (fold->area) + leg.step.x;
  stride = stride * (guint64) vg_rect_height (fold->area) + leg.step.y;
  return (VgReadyLeg){ leg,
                       vg_step_get_next (leg.step, mover),
                       (int64_t) stride,
                       keeps_sheet,
                       flies || (keeps_sheet && ABS (leg.step.x) <= 1 && ABS (leg.step.y) <= 1),
                       vg_board_chains (folding->solution->board, leg.step),
                       flies && leg.last != VG_UNBOUNDED,
                       find_course (folding, &leg, mover, vectogram) };
}

static gboolean
list_legs (VgFolding *folding, VgPlayer mover, int vectogram, VgReadyLegs *ready)
{
  const VgBoard *board = folding->solution->board;
  const VgMeter *meter = &folding->meter;

  if (!vg_board_list_legs (board, vectogram,
                           vg_state_make (folding->at.node, folding->at.sheet, mover),
                           folding->listed, meter->context, meter->error)
      || !vg_memory_reserve (meter->context, &ready->legs, folding->listed->len, meter->error)
      || !vg_memory_reserve (meter->context, &folding->sets, folding->listed->len + 1,
                             meter->error))
    return FALSE;
  folding->sets[0] = &folding->loose;
  ready->n_legs = 0;
  ready->is_kept = vg_board_has_constant_steps (board, vectogram);
  VG_FOR_EACH (const VgLeg, leg, folding->listed)
    {
      ready->legs[ready->n_legs] = make_ready (folding, *leg, mover, vectogram);
      ready->is_kept &= ready->legs[ready->n_legs++].leg.has_fixed_cost;
    }
  return TRUE;
}

/* Where @k steps of @ready lead from the node in hand. FALSE if that is out of the area. */
static inline gboolean
find_tip (const VgFolding *folding, const VgReadyLeg *ready, int64_t k, VgSpot *tip)
{
  const VgFold *fold = folding->fold;
  const VgStep *step = &ready->leg.step;
  const VgSpot *at = &folding->at;

  tip->node = (VgVec){ at->node.x + k * step->x, at->node.y + k * step->y };
  if (!vg_rect_contains (fold->area, tip->node))
    return FALSE;
  if (ready->keeps_sheet)
    {
      tip->number = at->number + k * ready->stride;
      tip->cells = at->cells;
      return TRUE;
    }

  int64_t sheet = 0;
  for (int i = 0; i < fold->sheets.count; i++)
    {
      VgRange range = fold->sheets.ranges[i];
      int64_t place = at->sheet.at[i] + k * step->more.at[i] - range.low;
      int64_t length = range.high - range.low + 1;

      place = (fold->sheets.wraps & 1U << i) != 0 ? vg_wrap (place, length) : place;
      if (place < 0 || place >= length)
        return FALSE;
      sheet = sheet * length + place;
    }
  tip->number = vg_fold_number (fold, tip->node, sheet);
  tip->cells = folding->solution->cells + sheet * vg_frame_count_cells (&folding->solution->frame);
  return TRUE;
}

/* The best case of @worth for @mover. */
static int64_t
get_gain (VgBounds worth, VgPlayer mover)
{
  VgValue gain = vg_score_as_gain (worth, mover).high;
  return isinf (gain) ? (gain > 0 ? VG_GAIN_INFINITE : -VG_GAIN_INFINITE) : (int64_t) gain;
}

static inline int64_t
get_cell_gain (const VgSolution *solution, VgCell cell, VgPlayer mover)
{
  if (G_LIKELY (cell > VG_CELL_LOWEST && cell < VG_CELL_HIGHEST))
    return mover == VG_E ? cell - VG_CELL_ZERO : VG_CELL_ZERO - cell;
  return get_gain (vg_solution_decode (solution, cell), mover);
}

static inline int32_t
rank_length (const VgFolding *folding, VgPlayer mover, int64_t gain, VgCount length)
{
  return gain > folding->hurries_above[mover] ? -length : length;
}

/* Of a move to @tip, which has @cell. */
static inline Found
yield_landing (const VgFolding *folding, VgPlayer mover, VgPlayer next, const VgSpot *tip,
               VgCell cell, VgYield *yield)
{
  VgCount count = vg_fold_read (folding->fold, tip->number, next);
  gboolean is_length = folding->fold->kind == VG_FOLD_LENGTHS;

  yield->gain = is_length ? get_cell_gain (folding->solution, cell, mover) : 0;
  if (is_length && !vg_cell_is_exact (cell))
    count = VG_FOLD_OPEN;
  if (G_LIKELY (count >= 0))
    yield->rank = is_length ? rank_length (folding, mover, yield->gain, count + 1) : count;
  else if (count == VG_FOLD_OPEN)
    yield->rank = VG_RANK_OPEN;
  else if (count != VG_FOLD_UNSEEN)
    yield->rank = VG_RANK_CYCLE;
  else
    {
      yield->rank = 0;
      return FOUND_YIELD | FOUND_UNSEEN | FOUND_WAY_ON;
    }
  return FOUND_YIELD | FOUND_WAY_ON;
}

/* Of a @move that is allowed, and leads to no state in the area. */
static VgYield
yield_exit (const VgFolding *folding, VgPlayer mover, const VgMove *move)
{
  VgYield yield = { 0, vg_move_goes_on (move) ? VG_RANK_OPEN : 0 };

  if (folding->fold->kind == VG_FOLD_LENGTHS)
    {
      yield.gain = get_gain (vg_solution_weigh_exit (folding->solution, move, mover), mover);
      yield.rank = yield.rank != 0 ? yield.rank : rank_length (folding, mover, yield.gain, 1);
    }
  return yield;
}

/* By the move rule. A multiple that is @alone is followed all the way from the node in hand. The
 * solver has run the same formulas, so none fails. */
static Found
judge (const VgFolding *folding, VgPlayer mover, const VgReadyLeg *ready, int64_t k, gboolean alone,
       VgYield *yield)
{
  VgState state = vg_state_make (folding->at.node, folding->at.sheet, mover);
  VgStep step = alone ? vg_step_multiply (ready->leg.step, k) : ready->leg.step;
  Found way_on = ready->passes ? FOUND_WAY_ON : FOUND_NOTHING;
  VgMove move;
  VgSpot tip;

  if (!vg_board_judge_multiple (folding->solution->board, &state, &step, alone ? 1 : k, &move, NULL)
      || move.kind == VG_MOVE_OUTSIDE)
    return FOUND_NOTHING;
  if (move.kind == VG_MOVE_WALL)
    return way_on;
  if (move.kind == VG_MOVE_LANDS && find_tip (folding, ready, k, &tip))
    return yield_landing (folding, mover, ready->next, &tip,
                          vg_spot_get_cell (&tip, folding->solution, ready->next), yield);
  move.stands_for_more = move.kind == VG_MOVE_LANDS && ready->leg.last == VG_UNBOUNDED;
  *yield = yield_exit (folding, mover, &move);
  if (move.kind == VG_MOVE_ENDS)
    return FOUND_YIELD | way_on;
  /* The rest of a family is not looked at, and could be worth anything. */
  if (ready->leg.first != ready->leg.last && !move.stands_for_more
      && folding->fold->kind == VG_FOLD_LENGTHS)
    yield->gain = VG_GAIN_INFINITE;
  return FOUND_YIELD;
}

/* At the multiple @k, to which the way is open up to the one before. */
static inline Found
look (const VgFolding *folding, VgPlayer mover, const VgReadyLeg *ready, int64_t k, VgYield *yield)
{
  VgSpot tip;

  if ((ready->is_short || folding->is_clear) && find_tip (folding, ready, k, &tip))
    {
      VgCell cell = vg_spot_get_cell (&tip, folding->solution, ready->next);
      if (G_LIKELY (vg_cell_has_value (cell)))
        return yield_landing (folding, mover, ready->next, &tip, cell, yield);
    }
  return judge (folding, mover, ready, k, FALSE, yield);
}

/* Has the multiples @first..@last seen to, of which the first is in the area. */
static gboolean
wait_for (VgFolding *folding, Choice *choice, const VgReadyLeg *ready, int64_t first, int64_t last)
{
  VgSpot tip = { 0 };

  find_tip (folding, ready, first, &tip);
  choice->waits = TRUE;
  return vg_folding_add_errand (folding, (VgErrand){ tip.number, ready->stride, last - first + 1 });
}

static inline gboolean
consider (VgFolding *folding, Choice *choice, VgYield yield)
{
  if (vg_yield_beats (yield, choice->best))
    choice->best = yield;
  return folding->fold->kind != VG_FOLD_GRUNDY
         || vg_rank_set_add (&folding->loose, yield.rank, FALSE, folding->meter.context,
                             folding->meter.error);
}

/* The one move @k of @ready, at which @found was found. */
static inline gboolean
take_move (VgFolding *folding, Choice *choice, const VgReadyLeg *ready, int64_t k, Found found,
           VgYield yield)
{
  if ((found & FOUND_YIELD) == 0)
    return TRUE;
  yield = vg_yield_add (yield, vg_player_sign (choice->mover) * ready->leg.cost
                                   * (ready->leg.last == VG_UNBOUNDED ? k : 1));
  if (yield.gain < choice->wanted)
    yield.rank = 0;
  else if ((found & FOUND_UNSEEN) != 0)
    return wait_for (folding, choice, ready, k, k);
  return consider (folding, choice, yield);
}

/* Move by move. */
static gboolean
take_moves (VgFolding *folding, Choice *choice, const VgReadyLeg *ready)
{
  Found found = FOUND_WAY_ON;

  for (int64_t k = ready->leg.first;
       k <= ready->leg.last && (found & FOUND_WAY_ON) != 0 && choice->best.rank != VG_RANK_CYCLE;
       k++)
    {
      VgYield yield = { 0 };

      found = look (folding, choice->mover, ready, k, &yield);
      if (!take_move (folding, choice, ready, k, found, yield)
          || !vg_meter_tick (&folding->meter, 1, 0))
        return FALSE;
    }
  return TRUE;
}

/* The part of a leg that its trail does not have. */
typedef struct
{
  int64_t count;   /* of multiples, whose yields are in `scanned` */
  VgRange unseen;  /* holds those that are */
  gboolean joins;  /* the trail has the rest */
  gboolean is_all; /* there is no more of the line */
  gboolean circles;
} Scan;

static inline gboolean
scan_leg (VgFolding *folding, VgPlayer mover, const VgReadyLeg *ready, const VgTrail *trail,
          int64_t head, Scan *scan)
{
  int64_t wanted = ready->leg.last - ready->leg.first + 1;

  for (; scan->count < wanted; head += ready->stride)
    {
      int64_t k = ready->leg.first + scan->count;

      scan->joins =
          head == trail->head && (trail->span == INT32_MAX || trail->span + scan->count >= wanted);
      if (scan->joins)
        break;
      if ((gsize) scan->count == folding->scanned_room)
        {
          folding->scanned_room = 2 * folding->scanned_room + 64;
          if (!vg_memory_reserve (folding->meter.context, &folding->scanned, folding->scanned_room,
                                  folding->meter.error))
            return FALSE;
        }

      VgYield *yield = &folding->scanned[scan->count++];
      *yield = VG_NO_YIELD;
      Found found = look (folding, mover, ready, k, yield);
      if ((found & FOUND_UNSEEN) != 0)
        scan->unseen = (VgRange){ scan->unseen.high > 0 ? scan->unseen.low : k, k };
      scan->circles = yield->rank == VG_RANK_CYCLE;
      scan->is_all = (found & FOUND_WAY_ON) == 0;
      if (scan->circles || scan->is_all)
        break;
      if (scan->count > 1 && !vg_meter_tick (&folding->meter, 1, 0))
        return FALSE;
    }
  return TRUE;
}

/* Brings the head of @trail to the start of the leg that was scanned. */
static inline gboolean
extend_trail (VgFolding *folding, const VgCourse *course, VgTrail *trail, const Scan *scan)
{
  const VgTrails *trails = &course->trails;

  if (!scan->joins)
    vg_trail_reset (trail);
  trail->span =
      scan->is_all || trail->span == INT32_MAX ? INT32_MAX : trail->span + (int32_t) scan->count;
  for (int64_t i = scan->count; i-- > 0;)
    {
      VgYield yield = { folding->scanned[i].gain, folding->scanned[i].rank, ++trail->place };

      if (yield.gain == VG_NO_YIELD.gain)
        continue;
      yield = vg_yield_add (yield, -course->slope * yield.place);
      if (vg_yield_beats (yield, trail->best))
        trail->best = yield;
      if ((trails->is_bounded || trails->keeps_ranks)
          && !vg_trail_add (trails, trail, yield, folding->meter.context, folding->meter.error))
        return FALSE;
    }
  return TRUE;
}

static inline gboolean
take_trail (VgFolding *folding, Choice *choice, const VgReadyLeg *ready)
{
  const VgCourse *course = ready->course;
  const VgLeg *leg = &ready->leg;
  /* Any node of the line finds its trail. */
  VgTrail *trail = vg_trails_find (&course->trails, &folding->at.node, &folding->at.sheet);
  int64_t head = 1 + folding->at.number + (leg->first - 1) * ready->stride;
  Scan scan = { 0 };

  if (!scan_leg (folding, choice->mover, ready, trail, head, &scan))
    return FALSE;
  if (G_UNLIKELY (scan.circles))
    {
      choice->best = (VgYield){ VG_GAIN_INFINITE, VG_RANK_CYCLE };
      if (!course->trails.is_bounded)
        *trail = (VgTrail){ head, 0, INT32_MAX, choice->best, trail->store };
      return TRUE;
    }
  if (scan.unseen.high > 0)
    return wait_for (folding, choice, ready, scan.unseen.low, scan.unseen.high);
  if (!extend_trail (folding, course, trail, &scan))
    return FALSE;
  trail->head = head;
  if (course->trails.is_bounded)
    vg_trail_trim (&course->trails, trail, leg->last - leg->first + 1);

  VgYield best = vg_yield_add (trail->best, course->trails.is_bounded
                                                ? vg_player_sign (choice->mover) * leg->cost
                                                : course->slope * (trail->place + 1));
  if (vg_yield_beats (best, choice->best))
    choice->best = best;
  if (course->trails.keeps_ranks && trail->store != NULL)
    folding->sets[choice->n_sets++] = &trail->store->ranks;
  return TRUE;
}

static inline gboolean
take_leg (VgFolding *folding, Choice *choice, const VgReadyLeg *ready)
{
  const VgLeg *leg = &ready->leg;

  if (leg->first > 1)
    {
      VgYield yield = { 0 };
      VgSpot tip;
      gboolean is_open = ready->passes || folding->is_clear;

      /* What stops the first member short of its tip stops them all. */
      if (!is_open || !find_tip (folding, ready, leg->first, &tip))
        {
          Found found = judge (folding, choice->mover, ready, leg->first, TRUE, &yield);
          if ((found & FOUND_WAY_ON) == 0)
            return take_move (folding, choice, ready, leg->first, found, yield);
          if (is_open)
            return take_moves (folding, choice, ready);
        }
    }
  return ready->course != NULL && (ready->chains || folding->is_clear)
             ? take_trail (folding, choice, ready)
             : take_moves (folding, choice, ready);
}

static VgCount
get_count (VgFolding *folding, const Choice *choice)
{
  int32_t rank = choice->best.rank;

  if (folding->fold->kind == VG_FOLD_GRUNDY && rank != VG_RANK_CYCLE)
    rank = vg_rank_sets_find_missing (folding->sets, choice->n_sets);
  if (rank >= VG_RANK_OPEN)
    return rank == VG_RANK_OPEN ? VG_FOLD_OPEN : VG_FOLD_CYCLE;
  return folding->fold->kind == VG_FOLD_STAGES ? rank + 1 : ABS (rank);
}

gboolean
vg_folding_try (VgFolding *folding, VgPlayer mover, int vectogram, VgCount *count)
{
  const VgSolution *solution = folding->solution;
  VgReadyLegs *ready = &folding->ready[2 * (vectogram + 1) + (int) mover];
  Choice choice = { mover, 0, VG_NO_YIELD, 1 };
  gsize n_errands = folding->n_errands;

  if (folding->fold->kind == VG_FOLD_LENGTHS)
    {
      VgCell cell = vg_spot_get_cell (&folding->at, solution, mover);

      *count = VG_FOLD_OPEN;
      if (!vg_cell_is_exact (cell))
        return TRUE;
      choice.wanted = vg_yield_add ((VgYield){ get_cell_gain (solution, cell, mover) },
                                    vg_score_counts_turn (solution->objective, mover))
                          .gain;
    }
  if (folding->fold->kind == VG_FOLD_GRUNDY)
    vg_rank_set_empty (&folding->loose);
  if (!ready->is_kept && !list_legs (folding, mover, vectogram, ready))
    return FALSE;
  /* A cycle settles the matter, so the likeliest way to one spares the scanning of other rays. */
  for (guint taken = 0, i = ready->circler;
       taken < ready->n_legs && choice.best.rank != VG_RANK_CYCLE; taken++, i++)
    {
      i = i < ready->n_legs ? i : 0;
      if (!take_leg (folding, &choice, &ready->legs[i]))
        return FALSE;
      if (choice.best.rank == VG_RANK_CYCLE)
        ready->circler = i;
    }

  if (G_UNLIKELY (choice.best.gain == VG_NO_YIELD.gain && !choice.waits))
    {
      VgPlayer next = vg_player_other (mover);

      /* The ending of a stuck player is no move, and a pass is one. */
      choice.best = (VgYield){ 0 };
      if (vg_solution_get_game (solution)->stuck == VG_STUCK_PASS)
        yield_landing (folding, mover, next, &folding->at,
                       vg_spot_get_cell (&folding->at, solution, next), &choice.best);
    }
  if (choice.best.rank == VG_RANK_CYCLE)
    {
      folding->n_errands = n_errands;
      choice.waits = FALSE;
    }
  *count = choice.waits ? VG_FOLD_UNSEEN : get_count (folding, &choice);
  return TRUE;
}
