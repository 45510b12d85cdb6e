#include "ui/common/theme.h"

#include "ui/common/preferences.h"
#include "ui/common/widgets.h"

#define APPEARANCE "org.freedesktop.appearance"
#define PORTAL_PREFERS_DARK 1
#define PORTAL_HIGH_CONTRAST 1

/* The settings that choose GTK's style. The last two came with GTK 4.20. */
enum
{
  THEME_NAME,
  PREFER_DARK,
  SCHEME,
  CONTRAST,
  N_SETTINGS
};
static const char *const setting_names[N_SETTINGS] = { "gtk-theme-name",
                                                       "gtk-application-prefer-dark-theme",
                                                       "gtk-interface-color-scheme",
                                                       "gtk-interface-contrast" };

/* Values of those two, which the headers of GTK 4.8 lack. */
#define SCHEME_DARK 2
#define SCHEME_LIGHT 3
#define CONTRAST_MORE 2

struct _VgTheme
{
  GObject parent_instance;
  GtkCssProvider *colours;
  GDBusProxy *portal;
  gboolean portal_dark, portal_contrast;
  int n_settings;             /* that this GTK has */
  GValue initial[N_SETTINGS]; /* as GTK's own files give them */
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

/* ---- GTK's style ---- */

/* What the desktop asks for, whatever the program has set since. */
static void
get_desktop_setting (VgTheme *self, int setting, GValue *value)
{
  g_value_init (value, G_VALUE_TYPE (&self->initial[setting]));
  if (!gdk_display_get_setting (gdk_display_get_default (), setting_names[setting], value))
    g_value_copy (&self->initial[setting], value);
}

/* Each change reloads the theme, so none is made without need. */
static void
put_setting (GObject *gtk, int setting, const GValue *value)
{
  const char *name = setting_names[setting];
  g_auto (GValue) now = G_VALUE_INIT;
  g_object_get_property (gtk, name, &now);
  if (g_param_values_cmp (g_object_class_find_property (G_OBJECT_GET_CLASS (gtk), name), value,
                          &now)
      != 0)
    g_object_set_property (gtk, name, value);
}

/* The desktop's settings are overridden where the portal or the user says more than they do. */
static void
choose_style (VgTheme *self)
{
  GObject *gtk = G_OBJECT (gtk_settings_get_default ());
  GValue values[N_SETTINGS] = { 0 };
  for (int i = 0; i < self->n_settings; i++)
    get_desktop_setting (self, i, &values[i]);

  g_autofree char *style = g_settings_get_string (vg_preferences_get (), "style");
  g_autofree char *name = g_value_dup_string (&values[THEME_NAME]);
  gboolean named_dark = g_str_has_suffix (name, "-dark");
  gboolean named_contrast = g_str_has_prefix (name, "HighContrast");
  gboolean contrast = self->portal_contrast || named_contrast;
  gboolean light = g_str_equal (style, "light");
  gboolean dark = !light
                  && (g_str_equal (style, "dark") || self->portal_dark || named_dark
                      || g_str_equal (name, "HighContrastInverse")
                      || g_value_get_boolean (&values[PREFER_DARK]));

  g_value_set_boolean (&values[PREFER_DARK], dark);
  if (light && named_dark)
    g_value_take_string (&values[THEME_NAME], g_strndup (name, strlen (name) - strlen ("-dark")));
  if (self->n_settings > CONTRAST)
    {
      if (light || dark)
        g_value_set_enum (&values[SCHEME], dark ? SCHEME_DARK : SCHEME_LIGHT);
      if (contrast)
        g_value_set_enum (&values[CONTRAST], CONTRAST_MORE);
    }
  else if (contrast)
    g_value_set_string (&values[THEME_NAME], "HighContrast");

  for (int i = 0; i < self->n_settings; i++)
    {
      put_setting (gtk, i, &values[i]);
      g_value_unset (&values[i]);
    }

  /* On loading a theme of this name, GTK forgets the scheme until it hears of it again. */
  if (named_contrast && self->n_settings > SCHEME)
    g_object_notify (gtk, setting_names[SCHEME]);
}

/* ---- The palette that goes with it ---- */

/* Neither a theme's name nor a preference tells what GTK has loaded: the theme may be missing, or
 * have only one variant. Its colour for text does. */
static gboolean
is_dark (void)
{
  g_autoptr (GtkWidget) probe = g_object_ref_sink (gtk_label_new (NULL));
  GdkRGBA ink;
  return gtk_style_context_lookup_color (gtk_widget_get_style_context (probe), "theme_fg_color",
                                         &ink)
         && ink.red + ink.green + ink.blue > 1.5;
}

static gboolean
is_high_contrast (VgTheme *self)
{
  GtkSettings *gtk = gtk_settings_get_default ();
  g_autofree char *setting = NULL;
  int contrast = 0;
  g_object_get (gtk, setting_names[THEME_NAME], &setting, NULL);
  if (self->n_settings > CONTRAST)
    g_object_get (gtk, setting_names[CONTRAST], &contrast, NULL);

  const char *forced = g_getenv ("GTK_THEME");
  g_autofree char *name =
      g_ascii_strdown (forced != NULL && *forced != '\0' ? forced : setting, -1);
  return contrast == CONTRAST_MORE || strstr (name, "highcontrast") != NULL
         || strstr (name, "-hc") != NULL || strstr (name, ":hc") != NULL;
}

static void
update (VgTheme *self)
{
  choose_style (self);
  if (is_high_contrast (self))
    self->palette = is_dark () ? VG_PALETTE_CONTRAST_DARK : VG_PALETTE_CONTRAST;
  else
    self->palette = is_dark () ? VG_PALETTE_DARK : VG_PALETTE_COLOUR;
  define_colours (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
desktop_changed_cb (VgTheme *self, const char *name)
{
  for (int i = 0; i < self->n_settings; i++)
    if (g_str_equal (name, setting_names[i]))
      update (self);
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
  GObject *gtk = G_OBJECT (gtk_settings_get_default ());
  gboolean is_recent =
      g_object_class_find_property (G_OBJECT_GET_CLASS (gtk), setting_names[CONTRAST]) != NULL;
  self->n_settings = is_recent ? N_SETTINGS : SCHEME;
  for (int i = 0; i < self->n_settings; i++)
    g_object_get_property (gtk, setting_names[i], &self->initial[i]);

  self->colours = gtk_css_provider_new ();
  add_provider (self->colours);
  update (self);
  load_style_sheets ();

  vg_follow (gdk_display_get_default (), "setting-changed", desktop_changed_cb, self);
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
