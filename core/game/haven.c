#include "core/game/haven.h"
#include "core/game/survey.h"

#include <math.h>

#define MOST_DEBTS 16
/* Of the normals that are taken from the moves: how many, how large, and from how many moves. */
#define MOST_SLANTS 16
#define STEEPEST 1024
#define MOST_STEPS 32
/* How far out a haven is first looked for, past the ends of all regions; and then, past the
 * lattice. One that begins so near on the other side of the lattice is large enough. */
#define FAR 4096
#define NEAR 16

/* The compass, going round, and then the slopes between. */
static const VgVec NORMALS[] = {
  { 1, 0 }, { 1, 1 }, { 0, 1 },  { -1, 1 }, { -1, 0 },  { -1, -1 }, { 0, -1 }, { 1, -1 },
  { 2, 1 }, { 1, 2 }, { -1, 2 }, { -2, 1 }, { -2, -1 }, { -1, -2 }, { 1, -2 }, { 2, -1 },
  { 3, 1 }, { 1, 3 }, { -1, 3 }, { -3, 1 }, { -3, -1 }, { -1, -3 }, { 1, -3 }, { 3, -1 },
  { 3, 2 }, { 2, 3 }, { -2, 3 }, { -3, 2 }, { -3, -2 }, { -2, -3 }, { 2, -3 }, { 3, -2 },
};
#define N_COMPASS 8

/* How far a move goes into the haven, across each face. */
typedef struct
{
  VgValue of[2];
} Gain;

/* The keeper must be able to gain as much as each. Each move of the other loses no more than one of
 * them. */
typedef struct
{
  Gain all[MOST_DEBTS];
  int count;
  gboolean has_no_walls; /* so a ray can pay any */
} Debts;

typedef struct
{
  VgSurvey survey;
  VgHaven haven; /* on trial */
  Debts debts;
  Debts proved;         /* of the last proof that held */
  gboolean was_lenient; /* an ending that suits the keeper has been met */
  GArray *found;
} Search;

static gboolean
pays (Gain gain, Gain debt)
{
  return gain.of[0] >= debt.of[0] && gain.of[1] >= debt.of[1];
}

static Gain
get_gain (const Search *search, const VgStride *stride)
{
  return (Gain){ { vg_rect_measure_least (stride->steps, search->haven.normals[0]),
                   vg_rect_measure_least (stride->steps, search->haven.normals[1]) } };
}

/* Whether the haven can have endings with these @payoffs. */
static gboolean
tolerates (Search *search, VgBounds payoffs)
{
  const VgObjective *objective = search->survey.board->game->objective;
  gboolean suits;

  if (vg_bounds_are_missing (payoffs))
    return TRUE;
  if (!objective->pays)
    suits = payoffs.low > 0;
  else
    suits = search->haven.keeper == VG_E ? payoffs.low >= objective->endless
                                         : payoffs.high <= objective->endless;
  search->was_lenient |= suits;
  return suits && !search->haven.is_endless;
}

static gboolean
tolerates_stuck (Search *search, VgPlayer mover)
{
  VgMove stuck =
      vg_move_make_stuck (search->survey.board->game->stuck, (VgState){ .mover = mover });

  return tolerates (search, vg_bounds_exactly (stuck.payoff));
}

/* Whether the debts cover @debt, which they are made to if they @must. */
static gboolean
owe (Search *search, Gain debt, gboolean must)
{
  int kept = 0;

  if (isinf (debt.of[0]) || isinf (debt.of[1]))
    debt = (Gain){ { VG_INFINITY, VG_INFINITY } };
  for (int i = 0; i < search->debts.count; i++)
    if (pays (search->debts.all[i], debt))
      return TRUE;
  if (!must)
    return FALSE;
  for (int face = 0; face < 2 && search->debts.count == MOST_DEBTS; face++)
    debt.of[face] = MAX (debt.of[face], search->debts.all[0].of[face]);
  for (int i = 0; i < search->debts.count; i++)
    if (!pays (debt, search->debts.all[i]))
      search->debts.all[kept++] = search->debts.all[i];
  search->debts.all[kept] = debt;
  search->debts.count = kept + 1;
  return TRUE;
}

/* A move that loses ground, and repeats or can be made again, loses any amount. */
static gboolean
owe_strides (Search *search, const VgDomain *box, const GArray *strides, gboolean must)
{
  VG_FOR_EACH (const VgStride, stride, strides)
    {
      Gain gain = get_gain (search, stride), debt = { { -gain.of[0], -gain.of[1] } };

      if ((stride->repeats || stride->again) && !pays (gain, (Gain){ 0 }))
        debt.of[0] = VG_INFINITY;
      else if (stride->again)
        continue;
      if (!owe (search, debt, must))
        return FALSE;
    }
  if (search->survey.board->game->stuck == VG_STUCK_PASS)
    return owe (search, (Gain){ 0 }, FALSE) || !vg_survey_may_stick (&search->survey, box, strides)
           || owe (search, (Gain){ 0 }, must);
  return !vg_survey_may_stick (&search->survey, box, strides)
         || tolerates_stuck (search, vg_player_other (search->haven.keeper));
}

static gboolean
test_other (VgSurvey *survey, const VgDomain *box, gboolean must)
{
  Search *search = (Search *) survey;
  VgPlayer other = vg_player_other (search->haven.keeper);
  VgGround ground = vg_survey_get_ground (survey, box);

  if (!tolerates (search, ground.payoffs))
    return FALSE;
  if (!ground.may_play)
    return TRUE;

  const GArray *vectograms = vg_survey_list_vectograms (survey, box, other);
  VG_FOR_EACH (const int, vectogram, vectograms)
    {
      const GArray *strides = vg_survey_list_strides (survey, box, *vectogram, other);

      if (strides == NULL || !owe_strides (search, box, strides, must))
        return FALSE;
    }
  return TRUE;
}

/* The first multiple of @stride that pays @debt, or 0. After a move again the debt can wait. */
static int64_t
find_payment (const Search *search, const VgStride *stride, Gain debt)
{
  Gain gain = get_gain (search, stride);
  VgValue k = 1;

  if (stride->again)
    return pays (gain, (Gain){ 0 });

  /* Past the margin a solver sees only that a ray goes on, so it must be free to go on for ever. */
  VgRect world = search->survey.board->world, steps = stride->steps;
  gboolean is_free = stride->repeats && search->debts.has_no_walls && pays (gain, (Gain){ 0 })
                     && vg_world_goes_on (world, (VgVec){ steps.x0, steps.y0 })
                     && vg_world_goes_on (world, (VgVec){ steps.x1, steps.y1 });
  for (int face = 0; face < 2 && is_free; face++)
    if (gain.of[face] > 0)
      k = MAX (k, ceil (debt.of[face] / gain.of[face]));
  return k <= VG_MAX_STEP && pays ((Gain){ { k * gain.of[0], k * gain.of[1] } }, debt) ? (int64_t) k
                                                                                       : 0;
}

/* By a move that is sure to be allowed, or else by whatever he has to do. */
static gboolean
can_pay (Search *search, const VgDomain *box, const GArray *strides, Gain debt)
{
  gboolean all_pay = TRUE;

  search->survey.work += strides->len;
  VG_FOR_EACH (const VgStride, stride, strides)
    {
      int64_t k = find_payment (search, stride, debt);

      if (k > 0 && vg_survey_allows (&search->survey, box, stride, k))
        return TRUE;
      all_pay &= k == 1;
    }
  return all_pay
         && (search->survey.board->game->stuck == VG_STUCK_PASS
                 ? pays ((Gain){ 0 }, debt)
                 : tolerates_stuck (search, search->haven.keeper));
}

static gboolean
test_keeper (VgSurvey *survey, const VgDomain *box, gboolean must)
{
  Search *search = (Search *) survey;

  if (!vg_survey_get_ground (survey, box).may_play)
    return TRUE;

  const GArray *vectograms = vg_survey_list_vectograms (survey, box, search->haven.keeper);
  VG_FOR_EACH (const int, vectogram, vectograms)
    {
      const GArray *strides =
          vg_survey_list_strides (survey, box, *vectogram, search->haven.keeper);

      for (int i = 0; i < search->debts.count; i++)
        if (strides == NULL || !can_pay (search, box, strides, search->debts.all[i]))
          return FALSE;
    }
  return TRUE;
}

/* Whether the keeper can pay every debt all over the part of the world within @halves. */
static gboolean
prove (Search *search, const VgHalfPlane *halves, int count)
{
  const VgBoard *board = search->survey.board;

  if (!vg_survey_aim (&search->survey, halves, count))
    return FALSE;
  search->debts.count = 0;
  search->debts.has_no_walls =
      !vg_survey_get_ground (&search->survey, &(VgDomain){ board->world, board->game->sheets })
           .may_block;
  if (!vg_survey_sample (&search->survey, test_other)
      || !vg_survey_sample (&search->survey, test_keeper)
      || !vg_survey_cover (&search->survey, NULL, test_other))
    return FALSE;
  if (search->debts.count == 0)
    owe (search, (Gain){ 0 }, TRUE);
  if (!vg_survey_cover (&search->survey, NULL, test_keeper))
    return FALSE;
  search->proved = search->debts;
  return TRUE;
}

/* Draws the proved @half, one of @halves, back as far as the proof holds. */
static void
enlarge (Search *search, VgHalfPlane *halves, int count, VgHalfPlane *half)
{
  const VgBoard *board = search->survey.board;
  VgRect near = vg_rect_intersect (vg_rect_grow (board->game->lattice, NEAR), board->world);
  int64_t holds = half->least, fails = (int64_t) vg_rect_measure_least (near, half->normal);

  half->least = fails;
  if (prove (search, halves, count))
    return;
  while (holds - fails > 1)
    {
      half->least = fails + (holds - fails) / 2;
      *(prove (search, halves, count) ? &holds : &fails) = half->least;
    }
  half->least = holds;
}

/* Whether the world goes on for ever in some direction that leads out across neither face. Where it
 * is a strip, a slanting face is no better than a square one. */
static gboolean
has_room (const VgBoard *board, const VgVec *normals)
{
  guint open = board->game->open;
  gboolean is_strip =
      (open & (VG_SIDE_LEFT | VG_SIDE_RIGHT)) == 0 || (open & (VG_SIDE_BOTTOM | VG_SIDE_TOP)) == 0;

  if (is_strip && (normals[0].x * normals[0].y != 0 || normals[1].x * normals[1].y != 0))
    return FALSE;
  for (const VgVec *way = NORMALS; way < NORMALS + N_COMPASS; way++)
    if (vg_world_goes_on (board->world, *way) && normals[0].x * way->x + normals[0].y * way->y >= 0
        && normals[1].x * way->x + normals[1].y * way->y >= 0)
      return TRUE;
  return FALSE;
}

/* Adds as much of the proved @halves as no arrow of the keeper's play can leave: a haven for each
 * debt that he may be in. */
static void
keep (Search *search, const VgHalfPlane *halves, int count)
{
  const Debts *debts = &search->proved;
  VgHaven haven = search->haven;

  for (const Gain *debt = debts->all; debt < debts->all + debts->count; debt++)
    {
      for (int face = 0; face < 2; face++)
        {
          const VgHalfPlane *half = &halves[MIN (face, count - 1)];
          /* An arrow can touch the fence between two nodes, one of them further out than it. */
          VgValue edge =
              (VgValue) (half->least + MAX (ABS (half->normal.x), ABS (half->normal.y)) - 1);
          VgValue most = 0;

          for (int i = 0; i < debts->count; i++)
            most = MAX (most, debts->all[i].of[face]);
          haven.clear_from[face] = debts->has_no_walls ? edge : VG_INFINITY;
          haven.least[vg_player_other (haven.keeper)][face] = edge + most;
          haven.least[haven.keeper][face] = edge + (isinf (most) ? 0 : most - debt->of[face]);
        }
      g_array_append_val (search->found, haven);
    }
}

/* The same for the faces of the haven, set at the far corners of @rect. */
static gboolean
prove_past (Search *search, VgRect rect, VgHalfPlane *halves, int count)
{
  VgHalfPlane tried[2];

  rect = vg_rect_intersect (rect, search->survey.board->world);
  for (int face = 0; face < count; face++)
    {
      VgVec normal = search->haven.normals[face];

      tried[face] = (VgHalfPlane){ normal, (int64_t) vg_rect_measure_most (rect, normal) };
    }
  if (!prove (search, tried, count))
    return FALSE;
  memcpy (halves, tried, (gsize) count * sizeof *halves);
  return TRUE;
}

/* What does not hold far out holds nowhere. */
static gboolean
try_faces (Search *search, VgVec first, VgVec second)
{
  const VgBoard *board = search->survey.board;
  VgRect far = vg_rect_grow (search->survey.features, FAR);
  int count = vg_vec_equal (first, second) ? 1 : 2;
  VgHalfPlane halves[2];

  search->haven.normals[0] = first;
  search->haven.normals[1] = second;
  search->was_lenient = search->haven.is_endless = FALSE;
  if (!has_room (board, search->haven.normals) || !prove_past (search, far, halves, count))
    return FALSE;
  search->haven.is_endless = TRUE;
  if (search->was_lenient && !prove_past (search, far, halves, count))
    search->haven.is_endless = FALSE;
  prove_past (search, vg_rect_grow (board->game->lattice, NEAR), halves, count);
  for (int face = 0; face < count; face++)
    enlarge (search, halves, count, &halves[face]);
  keep (search, halves, count);
  return TRUE;
}

/* A new list (of VgVec) of the steps that @mover has far out, where they are fixed. */
static GArray *
list_steps (Search *search, VgPlayer mover)
{
  VgSurvey *survey = &search->survey;
  VgDomain box = { survey->board->world, survey->board->game->sheets };
  GArray *steps = g_array_new (FALSE, FALSE, sizeof (VgVec));

  for (guint v = 0; v < survey->board->game->vectograms->len; v++)
    {
      const GArray *strides =
          vg_owner_includes (vg_game_get_vectogram (survey->board->game, v)->owner, mover)
              ? vg_survey_list_strides (survey, &box, (int) v, mover)
              : NULL;

      for (guint i = 0; strides != NULL && i < strides->len && steps->len < MOST_STEPS; i++)
        {
          VgRect step = g_array_index (strides, VgStride, i).steps;

          if (step.x0 == step.x1 && step.y0 == step.y1)
            g_array_append_vals (steps, &(VgVec){ step.x0, step.y0 }, 1);
        }
    }
  return steps;
}

static gboolean
outruns (VgVec step, const GArray *replies, VgVec normal)
{
  VG_FOR_EACH (const VgVec, reply, replies)
    if (normal.x * (step.x + reply->x) + normal.y * (step.y + reply->y) < 0)
      return FALSE;
  return TRUE;
}

/* The normals along which a move outruns all replies may be a narrow fan. Each edge of that is
 * square to the move and one reply together. */
static void
try_slants (Search *search)
{
  g_autoptr (GArray) steps = list_steps (search, search->haven.keeper);
  g_autoptr (GArray) replies = list_steps (search, vg_player_other (search->haven.keeper));
  int tried = 0;

  VG_FOR_EACH (const VgVec, step, steps)
    VG_FOR_EACH (const VgVec, reply, replies)
      for (int sign = -1; sign <= 1; sign += 2)
        {
          VgVec sum = vg_vec_add (*step, *reply);
          int64_t factor = 0;

          vg_op_gcd (sum.x, sum.y, &factor);
          factor = sign * MAX (factor, 1);

          VgVec normal = { sum.y / factor, -sum.x / factor };
          int64_t size = MAX (ABS (normal.x), ABS (normal.y));
          if (size > 3 && size <= STEEPEST && outruns (*step, replies, normal)
              && tried++ < MOST_SLANTS)
            try_faces (search, normal, normal);
        }
}

static void
find_for_keeper (Search *search)
{
  guint before = search->found->len;
  gboolean holds[N_COMPASS];

  for (int i = 0; i < N_COMPASS; i++)
    holds[i] = try_faces (search, NORMALS[i], NORMALS[i]);
  for (int i = 0; i < N_COMPASS; i += 2)
    if (!holds[i] && !holds[(i + 2) % N_COMPASS])
      try_faces (search, NORMALS[i], NORMALS[(i + 2) % N_COMPASS]);
  if (search->found->len > before)
    return;
  for (int i = 0; i < N_COMPASS; i++)
    for (int apart = 3 - i % 2; apart <= 3; apart++)
      try_faces (search, NORMALS[i], NORMALS[(i + apart) % N_COMPASS]);
  for (gsize i = N_COMPASS; i < G_N_ELEMENTS (NORMALS); i++)
    try_faces (search, NORMALS[i], NORMALS[i]);
  try_slants (search);
}

GArray *
vg_havens_find (const VgBoard *board)
{
  GArray *found = g_array_new (FALSE, FALSE, sizeof (VgHaven));
  VgPlayer last = board->game->objective->endless == VG_INFINITY ? VG_E : VG_P;

  for (VgPlayer keeper = VG_E; keeper <= last; keeper++)
    {
      Search search = { .haven.keeper = keeper, .found = found };

      vg_survey_init (&search.survey, board);
      find_for_keeper (&search);
      vg_survey_clear (&search.survey);
    }
  return found;
}
