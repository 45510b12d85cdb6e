#include "ui/edit/handles.h"

#include "core/document/edit/bands.h"
#include "core/document/edit/game.h"
#include "core/document/edit/regions.h"
#include "core/figure/bands.h"
#include "core/game/tokens.h"
#include "ui/common/widgets.h"
#include "ui/edit/sketch.h"
#include "ui/edit/token-picker.h"
#include "ui/edit/widgets.h"

#include <glib/gi18n.h>
#include <math.h>

#define GRIP_REACH 11 /* half its length */
#define GRIP_THICKNESS 5
#define GRIP_SLACK 3

typedef enum
{
  NOTHING,
  EDGE,
  BORDER,
  VECTOGRAM,
} Part;

typedef struct
{
  VgEditor *editor;
  gboolean pointer_inside, dragging;
  VgPoint point;

  Part part;
  VgSides side;   /* of an edge */
  VgBand band;    /* of a border or a vectogram */
  int64_t origin; /* where the edge or border was when it was grabbed */
  int64_t at;     /* and where it is now */
  double grabbed; /* the pointer's coordinate then */
} Handles;

static gboolean
is_upright (VgSides side)
{
  return side == VG_SIDE_LEFT || side == VG_SIDE_RIGHT;
}

static int64_t *
get_end (VgRect *rect, VgSides side)
{
  if (is_upright (side))
    return side == VG_SIDE_LEFT ? &rect->x0 : &rect->x1;
  return side == VG_SIDE_BOTTOM ? &rect->y0 : &rect->y1;
}

/* A strip just outside @side of the lattice: its grip, or all of it if @whole. */
static VgBox
get_edge (Handles *self, VgSides side, gboolean whole)
{
  VgBox box = vg_sketch_get_box (vg_editor_get_canvas (self->editor),
                                 vg_editor_get_game (self->editor)->lattice);
  VgPoint middle = { round ((box.x0 + box.x1) / 2), round ((box.y0 + box.y1) / 2) };
  VgBox along =
      whole ? box : vg_box_grow ((VgBox){ middle.x, middle.y, middle.x, middle.y }, GRIP_REACH);

  if (is_upright (side))
    {
      double x = round (side == VG_SIDE_LEFT ? box.x0 - GRIP_THICKNESS : box.x1);
      return (VgBox){ x, along.y0, x + GRIP_THICKNESS, along.y1 };
    }
  double y = round (side == VG_SIDE_TOP ? box.y0 - GRIP_THICKNESS : box.y1);
  return (VgBox){ along.x0, y, along.x1, y + GRIP_THICKNESS };
}

static gboolean
is_inspecting (Handles *self)
{
  return g_str_equal (vg_window_get_tool (vg_editor_get_window (self->editor)), "inspect");
}

/* On the left and below, a grip would stand on the axis's labels, where bands are dragged out. */
static gboolean
has_grip (VgSides side)
{
  return side == VG_SIDE_RIGHT || side == VG_SIDE_TOP;
}

static void
pick (Handles *self, const VgPointer *pointer)
{
  VgCanvas *canvas = vg_editor_get_canvas (self->editor);
  VgFigure figure = vg_canvas_get_figure (canvas);

  self->point = (VgPoint){ pointer->px, pointer->py };
  self->part = NOTHING;
  if (vg_document_is_previewing (vg_editor_get_document (self->editor)))
    return;

  /* A drawing tool needs the rest of each edge, and the bars, for its bands. */
  for (VgSides side = VG_SIDE_LEFT; side <= VG_SIDE_TOP; side <<= 1)
    if ((has_grip (side) || is_inspecting (self))
        && vg_box_contains (vg_box_grow (get_edge (self, side, is_inspecting (self)), GRIP_SLACK),
                            self->point))
      {
        self->part = EDGE;
        self->side = side;
        return;
      }

  VgBandPart part =
      vg_figure_pick_band (&figure, vg_canvas_get_viewport (canvas), self->point, &self->band);
  gboolean on_bar = part == VG_BAND_VECTOGRAM && !vg_box_contains (self->band.box, self->point);
  if (part == VG_BAND_NOTHING || (on_bar && !is_inspecting (self)))
    return;
  self->part = part == VG_BAND_VECTOGRAM ? VECTOGRAM : BORDER;
  self->origin = part == VG_BAND_FROM ? self->band.from : self->band.to + 1;
}

static gboolean
moves_sideways (const Handles *self)
{
  return self->part == EDGE ? is_upright (self->side) : !self->band.rows;
}

static const char *
hover (gpointer data, const VgPointer *pointer)
{
  Handles *self = data;
  gboolean was_idle = self->pointer_inside && self->part == NOTHING;

  self->pointer_inside = pointer != NULL;
  self->part = NOTHING;
  if (pointer != NULL)
    pick (self, pointer);
  if (!was_idle || pointer == NULL || self->part != NOTHING)
    vg_canvas_redraw (vg_editor_get_canvas (self->editor));
  if (self->part == NOTHING || self->part == VECTOGRAM)
    return self->part == VECTOGRAM ? "pointer" : NULL;
  return moves_sideways (self) ? "ew-resize" : "ns-resize";
}

static gboolean
press (gpointer data, const VgPointer *pointer)
{
  Handles *self = data;
  const VgGame *game = vg_editor_get_base (self->editor);
  VgRect lattice = game->lattice;
  g_autoptr (GError) error = NULL;

  pick (self, pointer);
  if (self->part == VECTOGRAM)
    {
      vg_editor_select_move (self->editor, self->band.vectogram, -1);
      vg_window_show_page (vg_editor_get_window (self->editor), "moves");
    }
  else if (self->part == EDGE && pointer->clicks == 2 && !vg_game_has_tokens (game))
    vg_editor_commit (self->editor, vg_edit_set_open (game, game->open ^ self->side, &error),
                      &error, (game->open & self->side) != 0 ? _ ("Close side") : _ ("Open side"));
  else if (self->part != NOTHING)
    {
      if (self->part == EDGE)
        self->origin = *get_end (&lattice, self->side);
      self->at = self->origin;
      self->grabbed = moves_sideways (self) ? pointer->x : pointer->y;
      self->dragging = TRUE;
    }
  return self->part != NOTHING;
}

static VgGame *
resize (const Handles *self, const VgGame *game, GError **error)
{
  VgRect lattice = game->lattice;
  int64_t *end = get_end (&lattice, self->side);

  *end = CLAMP (self->at, -VG_MAX_COORDINATE, VG_MAX_COORDINATE);
  /* An edge stops at the opposite one. */
  if (lattice.x0 > lattice.x1)
    *end = self->side == VG_SIDE_LEFT ? lattice.x1 : lattice.x0;
  if (lattice.y0 > lattice.y1)
    *end = self->side == VG_SIDE_BOTTOM ? lattice.y1 : lattice.y0;
  return *end == self->origin ? vg_game_ref (game) : vg_edit_set_lattice (game, lattice, error);
}

/* A token that has the band, which need not be the one whose map is on show. */
static int
get_band_token (const Handles *self, const VgGame *game)
{
  guint tokens = vg_edit_get_tokens (game, vg_game_get_region (game, self->band.region))
                 & vg_tokens_of (game, (VgOwner) (1U << self->band.player));

  return MAX (g_bit_nth_lsf (tokens, -1), 0);
}

static void
drag (gpointer data, const VgPointer *pointer)
{
  Handles *self = data;
  const VgGame *game = vg_editor_get_base (self->editor);
  int64_t at =
      self->origin + llround ((moves_sideways (self) ? pointer->x : pointer->y) - self->grabbed);
  g_autoptr (GError) error = NULL;

  self->point = (VgPoint){ pointer->px, pointer->py };
  if (!self->dragging || at == self->at)
    return;
  self->at = at;
  if (self->part == EDGE)
    vg_editor_preview (self->editor, resize (self, game, &error), &error);
  else
    vg_editor_preview (
        self->editor,
        vg_edit_move_border (game, vg_editor_get_sheet (self->editor), get_band_token (self, game),
                             self->band.player,
                             self->band.rows ? VG_BANDS_OF_ROWS : VG_BANDS_OF_COLUMNS, self->origin,
                             at, &error),
        &error);
}

static void
cancel (gpointer data)
{
  Handles *self = data;

  self->dragging = FALSE;
  self->part = NOTHING;
  vg_editor_end_preview (self->editor);
}

static void
release (gpointer data, const VgPointer *pointer)
{
  Handles *self = data;

  drag (self, pointer);
  if (self->dragging)
    vg_editor_commit (self->editor, vg_game_ref (vg_editor_get_game (self->editor)), NULL,
                      self->part == EDGE ? _ ("Resize lattice") : _ ("Move border"));
  cancel (self);
}

/* Like the handle of a selection in a drawing program, with ridges that say which way it goes. */
static void
draw_grip (VgCanvas *canvas, cairo_t *cr, VgBox grip, gboolean upright)
{
  VgPoint middle = { floor ((grip.x0 + grip.x1) / 2) + 0.5, floor ((grip.y0 + grip.y1) / 2) + 0.5 };

  cairo_save (cr);
  cairo_translate (cr, middle.x, middle.y);
  cairo_rotate (cr, upright ? G_PI / 2 : 0);
  cairo_rectangle (cr, -GRIP_REACH, -4, 2 * GRIP_REACH, 8);
  vg_sketch_set_colour (canvas, cr, VG_ROLE_PAPER, 1);
  cairo_fill_preserve (cr);
  for (int y = -1; y <= 1; y += 2)
    {
      cairo_move_to (cr, 4 - GRIP_REACH, y);
      cairo_line_to (cr, GRIP_REACH - 4, y);
    }
  vg_sketch_set_colour (canvas, cr, VG_ROLE_MUTED, 1);
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);
  cairo_restore (cr);
}

static void
draw_edges (Handles *self, VgCanvas *canvas, cairo_t *cr)
{
  const VgGame *game = vg_editor_get_game (self->editor);

  for (VgSides side = VG_SIDE_LEFT; side <= VG_SIDE_TOP; side <<= 1)
    if (has_grip (side) && !vg_editor_is_presenting (self->editor))
      draw_grip (canvas, cr, get_edge (self, side, FALSE), is_upright (side));
  if (self->part != EDGE)
    return;

  VgBox edge = get_edge (self, self->side, TRUE);
  cairo_rectangle (cr, edge.x0, edge.y0, edge.x1 - edge.x0, edge.y1 - edge.y0);
  vg_sketch_set_colour (canvas, cr, VG_ROLE_ACCENT, 0.3);
  cairo_fill (cr);

  VgRegion lattice = { .rect = game->lattice, .ends = game->ends };
  memcpy (lattice.more, game->sheets.ranges, sizeof lattice.more);
  g_autofree char *size = vg_describe_ranges (game, &lattice);
  const char *help = vg_game_has_tokens (game) ? _ ("Drag to resize the map.")
                     : (game->open & self->side) != 0
                         ? _ ("This side is open. Drag to resize; double-click to close it.")
                         : _ ("This side is closed. Drag to resize; double-click to open it.");
  vg_sketch_caption (canvas, cr, self->point, self->dragging ? size : help);
}

static void
draw (gpointer data, VgCanvas *canvas, cairo_t *cr)
{
  Handles *self = data;
  const VgGame *game = vg_editor_get_game (self->editor);
  const GArray *marks = vg_editor_get_marks (self->editor);
  int region = vg_editor_get_region (self->editor);

  if (region >= 0
      && vg_region_is_on (vg_game_get_region (game, region), vg_editor_get_sheet (self->editor))
      && g_strcmp0 (vg_window_get_page (vg_editor_get_window (self->editor)), "regions") == 0)
    vg_sketch_cells (canvas, cr,
                     vg_rect_intersect (vg_game_get_region (game, region)->rect, game->lattice),
                     VG_ROLE_ACCENT, TRUE);
  for (guint i = 0; marks != NULL && i < marks->len; i++)
    vg_sketch_cells (canvas, cr, g_array_index (marks, VgRect, i), VG_ROLE_WARNING, TRUE);
  if (self->pointer_inside || self->dragging)
    draw_edges (self, canvas, cr);
  if (self->part == BORDER && !self->dragging)
    vg_sketch_caption (canvas, cr, self->point, _ ("Drag to move this border."));
}

static gboolean
key (gpointer data, guint keyval, GdkModifierType modifiers)
{
  Handles *self = data;

  if (keyval != GDK_KEY_Escape || vg_editor_get_marks (self->editor) == NULL)
    return FALSE;
  vg_editor_set_marks (self->editor, NULL);
  return TRUE;
}

void
vg_edit_add_handles (VgEditor *editor)
{
  static const VgToolFuncs funcs = { NULL, NULL, press, drag, release, cancel, hover, key, draw };
  VgCanvas *canvas = vg_editor_get_canvas (editor);
  Handles *self = g_new0 (Handles, 1);

  self->editor = editor;
  g_object_set_data_full (G_OBJECT (editor), "handles", self, g_free);
  vg_canvas_add_overlay (canvas, &funcs, self);
  vg_follow (vg_editor_get_window (editor), "page-changed", vg_canvas_redraw, canvas);
}
