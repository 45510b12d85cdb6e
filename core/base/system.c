#include "core/base/system.h"

#include <errno.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <unistd.h>

/* The least number in the files called @name in the folder @group of @mount and those above it. A
 * container may see only the top of the path that its group has on the host. */
static guint64
read_least (const char *mount, const char *group, const char *name)
{
  g_auto (GStrv) parts = g_strsplit (group, "/", -1);
  g_autoptr (GString) folder = g_string_new (mount);
  guint64 least = G_MAXUINT64;

  for (char **part = parts; *part != NULL && !g_str_equal (*part, ".."); part++)
    {
      g_string_append_printf (folder, "/%s", *part);
      g_autofree char *path = g_build_filename (folder->str, name, NULL);
      g_autofree char *text = NULL;
      guint64 limit;

      if (g_file_get_contents (path, &text, NULL, NULL)
          && g_ascii_string_to_unsigned (g_strstrip (text), 10, 1, G_MAXUINT64, &limit, NULL))
        least = MIN (least, limit);
    }
  return least;
}

guint64
vg_system_read_group_limit (const char *root)
{
  g_autofree char *list = g_build_filename (root, "proc/self/cgroup", NULL);
  g_autofree char *unified = g_build_filename (root, "sys/fs/cgroup", NULL);
  g_autofree char *legacy = g_build_filename (unified, "memory", NULL);
  g_autofree char *text = NULL;
  guint64 least = G_MAXUINT64;

  if (!g_file_get_contents (list, &text, NULL, NULL))
    return least;

  /* Each line is NUMBER:CONTROLLERS:GROUP, and version 2 names no controllers. */
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  for (char **line = lines; *line != NULL; line++)
    {
      g_auto (GStrv) fields = g_strsplit (*line, ":", 3);
      guint64 limit = G_MAXUINT64;

      if (g_strv_length (fields) == 3 && *fields[1] == '\0')
        limit = read_least (unified, fields[2], "memory.max");
      else if (g_strv_length (fields) == 3 && strstr (fields[1], "memory") != NULL)
        limit = read_least (legacy, fields[2], "memory.limit_in_bytes");
      least = MIN (least, limit);
    }
  return least;
}

static guint64 usable_memory;

static void
measure_memory (void)
{
  long pages = sysconf (_SC_PHYS_PAGES), page_size = sysconf (_SC_PAGESIZE);
  guint64 limit = vg_system_read_group_limit ("/");

  if (pages > 0 && page_size > 0)
    limit = MIN (limit, (guint64) pages * (guint64) page_size);
  usable_memory = limit < G_MAXUINT64 ? limit : 0;
}

guint64
vg_system_get_memory (void)
{
  static pthread_once_t once = PTHREAD_ONCE_INIT;

  pthread_once (&once, measure_memory);
  return usable_memory;
}

void
vg_system_prefer_huge_pages (gpointer block, gsize bytes)
{
#ifdef MADV_HUGEPAGE
  gsize lead = (guintptr) block % (gsize) sysconf (_SC_PAGESIZE);
  madvise ((char *) block - lead, bytes + lead, MADV_HUGEPAGE);
#endif
}

gboolean
vg_system_fill_pages (gpointer start, gsize bytes)
{
#ifdef MADV_POPULATE_WRITE
  return madvise (start, bytes, MADV_POPULATE_WRITE) == 0;
#else
  return FALSE;
#endif
}

gboolean
vg_system_try_lock (int fd)
{
  return flock (fd, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

gboolean
vg_system_names_descriptor (const char *path, int *own)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *name = g_path_get_basename (path);
  g_autofree char *real = realpath (folder, NULL);
  g_autofree char *self = realpath ("/proc/self", NULL);
  guint64 number = 0;

  if (real == NULL || !g_pattern_match_simple ("/proc/*/fd", real)
      || !g_ascii_string_to_unsigned (name, 10, 0, G_MAXINT, &number, NULL))
    return FALSE;
  if (own != NULL && self != NULL && g_str_has_prefix (real, self) && real[strlen (self)] == '/')
    *own = (int) number;
  return TRUE;
}

char *
vg_system_dup_nearby_path (const char *relative)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *folder = program != NULL ? g_path_get_dirname (program) : NULL;
  return g_canonicalize_filename (relative, folder);
}
