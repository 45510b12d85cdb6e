#include "ui/export/sheet-fields.h"

#include "core/base/parse.h"
#include "core/view/panels.h"
#include "ui/common/widgets.h"

#include <glib/gi18n.h>

struct _VgSheetFields
{
  GtkBox parent_instance;
  GtkEditable *fields[VG_MAX_COLUMNS]; /* x and y have theirs only with tokens */
};

G_DEFINE_FINAL_TYPE (VgSheetFields, vg_sheet_fields, GTK_TYPE_BOX)

static guint changed_signal;

static void
changed_cb (VgSheetFields *self)
{
  g_signal_emit (self, changed_signal, 0);
}

/* Makes a row of @resource, with the fields of the columns from @first whose ids are @ids. */
static void
add_row (VgSheetFields *self, const VgGame *game, const char *resource, const char *const *ids,
         int first, GtkSizeGroup *names)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (resource);
  GtkLabel *name = GTK_LABEL (gtk_builder_get_object (builder, "name"));
  gboolean has_tokens = vg_game_has_tokens (game);

  gtk_label_set_text (name, has_tokens ? game->tokens[first / 2].name
                                       : vg_game_get_column_name (game, first));
  gtk_size_group_add_widget (names, GTK_WIDGET (name));
  for (int column = first; *ids != NULL; column++)
    {
      const char *title = vg_game_get_column_name (game, column);
      g_autofree char *label =
          has_tokens ? g_strdup (title) : g_strdup_printf (_ ("Sheets of %s"), title);

      self->fields[column] = GTK_EDITABLE (gtk_builder_get_object (builder, *ids++));
      gtk_accessible_update_property (GTK_ACCESSIBLE (self->fields[column]),
                                      GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
      vg_follow (self->fields[column], "changed", changed_cb, self);
    }
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (gtk_builder_get_object (builder, "row")));
}

void
vg_sheet_fields_start (VgSheetFields *self, const VgGame *game)
{
  g_autoptr (GtkSizeGroup) names = gtk_size_group_new (GTK_SIZE_GROUP_HORIZONTAL);

  for (int i = 0; i < vg_game_count_coordinates (game); i++)
    add_row (self, game, VG_RESOURCE_PATH "/export/sheet-field.ui",
             (const char *[]){ "field", NULL }, 2 + i, names);
  for (int i = 0; i < game->n_tokens; i++)
    add_row (self, game, VG_RESOURCE_PATH "/export/piece-fields.ui",
             (const char *[]){ "x", "y", NULL }, 2 * i, names);
  gtk_widget_set_visible (GTK_WIDGET (self), game->sheets.count > 0);
}

static int
get_first_column (const VgGame *game)
{
  return vg_game_has_tokens (game) ? 0 : 2;
}

/* What the field of @column says of @view. */
static char *
spell_field (const VgGame *game, const VgView *view, int column)
{
  g_autoptr (VgFilter) panels = vg_view_dup_panels (view, game);
  g_autoptr (VgFilter) own = vg_filter_new ();
  VgState state = vg_view_get_state (view, game, VG_E);
  VgVec pair = vg_state_get_token (state, column / 2);

  if (!vg_filter_names (panels, column))
    return g_strdup_printf ("%" PRId64, column % 2 == 0 ? pair.x : pair.y);
  vg_filter_copy_column (own, column, panels, column);

  g_autofree char *text = vg_filter_to_string (own, game);
  const char *ranges = strchr (text, '=') + 1;
  return g_strdup (g_str_equal (ranges, "..") ? "" : ranges);
}

void
vg_sheet_fields_show (VgSheetFields *self, const VgGame *game, const VgView *view)
{
  for (int column = get_first_column (game); column < vg_game_count_columns (game); column++)
    {
      g_autofree char *text = spell_field (game, view, column);

      gtk_editable_set_text (self->fields[column], text);
    }
}

/* The least range that holds what @filter chooses of @column. */
static VgRange
clip_column (const VgFilter *filter, const VgGame *game, int column)
{
  VgRect rect = vg_filter_clip_rect (filter, game->lattice);

  if (column >= 2)
    return vg_filter_clip_sheets (filter, &game->sheets).ranges[column - 2];
  return column == 0 ? (VgRange){ rect.x0, rect.x1 } : (VgRange){ rect.y0, rect.y1 };
}

static gboolean
read_field (const char *text, const VgGame *game, const VgView *view, int column, VgFilter *filter,
            GError **error)
{
  const char *name = vg_game_get_column_name (game, column);
  g_autofree char *choice = g_strconcat (name, "=", text, NULL);
  g_autoptr (VgFilter) own = vg_filter_new ();
  VgRange range = clip_column (NULL, game, column);

  if (*text == '\0')
    vg_filter_add (own, column, range);
  else if (!vg_filter_parse (own, game, choice, error))
    return FALSE;
  vg_filter_copy_column (filter, column, own, column);

  int64_t count = vg_range_size (clip_column (own, game, column));
  if (count == 0)
    return vg_fail (error, VG_ERROR_REQUEST, 0,
                    vg_game_has_tokens (game)
                        ? _ ("That is off the map: %s runs from %s to %s.")
                        : _ ("There is no such sheet: %s runs from %s to %s."),
                    name, vg_label_number (range.low).text, vg_label_number (range.high).text);
  if (count > 1 && column / 2 == vg_view_get_token (view, game))
    return vg_fail (error, VG_ERROR_REQUEST, 0,
                    _ ("Each panel already has “%s” at every node, so %s takes one number."),
                    game->tokens[column / 2].name, name);
  return TRUE;
}

/* A column with one number moves its piece, and only the others make panels. */
static void
place_pieces (VgView *view, const VgGame *game, const VgFilter *filter)
{
  g_autoptr (VgFilter) panels = vg_filter_new ();
  VgState state = vg_view_get_state (view, game, VG_E);

  for (int column = 0; column < vg_game_count_columns (game); column++)
    {
      VgRange range = clip_column (filter, game, column);
      VgVec node = vg_state_get_token (state, column / 2);
      int64_t *at = column % 2 == 0 ? &node.x : &node.y;

      *at = CLAMP (*at, range.low, range.high);
      vg_state_put_token (&state, column / 2, node);
      if (range.low < range.high)
        vg_filter_copy_column (panels, column, filter, column);
    }
  vg_view_set_state (view, game, state);
  vg_view_set_panels (view, game, panels);
}

gboolean
vg_sheet_fields_read (VgSheetFields *self, const VgGame *game, VgView *view, GError **error)
{
  g_autoptr (VgFilter) filter = vg_filter_new ();
  gboolean changed = FALSE;
  int64_t count;

  for (int column = get_first_column (game); column < vg_game_count_columns (game); column++)
    vg_widget_set_css_class (GTK_WIDGET (self->fields[column]), "error", FALSE);
  for (int column = get_first_column (game); column < vg_game_count_columns (game); column++)
    {
      g_autofree char *text = vg_parse_strip (gtk_editable_get_text (self->fields[column]));
      g_autofree char *shown = spell_field (game, view, column);

      if (!read_field (text, game, view, column, filter, error))
        {
          vg_widget_set_css_class (GTK_WIDGET (self->fields[column]), "error", TRUE);
          return FALSE;
        }
      changed |= !g_str_equal (text, shown);
    }
  if (changed && vg_game_has_tokens (game))
    place_pieces (view, game, filter);
  else if (changed)
    vg_view_set_panels (view, game, filter);
  g_array_unref (vg_view_list_sheets (view, game, &count));
  return count <= VG_MAX_PANELS
         || vg_fail (error, VG_ERROR_LIMIT, 0,
                     vg_game_has_tokens (game)
                         ? _ ("A figure can have %d panels, and these are %s. Choose fewer.")
                         : _ ("A figure can have %d sheets, and these are %s. Choose fewer."),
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
