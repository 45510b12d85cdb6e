/* What the reader and the writer must agree on. Private to core/format. */
#pragma once

#include <glib.h>

/* The newest. docs/format.md says what each version adds. */
#define VG_FORMAT_VERSION 2

/* The keywords of each enumeration of game.h, in its order, and NULL. */
extern const char *const vg_ending_words[];
extern const char *const vg_stuck_words[];
extern const char *const vg_side_words[];  /* by bit */
extern const char *const vg_owner_words[]; /* from VG_OWNER_E */
extern const char *const vg_region_words[];

/* The `comment` of a game or a part holds all of its comments, each led by the place where it
 * stood. Places are control characters, which XML cannot contain. */
typedef enum
{
  VG_COMMENT_BEFORE = 1,
  VG_COMMENT_BESIDE, /* after the element, on its line */
  VG_COMMENT_INSIDE, /* after its last child */
  VG_COMMENT_AFTER,  /* after the game */
  VG_COMMENT_ABOUT,  /* these four are before the elements that a game has once */
  VG_COMMENT_RULES,
  VG_COMMENT_LATTICE,
  VG_COMMENT_VIEW,
} VgCommentPlace;

static inline gboolean
vg_comment_is_place (char c)
{
  return c >= VG_COMMENT_BEFORE && c <= VG_COMMENT_VIEW;
}
