#include "core/base/system.h"

#include <errno.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <unistd.h>

guint64
vg_system_get_memory (void)
{
  long pages = sysconf (_SC_PHYS_PAGES), page_size = sysconf (_SC_PAGESIZE);
  return pages > 0 && page_size > 0 ? (guint64) pages * (guint64) page_size : 0;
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
vg_system_names_descriptor (const char *path)
{
  return g_str_has_prefix (path, "/dev/fd/") || g_str_has_prefix (path, "/proc/self/fd/")
         || g_str_equal (path, "/dev/stderr");
}

char *
vg_system_dup_nearby_path (const char *relative)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *folder = program != NULL ? g_path_get_dirname (program) : NULL;
  return g_canonicalize_filename (relative, folder);
}
