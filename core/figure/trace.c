#include "core/figure/trace.h"

#include <math.h>
#include <string.h>

/* An equation is first tried on this many cells along the longer side of its chart. */
#define CELLS 112
/* A cell is this many steps wide, and a root is found to a step. */
#define STEPS (1 << 22)
#define LEAST_CELL (STEPS >> 6)
/* A gap between the sides that is no less at one step than at this many is a jump or a pole. Close
 * to where a side fails, it is first seen later. */
#define CHECKPOINT (1 << 10)
#define LAST_CHECKPOINT (1 << 4)
/* A line of so few points, as across a passage, keeps its stubs. */
#define SHORT_LINE 6
/* How far a line may stray, in cells. */
#define TOLERANCE (1.0 / 80)
/* The terms that a screen may run through, and how many times as many a page may. */
#define SCREEN_TERMS 6e6
#define PAGE_PATIENCE 5
/* A glimpse first tries one column in so many. */
#define GLIMPSED 12

typedef struct
{
  int64_t x, y;
} Place;

/* Where a line meets the side of a cell. The cells on both sides give it the same key. */
typedef struct
{
  guint64 key; /* 0 at the free end of a stub */
  VgPoint point;
} Crossing;

typedef struct
{
  Place corner;
  int64_t size;
  double values[4]; /* less the level; counterclockwise from the corner */
} Cell;

typedef struct
{
  const VgSamples *samples; /* then a cell is one step wide */

  const VgLocus *locus;
  VgChart chart;
  Place extent;
  double tries; /* that are left */

  double tolerance; /* on the page */
  GArray *ends;     /* of Crossing: two for each segment */
} Tracer;

static const Place corners[4] = { { 0, 0 }, { 1, 0 }, { 1, 1 }, { 0, 1 } };

static Place
get_corner (const Cell *cell, int index)
{
  return (Place){ cell->corner.x + corners[index].x * cell->size,
                  cell->corner.y + corners[index].y * cell->size };
}

static VgPoint
locate (const Tracer *tracer, Place place)
{
  VgBox box = tracer->chart.box;

  if (tracer->samples != NULL)
    return (VgPoint){ tracer->samples->xs[place.x], tracer->samples->ys[place.y] };
  return (VgPoint){ box.x0 + (box.x1 - box.x0) * (double) place.x / (double) tracer->extent.x,
                    box.y1 - (box.y1 - box.y0) * (double) place.y / (double) tracer->extent.y };
}

static double
try_point (Tracer *tracer, VgPoint point)
{
  VgChart chart = tracer->chart;
  double across = (point.x - chart.box.x0) / (chart.box.x1 - chart.box.x0);
  double up = (chart.box.y1 - point.y) / (chart.box.y1 - chart.box.y0);

  tracer->tries--;
  return vg_locus_try (tracer->locus, chart.low.x + (chart.high.x - chart.low.x) * across,
                       chart.low.y + (chart.high.y - chart.low.y) * up);
}

static double
try_place (Tracer *tracer, Place place)
{
  return try_point (tracer, locate (tracer, place));
}

/* -1 below the level, 1 at or above it, and 0 where there is no value. */
static inline int
get_side (double value)
{
  return isfinite (value) ? (value >= 0 ? 1 : -1) : 0;
}

/* ---- One cell ---- */

typedef struct
{
  Place place;
  double value;
} Probe;

/* Closes in on where the side of @near, which has a value, comes to an end. FALSE if that is no
 * root. */
static gboolean
bisect (Tracer *tracer, Probe *near, Probe *far, int64_t size)
{
  double earlier = NAN;

  for (; size > 1; size /= 2)
    {
      Place middle = { (near->place.x + far->place.x) / 2, (near->place.y + far->place.y) / 2 };
      double value = try_place (tracer, middle);

      if (isnan (earlier) && size <= CHECKPOINT && size >= LAST_CHECKPOINT)
        earlier = fabs (near->value - far->value);
      *(get_side (value) == get_side (near->value) ? near : far) = (Probe){ middle, value };
    }
  return fabs (near->value - far->value) < earlier / 2;
}

static gboolean
find_crossing (Tracer *tracer, const Cell *cell, int side, Crossing *crossing)
{
  /* Both cells of a side take it in the same direction. */
  int from = side < 2 ? side : (side + 1) % 4, to = side < 2 ? side + 1 : side;
  Probe a = { get_corner (cell, from), cell->values[from] };
  Probe b = { get_corner (cell, to), cell->values[to] };
  gboolean has_a = get_side (a.value) != 0, has_b = get_side (b.value) != 0;

  if (get_side (a.value) == get_side (b.value)
      || !(tracer->locus != NULL ? bisect (tracer, has_a ? &a : &b, has_a ? &b : &a, cell->size)
                                 : has_a && has_b))
    return FALSE;
  crossing->key = (guint64) (a.place.x + b.place.x) << 32 | (guint64) (a.place.y + b.place.y);
  crossing->point = vg_point_between (locate (tracer, a.place), locate (tracer, b.place),
                                      a.value / (a.value - b.value));
  return TRUE;
}

static void
join (Tracer *tracer, Crossing a, Crossing b)
{
  g_array_append_vals (tracer->ends, (Crossing[]){ a, b }, 2);
}

/* Half way across the cell from its @side. */
static void
add_stub (Tracer *tracer, const Cell *cell, int side, Crossing crossing)
{
  VgPoint middle = vg_point_between (locate (tracer, get_corner (cell, 0)),
                                     locate (tracer, get_corner (cell, 2)), 0.5);

  join (tracer, crossing,
        (Crossing){ 0,
                    { side % 2 == 0 ? crossing.point.x : middle.x,
                      side % 2 == 0 ? middle.y : crossing.point.y } });
}

static double
get_distance (VgPoint a, VgPoint b)
{
  return sqrt ((b.x - a.x) * (b.x - a.x) + (b.y - a.y) * (b.y - a.y));
}

/* Whether the curve keeps close to the chord from @a to @b. */
static gboolean
follows_chord (Tracer *tracer, VgPoint a, VgPoint b)
{
  double share = tracer->tolerance / MAX (get_distance (a, b), tracer->tolerance);
  VgPoint aside = { (a.y - b.y) * share, (b.x - a.x) * share };

  for (int third = 1; third <= 2 && share < 1; third++)
    {
      VgPoint at = vg_point_between (a, b, third / 3.0);

      if (get_side (try_point (tracer, (VgPoint){ at.x + aside.x, at.y + aside.y }))
          == get_side (try_point (tracer, (VgPoint){ at.x - aside.x, at.y - aside.y })))
        return FALSE;
    }
  return TRUE;
}

static void march (Tracer *tracer, const Cell *cell);

static void
split (Tracer *tracer, const Cell *cell)
{
  int64_t half = cell->size / 2;
  double values[3][3];

  for (int x = 0; x < 3; x++)
    for (int y = 0; y < 3; y++)
      if (x == 1 || y == 1)
        values[x][y] =
            try_place (tracer, (Place){ cell->corner.x + x * half, cell->corner.y + y * half });
  for (int i = 0; i < 4; i++)
    values[2 * corners[i].x][2 * corners[i].y] = cell->values[i];
  for (const Place *at = corners; at < corners + 4; at++)
    march (tracer, &(Cell){ { cell->corner.x + at->x * half, cell->corner.y + at->y * half },
                            half,
                            { values[at->x][at->y], values[at->x + 1][at->y],
                              values[at->x + 1][at->y + 1], values[at->x][at->y + 1] } });
}

static void
march (Tracer *tracer, const Cell *cell)
{
  const double *values = cell->values;
  Crossing found[4];
  int count = 0, last = 0;

  for (int side = 0; side < 4 && tracer->tries > 0; side++)
    if (find_crossing (tracer, cell, side, &found[count]))
      {
        count++;
        last = side;
      }
  if (count > 0 && cell->size > LEAST_CELL
      && (count != 2 || !follows_chord (tracer, found[0].point, found[1].point)))
    split (tracer, cell);
  else if (count == 1 && tracer->samples != NULL)
    add_stub (tracer, cell, last, found[0]);
  else if (count == 2)
    join (tracer, found[0], found[1]);
  else if (count == 4)
    {
      /* At a saddle the middle joins the two corners that are on its side. */
      gboolean with_first =
          get_side (values[0] + values[1] + values[2] + values[3]) == get_side (values[0]);

      join (tracer, found[0], found[with_first ? 1 : 3]);
      join (tracer, found[2], found[with_first ? 3 : 1]);
    }
}

/* The cells between two columns of values. */
static void
march_column (Tracer *tracer, int column, const double *left, const double *right, int rows,
              double level)
{
  int64_t size = tracer->samples != NULL ? 1 : STEPS;
  int below = 0;

  for (int row = 0; row < rows; row++)
    {
      int sides =
          1 << (1 + get_side (left[row] - level)) | 1 << (1 + get_side (right[row] - level));
      int met = sides | below;

      if (row > 0 && (met & (met - 1)) != 0)
        march (tracer, &(Cell){ { column * size, (row - 1) * size },
                                size,
                                { left[row - 1] - level, right[row - 1] - level, right[row] - level,
                                  left[row] - level } });
      below = sides;
    }
}

/* ---- From segments to lines ---- */

#define NO_END G_MAXUINT

typedef struct
{
  guint64 key;
  guint end;
} Entry;

static int
compare_entries (gconstpointer a, gconstpointer b)
{
  const Entry *first = a, *second = b;

  return (first->key > second->key) - (first->key < second->key);
}

/* For each end, the end of another segment that it meets, or NO_END. */
static guint *
pair_ends (const GArray *ends)
{
  g_autofree Entry *entries = g_new (Entry, ends->len + 1);
  guint *partners = g_new0 (guint, ends->len + 1);

  for (guint i = 0; i < ends->len; i++)
    {
      entries[i] = (Entry){ g_array_index (ends, Crossing, i).key, i };
      partners[i] = NO_END;
    }
  qsort (entries, ends->len, sizeof (Entry), compare_entries);
  for (guint i = 0; i + 1 < ends->len; i++)
    if (entries[i].key != 0 && entries[i].key == entries[i + 1].key)
      {
        partners[entries[i].end] = entries[i + 1].end;
        partners[entries[i + 1].end] = entries[i].end;
        i++;
      }
  return partners;
}

/* From @start to the other end of its line. */
static GArray *
follow (const GArray *ends, const guint *partners, guint8 *taken, guint start)
{
  GArray *line = g_array_new (FALSE, FALSE, sizeof (VgPoint));
  guint last = start;

  g_array_append_val (line, g_array_index (ends, Crossing, start).point);
  for (guint end = start; end != NO_END && !taken[end / 2]; end = partners[last])
    {
      taken[end / 2] = TRUE;
      last = end ^ 1;
      g_array_append_val (line, g_array_index (ends, Crossing, last).point);
    }

  guint first_stub = g_array_index (ends, Crossing, start).key == 0;
  guint last_stub = g_array_index (ends, Crossing, last).key == 0;
  if (line->len > SHORT_LINE)
    g_array_remove_range (g_array_set_size (line, line->len - last_stub), 0, first_stub);
  return line;
}

/* Whether the @points between @from and @to lie within @tolerance of the stroke that joins those.
 */
static gboolean
is_straight (const VgPoint *points, guint from, guint to, double tolerance)
{
  VgPoint a = points[from], way = { points[to].x - a.x, points[to].y - a.y };
  double square = MAX (way.x * way.x + way.y * way.y, DBL_MIN);

  for (guint i = from + 1; i < to; i++)
    {
      double share = ((points[i].x - a.x) * way.x + (points[i].y - a.y) * way.y) / square;

      if (get_distance (points[i], vg_point_between (a, points[to], CLAMP (share, 0, 1)))
          > tolerance)
        return FALSE;
    }
  return TRUE;
}

static void
simplify (GArray *line, double tolerance)
{
  const guint most_skipped = 24;
  VgPoint *points = &g_array_index (line, VgPoint, 0);
  guint kept = 1;

  for (guint from = 0, to = 1; to < line->len; to++)
    if (to + 1 == line->len || to - from > most_skipped
        || !is_straight (points, from, to + 1, tolerance))
      points[kept++] = points[from = to];
  g_array_set_size (line, kept);
}

double
vg_trace_measure (const GArray *line)
{
  double length = 0;

  for (guint i = 1; i < line->len; i++)
    length += get_distance (g_array_index (line, VgPoint, i - 1), g_array_index (line, VgPoint, i));
  return length;
}

static int
compare_lengths (gconstpointer a, gconstpointer b)
{
  double first = vg_trace_measure (*(GArray *const *) a);
  double second = vg_trace_measure (*(GArray *const *) b);

  return (first < second) - (first > second);
}

/* A line that is no longer than @least is a speck, and is left out. */
static VgTrace *
make_trace (const Tracer *tracer, double least)
{
  const GArray *ends = tracer->ends;
  g_autofree guint *partners = pair_ends (ends);
  g_autofree guint8 *taken = g_new0 (guint8, ends->len / 2 + 1);
  VgTrace *trace = g_new (VgTrace, 1);

  trace->lines = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  trace->gave_up = tracer->tries <= 0;
  /* The lines that have ends are taken first, and loops are what is left. */
  for (int loops = FALSE; loops <= TRUE && !trace->gave_up; loops++)
    for (guint end = 0; end < ends->len; end++)
      if (!taken[end / 2] && (loops || partners[end] == NO_END))
        {
          g_autoptr (GArray) line = follow (ends, partners, taken, end);

          simplify (line, tracer->tolerance / 2);
          if (vg_trace_measure (line) > least)
            g_ptr_array_add (trace->lines, g_steal_pointer (&line));
        }
  g_ptr_array_sort (trace->lines, compare_lengths);
  return trace;
}

void
vg_trace_free (VgTrace *trace)
{
  if (trace != NULL)
    g_ptr_array_unref (trace->lines);
  g_free (trace);
}

GPtrArray *
vg_traces_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) vg_trace_free);
}

VgTrace *
vg_trace_samples (const VgSamples *samples, double level)
{
  g_autoptr (GArray) ends = g_array_new (FALSE, FALSE, sizeof (Crossing));
  Tracer tracer = { samples, .tries = INFINITY, .ends = ends };

  for (int column = 0; column + 1 < samples->columns; column++)
    {
      const double *left = samples->values + (gsize) column * samples->rows;

      march_column (&tracer, column, left, left + samples->rows, samples->rows, level);
      tracer.tolerance =
          MAX (tracer.tolerance, TOLERANCE * fabs (samples->xs[column + 1] - samples->xs[column]));
    }
  return make_trace (&tracer, tracer.tolerance);
}

/* A curve along an edge of the chart is in it. The margins differ, so that no simple curve runs
 * through the corners of the cells. */
static VgChart
widen (VgChart chart)
{
  VgPoint size = { chart.high.x - chart.low.x, chart.high.y - chart.low.y };
  VgBox box = chart.box, by = { 1.1e-5, 1.3e-5, 1.7e-5, 2.9e-5 };
  double width = box.x1 - box.x0, height = box.y1 - box.y0;

  return (VgChart){ { chart.low.x - by.x0 * size.x, chart.low.y - by.y1 * size.y },
                    { chart.high.x + by.x1 * size.x, chart.high.y + by.y0 * size.y },
                    { box.x0 - by.x0 * width, box.y0 - by.y0 * height, box.x1 + by.x1 * width,
                      box.y1 + by.y1 * height } };
}

static void
try_column (Tracer *tracer, int column, int rows, double *values)
{
  for (int row = 0; row <= rows; row++)
    values[row] = try_place (tracer, (Place){ (int64_t) column * STEPS, (int64_t) row * STEPS });
}

/* Through one column of cells in @every, with @terms to spend. */
static VgTrace *
trace_columns (const VgLocus *locus, VgChart chart, int every, double terms)
{
  double width = chart.box.x1 - chart.box.x0, height = chart.box.y1 - chart.box.y0;
  double cell = MAX (width, height) / CELLS, left[CELLS + 1], right[CELLS + 1];
  gboolean is_empty = !(width > 0 && height > 0);
  int columns = is_empty ? 0 : (int) CLAMP (round (width / cell), 4, CELLS);
  int rows = is_empty ? 0 : (int) CLAMP (round (height / cell), 4, CELLS);
  g_autoptr (GArray) ends = g_array_new (FALSE, FALSE, sizeof (Crossing));
  Tracer tracer = { .locus = locus,
                    .chart = widen (chart),
                    .extent = { (int64_t) columns * STEPS, (int64_t) rows * STEPS },
                    .tries = terms / (vg_locus_count_terms (locus) + 4),
                    .tolerance = TOLERANCE * cell,
                    .ends = ends };

  for (int column = every / 2; column < columns && tracer.tries > 0; column += every)
    {
      if (every == 1 && column > 0)
        memcpy (left, right, sizeof left);
      else
        try_column (&tracer, column, rows, left);
      try_column (&tracer, column + 1, rows, right);
      march_column (&tracer, column, left, right, rows + 1, 0);
    }
  return make_trace (&tracer, 4 * tracer.tolerance);
}

VgTrace *
vg_trace_locus (const VgLocus *locus, VgChart chart, VgTraceEffort effort)
{
  if (effort == VG_TRACE_GLIMPSE)
    {
      g_autoptr (VgTrace) part =
          trace_columns (locus, chart, GLIMPSED, SCREEN_TERMS / GLIMPSED / 2);

      if (part->lines->len > 0)
        return g_steal_pointer (&part);
    }
  return trace_columns (locus, chart, 1,
                        SCREEN_TERMS * (effort == VG_TRACE_PAGE ? PAGE_PATIENCE : 1));
}
