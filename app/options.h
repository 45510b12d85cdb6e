/* The options that the commands share. */
#pragma once

#include "app/command.h"

/* As typed. It owns all that it points to. */
typedef struct
{
  char *x, *y, *margin, *tolerance, *memory, *threads, *first, *output;
  char **set, **at, **from, **operands;
  char *help; /* the text to print, if --help was given */
} VgOptions;

void vg_options_clear (VgOptions *options);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (VgOptions, vg_options_clear)

/* Sorts the arguments into @options and the variables of @spec's own options. */
gboolean vg_options_parse (VgOptions *options, const VgCommandSpec *spec, int argc, char **argv,
                           GError **error);

/* Fills in what @command can know before its game is read. It borrows the operand. */
gboolean vg_options_prepare (const VgOptions *options, const VgCommandSpec *spec,
                             VgCommand *command, GError **error);

/* Gives @command the game, the area and the filter that its flags make of its file's game, as
 * @scene has it unless that is NULL. */
gboolean vg_options_apply (VgCommand *command, const VgScene *scene, GError **error);
