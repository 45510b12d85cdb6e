#include "core/figure/outline.h"

typedef struct
{
  const VgPainting *painting;
  VgNodeTest test;
  gconstpointer data;
  VgPen pen;
} Outline;

static gboolean
holds (const Outline *outline, VgVec node)
{
  return vg_rect_contains (outline->painting->visible, node) && outline->test (node, outline->data);
}

static gboolean
has_edge (const Outline *outline, VgVec node, VgVec out)
{
  return holds (outline, node) && !holds (outline, vg_vec_add (node, out));
}

/* Where the edge that faces @out ends, past its last @node in the direction @way. It runs on to
 * fill the corner if the border turns outward there. */
static VgPoint
locate_end (const Outline *outline, VgVec node, VgVec out, VgVec way)
{
  VgPoint at = vg_painting_locate (outline->painting, node);
  double across = (outline->painting->pitch - outline->pen.width) / 2;
  double along = outline->painting->pitch / 2
                 + (holds (outline, vg_vec_add (node, way)) ? outline->pen.width : 0);

  return (VgPoint){ at.x + across * (double) out.x + along * (double) way.x,
                    at.y - across * (double) out.y - along * (double) way.y };
}

/* Draws the whole straight edge that begins at @node, if one does. */
static void
paint_edge (const Outline *outline, VgVec node, VgVec out)
{
  VgVec way = { -out.y, out.x }, back = { out.y, -out.x }, last = node;

  if (!has_edge (outline, node, out) || has_edge (outline, vg_vec_add (node, back), out))
    return;
  while (has_edge (outline, vg_vec_add (last, way), out))
    last = vg_vec_add (last, way);
  vg_painting_draw_line (outline->painting, locate_end (outline, node, out, back),
                         locate_end (outline, last, out, way), outline->pen);
}

void
vg_outline_paint (const VgPainting *painting, VgNodeTest test, gconstpointer data, VgPen pen)
{
  static const VgVec sides[] = { { 1, 0 }, { 0, 1 }, { -1, 0 }, { 0, -1 } };
  Outline outline = { painting, test, data, pen };
  VgRect nodes = painting->visible;

  VG_FOR_NODES (node, nodes)
    for (guint i = 0; i < G_N_ELEMENTS (sides) && test (node, data); i++)
      paint_edge (&outline, node, sides[i]);
}
