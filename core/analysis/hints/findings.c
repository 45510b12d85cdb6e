#include "core/analysis/hints/findings.h"

#define MAX_PLACES 2000
#define MAX_NODES 270000
#define SAMPLE_SIDE 100

void
vg_tally_add (VgTally *tally, VgRect nodes, VgSheet sheet, int vectogram, int move)
{
  if (vg_rect_is_empty (nodes))
    return;
  if (tally->places == NULL)
    {
      tally->places = g_array_new (FALSE, FALSE, sizeof (VgRect));
      tally->vectogram = vectogram;
      tally->move = move;
      tally->sheet = sheet;
    }
  tally->count += vg_rect_size (nodes);
  if (tally->places->len < MAX_PLACES && vg_sheet_equal (sheet, tally->sheet))
    g_array_append_val (tally->places, nodes);
}

/* The starts of up to three stretches of @low..@high: at its ends, and around 0 or its middle. */
static guint
list_stretches (int64_t low, int64_t high, int64_t starts[3], int64_t *length)
{
  const int64_t side = SAMPLE_SIDE;

  starts[0] = low;
  *length = high - low + 1;
  if (*length <= 3 * side)
    return 1;
  *length = side;
  starts[1] = (low < 0 && high > 0 ? 0 : low + (high - low) / 2) - side / 2;
  starts[2] = high - side + 1;
  starts[1] = CLAMP (starts[1], low + side, starts[2] - side);
  return 3;
}

guint
vg_list_samples (VgRect area, VgRect samples[VG_MAX_SAMPLES])
{
  int64_t xs[3];
  int64_t ys[3];
  VgVec size;
  guint columns = list_stretches (area.x0, area.x1, xs, &size.x);
  guint rows = list_stretches (area.y0, area.y1, ys, &size.y);

  samples[0] = area;
  if (vg_rect_size (area) <= MAX_NODES)
    return 1;
  for (guint i = 0; i < columns; i++)
    for (guint j = 0; j < rows; j++)
      samples[i * rows + j] = (VgRect){ xs[i], xs[i] + size.x - 1, ys[j], ys[j] + size.y - 1 };
  return columns * rows;
}
