unit_tests += {'markdown': files('test-markdown.c', '../../ui/help/markdown.c')}
