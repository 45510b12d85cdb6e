#include "core/game/survey.h"

/* The allowances, in regions and terms looked at: for one part, and for all. */
#define PART_WORK 20000
#define ALL_WORK 1000000
/* And in the boxes that one part may be cut into. */
#define PART_CUTS 32

/* A part that meets more bounded regions than this is not looked at. */
#define MOST_BOUNDED 256
/* A box is given up after so many cuts that have settled neither half. */
#define MOST_FRUITLESS 4
/* A family of no more members is taken one by one. */
#define FEW_MEMBERS 32
/* The nodes that are tried lie no further out. */
#define FARTHEST (VG_UNBOUNDED / 4)

#define ANY_MOVER ((VgRange){ -1, 1 })

static gboolean
is_bounded (VgRect rect)
{
  return MIN (rect.x0, rect.y0) > -VG_UNBOUNDED && MAX (rect.x1, rect.y1) < VG_UNBOUNDED;
}

static VgRect
get_rect (const VgSurvey *survey, int index)
{
  return vg_rect_intersect (vg_game_get_region (survey->board->game, (guint) index)->rect,
                            survey->board->world);
}

void
vg_survey_init (VgSurvey *survey, const VgBoard *board)
{
  *survey = (VgSurvey){ board,
                        .bounded = g_array_new (FALSE, FALSE, sizeof (int)),
                        .boundless = g_array_new (FALSE, FALSE, sizeof (int)),
                        .painted = VG_RECT_EMPTY,
                        .features = board->game->lattice,
                        .regions = g_array_new (FALSE, FALSE, sizeof (int)),
                        .vectograms = g_array_new (FALSE, FALSE, sizeof (int)),
                        .strides = g_array_new (FALSE, FALSE, sizeof (VgStride)) };
  for (int i = (int) board->game->regions->len - 1; i >= 0; i--)
    {
      VgRect rect = get_rect (survey, i);

      if (vg_rect_is_empty (rect))
        continue;
      g_array_append_val (is_bounded (rect) ? survey->bounded : survey->boundless, i);
      for (int corner = 0; corner < 2; corner++)
        {
          VgVec end = corner == 0 ? (VgVec){ rect.x0, rect.y0 } : (VgVec){ rect.x1, rect.y1 };

          end.x = ABS (end.x) < VG_UNBOUNDED ? end.x : survey->features.x0;
          end.y = ABS (end.y) < VG_UNBOUNDED ? end.y : survey->features.y0;
          survey->features = vg_rect_union (survey->features, vg_rect_spanning (end, end));
        }
      if (is_bounded (rect))
        survey->painted = vg_rect_union (survey->painted, rect);
    }
}

void
vg_survey_clear (VgSurvey *survey)
{
  g_array_unref (survey->bounded);
  g_array_unref (survey->boundless);
  g_array_unref (survey->regions);
  g_array_unref (survey->vectograms);
  g_array_unref (survey->strides);
}

static VgValue
measure_end (int64_t factor, int64_t low, int64_t high)
{
  int64_t end = factor > 0 ? low : high;

  return factor != 0 && ABS (end) >= VG_UNBOUNDED ? -VG_INFINITY : (VgValue) (factor * end);
}

VgValue
vg_rect_measure_least (VgRect rect, VgVec normal)
{
  return measure_end (normal.x, rect.x0, rect.x1) + measure_end (normal.y, rect.y0, rect.y1);
}

static gboolean
meets_part (const VgSurvey *survey, VgRect rect)
{
  gboolean meets = !vg_rect_is_empty (rect);

  for (int i = 0; meets && i < survey->n_halves; i++)
    meets =
        vg_rect_measure_most (rect, survey->halves[i].normal) >= (VgValue) survey->halves[i].least;
  return meets;
}

static void
take_regions (VgSurvey *survey, const GArray *regions)
{
  survey->work += regions->len;
  VG_FOR_EACH (const int, index, regions)
    if (meets_part (survey, get_rect (survey, *index)))
      g_array_append_vals (survey->regions, index, 1);
}

static int
compare_regions (const int *a, const int *b)
{
  return *b - *a;
}

gboolean
vg_survey_aim (VgSurvey *survey, const VgHalfPlane *halves, int count)
{
  survey->n_halves = count;
  for (int i = 0; i < count; i++)
    survey->halves[i] = halves[i];
  survey->limit = MIN (survey->work + PART_WORK, ALL_WORK);
  g_array_set_size (survey->regions, 0);

  gboolean is_painted = meets_part (survey, survey->painted);
  if (survey->work + survey->boundless->len > survey->limit
      || (is_painted && survey->bounded->len > MOST_BOUNDED))
    return FALSE;
  take_regions (survey, survey->boundless);
  if (is_painted)
    {
      take_regions (survey, survey->bounded);
      g_array_sort (survey->regions, (GCompareFunc) compare_regions);
    }
  return TRUE;
}

/* ---- One box ---- */

static VgRange
estimate (VgSurvey *survey, const VgProgram *program, const VgDomain *box, VgRange movers)
{
  if (program == NULL)
    return (VgRange){ 0, 0 };
  survey->work += program->n_terms;
  if (program->n_terms == 1 && program->uses == 0)
    return (VgRange){ program->terms[0].number, program->terms[0].number };
  return vg_program_estimate_within (program, box, movers, survey->halves, survey->n_halves);
}

static VgVerdict
try_condition (VgSurvey *survey, const VgProgram *where, const VgDomain *box, VgRange movers)
{
  VgRange met = where != NULL ? estimate (survey, where, box, movers) : (VgRange){ 1, 1 };

  if (!vg_range_contains (met, 0))
    return VG_VERDICT_YES;
  return met.low == met.high ? VG_VERDICT_NO : VG_VERDICT_MAYBE;
}

VgVerdict
vg_survey_meet (VgSurvey *survey, int index, const VgDomain *box, VgDomain *part)
{
  const VgRegion *region = vg_game_get_region (survey->board->game, (guint) index);

  survey->work++;
  *part = (VgDomain){ vg_rect_intersect (region->rect, box->rect),
                      vg_sheets_intersect (&box->sheets, region->more) };
  if (!meets_part (survey, part->rect))
    return VG_VERDICT_NO;
  for (int i = 0; i < part->sheets.count; i++)
    if (part->sheets.ranges[i].low > part->sheets.ranges[i].high)
      return VG_VERDICT_NO;

  VgVerdict met = try_condition (survey, survey->board->regions[index].where, part, ANY_MOVER);
  return vg_rect_equal (part->rect, box->rect) && vg_sheets_equal (&part->sheets, &box->sheets)
             ? met
             : MIN (met, VG_VERDICT_MAYBE);
}

VgBounds
vg_survey_pay (VgSurvey *survey, int index, const VgDomain *part)
{
  VgRange payoff = estimate (survey, survey->board->regions[index].payoff, part, ANY_MOVER);

  return (VgBounds){
    payoff.low < -VG_MAX_PAYOFF ? -VG_INFINITY : (VgValue) MIN (payoff.low, VG_MAX_PAYOFF),
    payoff.high > VG_MAX_PAYOFF ? VG_INFINITY : (VgValue) MAX (payoff.high, -VG_MAX_PAYOFF),
  };
}

VgGround
vg_survey_get_ground (VgSurvey *survey, const VgDomain *box)
{
  VgGround ground = { .payoffs = VG_BOUNDS_MISSING };

  VG_FOR_EACH (const int, index, survey->regions)
    {
      const VgBoardRegion *region = &survey->board->regions[*index];
      VgDomain part;
      VgVerdict met =
          region->vectogram < 0 ? vg_survey_meet (survey, *index, box, &part) : VG_VERDICT_NO;

      if (met == VG_VERDICT_NO)
        continue;
      ground.may_play |= region->kind == VG_NODE_PLAYABLE;
      ground.may_block |= region->kind == VG_NODE_WALL;
      if (region->kind == VG_NODE_TERMINAL)
        ground.payoffs = vg_bounds_span (ground.payoffs, vg_survey_pay (survey, *index, &part));
      if (met == VG_VERDICT_YES)
        return ground;
    }
  ground.may_play = TRUE;
  return ground;
}

const GArray *
vg_survey_list_vectograms (VgSurvey *survey, const VgDomain *box, VgPlayer mover)
{
  g_array_set_size (survey->vectograms, 0);
  VG_FOR_EACH (const int, index, survey->regions)
    {
      int vectogram = survey->board->regions[*index].vectogram;
      VgDomain part;

      if (vectogram < 0
          || !vg_owner_includes (
              vg_game_get_vectogram (survey->board->game, (guint) vectogram)->owner, mover))
        continue;

      VgVerdict met = vg_survey_meet (survey, *index, box, &part);
      if (met != VG_VERDICT_NO)
        g_array_append_val (survey->vectograms, vectogram);
      if (met == VG_VERDICT_YES)
        return survey->vectograms;
    }
  return g_array_append_vals (survey->vectograms, &(int){ -1 }, 1);
}

/* A step past the limit counts as having no end. */
static VgRange
estimate_step (VgSurvey *survey, const VgProgram *program, const VgDomain *box, VgRange movers)
{
  VgRange step = estimate (survey, program, box, movers);

  return (VgRange){ step.low < -VG_MAX_STEP ? -VG_UNBOUNDED : MIN (step.low, VG_MAX_STEP),
                    step.high > VG_MAX_STEP ? VG_UNBOUNDED : MAX (step.high, -VG_MAX_STEP) };
}

/* For the members @k of @rule, which may be none. They @belong to its family all over the box, or
 * only may. */
static void
add_stride (VgSurvey *survey, const VgBoardRule *rule, VgDomain box, VgRange movers, VgRange k,
            gboolean belong)
{
  const VgSheets *sheets = &survey->board->game->sheets;

  box.k = k;
  VgVerdict exists = k.low <= k.high
                         ? try_condition (survey, rule->programs[VG_RULE_WHERE], &box, movers)
                         : VG_VERDICT_NO;
  if (exists == VG_VERDICT_NO)
    return;

  VgRange dx = estimate_step (survey, rule->programs[VG_RULE_DX], &box, movers);
  VgRange dy = estimate_step (survey, rule->programs[VG_RULE_DY], &box, movers);
  VgStride stride = { { dx.low, dx.high, dy.low, dy.high },
                      rule->repeat,
                      rule->again,
                      TRUE,
                      belong && exists == VG_VERDICT_YES };
  for (int i = 0; i < sheets->count; i++)
    {
      VgRange more = estimate_step (survey, rule->programs[VG_RULE_MORE + i], &box, movers);

      stride.is_flat &= more.low == 0 && more.high == 0;
      stride.is_offered &= (sheets->wraps & 1U << i) != 0
                           || (box.sheets.ranges[i].low + more.low >= sheets->ranges[i].low
                               && box.sheets.ranges[i].high + more.high <= sheets->ranges[i].high);
    }
  g_array_append_val (survey->strides, stride);
}

static void
add_rule (VgSurvey *survey, const VgBoardRule *rule, const VgDomain *box, VgRange movers)
{
  VgRange from = estimate (survey, rule->programs[VG_RULE_FROM], box, movers);
  VgRange to = estimate (survey, rule->programs[VG_RULE_TO], box, movers);
  VgRange all = { from.low, to.high };
  VgRange sure = { MAX (from.high, -VG_UNBOUNDED), MIN (to.low, VG_UNBOUNDED) };

  if (sure.low > sure.high)
    {
      add_stride (survey, rule, *box, movers, all, FALSE);
      return;
    }
  add_stride (survey, rule, *box, movers, (VgRange){ all.low, sure.low - 1 }, FALSE);
  add_stride (survey, rule, *box, movers, (VgRange){ sure.high + 1, all.high }, FALSE);
  for (int64_t k = sure.low, last; k <= sure.high; k = last + 1)
    {
      last = k == sure.low + FEW_MEMBERS / 2 ? MAX (k, sure.high - FEW_MEMBERS / 2) : k;
      add_stride (survey, rule, *box, movers, (VgRange){ k, last }, TRUE);
    }
}

const GArray *
vg_survey_list_strides (VgSurvey *survey, const VgDomain *box, int vectogram, VgPlayer mover)
{
  VgRange movers = { vg_player_sign (mover), vg_player_sign (mover) };

  g_array_set_size (survey->strides, 0);
  for (guint i = 0; vectogram >= 0 && i < survey->board->vectograms[vectogram].n_rules; i++)
    {
      if (++survey->work > survey->limit + PART_WORK)
        return NULL;
      add_rule (survey, &survey->board->vectograms[vectogram].rules[i], box, movers);
    }
  return survey->strides;
}

static int64_t
shift_end (int64_t end, int64_t step, int64_t k)
{
  if (ABS (end) == VG_UNBOUNDED || ABS (step) == VG_UNBOUNDED)
    return ABS (end) == VG_UNBOUNDED ? end : step;
  return CLAMP (end + k * step, -VG_UNBOUNDED, VG_UNBOUNDED);
}

gboolean
vg_survey_allows (VgSurvey *survey, const VgDomain *box, const VgStride *stride, int64_t k)
{
  const VgBoard *board = survey->board;
  VgRect from = box->rect, steps = stride->steps;
  VgDomain swept = { { shift_end (from.x0, steps.x0, k), shift_end (from.x1, steps.x1, k),
                       shift_end (from.y0, steps.y0, k), shift_end (from.y1, steps.y1, k) },
                     stride->is_flat ? box->sheets : board->game->sheets };

  if (!stride->is_offered || (k > 1 && !(stride->repeats && stride->is_flat))
      || vg_rect_is_empty (swept.rect) || !vg_rect_holds (board->world, swept.rect))
    return FALSE;
  if (k > 1 || board->game->ending == VG_ENDING_CROSS)
    swept.rect = vg_rect_union (swept.rect, from);
  return survey->work <= survey->limit + PART_WORK
         && !vg_survey_get_ground (survey, &swept).may_block;
}

gboolean
vg_survey_may_stick (VgSurvey *survey, const VgDomain *box, const GArray *strides)
{
  VG_FOR_EACH (const VgStride, stride, strides)
    if (vg_survey_allows (survey, box, stride, 1))
      return FALSE;
  return TRUE;
}

/* ---- Cutting ---- */

static VgRange
get_range (VgRect rect, const VgRange *more, int column)
{
  if (column >= 2)
    return more[column - 2];
  return column == 0 ? (VgRange){ rect.x0, rect.x1 } : (VgRange){ rect.y0, rect.y1 };
}

static VgDomain
with_range (VgDomain box, int column, VgRange range)
{
  if (column >= 2)
    box.sheets.ranges[column - 2] = range;
  else if (column == 0)
    box.rect = (VgRect){ range.low, range.high, box.rect.y0, box.rect.y1 };
  else
    box.rect = (VgRect){ box.rect.x0, box.rect.x1, range.low, range.high };
  return box;
}

/* Where the second half begins: at the side of a region if there is one. Formulas seldom change
 * their ways far from 0, so an endless range is cut near its end. */
static int64_t
find_cut (VgSurvey *survey, const VgDomain *box, int column)
{
  VgRange range = get_range (box->rect, box->sheets.ranges, column);

  survey->work += survey->regions->len;
  VG_FOR_EACH (const int, index, survey->regions)
    {
      const VgRegion *region = vg_game_get_region (survey->board->game, (guint) *index);
      VgRange own = vg_range_intersect (range, get_range (region->rect, region->more, column));

      if (vg_rect_meets (region->rect, box->rect) && own.low <= own.high
          && !vg_range_equal (own, range))
        return own.low > range.low ? own.low : own.high + 1;
    }
  if (range.low < 0 && range.high >= 0)
    return 0;
  if (range.high == VG_UNBOUNDED)
    return 2 * range.low + 16;
  return range.low == -VG_UNBOUNDED ? 2 * range.high - 16 : range.low + vg_range_size (range) / 2;
}

/* Tests one state of @box that lies in the part, if a corner does. */
static gboolean
try_sample (VgSurvey *survey, const VgDomain *box, VgSurveyTest test)
{
  VgRect rect = vg_rect_intersect (box->rect, vg_rect_grow ((VgRect){ 0 }, FARTHEST));

  for (int corner = 0; corner < 4 && !vg_rect_is_empty (rect); corner++)
    {
      VgVec node = { corner & 1 ? rect.x1 : rect.x0, corner & 2 ? rect.y1 : rect.y0 };
      VgDomain sample = { vg_rect_spanning (node, node), box->sheets };

      for (int i = 0; i < box->sheets.count; i++)
        sample.sheets.ranges[i].high = sample.sheets.ranges[i].low;
      if (meets_part (survey, sample.rect))
        return test (survey, &sample, TRUE);
    }
  return TRUE;
}

static gboolean
passes (VgSurvey *survey, const VgDomain *box, VgSurveyTest test)
{
  return !meets_part (survey, box->rect) || test (survey, box, FALSE);
}

/* For a @box that does not pass as it is. It is cut in the column that leaves least to be done. */
static gboolean
cover (VgSurvey *survey, const VgDomain *box, VgSurveyTest test, int fruitless)
{
  int columns = 2 + box->sheets.count, fewest = 3;
  VgDomain left[2];

  if (survey->work > survey->limit || fruitless > MOST_FRUITLESS || ++survey->cuts > PART_CUTS)
    return test (survey, box, TRUE);
  if (!try_sample (survey, box, test))
    return FALSE;
  if (test (survey, box, FALSE))
    return TRUE;
  for (int i = 0; i < columns && fewest > 0; i++)
    {
      int column = (fruitless + i) % columns, count = 0;
      VgRange range = get_range (box->rect, box->sheets.ranges, column);
      int64_t cut = find_cut (survey, box, column);
      VgDomain halves[2];

      if (range.low == range.high || ABS (cut) > FARTHEST)
        continue;
      halves[count] = with_range (*box, column, (VgRange){ range.low, cut - 1 });
      count += !passes (survey, &halves[count], test);
      halves[count] = with_range (*box, column, (VgRange){ cut, range.high });
      count += !passes (survey, &halves[count], test);
      if (count < fewest)
        {
          fewest = count;
          memcpy (left, halves, (gsize) count * sizeof *left);
        }
    }
  if (fewest > 2)
    return test (survey, box, TRUE);
  for (int i = 0; i < fewest; i++)
    if (!cover (survey, &left[i], test, fruitless + fewest / 2))
      return FALSE;
  return TRUE;
}

static VgDomain
clip (const VgSurvey *survey, const VgDomain *box)
{
  VgDomain whole =
      box != NULL ? *box : (VgDomain){ survey->board->world, survey->board->game->sheets };

  for (const VgHalfPlane *half = survey->halves; half < survey->halves + survey->n_halves; half++)
    {
      VgRect rect = VG_RECT_ALL;

      if (half->normal.y == 0)
        *(half->normal.x > 0 ? &rect.x0 : &rect.x1) = half->least * half->normal.x;
      else if (half->normal.x == 0)
        *(half->normal.y > 0 ? &rect.y0 : &rect.y1) = half->least * half->normal.y;
      whole.rect = vg_rect_intersect (whole.rect, rect);
    }
  return whole;
}

gboolean
vg_survey_sample (VgSurvey *survey, VgSurveyTest test)
{
  VgDomain whole = clip (survey, NULL);

  return try_sample (survey, &whole, test);
}

gboolean
vg_survey_cover (VgSurvey *survey, const VgDomain *box, VgSurveyTest test)
{
  VgDomain whole = clip (survey, box);

  survey->cuts = 0;
  return passes (survey, &whole, test) || cover (survey, &whole, test, 0);
}
