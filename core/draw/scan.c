#include "core/draw/scan.h"

#include "core/draw/straight.h"

#include <math.h>

#define MOST_POINTS 24
/* In pixels: how far outside the clip a point may lie, the widest pen and the largest circle, and
 * the finest pen. */
#define MOST_OVERHANG 4096
#define MOST_RADIUS 64
#define LEAST_WIDTH 0.25
/* In pixels: how far the sides of a polygon may stray from the arc that it stands for. */
#define FLATNESS 0.04

/* A shape is added up in bands of rows, which have at most so many pixels and rows. */
#define N_CELLS 32768
#define MOST_ROWS 256

/* In pixels from the corner of the clip. It runs down from (x0, y0). */
typedef struct
{
  float x0, y0, y1, slope;
  float sign;
} Edge;

typedef struct
{
  int first, last;
} Extent;

struct VgScan
{
  cairo_surface_t *surface;
  gboolean has_pixels;
  VgPixels clip;
  VgPoint origin;
  double scale;

  /* The outline of the shape so far. */
  Edge *edges;
  guint n_edges, room;
  VgBox box;

  /* By how much each pixel of a band is covered more than the one to its left; 0 between shapes. */
  float cells[N_CELLS];
  Extent touched[MOST_ROWS];
};

static const VgBox no_box = { INFINITY, INFINITY, -INFINITY, -INFINITY };
static const Extent untouched = { G_MAXINT, -1 };

static VgPoint
to_device (cairo_t *cr, VgPoint point)
{
  VgPoint scale, offset;

  cairo_user_to_device (cr, &point.x, &point.y);
  cairo_surface_get_device_scale (cairo_get_group_target (cr), &scale.x, &scale.y);
  cairo_surface_get_device_offset (cairo_get_group_target (cr), &offset.x, &offset.y);
  return (VgPoint){ point.x * scale.x + offset.x, point.y * scale.y + offset.y };
}

static gboolean
find_clip (cairo_t *cr, VgBox *box)
{
  cairo_rectangle_list_t *list = cairo_copy_clip_rectangle_list (cr);
  gboolean is_one = list->status == CAIRO_STATUS_SUCCESS && list->num_rectangles == 1;

  cairo_rectangle_list_destroy (list);
  cairo_clip_extents (cr, &box->x0, &box->y0, &box->x1, &box->y1);

  VgPoint first = to_device (cr, (VgPoint){ box->x0, box->y0 });
  VgPoint last = to_device (cr, (VgPoint){ box->x1, box->y1 });
  *box = (VgBox){ round (first.x), round (first.y), round (last.x), round (last.y) };
  return is_one;
}

VgScan *
vg_scan_new (cairo_t *cr)
{
  cairo_surface_t *surface = cairo_get_group_target (cr);
  VgPoint origin = to_device (cr, (VgPoint){ 0, 0 });
  VgPoint across = to_device (cr, (VgPoint){ 1, 0 }), down = to_device (cr, (VgPoint){ 0, 1 });
  double scale = across.x - origin.x;
  VgBox clip;

  if (cairo_surface_get_type (surface) != CAIRO_SURFACE_TYPE_IMAGE || scale <= 0
      || across.y != origin.y || down.x != origin.x || fabs (down.y - origin.y - scale) > 1e-9
      || !find_clip (cr, &clip) || cairo_image_surface_get_format (surface) != CAIRO_FORMAT_ARGB32
      || clip.x1 - clip.x0 + 2 > N_CELLS
      || !vg_box_holds ((VgBox){ 0, 0, cairo_image_surface_get_width (surface),
                                 cairo_image_surface_get_height (surface) },
                        clip))
    return NULL;

  VgScan *self = g_new0 (VgScan, 1);
  self->surface = cairo_surface_reference (surface);
  self->clip.stride = (gsize) cairo_image_surface_get_stride (surface) / sizeof (guint32);
  self->clip.first = (guint32 *) cairo_image_surface_get_data (surface)
                     + (gsize) clip.y0 * self->clip.stride + (gsize) clip.x0;
  self->clip.width = (int) (clip.x1 - clip.x0);
  self->clip.height = (int) (clip.y1 - clip.y0);
  self->origin = (VgPoint){ origin.x - clip.x0, origin.y - clip.y0 };
  self->scale = scale;
  self->box = no_box;
  for (int row = 0; row < MOST_ROWS; row++)
    self->touched[row] = untouched;
  return self;
}

void
vg_scan_yield (VgScan *self)
{
  if (self->has_pixels)
    cairo_surface_mark_dirty (self->surface);
  self->has_pixels = FALSE;
}

void
vg_scan_free (VgScan *self)
{
  vg_scan_yield (self);
  cairo_surface_destroy (self->surface);
  g_free (self->edges);
  g_free (self);
}

/* ---- From edges to pixels ---- */

/* The two ends lie in the clip. */
static inline void
keep_edge (VgScan *self, VgPoint from, VgPoint to)
{
  VgPoint top = from.y < to.y ? from : to, bottom = from.y < to.y ? to : from;

  if ((float) top.y == (float) bottom.y)
    return;
  if (self->n_edges == self->room)
    {
      self->room = MAX (2 * self->room, 256);
      self->edges = g_renew (Edge, self->edges, self->room);
    }
  self->edges[self->n_edges++] =
      (Edge){ (float) top.x, (float) top.y, (float) bottom.y,
              (float) (bottom.x - top.x) / ((float) bottom.y - (float) top.y),
              from.y < to.y ? 1.0F : -1.0F };
  self->box =
      vg_box_union (self->box, (VgBox){ MIN (from.x, to.x), top.y, MAX (from.x, to.x), bottom.y });
}

static VgPoint
clamp (const VgScan *self, VgPoint point)
{
  return (VgPoint){ CLAMP (point.x, 0, self->clip.width), CLAMP (point.y, 0, self->clip.height) };
}

/* What lies beside the clip is pressed flat against its side, where it still opens or ends a row.
 */
static void
add_edge (VgScan *self, VgPoint from, VgPoint to)
{
  VgBox clip = { 0, 0, self->clip.width, self->clip.height };
  double start = 0, end = 1;

  if (vg_box_contains (clip, from) && vg_box_contains (clip, to))
    keep_edge (self, from, to);
  else if (vg_box_cut_line (clip, from, to, &start, &end))
    {
      VgPoint entry = clamp (self, vg_point_between (from, to, start));
      VgPoint exit = clamp (self, vg_point_between (from, to, end));

      keep_edge (self, (VgPoint){ entry.x, clamp (self, from).y }, entry);
      keep_edge (self, entry, exit);
      keep_edge (self, exit, (VgPoint){ exit.x, clamp (self, to).y });
    }
  else if (from.y != to.y)
    {
      VgPoint first = clamp (self, from), last = clamp (self, to);
      double share = ((first.y + last.y) / 2 - from.y) / (to.y - from.y);

      first.x = last.x = clamp (self, vg_point_between (from, to, share)).x;
      keep_edge (self, first, last);
    }
}

/* An edge goes from @left to @right in a row of @cells, as it descends by @height. */
static inline void
cross_row (float *cells, Extent *touched, float left, float right, float height)
{
  int first = (int) left, last = (int) right;

  touched->first = MIN (touched->first, first);
  touched->last = MAX (touched->last, last);
  if (first == last)
    {
      float past = height * ((left + right) / 2 - (float) first);

      cells[first] += height - past;
      cells[first + 1] += past;
      return;
    }

  float rate = height / (right - left), head = (float) first + 1 - left,
        tail = right - (float) last;
  float carried = rate * head * (1 - head / 2);
  cells[first] += rate * head * head / 2;
  for (int x = first + 1; x < last; x++)
    {
      cells[x] += carried + rate / 2;
      carried = rate / 2;
    }
  cells[last] += carried + rate * tail * (1 - tail / 2);
  cells[last + 1] += rate * tail * tail / 2;
}

/* The pixels from (left, top) on. Its rows have two cells more than its width. */
typedef struct
{
  int left, top, width, height;
} Band;

static void
cross_band (VgScan *self, const Edge *edge, Band band)
{
  float y = MAX (edge->y0, (float) band.top),
        end = MIN (edge->y1, (float) (band.top + band.height));
  float start = edge->x0 - (float) band.left, most = (float) band.width;
  float x = CLAMP (start + (y - edge->y0) * edge->slope, 0, most);

  for (int row = (int) y - band.top; y < end; row++)
    {
      float next_y = MIN ((float) (band.top + row + 1), end);
      float next_x = CLAMP (start + (next_y - edge->y0) * edge->slope, 0, most);

      cross_row (self->cells + (gsize) row * (band.width + 2), &self->touched[row], MIN (x, next_x),
                 MAX (x, next_x), (next_y - y) * edge->sign);
      x = next_x;
      y = next_y;
    }
}

/* The four channels of a pixel, each in 16 bits. */
static inline guint64
spread (guint32 pixel)
{
  return (pixel | (guint64) pixel << 24) & 0x00ff00ff00ff00ff;
}

static void
paint_band (VgScan *self, Band band, guint64 colour)
{
  for (int row = 0; row < band.height; row++)
    {
      float *cells = self->cells + (gsize) row * (band.width + 2), cover = 0;
      guint32 *pixels = self->clip.first + (gsize) (band.top + row) * self->clip.stride + band.left;
      int x = self->touched[row].first, last = MIN (self->touched[row].last, band.width - 1);

      if (self->touched[row].last < 0)
        continue;
      for (; x <= last; x++)
        {
          cover += cells[x];
          cells[x] = 0;

          guint64 share = (guint64) (int) (MIN (fabsf (cover), 1) * 256 + 0.5F);
          guint64 mix =
              (colour * share + spread (pixels[x]) * (256 - share) + 0x0080008000800080) >> 8
              & 0x00ff00ff00ff00ff;
          pixels[x] = (guint32) (mix | mix >> 24);
        }
      cells[x] = cells[x + 1] = 0;
      self->touched[row] = untouched;
    }
}

static void
take_pixels (VgScan *self)
{
  if (!self->has_pixels)
    cairo_surface_flush (self->surface);
  self->has_pixels = TRUE;
}

static void
paint_shape (VgScan *self, VgColour colour)
{
  if (self->n_edges == 0)
    return;

  Band band = { (int) self->box.x0, (int) self->box.y0 };
  int bottom = MIN ((int) self->box.y1 + 1, self->clip.height);
  take_pixels (self);
  band.width = MIN ((int) self->box.x1 + 1, self->clip.width) - band.left;
  for (; band.top < bottom; band.top += band.height)
    {
      band.height = MIN (MIN (bottom - band.top, MOST_ROWS), N_CELLS / (band.width + 2));
      for (guint i = 0; i < self->n_edges; i++)
        cross_band (self, &self->edges[i], band);
      paint_band (self, band, spread (0xff000000 | colour));
    }
  self->n_edges = 0;
  self->box = no_box;
}

/* ---- From shapes to edges ---- */

static gboolean
to_pixels (const VgScan *self, const VgPoint *points, guint n_points, VgPoint *pixels)
{
  VgBox near = vg_box_grow ((VgBox){ 0, 0, self->clip.width, self->clip.height }, MOST_OVERHANG);

  for (guint i = 0; i < n_points; i++)
    {
      pixels[i] = (VgPoint){ self->origin.x + points[i].x * self->scale,
                             self->origin.y + points[i].y * self->scale };
      if (!vg_box_contains (near, pixels[i]))
        return FALSE;
    }
  return TRUE;
}

/* Each pixel within a closed shape is visited, which cairo spares itself. */
static gboolean
is_small (const VgPoint *corners, guint count)
{
  VgBox box = no_box;

  for (guint i = 0; i < count; i++)
    box = vg_box_union (box, vg_box_around (corners[i], 0));
  return MIN (box.x1 - box.x0, box.y1 - box.y0) <= 2 * MOST_RADIUS;
}

static void
add_polygon (VgScan *self, const VgPoint *corners, guint count)
{
  for (guint i = 0; i < count; i++)
    add_edge (self, corners[i], corners[i + 1 < count ? i + 1 : 0]);
}

gboolean
vg_scan_fill (VgScan *self, const VgPoint *points, guint n_points, VgColour colour)
{
  VgPoint corners[MOST_POINTS];

  if (n_points > MOST_POINTS || !to_pixels (self, points, n_points, corners)
      || !is_small (corners, n_points))
    return FALSE;
  add_polygon (self, corners, n_points);
  paint_shape (self, colour);
  return TRUE;
}

static VgPoint
shift (VgPoint point, VgPoint by, double times)
{
  return (VgPoint){ point.x + by.x * times, point.y + by.y * times };
}

/* From @centre + @from to @centre + @to, which are less than half a turn apart. */
static void
add_arc (VgScan *self, VgPoint centre, VgPoint from, VgPoint to, double radius)
{
  VgPoint middle = vg_point_between (from, to, 0.5);
  double distance = sqrt (middle.x * middle.x + middle.y * middle.y);

  if (radius - distance <= FLATNESS || distance == 0)
    {
      add_edge (self, shift (centre, from, 1), shift (centre, to, 1));
      return;
    }
  middle = shift ((VgPoint){ 0, 0 }, middle, radius / distance);
  add_arc (self, centre, from, middle, radius);
  add_arc (self, centre, middle, to, radius);
}

/* A negative @radius goes round the other way, and so makes a hole. */
static void
add_circle (VgScan *self, VgPoint centre, double radius)
{
  double size = fabs (radius);
  const VgPoint quarters[] = { { size, 0 }, { 0, radius }, { -size, 0 }, { 0, -radius } };

  for (guint i = 0; i < 4; i++)
    add_arc (self, centre, quarters[i], quarters[(i + 1) % 4], size);
}

gboolean
vg_scan_fill_ring (VgScan *self, VgPoint centre, double inner, double outer, VgColour colour)
{
  if (!(outer * self->scale <= MOST_RADIUS) || !to_pixels (self, &centre, 1, &centre))
    return FALSE;
  add_circle (self, centre, outer * self->scale);
  if (inner > 0)
    add_circle (self, centre, -inner * self->scale);
  paint_shape (self, colour);
  return TRUE;
}

/* A pen on its way. The edges of a stroke run forward on its left, and back on its right. */
typedef struct
{
  double radius;
  double dashes[4];
  guint n_dashes, dash;
  double left;   /* of the present dash or gap */
  VgPoint aside; /* from the line to its left edge */
} Nib;

static gboolean
is_down (const Nib *nib)
{
  return nib->dash % 2 == 0;
}

/* @way is 1 at the end of a dash, and -1 at its start. */
static void
add_cap (VgScan *self, const Nib *nib, VgPoint at, double way)
{
  add_edge (self, shift (at, nib->aside, way), shift (at, nib->aside, -way));
}

/* The outer edge goes round the corner. The inner one cuts across it, which takes back most of what
 * the two sides share. */
static void
add_join (VgScan *self, const Nib *nib, VgPoint at, VgPoint aside)
{
  VgPoint before = nib->aside, none = { 0, 0 };

  if (before.x * aside.y > before.y * aside.x)
    {
      add_arc (self, at, before, aside, nib->radius);
      add_edge (self, shift (at, aside, -1), shift (at, before, -1));
    }
  else
    {
      add_edge (self, shift (at, before, 1), shift (at, aside, 1));
      add_arc (self, at, shift (none, aside, -1), shift (none, before, -1), nib->radius);
    }
}

static void
add_segment (VgScan *self, Nib *nib, VgPoint from, VgPoint along, double length)
{
  while (length > 0)
    {
      double stretch = MIN (nib->left, length);
      VgPoint to = shift (from, along, stretch);

      if (is_down (nib))
        {
          add_edge (self, shift (from, nib->aside, 1), shift (to, nib->aside, 1));
          add_edge (self, shift (to, nib->aside, -1), shift (from, nib->aside, -1));
        }
      from = to;
      length -= stretch;
      nib->left -= stretch;
      if (nib->left > 0)
        continue;
      add_cap (self, nib, to, is_down (nib) ? 1 : -1);
      nib->dash = (nib->dash + 1) % nib->n_dashes;
      nib->left = nib->dashes[nib->dash];
    }
}

gboolean
vg_scan_stroke (VgScan *self, const VgPoint *points, guint n_points, gboolean closed, VgPen pen,
                VgColour colour)
{
  VgPoint corners[MOST_POINTS], at = { 0, 0 }, first_aside = { 0, 0 };
  gboolean has_begun = FALSE;

  pen.width *= self->scale;
  if (n_points > MOST_POINTS || !(pen.width >= LEAST_WIDTH && pen.width <= MOST_RADIUS)
      || !to_pixels (self, points, n_points, corners)
      || (closed && (pen.dash != VG_DASH_SOLID || !is_small (corners, n_points))))
    return FALSE;

  Nib nib = { pen.width / 2, { INFINITY } };
  nib.n_dashes = MAX (vg_pen_get_dashes (pen, nib.dashes), 1);
  nib.left = nib.dashes[0];
  if (n_points == 2 && !closed && (nib.n_dashes == 1 || (nib.n_dashes == 2 && nib.dashes[1] >= 1))
      && self->clip.width >= VG_STRAIGHT_LANES)
    {
      take_pixels (self);
      vg_straight_paint (&self->clip, corners[0], corners[1], pen, colour);
      return TRUE;
    }
  for (guint i = 1; i < n_points + closed; i++)
    {
      VgPoint from = corners[i - 1], along = shift (corners[i % n_points], from, -1);
      double length = sqrt (along.x * along.x + along.y * along.y);

      if (length == 0)
        continue;
      along = (VgPoint){ along.x / length, along.y / length };

      VgPoint aside = { along.y * nib.radius, -along.x * nib.radius };
      if (has_begun && is_down (&nib))
        add_join (self, &nib, from, aside);
      nib.aside = aside;
      if (!has_begun && !closed)
        add_cap (self, &nib, from, -1);
      first_aside = has_begun ? first_aside : aside;
      has_begun = TRUE;
      add_segment (self, &nib, from, along, length);
      at = corners[i % n_points];
    }
  if (has_begun && closed)
    add_join (self, &nib, at, first_aside);
  else if (has_begun && is_down (&nib))
    add_cap (self, &nib, at, 1);
  paint_shape (self, colour);
  return TRUE;
}
