# The scripts here build whole packages, so `./run test --full` runs them itself.
foreach name : ['install', 'manual']
  test(name, find_program('python3'),
    args: files('test_@0@.py'.format(name)),
    env: test_env,
    depends: vectogram,
    suite: 'package',
    timeout: 300,
  )
endforeach

test('translations', find_program(meson.project_source_root() / 'resources' / 'po' / 'update'),
  args: '--check',
  suite: 'package',
  timeout: 120,
)
