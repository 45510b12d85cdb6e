#include "core/game/beam.h"
#include "core/formula/slack.h"
#include "core/game/board-private.h"

#include <string.h>

/* A shorter family costs less move by move. */
#define FEWEST_MEMBERS 9
#define MOST_RAYS 32
#define MOST_K ((int64_t) 1 << 30)

static guint
get_uses (const VgBoardRule *rule, VgRulePart part)
{
  return rule->programs[part] != NULL ? rule->programs[part]->uses : 0;
}

static gboolean
keeps_sheet (const VgBoardRule *rule, const VgDomain *domain)
{
  for (int i = 0; i < domain->sheets.count; i++)
    {
      VgEstimate step = vg_program_estimate (rule->programs[VG_RULE_MORE + i], domain);
      if (step.may_fail || step.low != 0 || step.high != 0)
        return FALSE;
    }
  return TRUE;
}

/* FALSE unless it is one number, and not negative. */
static gboolean
find_cost (const VgBoardRule *rule, VgState state, int32_t *cost)
{
  int64_t value = 0;

  if ((get_uses (rule, VG_RULE_COST) & (VG_USES_NODE | VG_USES_K)) != 0
      || (rule->programs[VG_RULE_COST] != NULL
          && !vg_program_run (rule->programs[VG_RULE_COST], state, VG_NO_MEMBER, VG_MAX_PAYOFF,
                              &value, NULL)))
    return FALSE;
  *cost = (int32_t) value;
  return value >= 0;
}

/* The steps of a family at two values of k tell all the others, if no formula can fail between. */
static gboolean
is_told_by_two (const VgBoardRule *rule, VgDomain domain)
{
  domain.k = (VgRange){ -MOST_K, MOST_K };
  return rule->is_straight && !vg_program_estimate (rule->programs[VG_RULE_DX], &domain).may_fail
         && !vg_program_estimate (rule->programs[VG_RULE_DY], &domain).may_fail
         && (rule->slacks == NULL
             || !vg_program_estimate (rule->programs[VG_RULE_WHERE], &domain).may_fail);
}

/* A family's step at k = 0, and what each further k adds. */
typedef struct
{
  VgVec start, slope;
} Line;

static gboolean
is_step (VgVec step)
{
  return step.x >= -VG_MAX_STEP && step.x <= VG_MAX_STEP && step.y >= -VG_MAX_STEP
         && step.y <= VG_MAX_STEP;
}

/* The members of @line are the multiples *@offset + *@scale times k of *@unit. */
static gboolean
find_unit (Line line, VgVec *unit, int64_t *offset, int64_t *scale)
{
  gboolean is_level = line.slope.x == 0 && line.slope.y == 0;

  *unit = is_level ? line.start : line.slope;
  *offset = 0;
  *scale = !is_level;
  if (unit->x == 0 && unit->y == 0)
    *unit = (VgVec){ 0, 1 };
  else if (unit->x < 0 || (unit->x == 0 && unit->y < 0))
    {
      *unit = (VgVec){ -unit->x, -unit->y };
      *scale = -*scale;
    }
  *offset = unit->x != 0 ? line.start.x / unit->x : line.start.y / unit->y;
  return is_step (*unit) && *offset * unit->x == line.start.x && *offset * unit->y == line.start.y;
}

/* Fills @values, with the last word on the lanes in doubt. */
static void
run_lanes (const VgProgram *program, const VgLanes *lanes, int64_t k, int64_t *values,
           guint8 *doubts)
{
  guint8 unsure[VG_LANES] = { 0 };
  uint64_t bits = 0;

  vg_program_run_lanes (program, lanes, (VgMember){ k }, values, unsure);
  for (gsize i = 0, count = lanes->count; i < count; i++)
    bits |= (uint64_t) values[i] + MOST_K;
  if (bits < 2 * MOST_K && memchr (unsure, 1, lanes->count) == NULL)
    return;
  for (guint i = 0; i < lanes->count; i++)
    {
      if (unsure[i]
          && !vg_program_run (program, vg_lanes_get_state (lanes, i), (VgMember){ k }, MOST_K,
                              &values[i], NULL))
        values[i] = G_MAXINT64;
      if (values[i] < -MOST_K || values[i] >= MOST_K)
        {
          values[i] = 0;
          doubts[i] = 1;
        }
    }
}

static void
list_lines (const VgBoardRule *rule, const VgLanes *lanes, Line *lines, guint8 *doubts)
{
  int64_t x[2][VG_LANES], y[2][VG_LANES];

  for (int k = 0; k <= 1; k++)
    {
      run_lanes (rule->programs[VG_RULE_DX], lanes, k, x[k], doubts);
      run_lanes (rule->programs[VG_RULE_DY], lanes, k, y[k], doubts);
    }
  for (guint i = 0; i < lanes->count; i++)
    lines[i] = (Line){ { x[0][i], y[0][i] }, { x[1][i] - x[0][i], y[1][i] - y[0][i] } };
}

static gboolean
points_at_mover (const VgBoardRule *rule, VgState state)
{
  Line line;
  VgVec unit;
  int64_t offset, scale;
  guint8 doubt = 0;

  list_lines (rule, &(VgLanes){ state, { 0, 1 }, 1 }, &line, &doubt);
  return !doubt && find_unit (line, &unit, &offset, &scale);
}

VgRuleShape
vg_board_shape_rule (const VgBoard *board, int vectogram, guint rule, VgRect area, VgState state)
{
  const VgBoardRule *own = &board->vectograms[vectogram].rules[rule];
  VgDomain domain =
      vg_rule_get_domain (own, (VgDomain){ area, vg_sheets_make_single (state.sheet) }, NULL);
  VgRuleShape shape = { VG_SHAPE_FIXED, vg_range_intersect (domain.k, (VgRange){ -MOST_K, MOST_K }),
                        own->again, own->repeat };
  int64_t size = shape.members.high - shape.members.low + 1;

  shape.span = (int32_t) MIN (MAX (vg_rect_width (area), vg_rect_height (area)), VG_MAX_STEP);
  shape.turns = ((get_uses (own, VG_RULE_DX) | get_uses (own, VG_RULE_DY)) & VG_USES_NODE) != 0;
  for (VgRulePart part = 0; part < VG_N_RULE_PARTS; part++)
    if ((get_uses (own, part) & VG_USES_NODE) != 0)
      shape.shape = VG_SHAPE_VARYING;
  if (own->repeat && (size > MOST_RAYS || !keeps_sheet (own, &domain)))
    shape.shape = VG_SHAPE_TANGLED;
  else if (size >= FEWEST_MEMBERS && is_told_by_two (own, domain) && keeps_sheet (own, &domain)
           && find_cost (own, state, &shape.cost) && points_at_mover (own, state))
    shape.shape = VG_SHAPE_STRETCH;
  return shape;
}

static void
narrow_members (const VgProgram *slack, const VgLanes *lanes, VgAims *aims)
{
  int64_t values[2][VG_LANES];

  for (int k = 0; k <= 1; k++)
    run_lanes (slack, lanes, k, values[k], aims->doubts);
  for (gsize i = 0; i < lanes->count; i++)
    {
      VgRange kept = vg_slack_narrow ((VgRange){ aims->from[i], aims->to[i] }, values[0][i],
                                      values[1][i] - values[0][i]);

      aims->from[i] = kept.low <= kept.high ? (int32_t) kept.low : 1;
      aims->to[i] = kept.low <= kept.high ? (int32_t) kept.high : 0;
    }
}

/* Fills @aims with the members, not yet the multiples. */
static void
list_members (const VgBoardRule *rule, const VgLanes *lanes, VgAims *aims)
{
  int64_t from[VG_LANES], to[VG_LANES], where[VG_LANES];
  gsize count = lanes->count;

  run_lanes (rule->programs[VG_RULE_FROM], lanes, 0, from, aims->doubts);
  run_lanes (rule->programs[VG_RULE_TO], lanes, 0, to, aims->doubts);
  for (gsize i = 0; i < count; i++)
    {
      aims->from[i] = (int32_t) from[i];
      aims->to[i] = (int32_t) to[i];
      aims->doubts[i] |= aims->to[i] - aims->from[i] >= VG_MAX_FAMILY;
    }
  for (guint i = 0; rule->slacks != NULL && i < rule->slacks->len; i++)
    narrow_members (g_ptr_array_index (rule->slacks, i), lanes, aims);
  if (rule->programs[VG_RULE_WHERE] == NULL || rule->slacks != NULL)
    return;
  run_lanes (rule->programs[VG_RULE_WHERE], lanes, 0, where, aims->doubts);
  for (gsize i = 0; i < count; i++)
    aims->to[i] = where[i] != 0 ? aims->to[i] : aims->from[i] - 1;
}

/* Turns the members at the lanes from @first up to @end, which all have @line, into multiples. A
 * stretch that begins past @span is a doubt, so that nobody walks the long way to it. */
static void
aim_lanes (Line line, int32_t span, gsize first, gsize end, VgAims *aims)
{
  VgVec unit;
  int64_t offset, scale;
  gboolean is_aimed = find_unit (line, &unit, &offset, &scale) && ABS (offset) <= VG_MAX_STEP;
  int32_t start = is_aimed ? (int32_t) offset : 0, slope = (int32_t) scale;
  /* No member is within this if there is no aim. */
  int32_t most = is_aimed ? (int32_t) (VG_MAX_STEP / MAX (unit.x, ABS (unit.y))) : -1;

  aims->units[first] = is_aimed ? unit : (VgVec){ 0, 1 };
  for (gsize i = first; i < end; i++)
    {
      int32_t a = start + slope * aims->from[i], b = start + slope * aims->to[i];
      int32_t low = MIN (a, b), high = MAX (a, b);
      int exists = aims->from[i] <= aims->to[i];

      aims->doubts[i] |=
          (guint8) (exists & ((low < -most) | (high > most) | (low > span) | (high < -span)));
      exists &= aims->doubts[i] == 0;
      aims->from[i] = exists ? low : 1;
      aims->to[i] = exists ? high : 0;
    }
}

void
vg_board_aim_beam (const VgBoard *board, const VgBeam *beam, const VgLanes *lanes, VgAims *aims)
{
  const VgBoardRule *rule = &board->vectograms[beam->vectogram].rules[beam->rule];
  VgLanes sample = { lanes->first, lanes->stride, beam->shape.turns ? lanes->count : 1 };
  Line lines[VG_LANES];

  memset (aims->doubts, 0, sizeof aims->doubts);
  list_lines (rule, &sample, lines, aims->doubts);
  if (!beam->shape.turns)
    memset (aims->doubts, aims->doubts[0], sizeof aims->doubts);
  list_members (rule, lanes, aims);
  for (gsize i = 0; i < sample.count; i++)
    aim_lanes (lines[i], beam->shape.span, i, beam->shape.turns ? i + 1 : lanes->count, aims);
}
