/* The main window, and the places where the other parts of the program plug into it.
 *
 *   header bar: open, new, undo, redo | title | header buttons, save, menu
 *   +-------+-----------------------------------+---------------------+
 *   | tools | the tool's options                | inspector, sections |
 *   |       | canvas                   | bars   +---------------------+
 *   |       |                          | notes  | strips              |
 *   |       |                          | legend | tabs, one page      |
 *   |       | footers                           |                     |
 *   +-------+-----------------------------------+---------------------+
 *   status bar: summary, notes | progress, Cancel
 *
 * A window keeps one document and one canvas for life. When it closes, it first closes the
 * document, so no job reports to widgets that are gone. Tie a part's state to the window with
 * g_object_set_data_full() or to one of its widgets, and connect with g_signal_connect_object().
 * Where an `order` is asked for, the lower comes first. All text is plain, never markup.
 *
 * Signals, none with arguments:
 *   "selection-changed"  another node is selected, or none
 *   "tool-changed"       another tool is in hand
 *   "page-changed"       another page of the side panel is on show
 *
 * Style classes for all to use: "heading", "dim-label", "caption", "numeric", "error", "warning",
 * "player-e" and "player-p" (text in the player's colour), "card" (a framed box). */
#pragma once

#include "core/document/document.h"
#include "ui/canvas/canvas.h"

#define VG_TYPE_WINDOW (vg_window_get_type ())
G_DECLARE_FINAL_TYPE (VgWindow, vg_window, VG, WINDOW, GtkApplicationWindow)

/* A window on the built-in battle of extinction, until the file @path, if any, has been read. It
 * is ready for the features to be attached when @application emits "window-added". */
VgWindow *vg_window_new (GtkApplication *application, const char *path);

/* Asks about each draft that a crash has left, and opens those that the user wants back. */
void vg_window_offer_drafts (VgWindow *self);

/* Asks about unsaved work, and then closes the window. With @quit, the other windows follow. */
void vg_window_ask_to_close (VgWindow *self, gboolean quit);

VgDocument *vg_window_get_document (VgWindow *self);
VgCanvas *vg_window_get_canvas (VgWindow *self);

/* Puts @game, which has no file, in place of the open one, after asking about unsaved work. @view
 * may be NULL. */
void vg_window_open_game (VgWindow *self, const VgGame *game, const VgView *view);

/* How the window ends the typing in a field. Each is given the field's data. */
typedef struct
{
  gboolean (*check) (gpointer data, GError **error); /* whether the text can be taken */
  void (*take) (gpointer data);                      /* as Enter does */
  void (*undo) (gpointer data);
  gboolean edits_game; /* so the text is unsaved work */
} VgTypingFuncs;

/* Notes that typing has begun in @field, or with NULL @funcs that it has ended. */
void vg_window_note_typing (VgWindow *self, GtkWidget *field, const VgTypingFuncs *funcs,
                            gpointer data);

/* Ends the typing in every field; whatever writes or copies the game calls this first. If some text
 * is wrong, it takes none, goes to that field, says @heading and why, and returns FALSE. Given no
 * heading, it says nothing, and heeds only the faults of fields that edit the game. */
gboolean vg_window_take_typing (VgWindow *self, const char *heading);

/* A name for a file made from the game, such as "extinction.svg" for the @ending ".svg". */
char *vg_window_suggest_name (VgWindow *self, const char *ending);

/* The folder of the game's file, or NULL. The caller unrefs it. */
GFile *vg_window_dup_folder (VgWindow *self);

/* Whether this is the program's first window ever, opened with no file. */
gboolean vg_window_is_first_start (VgWindow *self);

/* FALSE if no node is selected. @node may be NULL. */
gboolean vg_window_get_selected (VgWindow *self, VgVec *node);

/* Selects @node and brings it into sight; NULL selects none. */
void vg_window_select (VgWindow *self, const VgVec *node);

/* The same on @sheet, to which it turns. If the game has no such sheet, it says so instead. With
 * tokens the two are a state. */
void vg_window_select_on (VgWindow *self, VgVec node, VgSheet sheet);

/* Adds a tab to the side panel, which is 340 pixels wide; the window pads and scrolls @page. @title
 * is one short word. Orders: Moves 10, Game 20, Layers 30, Study 40. */
void vg_window_add_page (VgWindow *self, const char *name, const char *title, const char *icon_name,
                         int order, GtkWidget *page);
void vg_window_show_page (VgWindow *self, const char *name);
const char *vg_window_get_page (VgWindow *self);

/* Adds @details to the Layers tab, under the title of @layer and for as long as that is on. It
 * should hide when it has nothing to say. */
void vg_window_add_layer_details (VgWindow *self, VgLayer layer, GtkWidget *details);

/* Adds @section to the Layers tab, after the details of the layers. */
void vg_window_add_layers_section (VgWindow *self, GtkWidget *section);

/* Adds @section to the inspector, below the moves. It should hide when it has nothing to say. */
void vg_window_add_inspector_section (VgWindow *self, int order, GtkWidget *section);

/* Adds @strip between the inspector and the tabs, where it is always in sight: for sliders. */
void vg_window_add_strip (VgWindow *self, GtkWidget *strip);

/* Words to follow a player's value in the inspector, such as "ends in 12 moves", and the moves
 * there (of VgVec; may be NULL) to mark as best. Both last until the selection or the game changes.
 */
void vg_window_annotate_state (VgWindow *self, VgPlayer mover, const char *remark,
                               const GArray *best);

typedef struct
{
  const char *name; /* the target of the action "win.tool" */
  const char *title, *tooltip, *icon_name;
  const char *key;    /* one plain key, such as "t", that picks it unless a field has the focus */
  int order;          /* Inspect 0, drawing 10 to 80, Play 90 */
  GtkWidget *options; /* one row, shown above the canvas; NULL shows the tooltip there */
  const VgToolFuncs *funcs;
  gpointer data;
} VgToolInfo;

/* The tool "inspect" is the window's own. */
void vg_window_add_tool (VgWindow *self, const VgToolInfo *info);
void vg_window_set_tool (VgWindow *self, const char *name);
const char *vg_window_get_tool (VgWindow *self);

/* Puts away an editing tool that the game has no use for, or brings it back. */
void vg_window_offer_tool (VgWindow *self, const char *name, gboolean offered);

/* Adds @bar, such as a slider, beside the lattice, where it may have only 180 pixels of width. It
 * should hide when it is not in use, and have its controls above any text that changes. */
void vg_window_add_bar (VgWindow *self, int order, GtkWidget *bar);

/* Adds @footer under the canvas, across its whole width. It should hide when it is not in use. */
void vg_window_add_footer (VgWindow *self, GtkWidget *footer);

/* Adds @button to the header bar, before Save. */
void vg_window_add_header_button (VgWindow *self, GtkWidget *button);

/* Adds @widget before the buttons in the corner of a presentation. */
void vg_window_add_presentation_control (VgWindow *self, GtkWidget *widget);

/* Adds @section to the main menu. Orders: files 10, export 20, editing 30, view 80, help 90. */
void vg_window_add_menu_section (VgWindow *self, int order, GMenuModel *section);

/* @name has no "win." before it. */
void vg_window_enable_action (VgWindow *self, const char *name, gboolean enabled);

/* Binds @accelerator to @action ("win.export"), and lists it in the shortcuts window under @group.
 * Add the action itself with g_action_map_add_action_entries(). With a NULL @action the key is only
 * listed. Several may be given, with spaces between. A plain key yields to the focused widget,
 * and one with Ctrl or Alt, or a function key, does not. The header's New button and Ctrl+N
 * activate "win.new", which the gallery provides. */
void vg_window_add_shortcut (VgWindow *self, const char *group, const char *title,
                             const char *action, const char *accelerator);

/* A sentence that stays in the status bar, after the summary, until it is set again under the same
 * @key; NULL removes it. */
void vg_window_set_note (VgWindow *self, const char *key, const char *text);

/* Adds a small widget to the right end of the status bar. */
void vg_window_add_status_widget (VgWindow *self, GtkWidget *widget);

/* A message over the canvas that goes away by itself. */
void vg_window_show_toast (VgWindow *self, const char *text);

/* A dialog that says @heading ("Could not export the figure") and why. A cancellation is not shown.
 */
void vg_window_show_error (VgWindow *self, const char *heading, const GError *error);
