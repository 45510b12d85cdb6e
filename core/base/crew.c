#include "core/base/crew.h"

typedef struct
{
  void (*work) (gpointer data, guint member);
  gpointer data;
  guint number;
  GThread *thread;
} Member;

static gpointer
run_member (Member *member)
{
  member->work (member->data, member->number);
  return NULL;
}

void
vg_crew_run (guint size, void (*work) (gpointer data, guint member), gpointer data)
{
  g_autofree Member *members = g_new (Member, size);

  for (guint i = 1; i < size; i++)
    {
      members[i] = (Member){ work, data, i };
      members[i].thread = g_thread_try_new ("crew", (GThreadFunc) run_member, &members[i], NULL);
    }
  work (data, 0);
  for (guint i = 1; i < size; i++)
    if (members[i].thread != NULL)
      g_thread_join (members[i].thread);
}
