foreach harness : ['formula', 'reader']
  test('fuzz-' + harness,
    executable('replay-' + harness, harness + '.c', 'replay.c',
      c_args: '-DVG_FUZZ_SEEDS="@0@"'.format(meson.current_source_dir() / 'seeds' / harness),
      dependencies: core_dep,
    ),
    env: test_env,
    protocol: 'tap',
    suite: 'unit',
  )

  # tests/fuzz/run builds these.
  if cc.get_id() == 'clang'
    executable('fuzz-' + harness, harness + '.c',
      link_args: '-fsanitize=fuzzer',
      dependencies: core_dep,
      build_by_default: false,
    )
  endif
endforeach
