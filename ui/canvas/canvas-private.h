/* What the canvas's files share, and what only the window may ask of it. */
#pragma once

#include "core/figure/screen.h"
#include "ui/canvas/canvas.h"

typedef struct
{
  const VgToolFuncs *funcs; /* NULL for no tool */
  gpointer data;
} VgHandler;

typedef enum
{
  VG_DRAG_NONE,
  VG_DRAG_CLICK, /* nobody took it, and it has not moved far enough to pan */
  VG_DRAG_PAN,
  VG_DRAG_TAKEN,
} VgDragKind;

struct _VgCanvas
{
  GtkWidget parent_instance;

  VgDocument *document;
  char *active_vectogram;
  VgLine *trail;
  VgBoard *held;
  gboolean has_lit_move;
  VgState lit_from;
  VgMove lit_move;
  VgState glide_from;
  gint64 glide_start;
  double glide_left;
  guint glide_tick; /* 0 unless the pieces are on their way */
  VgPalette palette;
  double type_size, least_type_size;

  int width, height;
  VgViewport viewport;
  gboolean fitted;       /* the user has not zoomed or panned since the last fit */
  VgRect part;           /* the nodes that were fitted; empty for the whole figure */
  gboolean resized;      /* the lattice has changed since the last fit */
  gboolean needs_fit;    /* what the fit depends on has changed */
  gboolean awaits_paths; /* it was made before the trajectories, which may leave the lattice */
  VgAside aside;
  gboolean has_bar, editable;
  guint band_squeeze;
  guint n_panels, columns; /* as they were last laid out */
  guint drawn_panel;
  VgView cramped_view; /* lent to the figures of small panels */
  GdkTexture *texture; /* the figure; NULL when it must be painted anew */
  VgRect painted;      /* the nodes that have values in it */
  GdkTexture *ghost;   /* the last texture that had them all, if the picture has not moved since */
  gboolean is_dear;    /* the texture took most of a frame to paint */
  VgBox moving_part;   /* of the texture, while it is slid */
  VgPoint slid;        /* how far the picture has been panned since */
  guint rest_timer;    /* 0 unless it has */

  gboolean has_selection; /* as last announced */
  VgVec selection;
  VgSheet sheet;
  int token;

  VgHandler tool;
  GArray *overlays; /* of VgHandler */

  VgDragKind drag;
  VgHandler dragger;
  VgPoint drag_start, drag_last;
  guint drag_panel;
  guint32 last_press_time;
  int clicks;
  gboolean has_pointer;
  VgPoint pointer;
  double pinch;
};

/* For the window, as are these signals:
 *   "pointer-moved"  vg_canvas_get_hovered() may have changed
 *   "aside-changed"  the screen's aside may have another place
 *   "repainted"      the figure is to be painted anew */
void vg_canvas_set_document (VgCanvas *self, VgDocument *document);
void vg_canvas_set_tool (VgCanvas *self, VgHandler tool);
void vg_canvas_set_palette (VgCanvas *self, VgPalette palette);
void vg_canvas_set_type_size (VgCanvas *self, double pixels, double least);
gboolean vg_canvas_get_hovered (VgCanvas *self, VgVec *node, VgSheet *sheet);
VgScreen vg_canvas_get_screen (VgCanvas *self);

/* Whether another sheet stands in, dimmed, until the solver comes to the view's; and which. */
gboolean vg_canvas_get_stand_in (VgCanvas *self, VgSheet *sheet);

/* The panel of the view's sheet, and the corner from which the viewport is counted in a panel. */
guint vg_canvas_get_own_panel (VgCanvas *self);
VgPoint vg_canvas_get_corner (VgCanvas *self, guint panel);

/* What a fit must leave room for: new bands, and a bar in the aside. */
void vg_canvas_set_editable (VgCanvas *self, gboolean editable);
void vg_canvas_set_has_bar (VgCanvas *self, gboolean has_bar);

/* Forgets the tool and the overlays without calling them, as the window closes. */
void vg_canvas_detach (VgCanvas *self);

/* For the canvas's own files. */
VgScreen vg_canvas_get_panel_screen (VgCanvas *self, guint panel);
VgSheet vg_canvas_get_panel_sheet (VgCanvas *self, guint panel);
void vg_canvas_repaint (VgCanvas *self);
void vg_canvas_snapshot (GtkWidget *widget, GtkSnapshot *snapshot);
void vg_canvas_init_input (VgCanvas *self);
void vg_canvas_cancel_drag (VgCanvas *self);
void vg_canvas_pan (VgCanvas *self, double dx, double dy);
/* Pans as the pointer does, at the frame rate: a dear picture is only slid until the pointer rests.
 */
void vg_canvas_slide (VgCanvas *self, double dx, double dy);
void vg_canvas_zoom_about (VgCanvas *self, VgPoint fixed, double factor);
void vg_canvas_refit_if_needed (VgCanvas *self);
void vg_canvas_follow_panels (VgCanvas *self);
