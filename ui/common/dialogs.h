/* The dialogs that all parts of the window share. Each is modal and returns at once. A callback is
 * not called if @parent is destroyed first. All text is plain, never markup. */
#pragma once

#include <gtk/gtk.h>

typedef struct
{
  const char *title;
  const char *accept;                        /* the button's label; NULL: Open or Save */
  const char *name;                          /* to save under; NULL to open a file */
  GFile *folder;                             /* where to start; may be NULL */
  const char *filter_name;                   /* may be NULL, for all files */
  const char *filter_suffix;                 /* such as "svg" */
  gboolean (*has_ending) (const char *name); /* for other suffixes that will do; may be NULL */
} VgFileRequest;

/* @file is lent, has a path, and is NULL if the user chose none. */
typedef void (*VgFileFunc) (GFile *file, gpointer user_data);

/* A new name to save under is given the filter's suffix if it lacks that, unless a portal granted
 * it. The user has agreed to replace whatever file is chosen. */
void vg_choose_file (GtkWindow *parent, const VgFileRequest *request, VgFileFunc chosen,
                     gpointer user_data);

typedef enum
{
  VG_ANSWER_CANCEL,
  VG_ANSWER_DESTROY,
  VG_ANSWER_ACCEPT,
} VgAnswer;

/* The buttons' labels have mnemonics, and a NULL one leaves its button out. */
typedef struct
{
  const char *heading, *body;
  const char *cancel;  /* Escape gives this answer, with or without a button */
  const char *destroy; /* drawn as dangerous */
  const char *accept;  /* the default */
} VgQuestion;

typedef void (*VgAnswerFunc) (VgAnswer answer, gpointer user_data);

/* @answered may be NULL. */
void vg_ask (GtkWindow *parent, const VgQuestion *question, VgAnswerFunc answered,
             gpointer user_data);

/* A question with only a Close button. */
void vg_tell (GtkWindow *parent, const char *heading, const char *body);

/* Gives @widget the accessible name @name and the tooltip @tooltip, or @name again if that is NULL.
 */
void vg_widget_describe (GtkWidget *widget, const char *name, const char *tooltip);
