#include "core/solve/ray-index.h"
#include "core/base/meter.h"
#include "core/solve/lines.h"
#include "core/solve/solution-private.h"

/* Keys that no finite value has. */
#define KEY_INFINITE (INT64_MAX - 1)
#define KEY_STOP INT64_MAX

/* A node that is only looked up costs this many times less than a move that is judged. */
#define LOOKS_PER_UNIT 16

/* Places at which the value, and the cost of coming there from place 0, add up to `key`. */
typedef struct
{
  int64_t key;
  int32_t first, last;
} Stretch;

/* By key, and then by place. The last is the stop that stands for all past the area. */
typedef struct VgIndexedLine
{
  gsize count;
  Stretch stretches[];
} Line;

typedef struct
{
  VgStep step;
  VgPlayer next;
  int64_t cost;
  VgLines numbers;
  _Atomic (Line *) *lines; /* NULL if they are too short */
} Course;

struct VgRayIndex
{
  const VgSolution *solution;
  _Atomic (Course *) courses[VG_RAY_INDEX_MOST_COURSES];
};

static void
course_free (Course *course)
{
  for (gsize i = 0; course != NULL && course->lines != NULL && i < course->numbers.count; i++)
    vg_memory_free (atomic_load (&course->lines[i]));
  if (course != NULL)
    vg_memory_free (course->lines);
  g_free (course);
}

static void
index_clear (VgRayIndex *index)
{
  for (guint i = 0; i < VG_RAY_INDEX_MOST_COURSES; i++)
    course_free (atomic_load (&index->courses[i]));
}

VG_DEFINE_SHARED (VgRayIndex, vg_ray_index, index_clear)

VgRayIndex *
vg_ray_index_new (const VgSolution *solution)
{
  VgRayIndex *index = g_atomic_rc_box_new0 (VgRayIndex);

  index->solution = solution;
  return index;
}

static int64_t
get_key (VgValue value, int64_t cost)
{
  return isinf (value) ? (value > 0 ? KEY_INFINITE : -KEY_INFINITE) : (int64_t) value + cost;
}

static int
compare_stretches (const void *a, const void *b)
{
  const Stretch *one = a, *other = b;

  if (one->key != other->key)
    return one->key < other->key ? -1 : 1;
  return (one->first > other->first) - (one->first < other->first);
}

/* Takes *@state one @step on, for the same mover. FALSE if that leaves the area. */
static inline gboolean
advance (const VgSolution *solution, VgState *state, const VgStep *step)
{
  state->node = (VgVec){ state->node.x + step->x, state->node.y + step->y };
  return vg_rect_contains (solution->frame.area, state->node)
         && (state->sheet.count == 0
             || vg_sheets_move (&solution->sheets, &state->sheet, step->more));
}

/* Of the line of @at, from its far end back. The caller frees *@stretches, even on failure. */
static gboolean
list_stretches (const VgSolution *solution, const Course *course, VgState at, VgMeter *meter,
                Stretch **stretches, gsize *count)
{
  const VgStep *step = &course->step;
  VgStep back = vg_step_multiply (*step, -1);
  /* Such a step meets nothing but the node under its tip. */
  gboolean is_short = vg_solution_get_game (solution)->ending == VG_ENDING_LAND
                      || !vg_step_keeps_sheet (*step) || (ABS (step->x) <= 1 && ABS (step->y) <= 1);

  at.mover = course->next;
  for (VgState ahead = at; advance (solution, &ahead, step);)
    at = ahead;

  int32_t place = vg_lines_get_place (&course->numbers, &at.node, &at.sheet);
  if (!vg_memory_reserve (meter->context, stretches, *count = 1, NULL))
    return FALSE;
  (*stretches)[0] = (Stretch){ KEY_STOP, place + 1, INT32_MAX };
  for (VgState from = at; advance (solution, &from, &back); at = from, place--)
    {
      VgCell cell = solution->cells[vg_solution_index (solution, at)];
      VgMove move;
      gboolean lands =
          vg_cell_is_exact (cell)
          && (is_short
              || (vg_board_judge_multiple (solution->board, &from, step, 1, &move, NULL)
                  && move.kind == VG_MOVE_LANDS));
      int64_t key = lands ? get_key (vg_cell_to_value (cell), course->cost * place) : KEY_STOP;

      if ((*stretches)[*count - 1].key == key)
        (*stretches)[*count - 1].first = place;
      else if (vg_memory_reserve (meter->context, stretches, *count + 1, NULL))
        (*stretches)[(*count)++] = (Stretch){ key, place, place };
      else
        return FALSE;
      if (!vg_meter_tick (meter, !is_short || place % LOOKS_PER_UNIT == 0, 0))
        return FALSE;
    }
  return vg_meter_close (meter);
}

static Line *
read_line (const VgSolution *solution, const Course *course, const VgState *at,
           const VgContext *context)
{
  Stretch *stretches = NULL;
  gsize count = 0;
  Line *line = list_stretches (solution, course, *at, &(VgMeter){ context }, &stretches, &count)
                   ? vg_memory_alloc (context, 1, sizeof *line + count * sizeof *stretches, NULL)
                   : NULL;

  if (line != NULL)
    {
      line->count = count;
      memcpy (line->stretches, stretches, count * sizeof *stretches);
      qsort (line->stretches, count, sizeof *stretches, compare_stretches);
    }
  vg_memory_free (stretches);
  return line;
}

/* Fills the empty @slot, unless another thread is quicker. FALSE if memory is short. */
static gboolean
add_course (const VgSolution *solution, _Atomic (Course *) *slot, Course wanted,
            const VgContext *context)
{
  if (vg_lines_init (&wanted.numbers, solution->frame.area, &solution->sheets, wanted.step))
    {
      wanted.lines =
          vg_memory_alloc (context, (double) wanted.numbers.count, sizeof *wanted.lines, NULL);
      if (wanted.lines == NULL)
        return FALSE;
    }

  Course *course = g_memdup2 (&wanted, sizeof wanted), *none = NULL;
  if (!atomic_compare_exchange_strong (slot, &none, course))
    course_free (course);
  return TRUE;
}

static gboolean
look_along (const VgSolution *solution, const Course *course, const VgState *from,
            const VgContext *context, VgRayView *view)
{
  _Atomic (Line *) *slot =
      &course->lines[vg_lines_find (&course->numbers, &from->node, &from->sheet)];

  if (atomic_load (slot) == NULL)
    {
      Line *line = read_line (solution, course, from, context), *none = NULL;

      if (!atomic_compare_exchange_strong (slot, &none, line))
        vg_memory_free (line);
    }
  *view =
      (VgRayView){ atomic_load (slot),
                   vg_lines_get_place (&course->numbers, &from->node, &from->sheet), course->cost };
  return view->line != NULL;
}

gboolean
vg_ray_index_look (VgRayIndex *index, const VgState *from, const VgStep *step, int64_t cost,
                   const VgContext *context, VgRayView *view)
{
  VgPlayer next = vg_step_get_next (*step, from->mover);

  view->line = NULL;
  for (guint i = 0; i < VG_RAY_INDEX_MOST_COURSES; i++)
    {
      if (atomic_load (&index->courses[i]) == NULL
          && !add_course (index->solution, &index->courses[i], (Course){ *step, next, cost },
                          context))
        return FALSE;

      const Course *course = atomic_load (&index->courses[i]);
      if (course->next == next && course->cost == cost && vg_step_equal (course->step, *step))
        return course->lines == NULL || look_along (index->solution, course, from, context, view);
    }
  return TRUE;
}

/* The first stretch that has a greater key than @key, or has that and ends at @place or later. */
static const Stretch *
search (const Line *line, int64_t key, int64_t place)
{
  gsize low = 0, high = line->count - 1;

  while (low < high)
    {
      gsize middle = (low + high) / 2;
      const Stretch *stretch = &line->stretches[middle];

      if (stretch->key < key || (stretch->key == key && stretch->last < place))
        low = middle + 1;
      else
        high = middle;
    }
  return &line->stretches[low];
}

int64_t
vg_ray_view_find_stop (const VgRayView *view, int64_t first)
{
  int64_t stop = search (view->line, KEY_STOP, view->place + first)->first - view->place;
  return MAX (first, stop);
}

gboolean
vg_ray_view_find (const VgRayView *view, VgValue wanted, VgRange among, VgRange *found)
{
  int64_t key = get_key (wanted, view->cost * view->place);
  const Stretch *stretch = search (view->line, key, view->place + among.low);

  *found = (VgRange){ MAX (among.low, stretch->first - view->place),
                      MIN (among.high, stretch->last - view->place) };
  return stretch->key == key && found->low <= found->high;
}
