#include "ui/export/sheet-fields.h"

#include "core/base/parse.h"
#include "core/view/panels.h"
#include "ui/common/widgets.h"

#include <glib/gi18n.h>

struct _VgSheetFields
{
  GtkBox parent_instance;
  GtkEditable *fields[VG_MAX_MORE];
};

G_DEFINE_FINAL_TYPE (VgSheetFields, vg_sheet_fields, GTK_TYPE_BOX)

static guint changed_signal;

static void
changed_cb (VgSheetFields *self)
{
  g_signal_emit (self, changed_signal, 0);
}

void
vg_sheet_fields_start (VgSheetFields *self, const VgGame *game)
{
  g_autoptr (GtkSizeGroup) names = gtk_size_group_new (GTK_SIZE_GROUP_HORIZONTAL);

  for (int i = 0; i < vg_game_count_coordinates (game); i++)
    {
      g_autoptr (GtkBuilder) builder =
          gtk_builder_new_from_resource (VG_RESOURCE_PATH "/export/sheet-field.ui");
      g_autofree char *label = g_strdup_printf (_ ("Sheets of %s"), game->coordinates[i].name);
      GtkLabel *name = GTK_LABEL (gtk_builder_get_object (builder, "name"));

      self->fields[i] = GTK_EDITABLE (gtk_builder_get_object (builder, "field"));
      gtk_label_set_text (name, game->coordinates[i].name);
      gtk_size_group_add_widget (names, GTK_WIDGET (name));
      gtk_accessible_update_property (GTK_ACCESSIBLE (self->fields[i]),
                                      GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
      vg_follow (self->fields[i], "changed", changed_cb, self);
      gtk_box_append (GTK_BOX (self), GTK_WIDGET (gtk_builder_get_object (builder, "row")));
    }
  gtk_widget_set_visible (GTK_WIDGET (self), vg_game_count_coordinates (game) > 0);
}

/* What the field of the coordinate @index says of @view. */
static char *
spell_field (const VgGame *game, const VgView *view, int index)
{
  g_autoptr (VgFilter) panels = vg_view_dup_panels (view, game);
  g_autoptr (VgFilter) own = vg_filter_new ();

  if (!vg_filter_names (panels, 2 + index))
    return g_strdup_printf ("%d", vg_view_get_sheet (view, game).at[index]);
  vg_filter_copy_column (own, 2 + index, panels, 2 + index);

  g_autofree char *text = vg_filter_to_string (own, game);
  const char *ranges = strchr (text, '=') + 1;
  return g_strdup (g_str_equal (ranges, "..") ? "" : ranges);
}

void
vg_sheet_fields_show (VgSheetFields *self, const VgGame *game, const VgView *view)
{
  for (int i = 0; i < vg_game_count_coordinates (game); i++)
    {
      g_autofree char *text = spell_field (game, view, i);

      gtk_editable_set_text (self->fields[i], text);
    }
}

static gboolean
read_field (const char *text, const VgGame *game, int index, VgFilter *filter, GError **error)
{
  const char *name = game->coordinates[index].name;
  g_autofree char *choice = g_strconcat (name, "=", text, NULL);
  g_autoptr (VgFilter) own = vg_filter_new ();
  VgRange range = game->sheets.ranges[index];

  if (*text == '\0')
    vg_filter_add (own, 2 + index, range);
  else if (!vg_filter_parse (own, game, choice, error))
    return FALSE;
  vg_filter_copy_column (filter, 2 + index, own, 2 + index);
  return vg_range_size (vg_filter_clip_sheets (own, &game->sheets).ranges[index]) > 0
         || vg_fail (error, VG_ERROR_REQUEST, 0,
                     _ ("There is no such sheet: %s runs from %s to %s."), name,
                     vg_label_number (range.low).text, vg_label_number (range.high).text);
}

gboolean
vg_sheet_fields_read (VgSheetFields *self, const VgGame *game, VgView *view, GError **error)
{
  g_autoptr (VgFilter) filter = vg_filter_new ();
  gboolean changed = FALSE;
  int64_t count;

  for (int i = 0; i < vg_game_count_coordinates (game); i++)
    {
      g_autofree char *text = vg_parse_strip (gtk_editable_get_text (self->fields[i]));
      g_autofree char *shown = spell_field (game, view, i);
      gboolean sound = read_field (text, game, i, filter, error);

      vg_widget_set_css_class (GTK_WIDGET (self->fields[i]), "error", !sound);
      if (!sound)
        return FALSE;
      changed |= !g_str_equal (text, shown);
    }
  if (changed)
    vg_view_set_panels (view, game, filter);
  g_array_unref (vg_view_list_sheets (view, game, &count));
  return count <= VG_MAX_PANELS
         || vg_fail (error, VG_ERROR_LIMIT, 0,
                     _ ("A figure can have %d sheets, and these are %s. Choose fewer."),
                     VG_MAX_PANELS, vg_label_number (count).text);
}

static void
vg_sheet_fields_class_init (VgSheetFieldsClass *klass)
{
  changed_signal = g_signal_new ("changed", VG_TYPE_SHEET_FIELDS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
vg_sheet_fields_init (VgSheetFields *self)
{
}
