#include "ui/edit/editor.h"

#include "core/view/pieces.h"
#include "ui/common/widgets.h"

#include <glib/gi18n.h>

struct _VgEditor
{
  GObject parent_instance;
  VgWindow *window;
  VgDocument *document;

  int vectogram, move, outcome, region;
  char *vectogram_name; /* the selection follows the name when indices shift */
  GArray *marks;
  VgSheet marked;
  int refreshing;

  /* The last step. Authors are compared, never followed, and last as long as the window. */
  VgGame *tried; /* its game, until something else changes the game */
  GObject *author;
  gboolean open;        /* it can still be amended */
  gboolean was_failing; /* a formula failed before it, so a failure now may not be its fault */
  gboolean acting;      /* the change under way is that step's */
};

G_DEFINE_FINAL_TYPE (VgEditor, vg_editor, G_TYPE_OBJECT)

static guint changed_signal, refused_signal;

VgWindow *
vg_editor_get_window (VgEditor *self)
{
  return self->window;
}

VgDocument *
vg_editor_get_document (VgEditor *self)
{
  return self->document;
}

VgCanvas *
vg_editor_get_canvas (VgEditor *self)
{
  return vg_window_get_canvas (self->window);
}

const VgGame *
vg_editor_get_game (VgEditor *self)
{
  return vg_document_get_game (self->document);
}

const VgGame *
vg_editor_get_base (VgEditor *self)
{
  return vg_document_get_committed_game (self->document);
}

VgSheet
vg_editor_get_sheet (VgEditor *self)
{
  return vg_game_has_tokens (vg_editor_get_game (self)) ? VG_FLAT
                                                        : vg_document_get_sheet (self->document);
}

int
vg_editor_get_token (VgEditor *self)
{
  return vg_view_get_token (vg_document_get_view (self->document), vg_editor_get_game (self));
}

void
vg_editor_show_map (VgEditor *self, guint tokens)
{
  VgView view = *vg_document_get_view (self->document);

  if (tokens == 0 || (tokens & 1U << vg_editor_get_token (self)) != 0)
    return;
  vg_view_set_token (&view, vg_editor_get_game (self), g_bit_nth_lsf (tokens, -1));
  vg_document_set_view (self->document, &view);
}

int
vg_editor_get_vectogram (VgEditor *self)
{
  return self->vectogram;
}

int
vg_editor_get_move (VgEditor *self)
{
  return self->move;
}

VgMovePath
vg_editor_get_path (VgEditor *self)
{
  return (VgMovePath){ self->vectogram, self->move, self->outcome };
}

int
vg_editor_get_region (VgEditor *self)
{
  return self->region;
}

gboolean
vg_editor_is_refreshing (VgEditor *self)
{
  return self->refreshing > 0;
}

void
vg_editor_refresh (VgEditor *self)
{
  const VgGame *game = vg_editor_get_game (self);

  self->vectogram = MIN (MAX (self->vectogram, 0), (int) game->vectograms->len - 1);
  self->region = MIN (self->region, (int) game->regions->len - 1);

  const VgVectogram *vectogram =
      self->vectogram >= 0 ? vg_game_get_vectogram (game, self->vectogram) : NULL;
  if (vectogram == NULL || self->move >= (int) vectogram->moves->len)
    self->move = -1;
  if (vg_edit_get_move (game, vg_editor_get_path (self)) == NULL)
    self->outcome = -1;
  g_free (self->vectogram_name);
  self->vectogram_name = vectogram != NULL ? g_strdup (vectogram->name) : NULL;

  self->refreshing++;
  g_signal_emit (self, changed_signal, 0);
  self->refreshing--;
}

void
vg_editor_follow (VgEditor *self, GCallback follower, gpointer object)
{
  g_signal_connect_object (self, "changed", follower, object, G_CONNECT_SWAPPED);
  vg_editor_refresh (self);
}

void
vg_editor_select_path (VgEditor *self, VgMovePath path)
{
  if (vg_move_path_equal (path, vg_editor_get_path (self)))
    return;
  self->vectogram = path.vectogram;
  self->move = path.move;
  self->outcome = path.outcome;
  vg_editor_refresh (self);
}

void
vg_editor_select_move (VgEditor *self, int vectogram, int move)
{
  vg_editor_select_path (self, (VgMovePath){ vectogram, move, -1 });
}

void
vg_editor_select_region (VgEditor *self, int region)
{
  if (region == self->region)
    return;
  self->region = region;
  vg_editor_refresh (self);
}

gboolean
vg_editor_is_presenting (VgEditor *self)
{
  g_autoptr (GVariant) state =
      g_action_group_get_action_state (G_ACTION_GROUP (self->window), "presentation");
  return g_variant_get_boolean (state);
}

void
vg_editor_set_marks (VgEditor *self, GArray *marks)
{
  g_clear_pointer (&self->marks, g_array_unref);
  self->marks = marks != NULL ? g_array_ref (marks) : NULL;
  self->marked = vg_editor_get_sheet (self);
  vg_canvas_redraw (vg_editor_get_canvas (self));
}

const GArray *
vg_editor_get_marks (VgEditor *self)
{
  return self->marks != NULL && vg_sheet_equal (self->marked, vg_editor_get_sheet (self))
             ? self->marks
             : NULL;
}

static void
game_changed_cb (VgEditor *self)
{
  int named = self->vectogram_name != NULL
                  ? vg_game_find_vectogram (vg_editor_get_game (self), self->vectogram_name)
                  : -1;

  if (named >= 0)
    self->vectogram = named;
  if (!self->acting)
    {
      g_clear_pointer (&self->tried, vg_game_unref);
      self->author = NULL;
      self->open = FALSE;
    }
  g_clear_pointer (&self->marks, g_array_unref);
  vg_editor_refresh (self);
}

static void
replaced_cb (VgEditor *self)
{
  self->vectogram = self->move = self->outcome = self->region = -1;
  g_clear_pointer (&self->vectogram_name, g_free);
}

static gboolean
is_failing (VgEditor *self, VgState *at)
{
  const GError *error = vg_document_get_solve_error (self->document);
  return error != NULL && vg_error_get_node (error, &at->node, &at->sheet);
}

static void
report (VgEditor *self, const GError *error)
{
  g_autofree char *reason = vg_make_sentence (error->message);
  g_autofree char *text = g_strdup_printf (_ ("The edit was not made. %s"), reason);
  vg_window_show_toast (self->window, text);
}

static void
retract (VgEditor *self)
{
  g_clear_pointer (&self->tried, vg_game_unref);
  self->open = FALSE;
  self->acting = TRUE;
  vg_document_retract (self->document);
  self->acting = FALSE;
}

static void
solve_changed_cb (VgEditor *self)
{
  VgState at;

  if (self->tried != vg_editor_get_game (self) || self->was_failing || self->acting
      || !is_failing (self, &at))
    return;

  g_autoptr (GError) error = g_error_copy (vg_document_get_solve_error (self->document));
  g_autoptr (GArray) marks = g_array_new (FALSE, FALSE, sizeof (VgRect));
  VgRect place = vg_rect_spanning (at.node, at.node);

  retract (self);
  vg_editor_set_marks (self, g_array_append_val (marks, place));
  self->marked = at.sheet;
  if (self->author != NULL)
    g_signal_emit (self, refused_signal, 0, self->author, error);
  else
    report (self, error);
}

/* Notes whether the game is sound, as a step or the previews that lead to one begin. */
static void
begin_step (VgEditor *self)
{
  VgState at;
  if (!vg_document_is_previewing (self->document))
    self->was_failing = is_failing (self, &at);
}

static void
record (VgEditor *self, GObject *author, const VgGame *game, const char *label)
{
  gboolean previewed = game == vg_editor_get_game (self);

  if (game == vg_editor_get_base (self))
    {
      vg_editor_end_preview (self);
      return;
    }
  if (!self->open || author != self->author)
    {
      begin_step (self);
      vg_document_seal (self->document);
    }
  g_clear_pointer (&self->tried, vg_game_unref);
  self->tried = vg_game_ref (game);
  self->author = author;
  self->open = author != NULL;

  self->acting = TRUE;
  vg_document_commit_merging (self->document, game, label, "editor");
  self->acting = FALSE;
  /* If the game was previewed, nothing on show has changed, and its verdict may be in already. */
  if (previewed)
    vg_editor_refresh (self);
  solve_changed_cb (self);
}

gboolean
vg_editor_commit (VgEditor *self, VgGame *game, GError **error, const char *label)
{
  g_autoptr (VgGame) edited = game;

  if (edited == NULL)
    {
      vg_editor_end_preview (self);
      report (self, *error);
      vg_editor_refresh (self);
      return FALSE;
    }
  record (self, NULL, edited, label);
  return edited == vg_editor_get_base (self);
}

gboolean
vg_editor_preview (VgEditor *self, VgGame *game, GError **error)
{
  g_autoptr (VgGame) edited = game;

  if (edited == NULL)
    {
      report (self, *error);
      return FALSE;
    }
  begin_step (self);
  vg_document_preview (self->document, edited);
  return TRUE;
}

void
vg_editor_end_preview (VgEditor *self)
{
  if (vg_document_is_previewing (self->document))
    vg_document_preview (self->document, NULL);
}

void
vg_editor_amend (VgEditor *self, GObject *author, const VgGame *game, const char *label)
{
  record (self, author, game, label);
}

void
vg_editor_seal (VgEditor *self, GObject *author)
{
  if (author == self->author)
    self->open = FALSE;
}

gboolean
vg_editor_is_amending (VgEditor *self, GObject *author)
{
  return author == self->author && self->open;
}

void
vg_editor_take_back (VgEditor *self, GObject *author)
{
  if (vg_editor_is_amending (self, author))
    retract (self);
}

gboolean
vg_editor_is_author (VgEditor *self, GObject *author)
{
  return author == self->author;
}

static void
vg_editor_finalize (GObject *object)
{
  VgEditor *self = VG_EDITOR (object);

  g_clear_object (&self->document);
  g_clear_pointer (&self->tried, vg_game_unref);
  g_clear_pointer (&self->marks, g_array_unref);
  g_free (self->vectogram_name);
  G_OBJECT_CLASS (vg_editor_parent_class)->finalize (object);
}

static void
vg_editor_class_init (VgEditorClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = vg_editor_finalize;
  changed_signal = g_signal_new ("changed", VG_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
  refused_signal = g_signal_new ("refused", VG_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 2, G_TYPE_OBJECT, G_TYPE_ERROR);
}

static void
vg_editor_init (VgEditor *self)
{
  replaced_cb (self);
}

VgEditor *
vg_editor_new (VgWindow *window)
{
  VgEditor *self = g_object_new (VG_TYPE_EDITOR, NULL);

  self->window = window;
  self->document = g_object_ref (vg_window_get_document (window));
  g_object_set_data_full (G_OBJECT (window), "vg-editor", self, g_object_unref);
  vg_follow (self->document, "replaced", replaced_cb, self);
  vg_follow (self->document, "game-changed", game_changed_cb, self);
  /* After a step of the lecture, the last step is no longer the one to retract. */
  vg_follow (self->document, "lecture-changed", game_changed_cb, self);
  g_signal_connect_object (self->document, "solve-changed", G_CALLBACK (solve_changed_cb), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  return self;
}
