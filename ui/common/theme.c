#include "ui/common/theme.h"

#include "ui/common/preferences.h"
#include "ui/common/widgets.h"

#define APPEARANCE "org.freedesktop.appearance"
#define PORTAL_PREFERS_DARK 1
#define PORTAL_HIGH_CONTRAST 1

struct _VgTheme
{
  GObject parent_instance;
  GtkCssProvider *colours;
  GDBusProxy *portal;
  gboolean portal_dark, portal_contrast;
  gboolean forces_light, forces_dark, forces_contrast;
  gboolean updating;
  VgPalette palette;
};

G_DEFINE_FINAL_TYPE (VgTheme, vg_theme, G_TYPE_OBJECT)

static guint changed_signal;

static void
define_colours (VgTheme *self)
{
  static const struct
  {
    const char *name;
    VgRole role;
  } colours[] = {
    { "paper", VG_ROLE_PAPER }, { "ink", VG_ROLE_INK }, { "muted", VG_ROLE_MUTED },
    { "e", VG_ROLE_E },         { "p", VG_ROLE_P },     { "accent", VG_ROLE_ACCENT },
  };
  g_autoptr (GString) css = g_string_new (NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (colours); i++)
    g_string_append_printf (css, "@define-color vg_%s #%06x;\n", colours[i].name,
                            vg_palette_get_colour (self->palette, colours[i].role));
  gtk_css_provider_load_from_data (self->colours, css->str, -1);
}

/* GTK's own settings are overridden only where the portal or the user says more than they do. Each
 * change to one reloads the theme, so none is made without need. */
static void
override_gtk_settings (VgTheme *self, GtkSettings *gtk)
{
  g_autofree char *style = g_settings_get_string (vg_preferences_get (), "style");
  gboolean light = g_str_equal (style, "light");
  gboolean dark = g_str_equal (style, "dark") || (self->portal_dark && !light);
  if (light == self->forces_light && dark == self->forces_dark
      && self->portal_contrast == self->forces_contrast)
    return;
  self->forces_light = light;
  self->forces_dark = dark;
  self->forces_contrast = self->portal_contrast;

  gtk_settings_reset_property (gtk, "gtk-application-prefer-dark-theme");
  gtk_settings_reset_property (gtk, "gtk-theme-name");
  if (light || dark)
    g_object_set (gtk, "gtk-application-prefer-dark-theme", dark, NULL);

  g_autofree char *name = NULL;
  g_object_get (gtk, "gtk-theme-name", &name, NULL);
  if (self->portal_contrast)
    g_object_set (gtk, "gtk-theme-name", "HighContrast", NULL);
  else if (light && g_str_has_suffix (name, "-dark"))
    {
      *strrchr (name, '-') = '\0';
      g_object_set (gtk, "gtk-theme-name", name, NULL);
    }
}

static VgPalette
choose_palette (GtkSettings *gtk)
{
  g_autofree char *setting = NULL;
  gboolean dark = FALSE;
  g_object_get (gtk, "gtk-theme-name", &setting, "gtk-application-prefer-dark-theme", &dark, NULL);

  /* GTK_THEME overrides both settings. */
  const char *forced = g_getenv ("GTK_THEME");
  gboolean is_forced = forced != NULL && *forced != '\0';
  g_autofree char *name = g_ascii_strdown (is_forced ? forced : setting, -1);
  dark = (dark && !is_forced) || strstr (name, "dark") != NULL || strstr (name, "inverse") != NULL;
  if (strstr (name, "highcontrast") != NULL || strstr (name, "-hc") != NULL
      || strstr (name, ":hc") != NULL)
    return dark ? VG_PALETTE_CONTRAST_DARK : VG_PALETTE_CONTRAST;
  return dark ? VG_PALETTE_DARK : VG_PALETTE_COLOUR;
}

static void
update (VgTheme *self)
{
  if (self->updating)
    return;
  GtkSettings *gtk = gtk_settings_get_default ();
  self->updating = TRUE;
  override_gtk_settings (self, gtk);
  self->updating = FALSE;
  self->palette = choose_palette (gtk);
  define_colours (self);
  g_signal_emit (self, changed_signal, 0);
}

/* ---- The Settings portal, since GTK 4.8 does not read the dark preference itself ---- */

static void
take_setting (VgTheme *self, const char *key, GVariant *value)
{
  if (!g_variant_is_of_type (value, G_VARIANT_TYPE_UINT32))
    return;
  if (g_str_equal (key, "color-scheme"))
    self->portal_dark = g_variant_get_uint32 (value) == PORTAL_PREFERS_DARK;
  else if (g_str_equal (key, "contrast"))
    self->portal_contrast = g_variant_get_uint32 (value) == PORTAL_HIGH_CONTRAST;
}

static void
portal_signal_cb (VgTheme *self, const char *sender, const char *signal, GVariant *parameters)
{
  if (!g_str_equal (signal, "SettingChanged")
      || !g_variant_is_of_type (parameters, G_VARIANT_TYPE ("(ssv)")))
    return;
  const char *space, *key;
  g_autoptr (GVariant) value = NULL;
  g_variant_get (parameters, "(&s&sv)", &space, &key, &value);
  if (g_str_equal (space, APPEARANCE))
    {
      take_setting (self, key, value);
      update (self);
    }
}

static void
portal_read_cb (GObject *portal, GAsyncResult *result, gpointer data)
{
  g_autoptr (GVariant) reply = g_dbus_proxy_call_finish (G_DBUS_PROXY (portal), result, NULL);
  if (reply == NULL || !g_variant_is_of_type (reply, G_VARIANT_TYPE ("(a{sa{sv}})")))
    return;
  g_autoptr (GVariant) spaces = g_variant_get_child_value (reply, 0);
  g_autoptr (GVariantIter) settings = NULL;
  if (!g_variant_lookup (spaces, APPEARANCE, "a{sv}", &settings))
    return;
  const char *key;
  GVariant *value;
  while (g_variant_iter_loop (settings, "{&sv}", &key, &value))
    take_setting (data, key, value);
  update (data);
}

static void
portal_found_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  VgTheme *self = data;
  self->portal = g_dbus_proxy_new_finish (result, NULL);
  if (self->portal == NULL)
    return;
  vg_follow (self->portal, "g-signal", portal_signal_cb, self);
  g_dbus_proxy_call (self->portal, "ReadAll", g_variant_new_parsed ("([%s],)", APPEARANCE),
                     G_DBUS_CALL_FLAGS_NONE, -1, NULL, portal_read_cb, self);
}

/* ---- The object ---- */

static void
add_provider (GtkCssProvider *provider)
{
  gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                              GTK_STYLE_PROVIDER (provider),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}

static void
load_style_sheets (void)
{
  g_auto (GStrv) names = g_resources_enumerate_children (VG_RESOURCE_PATH "/css", 0, NULL);
  for (int i = 0; names != NULL && names[i] != NULL; i++)
    {
      g_autofree char *path = g_strconcat (VG_RESOURCE_PATH "/css/", names[i], NULL);
      g_autoptr (GtkCssProvider) provider = gtk_css_provider_new ();
      gtk_css_provider_load_from_resource (provider, path);
      add_provider (provider);
    }
}

static void
vg_theme_class_init (VgThemeClass *klass)
{
  changed_signal = g_signal_new ("changed", VG_TYPE_THEME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
vg_theme_init (VgTheme *self)
{
  self->colours = gtk_css_provider_new ();
  add_provider (self->colours);
  update (self);
  load_style_sheets ();

  GtkSettings *gtk = gtk_settings_get_default ();
  vg_follow (gtk, "notify::gtk-theme-name", update, self);
  vg_follow (gtk, "notify::gtk-application-prefer-dark-theme", update, self);
  vg_follow (gtk, "notify::gtk-font-name", update, self);
  vg_follow (gtk, "notify::gtk-xft-dpi", update, self);
  vg_follow (vg_preferences_get (), "changed::style", update, self);

  GDBusConnection *bus = g_application_get_dbus_connection (g_application_get_default ());
  if (bus != NULL)
    g_dbus_proxy_new (bus, G_DBUS_PROXY_FLAGS_DO_NOT_LOAD_PROPERTIES, NULL,
                      "org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop",
                      "org.freedesktop.portal.Settings", NULL, portal_found_cb, self);
}

VgTheme *
vg_theme_get_default (void)
{
  static VgTheme *theme;
  if (theme == NULL)
    theme = g_object_new (VG_TYPE_THEME, NULL);
  return theme;
}

VgPalette
vg_theme_get_palette (VgTheme *self)
{
  return self->palette;
}

double
vg_theme_get_type_size (VgTheme *self)
{
  g_autofree char *name = NULL;
  int dpi = 0;
  g_object_get (gtk_settings_get_default (), "gtk-font-name", &name, "gtk-xft-dpi", &dpi, NULL);
  PangoFontDescription *font = pango_font_description_from_string (name != NULL ? name : "");
  double size = pango_units_to_double (pango_font_description_get_size (font));
  if (!pango_font_description_get_size_is_absolute (font))
    size *= (dpi > 0 ? dpi / 1024.0 : 96) / 72;
  pango_font_description_free (font);
  return CLAMP (size, 12, 40);
}
