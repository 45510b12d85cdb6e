/* A pixel is taken as a square that is turned to lie along the line. Its cover is then the share of
 * it that is inked along the line, times the share across. */
#include "core/draw/straight.h"

#include <math.h>

typedef float Floats __attribute__ ((vector_size (4 * VG_STRAIGHT_LANES)));
typedef gint32 Ints __attribute__ ((vector_size (4 * VG_STRAIGHT_LANES)));
typedef guint16 Channels __attribute__ ((vector_size (4 * VG_STRAIGHT_LANES)));

typedef struct
{
  Floats length, reach, breadth;
  Floats dash, period, frequency; /* a solid line has no period */
  Channels low, high;             /* the colour: blue and red, green and alpha */
} Line;

static inline Floats
repeat (double value)
{
  return (Floats){ 0 } + (float) value;
}

static inline Floats
least (Floats a, Floats b)
{
#ifdef __SSE__
  return __builtin_ia32_minps (a, b);
#else
  return (Floats) (((Ints) a & (a < b)) | ((Ints) b & (a >= b)));
#endif
}

static inline Floats
above_zero (Floats value)
{
  return (Floats) ((Ints) value & (value > 0));
}

/* Of 256. @ahead is how far along the line the pixel ends. It meets one dash at most. */
static inline Ints
find_cover (const Line *line, Floats ahead, Floats across)
{
  Floats apart = (Floats) ((Ints) across & G_MAXINT32);
  Floats breadth = least (above_zero (line->reach - apart), line->breadth);
  Ints passed = __builtin_convertvector(ahead * line->frequency, Ints);
  Floats start = __builtin_convertvector(passed, Floats) * line->period;
  Floats ink =
      least (least (ahead, line->length) - start, line->dash) - above_zero (ahead - start - 1);

  return __builtin_convertvector(breadth * above_zero (ink) * 256 + 0.5F, Ints);
}

static inline void
blend (const Line *line, guint32 *pixels, Ints cover)
{
  Channels share = (Channels) (cover | cover << 16), rest = 256 - share, old;

  memcpy (&old, pixels, sizeof old);

  Channels low = line->low * share + (old & 0xff) * rest + 0x80;
  Channels high = line->high * share + (old >> 8) * rest + 0x80;
  Channels mixed = low >> 8 | (high & 0xff00);
  memcpy (pixels, &mixed, sizeof mixed);
}

void
vg_straight_paint (const VgPixels *pixels, VgPoint from, VgPoint to, VgPen pen, VgColour colour)
{
  static const Ints lanes = { 0, 1, 2, 3 };
  double dx = to.x - from.x, dy = to.y - from.y, length = sqrt (dx * dx + dy * dy);
  double dashes[4] = { 0 }, reach = pen.width / 2 + 0.5;

  if (length == 0)
    return;
  vg_pen_get_dashes (pen, dashes);

  const Channels ink = (Channels) ((Ints){ 0 } + (gint32) (0xff000000 | colour));
  double period = dashes[0] + dashes[1];
  const Line line = { repeat (length),
                      repeat (reach),
                      repeat (MIN (pen.width, 1)),
                      repeat (period > 0 ? dashes[0] : length),
                      repeat (period),
                      repeat (period > 0 ? 1 / period : 0),
                      ink & 0xff,
                      ink >> 8 };
  float cosine = (float) (dx / length), sine = (float) (dy / length);
  /* The pixels whose middles lie in this box may be touched. */
  double wider = reach * fabsf (sine) + 0.5 * fabsf (cosine);
  double taller = reach * fabsf (cosine) + 0.5 * fabsf (sine);
  float left = (float) MAX (MIN (from.x, to.x) - wider + 0.5, 0);
  float right = (float) MIN (MAX (from.x, to.x) + wider + 0.5, pixels->width);
  int top = (int) MAX (MIN (from.y, to.y) - taller + 0.5, 0);
  int bottom = (int) MIN (MAX (from.y, to.y) + taller + 0.5, pixels->height);
  /* And in each row, those that are at most `half` from where the line crosses it. */
  gboolean is_level = fabsf (sine) < 1e-3F;
  float slope = is_level ? 0 : cosine / sine;
  float half = is_level ? INFINITY : (float) reach / fabsf (sine);

  for (int y = top; y < bottom; y++)
    {
      guint32 *row = pixels->first + (gsize) y * pixels->stride;
      float down = (float) y + 0.5F - (float) from.y, middle = (float) from.x + down * slope + 0.5F;
      int end = (int) MIN (middle + half, right);

      for (int x = (int) MAX (middle - half, left); x < end; x += VG_STRAIGHT_LANES)
        {
          /* At the right edge it steps back, and leaves alone the pixels that are done. */
          Ints columns = lanes + MIN (x, pixels->width - VG_STRAIGHT_LANES);
          Floats aside = __builtin_convertvector(columns, Floats) + (0.5F - (float) from.x);
          Ints cover = find_cover (&line, aside * cosine + (down * sine + 0.5F),
                                   aside * sine - down * cosine);

          blend (&line, row + columns[0], cover & (columns >= x));
        }
    }
}
