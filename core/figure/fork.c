#include "core/figure/fork.h"

#include <math.h>

/* In pen widths. */
#define HUB_RADIUS 2.3
#define LEAST_STEM 7.5
#define MOST_STEM 22
#define DASH 5.5
#define GAP 1.3

/* In pitches. */
#define STEM 0.4
#define SMALL_STEM 0.22
#define SMALL_REACH 0.42
#define LIKELY_REACH 0.26 /* more, for a branch that is certain */
#define MOST_BEND 2.2

/* In radians: how far the stem leans, if the outcomes all lie one way and otherwise. */
#define WIDE_LEAN 0.75
#define LEAN 0.3

/* A branch is followed in at most so many steps. */
#define MOST_SAMPLES 400

VgOutcome
vg_outcome_make (VgStep step, double probability)
{
  return (VgOutcome){
    step, probability, { (double) step.x, (double) step.y }, .worth = VG_BOUNDS_MISSING
  };
}

static VgBranchKind
get_kind (const VgOutcome *outcome)
{
  if (outcome->step.x != 0 || outcome->step.y != 0)
    return outcome->blocked ? VG_BRANCH_BLOCKED : VG_BRANCH_GOES;
  return outcome->blocked || vg_step_keeps_sheet (outcome->step) ? VG_BRANCH_STAYS : VG_BRANCH_HOPS;
}

#define ORDER(a, b)                                                                                \
  if ((a) != (b))                                                                                  \
  return (a) < (b) ? -1 : 1

static double
get_angle (const VgOutcome *outcome)
{
  return atan2 (-(double) outcome->step.y, (double) outcome->step.x);
}

static int
compare_directions (const VgOutcome *a, const VgOutcome *b)
{
  ORDER (get_kind (a), get_kind (b));
  if (get_kind (a) == VG_BRANCH_HOPS)
    return a->step.again - b->step.again;
  if (a->step.x * b->step.y == a->step.y * b->step.x
      && a->step.x * b->step.x + a->step.y * b->step.y >= 0)
    return 0;
  return get_angle (a) < get_angle (b) ? -1 : 1;
}

static int
compare_branches (const VgOutcome *a, const VgOutcome *b)
{
  ORDER (compare_directions (a, b), 0);
  ORDER (fabs (a->end.x), fabs (b->end.x));
  ORDER (fabs (a->end.y), fabs (b->end.y));
  return 0;
}

static int
compare_outcomes (gconstpointer left, gconstpointer right)
{
  const VgOutcome *a = left, *b = right;

  ORDER (compare_branches (a, b), 0);
  ORDER (a->blocked, b->blocked);
  ORDER (a->blocked ? 0 : vg_sheet_compare (a->step.more, b->step.more), 0);
  ORDER (a->step.again, b->step.again);
  ORDER (a->cost, b->cost);
  ORDER (a->worth.low, b->worth.low);
  ORDER (a->worth.high, b->worth.high);
  return 0;
}

void
vg_outcomes_merge (GArray *outcomes)
{
  VgOutcome *all = (VgOutcome *) outcomes->data;
  guint kept = 0;

  g_array_sort (outcomes, compare_outcomes);
  for (guint i = 0; i < outcomes->len; i++)
    if (kept > 0 && compare_outcomes (&all[kept - 1], &all[i]) == 0)
      all[kept - 1].probability += all[i].probability;
    else
      all[kept++] = all[i];
  g_array_set_size (outcomes, kept);
}

gboolean
vg_outcomes_cost_alike (const GArray *outcomes)
{
  VG_FOR_EACH (const VgOutcome, outcome, outcomes)
    if (outcome->cost != g_array_index (outcomes, VgOutcome, 0).cost)
      return FALSE;
  return TRUE;
}

double
vg_fork_get_width (VgPen pen, double probability)
{
  return pen.width * (0.3 + 2.1 * MIN (probability, 1));
}

static void
keep_if_likely (VgFork *fork, VgBranch branch)
{
  guint least = 0;

  for (guint i = 1; i < fork->count; i++)
    least = fork->branches[i].probability < fork->branches[least].probability ? i : least;
  if (fork->count < VG_MOST_BRANCHES)
    fork->branches[fork->count++] = branch;
  else if (branch.probability > fork->branches[least].probability)
    fork->branches[least] = branch;
}

static int
compare_chances (const void *left, const void *right)
{
  const VgBranch *a = left, *b = right;

  ORDER (b->probability, a->probability);
  ORDER (a->first, b->first);
  return 0;
}

static void
gather_branches (VgFork *fork, const GArray *outcomes, gboolean small)
{
  const VgOutcome *all = (const VgOutcome *) outcomes->data;

  for (guint i = 0; i < outcomes->len;)
    {
      VgBranch branch = { get_kind (&all[i]), .first = i };

      for (; i < outcomes->len
             && (small ? compare_directions : compare_branches) (&all[branch.first], &all[i]) == 0;
           i++, branch.count++)
        branch.probability += all[i].probability;
      keep_if_likely (fork, branch);
    }
  qsort (fork->branches, fork->count, sizeof *fork->branches, compare_chances);
}

static VgPoint
advance (VgPoint from, double angle, double length)
{
  return (VgPoint){ from.x + length * cos (angle), from.y + length * sin (angle) };
}

static double
get_distance (VgPoint a, VgPoint b)
{
  return sqrt ((b.x - a.x) * (b.x - a.x) + (b.y - a.y) * (b.y - a.y));
}

/* The stem points the way that the move goes on the whole. Branches that lie along one line would
 * hide each other, so there it leans well aside. */
static double
choose_stem (const VgFork *fork, const GArray *outcomes, VgForkStyle style)
{
  VgPoint mean = { 0, 0 };
  double moving = 0, first = 0;

  for (guint i = fork->count; i-- > 0;)
    if (fork->branches[i].kind <= VG_BRANCH_BLOCKED)
      {
        first = get_angle (&g_array_index (outcomes, VgOutcome, fork->branches[i].first));
        mean = advance (mean, first, fork->branches[i].probability);
        moving += fork->branches[i].probability;
      }

  double length = hypot (mean.x, mean.y);
  if (moving == 0)
    return G_PI * (style.side > 0 ? 1.2 : 0.2);
  if (style.small)
    return length > 0.1 * moving ? atan2 (mean.y, mean.x) : first + style.side * G_PI / 2;
  if (length < 0.1 * moving)
    return first + style.side * G_PI / 2;
  return atan2 (mean.y, mean.x)
         + style.side
               * (length > 0.97 * moving ? WIDE_LEAN
                  : style.leans          ? LEAN
                                         : 0);
}

static void
bend (VgBranch *branch, VgPoint from, VgPoint control, VgPoint to)
{
  for (int i = 0; i < VG_BRANCH_POINTS; i++)
    {
      double share = (double) i / (VG_BRANCH_POINTS - 1);

      branch->points[i] = vg_point_between (vg_point_between (from, control, share),
                                            vg_point_between (control, to, share), share);
    }
}

static VgPoint
locate_end (const VgOutcome *outcome, const VgBranch *branch, VgForkStyle style)
{
  double length = hypot (outcome->end.x, outcome->end.y);

  if (style.small)
    length = SMALL_REACH + LIKELY_REACH * branch->probability;
  else if (branch->kind == VG_BRANCH_BLOCKED)
    length = MAX (length - 0.4, 0.6);
  return advance (style.node, get_angle (outcome), length * style.pitch);
}

static void
lay_branch (const VgFork *fork, VgBranch *branch, const VgOutcome *outcome, double stem,
            VgForkStyle style)
{
  double stem_length = get_distance (fork->node, fork->hub);
  VgPoint end = locate_end (outcome, branch, style), control;

  if (branch->kind == VG_BRANCH_STAYS)
    {
      end = fork->node;
      control = advance (vg_point_between (fork->hub, end, 0.3), stem + style.side * G_PI / 2,
                         1.7 * stem_length);
    }
  else
    {
      if (branch->kind == VG_BRANCH_HOPS)
        end = advance (fork->hub, stem + style.side * (outcome->step.again ? 0.55 : -0.55),
                       1.3 * stem_length);

      /* It sets out along the stem, the less so the further it turns back. */
      double turn = cos (atan2 (end.y - fork->hub.y, end.x - fork->hub.x) - stem);
      control = style.small ? vg_point_between (fork->hub, end, 0.5)
                            : advance (fork->hub, stem,
                                       MIN (0.2 * (1 + turn) * get_distance (fork->hub, end),
                                            MOST_BEND * style.pitch));
    }
  bend (branch, fork->hub, control, end);
  branch->is_straight = style.small && branch->kind != VG_BRANCH_STAYS;
  branch->width = vg_fork_get_width (
      style.pen, style.weigh != NULL ? style.weigh (branch->probability) : branch->probability);
}

void
vg_fork_lay (VgFork *fork, const GArray *outcomes, VgForkStyle style)
{
  fork->node = style.node;
  fork->pen = style.pen;
  fork->count = 0;
  gather_branches (fork, outcomes, style.small);

  double stem = choose_stem (fork, outcomes, style);
  fork->hub = advance (style.node, stem,
                       style.small ? SMALL_STEM * style.pitch
                                   : CLAMP (STEM * style.pitch, LEAST_STEM * style.pen.width,
                                            MOST_STEM * style.pen.width));
  for (guint i = 0; i < fork->count; i++)
    lay_branch (fork, &fork->branches[i],
                &g_array_index (outcomes, VgOutcome, fork->branches[i].first), stem, style);
}

static gboolean
crosses (VgBox box, VgPoint from, VgPoint to, double width)
{
  return vg_box_cut_line (vg_box_grow (box, width / 2), from, to, &(double){ 0 }, &(double){ 1 });
}

VgBox
vg_fork_get_box (const VgFork *fork)
{
  VgBox box = vg_box_union (vg_box_around (fork->node, 2 * fork->pen.width),
                            vg_box_around (fork->hub, (HUB_RADIUS + 0.5) * fork->pen.width));

  for (guint i = 0; i < fork->count; i++)
    for (int j = 0; j < VG_BRANCH_POINTS; j++)
      box =
          vg_box_union (box, vg_box_around (fork->branches[i].points[j], fork->branches[i].width));
  return box;
}

gboolean
vg_branch_touches (const VgBranch *branch, VgBox box)
{
  /* The last few are under the head. */
  for (int i = 1; i < VG_BRANCH_POINTS; i++)
    if (crosses (box, branch->points[i - 1], branch->points[i],
                 (i > VG_BRANCH_POINTS - 5 ? 2 : 1) * branch->width))
      return TRUE;
  return FALSE;
}

gboolean
vg_fork_touches (const VgFork *fork, VgBox box)
{
  for (guint i = 0; i < fork->count; i++)
    if (vg_branch_touches (&fork->branches[i], box))
      return TRUE;
  return crosses (box, fork->node, fork->hub, fork->pen.width)
         || vg_box_overlaps (box, vg_box_around (fork->hub, (HUB_RADIUS + 0.5) * fork->pen.width));
}

void
vg_draw_hub (VgDraw *draw, VgPoint centre, VgPen pen)
{
  VgPoint corners[6];

  for (guint i = 0; i < G_N_ELEMENTS (corners); i++)
    corners[i] = advance (centre, G_PI * (i + 0.5) / 3, HUB_RADIUS * pen.width);
  vg_draw_polygon (draw, corners, G_N_ELEMENTS (corners), VG_ROLE_PAPER,
                   (VgPen){ pen.role, 0.85 * pen.width });
}

/* A line on the page, which is gone along by distance. */
typedef struct
{
  const VgPoint *points;
  guint count;
  const VgForkScreen *screen;
  VgPen pen;
} Course;

static double
measure_course (const Course *course)
{
  double length = 0;

  for (guint i = 1; i < course->count; i++)
    length += get_distance (course->points[i - 1], course->points[i]);
  return length;
}

/* Sets *@next to the index of the first point past the result. */
static VgPoint
follow (const Course *course, double distance, guint *next)
{
  for (*next = 1;; ++*next)
    {
      double length = get_distance (course->points[*next - 1], course->points[*next]);

      if (distance <= length || *next + 1 == course->count)
        return vg_point_between (course->points[*next - 1], course->points[*next],
                                 length > 0 ? MIN (distance / length, 1) : 0);
      distance -= length;
    }
}

static gboolean
is_hidden (const Course *course, double distance)
{
  return course->screen != NULL
         && course->screen->hides (course->screen, follow (course, distance, &(guint){ 0 }),
                                   course->pen.width / 2);
}

static void
draw_piece (VgDraw *draw, const Course *course, double start, double end, VgPen pen)
{
  VgPoint points[VG_BRANCH_POINTS + 1];
  guint first, last, count = 0;
  VgPoint from = follow (course, start, &first), to = follow (course, end, &last);

  points[count++] = from;
  while (first < last)
    points[count++] = course->points[first++];
  points[count++] = to;
  vg_draw_polyline (draw, points, count, pen);
}

/* The gaps of a heavy pen would take the weight out of a short branch, so they keep to @unit. */
static void
stroke (VgDraw *draw, const Course *course, double start, double end, double unit)
{
  if (end - start < unit)
    return;
  if (course->pen.dash != VG_DASH_DASHED || course->pen.width <= unit)
    {
      draw_piece (draw, course, start, end, course->pen);
      return;
    }

  int count = (int) CLAMP (round ((end - start) / (DASH * unit)), 1, MOST_SAMPLES);
  double period = (end - start + GAP * unit) / count;
  for (int i = 0; i < count; i++)
    draw_piece (draw, course, start + i * period, start + (i + 1) * period - GAP * unit,
                (VgPen){ course->pen.role, course->pen.width });
}

/* Draws what is not hidden of the first @length of @course. */
static void
stroke_shown (VgDraw *draw, const Course *course, double length, double grain)
{
  int count = course->screen != NULL ? (int) CLAMP (length / grain, 1, MOST_SAMPLES) : 1;

  for (int i = 0, start = 0; i <= count; i++)
    if (i == count || is_hidden (course, length * (i + 0.5) / count))
      {
        stroke (draw, course, length * start / count, length * i / count, grain);
        start = i + 1;
      }
}

static void
draw_branch (VgDraw *draw, const VgFork *fork, const VgBranch *branch, double short_by,
             const VgForkScreen *screen)
{
  const VgPoint ends[] = { branch->points[0], vg_branch_get_end (branch) };
  Course course = { branch->is_straight ? ends : branch->points,
                    branch->is_straight ? 2 : VG_BRANCH_POINTS,
                    screen,
                    { fork->pen.role, branch->width, fork->pen.dash } };
  double unit = fork->pen.width, whole = measure_course (&course), length = whole;
  gboolean barred = branch->kind == VG_BRANCH_BLOCKED;
  guint next;

  if (branch->kind == VG_BRANCH_STAYS)
    length -= MIN (MAX (short_by, 2.5 * unit), whole / 4);
  else if (branch->kind == VG_BRANCH_GOES)
    length -= MIN (short_by, whole / 4);
  /* The head stands before a label that is at the end. */
  double head = barred ? 0 : 2.4 * (unit + branch->width), end = length;
  for (int i = 0; i < 4 * MOST_STEM && end > 0.3 * whole
                  && (is_hidden (&course, end) || is_hidden (&course, end - head / 2));
       i++)
    end -= unit / 2;

  gboolean headed = !is_hidden (&course, end);
  length = headed ? end : length;
  head = headed ? MIN (head, 0.6 * length) : 0;
  stroke_shown (draw, &course, length - 0.7 * head, unit);

  VgPoint tip = follow (&course, length, &next);
  VgPoint neck = follow (&course, length - MAX (head, unit), &next);
  double across = atan2 (tip.y - neck.y, tip.x - neck.x) + G_PI / 2, half = 0.37 * head;
  if (headed && barred)
    vg_draw_line (draw, advance (tip, across, 2.2 * unit + branch->width / 2),
                  advance (tip, across, -2.2 * unit - branch->width / 2),
                  (VgPen){ fork->pen.role, unit });
  else if (headed)
    vg_draw_polygon (draw,
                     (VgPoint[]){ tip, advance (neck, across, half),
                                  vg_point_between (neck, tip, 0.2),
                                  advance (neck, across, -half) },
                     4, fork->pen.role, VG_PEN_NONE);
}

void
vg_draw_fork (VgDraw *draw, const VgFork *fork, double short_by, const VgForkScreen *screen)
{
  Course stem = { (VgPoint[]){ fork->node, fork->hub }, 2, screen, fork->pen };

  stroke_shown (draw, &stem, measure_course (&stem), fork->pen.width);
  for (guint i = fork->count; i-- > 0;)
    draw_branch (draw, fork, &fork->branches[i], short_by, screen);
  if (screen == NULL || !screen->hides (screen, fork->hub, fork->pen.width))
    vg_draw_hub (draw, fork->hub, fork->pen);
}
