/* Types that threads share by an atomic count of references. Make one with g_atomic_rc_box_new0().
 */
#pragma once

#include <glib.h>

// NOLINTBEGIN(bugprone-macro-parentheses): a type cannot be bracketed.

/* Declares prefix_ref() and prefix_unref(), and lets g_autoptr() take the type. Both accept NULL.
 */
#define VG_DECLARE_SHARED(Type, prefix)                                                            \
  Type *prefix##_ref (const Type *self);                                                           \
  void prefix##_unref (Type *self);                                                                \
  G_DEFINE_AUTOPTR_CLEANUP_FUNC (Type, prefix##_unref)

/* Defines them. The last reference calls @clear, which frees what the value holds. */
#define VG_DEFINE_SHARED(Type, prefix, clear)                                                      \
  Type *prefix##_ref (const Type *self)                                                            \
  {                                                                                                \
    return self != NULL ? g_atomic_rc_box_acquire ((Type *) self) : NULL;                          \
  }                                                                                                \
  void prefix##_unref (Type *self)                                                                 \
  {                                                                                                \
    void (*typed) (Type *) = clear;                                                                \
    if (self != NULL)                                                                              \
      g_atomic_rc_box_release_full (self, (GDestroyNotify) typed);                                 \
  }

// NOLINTEND(bugprone-macro-parentheses)
