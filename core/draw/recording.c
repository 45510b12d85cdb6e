#include "core/draw/recording.h"

#include "core/base/meter.h"
#include "core/draw/font.h"

#include <glib/gi18n.h>

typedef enum
{
  MARK_BEGIN,
  MARK_END,
  MARK_LINE,
  MARK_ARROW,
  MARK_POLYGON,
  MARK_RECT,
  MARK_CIRCLE,
  MARK_TEXT,
  MARK_IMAGE,
} MarkKind;

typedef struct
{
  MarkKind kind;
  guint first_point, n_points;
  const char *text; /* or a group's name */
  union
  {
    struct
    {
      VgPen pen;
      VgRole fill;
      double radius;
    };
    VgTextStyle style;
    VgImage image;
  };
} Mark;

struct VgRecording
{
  VgDraw draw;
  Mark *marks;
  VgPoint *points;
  gsize n_marks, n_points;
  GStringChunk *texts;
  VgMeter meter; /* for as long as it is drawn on */
  GError *failure;
  VgBox ink;
  gboolean has_ink;
};

static void
add_ink (VgDraw *draw, VgBox box)
{
  VgRecording *self = (VgRecording *) draw;

  self->ink = self->has_ink ? vg_box_union (self->ink, box) : box;
  self->has_ink = TRUE;
}

static void
add_ink_around (VgDraw *draw, const VgPoint *points, guint n_points, double reach)
{
  for (guint i = 0; i < n_points; i++)
    add_ink (draw,
             vg_box_grow ((VgBox){ points[i].x, points[i].y, points[i].x, points[i].y }, reach));
}

static gboolean
goes_on (VgDraw *draw, gsize planned)
{
  VgRecording *self = (VgRecording *) draw;

  if (self->failure != NULL)
    return FALSE;
  if (MAX (planned, self->n_marks) > VG_MAX_MARKS)
    return vg_fail (&self->failure, VG_ERROR_LIMIT, 0,
                    _ ("the figure has more than %d marks; choose a smaller area, a smaller width "
                       "or fewer layers"),
                    VG_MAX_MARKS);
  /* A list may be planned all at once, so that is not left to the next look. */
  return planned > self->meter.room ? vg_meter_charge (&self->meter, planned)
                                    : vg_meter_tick (&self->meter, 1, 0);
}

/* The mark as it is kept, or NULL if the recording has failed. */
static Mark *
add_mark (VgDraw *draw, Mark mark, const VgPoint *points, guint n_points)
{
  VgRecording *self = (VgRecording *) draw;

  if (!goes_on (draw, 0)
      || !vg_memory_reserve (self->meter.context, &self->marks, self->n_marks + 1, &self->failure)
      || !vg_memory_reserve (self->meter.context, &self->points, self->n_points + n_points,
                             &self->failure))
    return NULL;
  mark.first_point = (guint) self->n_points;
  mark.n_points = n_points;
  for (guint i = 0; i < n_points; i++)
    self->points[self->n_points++] = points[i];
  if (mark.text != NULL)
    mark.text = g_string_chunk_insert_const (self->texts, mark.text);
  self->marks[self->n_marks] = mark;
  return &self->marks[self->n_marks++];
}

static void
add_shape (VgDraw *draw, Mark mark, const VgPoint *points, guint n_points)
{
  if (n_points == 0 || (mark.fill == VG_ROLE_NONE && mark.pen.role == VG_ROLE_NONE))
    return;
  add_ink_around (draw, points, n_points, mark.radius + mark.pen.width / 2);
  add_mark (draw, mark, points, n_points);
}

static void
record_begin (VgDraw *draw, const char *name)
{
  add_mark (draw, (Mark){ MARK_BEGIN, .text = name }, NULL, 0);
}

static void
record_end (VgDraw *draw)
{
  add_mark (draw, (Mark){ MARK_END }, NULL, 0);
}

static void
record_line (VgDraw *draw, const VgPoint *points, guint n_points, VgPen pen)
{
  if (n_points >= 2)
    add_shape (draw, (Mark){ MARK_LINE, .pen = pen }, points, n_points);
}

static void
record_arrow (VgDraw *draw, VgPoint from, VgPoint to, VgPen pen)
{
  if (pen.role == VG_ROLE_NONE)
    return;
  VgArrowShape shape = vg_arrow_get_shape (from, to, pen);
  add_ink_around (draw, shape.head, G_N_ELEMENTS (shape.head), 0);
  add_shape (draw, (Mark){ MARK_ARROW, .pen = pen }, (VgPoint[]){ from, to }, 2);
}

static void
record_polygon (VgDraw *draw, const VgPoint *points, guint n_points, VgRole fill, VgPen pen)
{
  add_shape (draw, (Mark){ MARK_POLYGON, .pen = pen, .fill = fill }, points, n_points);
}

static void
record_rect (VgDraw *draw, VgBox box, VgRole fill, VgPen pen)
{
  VgPoint corners[] = { { box.x0, box.y0 }, { box.x1, box.y1 } };
  add_shape (draw, (Mark){ MARK_RECT, .pen = pen, .fill = fill }, corners, 2);
}

static void
record_circle (VgDraw *draw, VgPoint centre, double radius, VgRole fill, VgPen pen)
{
  add_shape (draw, (Mark){ MARK_CIRCLE, .pen = pen, .fill = fill, .radius = radius }, &centre, 1);
}

/* XML and TeX both refuse control characters, and TeX cannot combine an accent with its letter. */
static char *
clean_text (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autofree char *composed = g_utf8_normalize (valid, -1, G_NORMALIZE_NFC);
  GString *clean = g_string_new (NULL);

  for (const char *p = composed; *p != '\0'; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);
      g_string_append_unichar (clean,
                               g_unichar_iscntrl (c) || c == 0xFFFE || c == 0xFFFF ? ' ' : c);
    }
  return g_string_free (clean, FALSE);
}

static void
record_text (VgDraw *draw, VgPoint at, const char *text, VgTextStyle style)
{
  if (*text == '\0' || style.role == VG_ROLE_NONE)
    return;

  g_autofree char *clean = clean_text (text);
  VgBox ink = vg_font_get_ink (style.font, clean);
  double left = at.x;

  if (style.align != VG_ALIGN_LEFT)
    left -= vg_font_measure (style.font, clean) / (style.align == VG_ALIGN_RIGHT ? 1 : 2);
  add_ink (draw, (VgBox){ left + ink.x0, at.y + ink.y0, left + ink.x1, at.y + ink.y1 });
  add_mark (draw, (Mark){ MARK_TEXT, .text = clean, .style = style }, &at, 1);
}

static void
record_image (VgDraw *draw, VgBox box, const VgImage *image)
{
  VgRecording *self = (VgRecording *) draw;

  if (image->width <= 0 || image->height <= 0)
    return;

  VgPoint corners[] = { { box.x0, box.y0 }, { box.x1, box.y1 } };
  Mark *mark = add_mark (draw, (Mark){ MARK_IMAGE, .image = *image }, corners, 2);

  if (mark == NULL)
    return;
  gsize count = (gsize) image->width * image->height;
  mark->image.pixels =
      vg_memory_alloc (self->meter.context, (double) count, sizeof (guint32), &self->failure);
  if (mark->image.pixels != NULL)
    memcpy (mark->image.pixels, image->pixels, count * sizeof (guint32));
  add_ink (draw, box);
}

VgRecording *
vg_recording_new (VgPalette palette, const VgContext *context)
{
  static const VgDrawOps ops = {
    .begin_group = record_begin,
    .end_group = record_end,
    .line = record_line,
    .arrow = record_arrow,
    .polygon = record_polygon,
    .rect = record_rect,
    .circle = record_circle,
    .text = record_text,
    .image = record_image,
    .goes_on = goes_on,
  };
  VgRecording *self = g_new0 (VgRecording, 1);

  self->draw = (VgDraw){ &ops, palette };
  self->meter = (VgMeter){ context, &self->failure };
  self->texts = g_string_chunk_new (4096);
  return self;
}

void
vg_recording_free (VgRecording *self)
{
  for (gsize i = 0; i < self->n_marks; i++)
    if (self->marks[i].kind == MARK_IMAGE)
      vg_memory_free (self->marks[i].image.pixels);
  vg_memory_free (self->marks);
  vg_memory_free (self->points);
  g_clear_error (&self->failure);
  g_string_chunk_free (self->texts);
  g_free (self);
}

VgDraw *
vg_recording_get_draw (VgRecording *self)
{
  return &self->draw;
}

gsize
vg_recording_count_marks (const VgRecording *self)
{
  return self->n_marks;
}

gboolean
vg_recording_check (VgRecording *self, GError **error)
{
  if (goes_on (&self->draw, 0))
    return TRUE;
  g_propagate_error (error, g_error_copy (self->failure));
  return FALSE;
}

VgBox
vg_recording_get_ink (const VgRecording *self)
{
  return self->ink;
}

static void
replay_mark (const Mark *mark, const VgPoint *at, VgDraw *draw)
{
  switch (mark->kind)
    {
    case MARK_BEGIN:
      vg_draw_begin_group (draw, mark->text);
      break;
    case MARK_END:
      vg_draw_end_group (draw);
      break;
    case MARK_LINE:
      vg_draw_polyline (draw, at, mark->n_points, mark->pen);
      break;
    case MARK_ARROW:
      vg_draw_arrow (draw, at[0], at[1], mark->pen);
      break;
    case MARK_POLYGON:
      vg_draw_polygon (draw, at, mark->n_points, mark->fill, mark->pen);
      break;
    case MARK_RECT:
      vg_draw_rect (draw, (VgBox){ at[0].x, at[0].y, at[1].x, at[1].y }, mark->fill, mark->pen);
      break;
    case MARK_CIRCLE:
      vg_draw_circle (draw, at[0], mark->radius, mark->fill, mark->pen);
      break;
    case MARK_TEXT:
      vg_draw_text (draw, at[0], mark->text, mark->style);
      break;
    case MARK_IMAGE:
      vg_draw_image (draw, (VgBox){ at[0].x, at[0].y, at[1].x, at[1].y }, &mark->image);
      break;
    }
}

gboolean
vg_recording_replay (const VgRecording *self, VgPoint offset, VgDraw *draw,
                     const VgContext *context, GError **error)
{
  g_autoptr (GArray) moved = g_array_sized_new (FALSE, TRUE, sizeof (VgPoint), 2);

  for (gsize i = 0; i < self->n_marks; i++)
    {
      const Mark *mark = &self->marks[i];

      if (vg_context_is_stopped (context, error))
        return FALSE;
      g_array_set_size (moved, mark->n_points);
      for (guint j = 0; j < mark->n_points; j++)
        {
          VgPoint point = self->points[mark->first_point + j];
          g_array_index (moved, VgPoint, j) = (VgPoint){ point.x + offset.x, point.y + offset.y };
        }
      replay_mark (mark, &g_array_index (moved, VgPoint, 0), draw);
    }
  return TRUE;
}
