#include "ui/common/narrow.h"

#include "ui/common/widgets.h"

/* The list keeps the factory that GTK made, which ticks the present choice. */
void
vg_drop_down_ellipsize (GtkDropDown *list)
{
  g_autoptr (GtkListItemFactory) factory =
      gtk_builder_list_item_factory_new_from_resource (NULL, VG_RESOURCE_PATH "/window/narrow.ui");

  gtk_drop_down_set_list_factory (list, gtk_drop_down_get_factory (list));
  gtk_drop_down_set_factory (list, factory);
}
