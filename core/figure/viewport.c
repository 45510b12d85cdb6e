#include "core/figure/viewport.h"

#include <math.h>

static int64_t
to_coordinate (double value)
{
  /* Spelt out, as the library's calls would take a tenth of a frame. */
  double shifted = (value > -VG_UNBOUNDED ? MIN (value, VG_UNBOUNDED) : -VG_UNBOUNDED) + 0.5;
  int64_t whole = (int64_t) shifted;

  return whole - ((double) whole > shifted);
}

VgVec
vg_viewport_to_node (const VgViewport *viewport, VgPoint point)
{
  return (VgVec){ to_coordinate ((point.x - viewport->origin.x) / viewport->pitch),
                  to_coordinate ((viewport->origin.y - point.y) / viewport->pitch) };
}

VgBox
vg_viewport_get_cells (const VgViewport *viewport, VgRect nodes)
{
  VgPoint top_left = vg_viewport_to_page (viewport, (VgVec){ nodes.x0, nodes.y1 });
  VgPoint bottom_right = vg_viewport_to_page (viewport, (VgVec){ nodes.x1, nodes.y0 });

  return vg_box_grow ((VgBox){ top_left.x, top_left.y, bottom_right.x, bottom_right.y },
                      viewport->pitch / 2);
}

VgRect
vg_viewport_get_nodes (const VgViewport *viewport, VgBox box)
{
  return vg_rect_spanning (vg_viewport_to_node (viewport, (VgPoint){ box.x0, box.y0 }),
                           vg_viewport_to_node (viewport, (VgPoint){ box.x1, box.y1 }));
}

VgRect
vg_viewport_get_visible (const VgViewport *viewport)
{
  if (!viewport->on_screen)
    return viewport->area;
  return vg_rect_intersect (viewport->area, vg_viewport_get_nodes (viewport, viewport->window));
}

void
vg_viewport_zoom (VgViewport *viewport, VgPoint fixed, double factor)
{
  viewport->origin.x = fixed.x + (viewport->origin.x - fixed.x) * factor;
  viewport->origin.y = fixed.y + (viewport->origin.y - fixed.y) * factor;
  viewport->pitch *= factor;
}

double
vg_viewport_get_least_type (const VgViewport *viewport)
{
  return MIN (viewport->type_size, viewport->on_screen ? MAX (7.5, 0.4 * viewport->type_size) : 4);
}
