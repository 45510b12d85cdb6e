#include "core/figure/grid.h"

#include "core/figure/slots.h"
#include "core/figure/tints.h"

#include <math.h>

#define MAX_SIDE 1400
#define MAX_RECTANGLES 4000

static int
count_cells (int64_t first, int64_t last, int64_t stride)
{
  return (int) ((last - first) / stride + 1);
}

gboolean
vg_grid_init (VgGrid *grid, const VgPainting *painting, double least, VgGridFlags flags)
{
  const VgViewport *viewport = painting->viewport;
  VgRect visible = painting->visible;
  int64_t side = MAX (vg_rect_width (visible), vg_rect_height (visible));

  *grid = (VgGrid){ 0 };
  if (vg_rect_is_empty (visible))
    return FALSE;
  least = MAX (least, viewport->on_screen ? 1.8 : 0);
  least = MAX (least,
               viewport->resolution > 0 && !(flags & VG_GRID_SHARP) ? 1 / viewport->resolution : 0);
  grid->stride = MAX ((int64_t) ceil (least / painting->pitch), (side + MAX_SIDE - 1) / MAX_SIDE);
  grid->halves =
      (flags & VG_GRID_HALVES) && painting->pitch >= 2 * least && vg_painting_is_close (painting);
  /* Cells are counted from the area's corner, so that panning does not change which nodes show. */
  grid->first = (VgVec){ visible.x0 - (visible.x0 - viewport->area.x0) % grid->stride,
                         visible.y0 - (visible.y0 - viewport->area.y0) % grid->stride };
  grid->last = (VgVec){ viewport->area.x1, viewport->area.y1 };
  grid->columns = count_cells (grid->first.x, visible.x1, grid->stride);
  grid->rows = count_cells (grid->first.y, visible.y1, grid->stride) * (grid->halves ? 2 : 1);
  grid->shades = g_new0 (VgShade, (gsize) grid->columns * grid->rows);
  return TRUE;
}

void
vg_grid_clear (VgGrid *grid)
{
  g_clear_pointer (&grid->shades, g_free);
}

static VgShade *
get_cell (const VgGrid *grid, int column, int row)
{
  return &grid->shades[(gsize) row * grid->columns + column];
}

VgVec
vg_grid_get_node (const VgGrid *grid, int column, int up)
{
  return (VgVec){ MIN (grid->first.x + column * grid->stride + grid->stride / 2, grid->last.x),
                  MIN (grid->first.y + up * grid->stride + grid->stride / 2, grid->last.y) };
}

void
vg_grid_stipple (VgGrid *grid)
{
  for (int row = 0; row < grid->rows; row++)
    for (int column = 0; column < grid->columns; column++)
      if (row % 2 == 1 || column % 2 == 1)
        *get_cell (grid, column, row) = VG_ROLE_NONE;
}

void
vg_grid_fill (VgGrid *grid, const VgPainting *painting, VgShadeFunc shade, gpointer data)
{
  /* Column by column, as solutions are stored. */
  for (int column = 0; column < grid->columns; column++)
    for (int up = 0; up < grid->rows; up++)
      {
        VgState state = vg_painting_get_state (
            painting, vg_grid_get_node (grid, column, grid->halves ? up / 2 : up),
            painting->view->first);

        if (grid->halves)
          state.mover = up % 2 == 1 ? VG_E : VG_P;
        *get_cell (grid, column, grid->rows - 1 - up) = shade (painting, state, data);
      }
}

static gboolean
has_only_roles (const VgGrid *grid)
{
  for (int i = 0; i < grid->columns * grid->rows; i++)
    if (grid->shades[i] >= VG_N_ROLES)
      return FALSE;
  return TRUE;
}

static gboolean
is_simple (const VgGrid *grid)
{
  int corners = 0;

  for (int row = 0; row < grid->rows; row++)
    for (int column = 0; column < grid->columns; column++)
      {
        VgShade shade = *get_cell (grid, column, row);

        if (shade == VG_ROLE_NONE)
          continue;
        corners += (column == 0 || *get_cell (grid, column - 1, row) != shade)
                   && (row == 0 || *get_cell (grid, column, row - 1) != shade);
        if (shade >= VG_N_ROLES || corners > MAX_RECTANGLES / 2)
          return FALSE;
      }
  return TRUE;
}

static gboolean
take_run (const VgGrid *grid, int row, int from, int to, VgShade shade)
{
  for (int column = from; column < to; column++)
    if (*get_cell (grid, column, row) != shade)
      return FALSE;
  memset (get_cell (grid, from, row), 0, (to - from) * sizeof (VgShade));
  return TRUE;
}

static void
paint_rectangles (const VgGrid *grid, const VgPainting *painting, VgBox box)
{
  double width = (box.x1 - box.x0) / grid->columns, height = (box.y1 - box.y0) / grid->rows;
  /* Viewers leave a hairline between shapes that only touch. */
  double lap = painting->viewport->on_screen ? 0 : MIN (0.2, height / 8);

  for (int row = 0; row < grid->rows; row++)
    for (int column = 0; column < grid->columns; column++)
      {
        VgShade shade = *get_cell (grid, column, row);
        int right = column, below = row;

        if (shade == VG_ROLE_NONE)
          continue;
        while (right < grid->columns && *get_cell (grid, right, row) == shade)
          right++;
        while (below < grid->rows && take_run (grid, below, column, right, shade))
          below++;
        vg_draw_rect (painting->draw,
                      vg_box_grow ((VgBox){ box.x0 + column * width, box.y0 + row * height,
                                            box.x0 + right * width, box.y0 + below * height },
                                   lap),
                      (VgRole) shade, VG_PEN_NONE);
      }
}

/* Where states are labelled, each gets a patch of its own behind its label: whole halves of cells
 * would run together into stripes. */
static void
paint_patches (const VgGrid *grid, const VgPainting *painting)
{
  for (int row = 0; row < grid->rows; row++)
    for (int column = 0; column < grid->columns; column++)
      {
        VgState state = vg_painting_get_state (
            painting, (VgVec){ grid->first.x + column, grid->first.y + (grid->rows - 1 - row) / 2 },
            row % 2 == 0 ? VG_E : VG_P);
        VgPoint node = vg_painting_locate (painting, vg_painting_get_node (painting, state));
        const VgSlot *slot = vg_slots_find (painting, state);
        double far = 0.48 * painting->pitch * vg_player_sign (state.mover);
        VgBox box = vg_box_union (vg_box_around (node, 0),
                                  vg_box_around ((VgPoint){ node.x + far, node.y - far }, 0));

        if (slot != NULL)
          box = vg_box_union (box, vg_box_grow (slot->box, 0.12 * painting->label_size));
        if (*get_cell (grid, column, row) != VG_ROLE_NONE)
          vg_draw_rect (painting->draw, box, (VgRole) *get_cell (grid, column, row), VG_PEN_NONE);
      }
}

static void
paint_image (const VgGrid *grid, const VgPainting *painting, VgBox box, gboolean stale)
{
  VgColour paper = vg_palette_get_colour (painting->draw->palette, VG_ROLE_PAPER);
  guint32 pixels[VG_N_ROLES] = { 0 };

  for (VgRole role = VG_ROLE_PAPER; role < VG_N_ROLES; role++)
    pixels[role] = VG_SHADE_OF_COLOUR (vg_palette_get_colour (painting->draw->palette, role));
  for (gsize i = 0; i < (gsize) grid->columns * grid->rows; i++)
    {
      VgShade shade = grid->shades[i] < VG_N_ROLES ? pixels[grid->shades[i]] : grid->shades[i];

      /* A quarter of the way to the paper, in all channels at once. */
      if (stale && shade != 0)
        shade = shade - ((shade >> 2) & 0x3f3f3f) + ((paper >> 2) & 0x3f3f3f);
      grid->shades[i] = shade;
    }
  vg_draw_image (painting->draw, box, &(VgImage){ grid->columns, grid->rows, grid->shades });
}

void
vg_grid_paint (VgGrid *grid, const VgPainting *painting, VgLayer owner)
{
  int64_t height = (grid->halves ? grid->rows / 2 : grid->rows) * grid->stride;
  VgRect nodes = { grid->first.x, grid->first.x + grid->columns * grid->stride - 1, grid->first.y,
                   grid->first.y + height - 1 };
  VgBox box = vg_viewport_get_cells (painting->viewport,
                                     vg_rect_intersect (nodes, painting->viewport->area));
  VgRole roles[VG_N_ROLES];

  vg_tints_deal (painting, owner, roles);
  for (gsize i = 0; i < (gsize) grid->columns * grid->rows; i++)
    if (grid->shades[i] < VG_N_ROLES)
      grid->shades[i] = roles[grid->shades[i]];
  if (grid->halves && painting->slots != NULL && grid->columns * grid->rows <= 5 * MAX_RECTANGLES
      && has_only_roles (grid))
    paint_patches (grid, painting);
  else if (is_simple (grid))
    paint_rectangles (grid, painting, box);
  else
    paint_image (grid, painting, box, vg_painting_is_stale (painting, owner));
}

void
vg_grid_shade (const VgPainting *painting, VgLayer owner, double least, VgGridFlags flags,
               VgShadeFunc shade, gpointer data)
{
  g_auto (VgGrid) grid = { 0 };

  if (!vg_grid_init (&grid, painting, least, flags))
    return;
  vg_grid_fill (&grid, painting, shade, data);
  vg_grid_paint (&grid, painting, owner);
}
