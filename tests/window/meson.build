# One test for each test_*.py here. A new file is picked up when meson next configures.
window_tests = run_command('sh', '-c', 'cd "$0" && ls test_*.py', meson.current_source_dir(),
  check: true,
).stdout().split()

foreach file : window_tests
  module = file.replace('.py', '')
  test(module.replace('test_', 'window-'), find_program('run'),
    args: module,
    env: test_env,
    depends: vectogram,
    suite: 'window',
    timeout: 900,
    # They start first, so that the linters can use the time in which they wait.
    priority: 1,
  )
endforeach
