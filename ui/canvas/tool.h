/* What a tool, or an overlay that is always on, may do on the canvas. */
#pragma once

#include "core/base/types.h"

#include <gtk/gtk.h>

typedef struct _VgCanvas VgCanvas;

typedef struct
{
  double px, py; /* in the canvas's pixels */
  double x, y;   /* in the lattice's units */
  VgVec node;    /* the nearest one, which may lie off the lattice */
  VgSheet sheet; /* of the panel that it is in */
  GdkModifierType modifiers;
  int clicks; /* of a press: 2 for a double click */
} VgPointer;

/* FALSE unless @keyval is an arrow key. */
gboolean vg_key_get_direction (guint keyval, VgVec *direction);

/* Any function may be NULL. Overlays are asked before the tool, the last added first. The canvas is
 * drawn again after every call but `hover` and `draw`.
 *
 * The canvas keeps for itself the wheel, the middle button, and a drag that nobody takes, which
 * pans; a click that nobody takes selects a node. The arrow keys move the selection, so a tool
 * works from the keyboard by acting on the selected node in `key`.
 *
 * Where sheets stand side by side, overlays and tools see the panel of the view's sheet as if it
 * were the whole canvas. With a tool in hand, the view turns to the panel under the pointer. */
typedef struct
{
  /* The tool is taken up or put down. */
  void (*activate) (gpointer data);
  void (*deactivate) (gpointer data);

  /* The primary button went down. TRUE takes the drag: any number of `drag` follow, and then one
   * `release`, or one `cancel` on Escape. The picture keeps its place and scale meanwhile. */
  gboolean (*press) (gpointer data, const VgPointer *pointer);
  void (*drag) (gpointer data, const VgPointer *pointer);
  void (*release) (gpointer data, const VgPointer *pointer);
  void (*cancel) (gpointer data);

  /* The pointer moved with no button down. Returns the name of a cursor to claim the place, or
   * NULL. @pointer is NULL when it has left, or another has claimed the place. Call
   * vg_canvas_redraw() if a preview has changed. */
  const char *(*hover) (gpointer data, const VgPointer *pointer);

  /* A key was pressed on the canvas. TRUE takes it. */
  gboolean (*key) (gpointer data, guint keyval, GdkModifierType modifiers);

  /* Paints over the figure, in the canvas's pixels. */
  void (*draw) (gpointer data, VgCanvas *canvas, cairo_t *cr);

  /* A tool that draws on every panel, and turns the sheets itself: see vg_canvas_get_sheet(). */
  gboolean crosses_sheets;
} VgToolFuncs;
