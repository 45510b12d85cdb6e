#include "ui/common/preferences.h"

#include "core/base/system.h"

#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>

#define MAX_RECENT 10

/* The build folder comes first, then the program's own prefix, so that a program never runs with
 * the schema of another version. */
static GSettingsSchema *
find_schema (void)
{
  static const char *const places[] = { "../resources/ui/window", "../share/glib-2.0/schemas" };
  for (gsize i = 0; i < G_N_ELEMENTS (places); i++)
    {
      g_autofree char *folder = vg_system_dup_nearby_path (places[i]);
      g_autoptr (GSettingsSchemaSource) source =
          g_settings_schema_source_new_from_directory (folder, NULL, FALSE, NULL);
      GSettingsSchema *schema =
          source != NULL ? g_settings_schema_source_lookup (source, VG_APP_ID, FALSE) : NULL;
      if (schema != NULL)
        return schema;
    }
  GSettingsSchemaSource *system = g_settings_schema_source_get_default ();
  return system != NULL ? g_settings_schema_source_lookup (system, VG_APP_ID, TRUE) : NULL;
}

GSettings *
vg_preferences_get (void)
{
  static GSettings *settings;
  if (settings != NULL)
    return settings;

  g_autoptr (GSettingsSchema) schema = find_schema ();
  if (schema == NULL)
    return NULL;
  /* A key file works in a sandbox and on a desktop with no dconf or no session bus alike. */
  g_autofree char *path =
      g_build_filename (g_get_user_config_dir (), "vectogram", "settings", NULL);
  g_autoptr (GSettingsBackend) backend =
      g_keyfile_settings_backend_new (path, "/org/vectogram/Vectogram/", "Vectogram");
  settings = g_settings_new_full (schema, backend, NULL);
  return settings;
}

void
vg_preferences_set_recent (const char *path, gboolean listed)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autofree char *uri = g_file_get_uri (file);
  g_auto (GStrv) old = g_settings_get_strv (vg_preferences_get (), "recent-files");
  const char *uris[MAX_RECENT + 1] = { listed ? uri : NULL };
  int count = listed ? 1 : 0;
  for (int i = 0; old[i] != NULL && count < MAX_RECENT; i++)
    if (!g_str_equal (old[i], uri))
      uris[count++] = old[i];
  g_settings_set_strv (vg_preferences_get (), "recent-files", uris);
}
