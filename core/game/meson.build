core_sources += files(
  'arrow.c',
  'board-check.c',
  'board.c',
  'game.c',
  'move.c',
  'objective.c',
  'patchwork.c',
  'reach.c',
  'sheaf.c',
  'validate.c',
)
