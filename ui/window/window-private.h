/* What the window's files share. */
#pragma once

#include "core/document/store.h"
#include "ui/canvas/canvas-private.h"
#include "ui/canvas/legend.h"
#include "ui/window/inspector.h"
#include "ui/window/layers-page.h"
#include "ui/window/shortcuts.h"
#include "ui/window/side-panel.h"
#include "ui/window/status-bar.h"
#include "ui/window/window.h"

#define VG_LAYERS_PAGE "layers"

/* What the user was about to do when the question of unsaved work came up. */
typedef struct
{
  enum
  {
    VG_INTENT_NONE,
    VG_INTENT_OPEN,
    VG_INTENT_CLOSE,
    VG_INTENT_QUIT,
  } kind;
  VgContents contents; /* to open */
} VgIntent;

typedef struct
{
  GtkWidget *field;
  const VgTypingFuncs *funcs;
  gpointer data;
} VgTyping;

typedef struct VgRecovery VgRecovery;
void vg_recovery_free (VgRecovery *recovery);

struct _VgWindow
{
  GtkApplicationWindow parent_instance;

  GtkLabel *title, *subtitle, *toast_label;
  GtkWidget *undo_button, *redo_button, *recent_button, *options_row;
  GtkMenuButton *menu_button;
  GtkBox *header_buttons, *rail, *bars, *strips, *tabs, *presentation_controls, *canvas_column;
  GtkStack *options, *pages;
  GtkPaned *across;
  VgSidePanel *side_panel;
  GtkWidget *aside, *aside_content;
  GtkRevealer *toast;
  GtkWidget *failure, *failure_show, *failure_retry;
  GtkLabel *failure_label, *notes;
  GMenu *main_menu, *recent_menu;
  VgCanvas *canvas;
  VgLegend *legend;
  VgInspector *inspector;
  VgLayersPage *layers_page;
  VgStatusBar *status_bar;

  VgDocument *document;
  VgStore *store; /* NULL once the window has closed */
  VgShortcuts *shortcuts;
  GHashTable *tools;   /* name -> VgHandler */
  GArray *menu_orders; /* of int, one for each section of the main menu */
  char *tool;
  gboolean first_start, presenting;
  char *working_page; /* the one to go back to after a presentation */
  guint toast_timer;

  GArray *typing; /* of VgTyping, the latest last */
  guint logout_cookie, idle_cookie;
  VgIntent intent;
  guint save_timer, save_waits; /* while a save waits for the verdict on what was typed */
  gboolean asking;              /* about unsaved work */
  VgRunner *recoverer;
  VgRecovery *recovery; /* while a draft is on offer */
};

/* Each sets up one side of a new window. */
void vg_window_init_panels (VgWindow *self);
void vg_window_init_messages (VgWindow *self);
void vg_window_init_files (VgWindow *self);
void vg_window_init_layout (VgWindow *self);
void vg_window_init_view (VgWindow *self);
void vg_window_init_presentation (VgWindow *self);

/* Shows, hides and sizes the window's parts for a presentation or for work, as `presenting` says.
 */
void vg_window_arrange (VgWindow *self);
void vg_window_stop_presenting (VgWindow *self);

/* Whether the game is modified, or a field holds an edit of it that is not finished. */
gboolean vg_window_has_unsaved_work (VgWindow *self);

/* NULL unless typing has begun in the field that has the focus. Lent until the typing changes. */
const VgTyping *vg_window_find_typing_in_focus (VgWindow *self);

/* Asks the desktop to hold off logout and the screensaver, or lets it go ahead. */
void vg_window_update_session (VgWindow *self);

void vg_window_remember_size (VgWindow *self);
void vg_window_open_path (VgWindow *self, const char *path);

/* The game's title, or else its file's name, short enough for a heading. The caller frees it. */
char *vg_name_game (const VgGame *game, const char *path);
char *vg_window_dup_game_name (VgWindow *self);

void vg_window_set_action_state (VgWindow *self, const char *name, GVariant *state);

void vg_window_show_side_panel (VgWindow *self, gboolean shown);

/* Shows the page, and puts the keyboard's focus in it. */
void vg_window_focus_page (VgWindow *self, const char *name);

/* Shows only the tools that change nothing, or all of them. */
void vg_window_show_editing_tools (VgWindow *self, gboolean shown);
