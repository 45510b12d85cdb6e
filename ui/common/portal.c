#include "ui/common/portal.h"

/* Portals before 1.17 report 3. Later ones turn a document's folder into the real one. */
#define VERSION_THAT_FINDS_FOLDERS 4
#define PATIENCE_MS 1000

static gboolean
is_document (GFile *file)
{
  g_autoptr (GFile) mount = g_file_new_build_filename (g_get_user_runtime_dir (), "doc", NULL);
  const char *path = g_file_peek_path (file);
  /* Flatpak has a mount of its own, and a snap another runtime folder than the portal's. */
  return g_file_has_prefix (file, mount)
         || g_regex_match_simple ("^/run/(flatpak|user/[0-9]+)/doc/", path, G_REGEX_RAW, 0);
}

gboolean
vg_portal_granted (GFile *file)
{
  return is_document (file) || g_file_test ("/.flatpak-info", G_FILE_TEST_EXISTS);
}

/* 0 if the portal does not tell. */
static guint32
ask_chooser_version (void)
{
  g_autoptr (GDBusConnection) bus = g_bus_get_sync (G_BUS_TYPE_SESSION, NULL, NULL);
  if (bus == NULL)
    return 0;
  g_autoptr (GVariant) reply = g_dbus_connection_call_sync (
      bus, "org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop",
      "org.freedesktop.DBus.Properties", "Get",
      g_variant_new ("(ss)", "org.freedesktop.portal.FileChooser", "version"),
      G_VARIANT_TYPE ("(v)"), G_DBUS_CALL_FLAGS_NONE, PATIENCE_MS, NULL, NULL);
  if (reply == NULL)
    return 0;
  g_autoptr (GVariant) version = NULL;
  g_variant_get (reply, "(v)", &version);
  return g_variant_is_of_type (version, G_VARIANT_TYPE_UINT32) ? g_variant_get_uint32 (version) : 0;
}

gboolean
vg_portal_can_start_in (GFile *folder)
{
  return !is_document (folder) || ask_chooser_version () >= VERSION_THAT_FINDS_FOLDERS;
}
