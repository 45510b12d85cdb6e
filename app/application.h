/* The program with a window. */
#pragma once

/* Opens a window on each file in @argv, or one on the built-in example, and returns the exit status
 * when the last has closed. It switches the locale on. */
int vg_application_run (int argc, char **argv);
