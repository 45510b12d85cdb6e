/* The options of one drawing tool, which say what it paints with. */
#pragma once

#include "core/document/edit/shape.h"
#include "ui/edit/editor.h"

#define VG_TYPE_INK_BAR (vg_ink_bar_get_type ())
G_DECLARE_FINAL_TYPE (VgInkBar, vg_ink_bar, VG, INK_BAR, GtkBox)

typedef enum
{
  VG_INK_TERMINAL,
  VG_INK_WALL,
  VG_INK_ERASER,
  VG_INK_ZONE,
  VG_INK_EXIT, /* these two are for games with tokens */
  VG_INK_SLOW,
} VgInk;

VgInkBar *vg_ink_bar_new (VgEditor *editor, VgInk ink);

/* The kind of region that the tool now paints or erases. */
VgRegionKind vg_ink_bar_get_kind (VgInkBar *self);

/* The colour of the tool's preview. A new vectogram would be @player's. */
VgRole vg_ink_bar_get_role (VgInkBar *self, VgPlayer player);

/* Says where a stroke over @rect goes, and on which sheets or maps. The caller frees it. */
char *vg_ink_bar_describe (VgInkBar *self, VgRect rect);

/* The edit of the committed game that paints @shape. A new vectogram is @player's. */
VgGame *vg_ink_bar_paint (VgInkBar *self, const VgShape *shape, VgPlayer player, GError **error);

/* To be called once such an edit is committed. After a @band the next gets a new vectogram again;
 * after any other stroke, the tool goes on with the one that it has made. */
void vg_ink_bar_painted (VgInkBar *self, gboolean band);

/* While a tool that works on zones is in hand, they are shown tinted. */
void vg_ink_bar_set_active (VgInkBar *self, gboolean active);
