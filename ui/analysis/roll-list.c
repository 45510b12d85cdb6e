#include "ui/analysis/roll-list.h"

#include "core/analysis/chance-words.h"
#include "core/analysis/wording.h"
#include "ui/common/widgets.h"

#include <glib/gi18n.h>

#define HOP_MS 70

struct _VgRollList
{
  GtkGrid parent_instance;
  GtkLabel *heading, *chances[VG_MOST_LOTS], *results[VG_MOST_LOTS];

  VgMatch *match;
  VgDocument *document;
  guint count, lit; /* no line is lit if that is past the last */
  guint timer;
};

G_DEFINE_FINAL_TYPE (VgRollList, vg_roll_list, GTK_TYPE_GRID)

static void
light (VgRollList *self, guint line, gboolean has_come)
{
  self->lit = line;
  for (guint i = 0; i < 2 * VG_MOST_LOTS; i++)
    {
      GtkWidget *cell = GTK_WIDGET ((i % 2 == 0 ? self->chances : self->results)[i / 2]);

      vg_widget_set_css_class (cell, "rolling", i / 2 == line && !has_come);
      vg_widget_set_css_class (cell, "rolled", i / 2 == line && has_come);
    }
}

static gboolean
hop (gpointer data)
{
  VgRollList *self = data;

  light (self, (self->lit + 1) % self->count, FALSE);
  return G_SOURCE_CONTINUE;
}

static void
fill (VgRollList *self, const GArray *lots)
{
  VgWording wording = vg_wording_of_game (vg_document_get_game (self->document));

  self->count = lots->len;
  for (guint i = 0; i < VG_MOST_LOTS; i++)
    {
      const VgLot *lot = i < lots->len ? &g_array_index (lots, VgLot, i) : NULL;
      g_autofree char *result =
          lot != NULL ? vg_wording_lot (wording, vg_document_get_axes (self->document), lot) : NULL;

      vg_label_show_text (self->chances[i],
                          lot != NULL ? vg_label_percent (lot->probability).text : NULL);
      vg_label_show_text (self->results[i], result);
    }
}

static void
update (VgRollList *self)
{
  VgThrow throw;
  gboolean is_shown = vg_match_get_throw (self->match, &throw);

  g_clear_handle_id (&self->timer, g_source_remove);
  gtk_widget_set_visible (GTK_WIDGET (self), is_shown);
  if (!is_shown)
    return;

  const VgOption *entries = vg_advice_get_entries (throw.advice, throw.index);
  g_autoptr (GArray) lots = vg_lots_list (entries, VG_MOST_LOTS);
  /* Translators: a player, and the name of a chance move. */
  g_autofree char *heading =
      g_strdup_printf (_ ("Chances of %s’s “%s”"), vg_player_name (throw.advice->state.mover),
                       vg_wording_name (&entries->move).text);

  gtk_label_set_text (self->heading, heading);
  fill (self, lots);
  light (self, throw.came != NULL ? vg_lots_find (lots, throw.came) : VG_MOST_LOTS, TRUE);
  if (throw.is_rolling && throw.came == NULL)
    self->timer = g_timeout_add (HOP_MS, hop, self);
}

void
vg_roll_list_follow (VgRollList *self, VgMatch *match, VgDocument *document)
{
  self->match = match;
  self->document = document;
  vg_follow (match, "changed", update, self);
  vg_follow (match, "pointed", update, self);
  vg_follow (document, "axes-changed", update, self);
}

static void
vg_roll_list_dispose (GObject *object)
{
  g_clear_handle_id (&VG_ROLL_LIST (object)->timer, g_source_remove);
  G_OBJECT_CLASS (vg_roll_list_parent_class)->dispose (object);
}

static void
vg_roll_list_class_init (VgRollListClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = vg_roll_list_dispose;
}

static GtkLabel *
add_cell (VgRollList *self, int column, int row, int width)
{
  gboolean is_number = column + width == 1;
  GtkLabel *cell =
      g_object_new (GTK_TYPE_LABEL, "xalign", is_number ? 1.0 : 0.0, "yalign", 0.0, "hexpand",
                    !is_number, "wrap", !is_number, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);

  gtk_grid_attach (GTK_GRID (self), GTK_WIDGET (cell), column, row, width, 1);
  return cell;
}

static void
vg_roll_list_init (VgRollList *self)
{
  self->heading = add_cell (self, 0, 0, 2);
  gtk_widget_add_css_class (GTK_WIDGET (self->heading), "dim-label");
  for (int i = 0; i < VG_MOST_LOTS; i++)
    {
      self->chances[i] = add_cell (self, 0, i + 1, 1);
      self->results[i] = add_cell (self, 1, i + 1, 1);
    }
  gtk_widget_add_css_class (GTK_WIDGET (self), "roll-list");
  gtk_widget_add_css_class (GTK_WIDGET (self), "numeric");
  gtk_widget_set_hexpand (GTK_WIDGET (self), FALSE);
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}
