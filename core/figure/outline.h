/* The border of a set of nodes, along the edges of their cells. */
#pragma once

#include "core/figure/painting.h"

typedef gboolean (*VgNodeTest) (VgVec node, gconstpointer data);

/* Of the visible nodes that pass @test, which is asked about no others. It is drawn just inside
 * them, so that two borders can lie side by side. */
void vg_outline_paint (const VgPainting *painting, VgNodeTest test, gconstpointer data, VgPen pen);
