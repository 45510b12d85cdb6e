/* Commands are told apart here, before GTK is touched: they need no display and no session bus. */
#include "app/application.h"
#include "app/command.h"
#include "app/terminal.h"
#include "core/base/spelling.h"

#include <signal.h>

static const VgCommandSpec *const commands[] = {
  &vg_command_check,  &vg_command_solve,   &vg_command_paths,
  &vg_command_odds,   &vg_command_barrier, &vg_command_losing,
  &vg_command_export, &vg_command_sweep,   &vg_command_examples,
};

static const VgCommandSpec *
find_command (const char *name)
{
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_str_equal (commands[i]->name, name))
      return commands[i];
  return NULL;
}

static int
print_help (void)
{
  g_autoptr (GString) help =
      g_string_new ("Usage:\n"
                    "  vectogram [FILE...]               open the window\n"
                    "  vectogram COMMAND FILE [OPTION...]\n\n"
                    "Designs, solves and draws two-player games on a lattice.\n\n"
                    "Commands:\n");
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    g_string_append_printf (help, "  %-10s %s\n", commands[i]->name, commands[i]->summary);
  g_string_append (help, "\nOptions:\n"
                         "  -h, --help     Show this help\n"
                         "  --version      Show the version\n\n"
                         "\"vectogram COMMAND --help\" lists the options of a command.\n");
  return vg_command_print (help->str);
}

static int
refuse_word (const char *word)
{
  const char *names[G_N_ELEMENTS (commands) + 1] = { NULL };
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    names[i] = commands[i]->name;
  const char *nearest = vg_spelling_nearest (word, names);
  if (*word == '-')
    vg_terminal_say ("vectogram: unknown option %s; a command's options come after its name", word);
  else if (nearest != NULL)
    vg_terminal_say ("vectogram: “%s” is no command or file; did you mean “%s”?", word, nearest);
  else
    vg_terminal_say ("vectogram: “%s” is no command or file", word);
  vg_terminal_say ("Try “vectogram --help”.");
  return VG_STATUS_WRONG_CALL;
}

/* A bare word that names nothing is taken for a mistyped command, and opens no window. */
static gboolean
may_be_file (const char *word)
{
  return strpbrk (word, "./") != NULL || g_str_equal (word, "-")
         || g_file_test (word, G_FILE_TEST_EXISTS);
}

static int
run_without_command (int argc, char **argv)
{
  for (int i = 1; i < argc && !g_str_equal (argv[i], "--"); i++)
    {
      const char *word = argv[i];
      if (g_str_equal (word, "--help") || g_str_equal (word, "-h")
          || (i == 1 && g_str_equal (word, "help")))
        return print_help ();
      if (g_str_equal (word, "--version"))
        return vg_command_print ("vectogram " VG_VERSION "\n");
      if (g_str_has_prefix (word, "--gapplication-"))
        break;
      if ((word[0] == '-' && word[1] != '\0') || (i == 1 && !may_be_file (word)))
        return refuse_word (word);
    }
  return vg_application_run (argc, argv);
}

int
main (int argc, char **argv)
{
  /* A closed pipe and a file past `ulimit -f` are to be errors of the write that met them. */
  signal (SIGPIPE, SIG_IGN);
  signal (SIGXFSZ, SIG_IGN);

  const VgCommandSpec *command = argc > 1 ? find_command (argv[1]) : NULL;
  if (command != NULL)
    return vg_command_main (command, argc - 1, argv + 1);
  if (argc == 3 && g_str_equal (argv[1], "help") && (command = find_command (argv[2])) != NULL)
    return vg_command_main (command, 2, (char *[]){ argv[2], (char[]){ "--help" }, NULL });
  return run_without_command (argc, argv);
}
