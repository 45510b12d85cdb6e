project('vectogram', 'c',
  version: '2.0.0',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=c11', 'warning_level=2', 'buildtype=debugoptimized'],
)

app_id = 'org.vectogram.Vectogram'
cc = meson.get_compiler('c')
gnome = import('gnome')
i18n = import('i18n')

add_project_arguments(
  '-D_GNU_SOURCE',
  '-DVG_APP_ID="@0@"'.format(app_id),
  '-DVG_VERSION="@0@"'.format(meson.project_version()),
  '-DGETTEXT_PACKAGE="vectogram"',
  '-DG_LOG_DOMAIN="Vectogram"',
  # A call newer than the oldest supported libraries shows up at compile time.
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  cc.get_supported_arguments(
    '-Wno-unused-parameter',
    '-Wno-missing-field-initializers',
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wredundant-decls',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wvla',
    '-Wwrite-strings',
    # Figures must come out the same on every processor.
    '-ffp-contract=off',
    # gcc otherwise packs a node that came in two registers through the stack, and stalls on it.
    '-fno-tree-slp-vectorize',
  ),
  language: 'c',
)

root_include = include_directories('.')
gio_dep = dependency('gio-2.0', version: '>= 2.74', include_type: 'system')
gtk_dep = dependency('gtk4', version: '>= 4.8', include_type: 'system')
x11_dep = dependency('x11', required: 'x11' in gtk_dep.get_variable('targets').split(),
  include_type: 'system',
)

# Only the sanitized builds precompile headers, so the others still notice a missing #include.
precompile = get_option('b_sanitize') != 'none'

subdir('resources')
subdir('core')
subdir('ui')
subdir('app')
if get_option('tests')
  subdir('tests')
endif
