/* A back end that keeps what it is asked to draw, and a game that is ready to be painted on it. */
#pragma once

#include "core/figure/figure.h"
#include "tests/support/support.h"

typedef enum
{
  ITEM_LINE,
  ITEM_ARROW,
  ITEM_POLYGON,
  ITEM_RECT,
  ITEM_CIRCLE,
  ITEM_TEXT,
  ITEM_IMAGE
} ItemKind;

/* A polyline is kept as its segments. The box of a text is that of its digits. */
typedef struct
{
  ItemKind kind;
  const char *group; /* interned; "" outside any */
  VgBox box;
  VgPoint from, to; /* of a line or an arrow; `from` is also a centre, or a text's anchor */
  VgPen pen;
  VgRole fill;
  char *text;
  VgTextStyle style;
  VgImage image;
} Item;

typedef struct
{
  VgDraw draw;
  const char *group;
  GPtrArray *groups; /* of interned names, in order */
  GArray *items;

  VgSolution *solution;
  VgCache *cache;
  VgWorkings *workings;
  VgView view;
  VgFigure figure;
  VgViewport viewport;
} Sheet;

/* Takes @game, solves it, and shows the layers @show on a page 600 units wide. */
Sheet *sheet_new (VgGame *game, const char *show, const VgSolveOptions *options);
void sheet_free (Sheet *sheet);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Sheet, sheet_free)

/* Sets an attribute of the view, and brings the workings up to date. */
void sheet_set (Sheet *sheet, const char *name, const char *value);

/* Forgets what was drawn. */
void sheet_wipe (Sheet *sheet);

/* Wipes the sheet and paints the figure. */
void sheet_paint (Sheet *sheet);

/* Lends the items of @kind in @group, or in any if it is NULL. The caller frees the array. */
GPtrArray *sheet_list (const Sheet *sheet, const char *group, ItemKind kind);
guint sheet_count (const Sheet *sheet, const char *group, ItemKind kind);

/* The first text of @group that is @text, or NULL. */
const Item *sheet_find_text (const Sheet *sheet, const char *group, const char *text);

/* The text of @group in the half cell of @state, or NULL. */
const Item *sheet_find_label (const Sheet *sheet, const char *group, VgState state);

/* The fill of the last rectangle of @group over the label's corner of the cell of @state. */
VgRole sheet_get_tint (const Sheet *sheet, const char *group, VgState state);

/* Whether @group has an item of @kind centred on @node. */
gboolean sheet_has_mark (const Sheet *sheet, const char *group, ItemKind kind, VgVec node);

/* The pixel of the first image of @group at @node. */
guint32 sheet_get_pixel (const Sheet *sheet, const char *group, VgVec node);
