test_env = environment({
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'G_DEBUG': 'fatal-warnings',
  'G_SLICE': 'always-malloc',
  # ASan's usual 256 MB of freed memory make every fork and every new page slow.
  'ASAN_OPTIONS': 'quarantine_size_mb=16',
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions="@0@"'.format(
    meson.current_source_dir() / 'support' / 'leaks.supp'),
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
  'VECTOGRAM': vectogram.full_path(),
})

subdir('support')

# Each folder adds its GLib test programs as { 'name': files(...) }.
unit_tests = {}

subdir('reference')
subdir('game')
subdir('format')
subdir('solve')
subdir('analysis')
subdir('study')
subdir('figure')
subdir('export')
subdir('document')
subdir('edit')
subdir('commands')
subdir('limits')
subdir('help')

foreach name, sources : unit_tests
  test(name,
    executable('test-' + name, sources, dependencies: [support_dep, reference_dep]),
    env: test_env,
    depends: vectogram,
    protocol: 'tap',
    suite: 'unit',
    timeout: 300,
  )
endforeach

subdir('fuzz')
subdir('window')
subdir('package')
subdir('bench')
