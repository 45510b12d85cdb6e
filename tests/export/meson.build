export_support = files('inspect.c', 'sampler.c')
export_examples = files('examples.c')

unit_tests += {
  'export-page': files('test-page.c') + export_support,
  'export-diagram': files('test-diagram.c') + export_support + export_examples,
  'export-command': files('test-command.c') + export_support + export_examples,
  'export-fonts': files('test-fonts.c') + export_support + export_examples,
  'export-scenes': files('test-scenes.c') + export_support,
  'export-exercise': files('test-exercise.c') + export_support + export_examples,
  'export-panels': files('test-panels.c') + export_support,
  'export-curves': files('test-curves.c') + export_support,
  'export-far': files('test-far.c') + export_support,
  'export-chance': files('test-chance.c'),
  'export-tokens': files('test-tokens.c') + export_support,
}

test('export-tex',
  executable('test-export-tex', 'test-tex.c', export_support, export_examples,
    dependencies: support_dep,
  ),
  env: test_env,
  suite: 'full',
  timeout: 900,
)
