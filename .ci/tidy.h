/* .ci/tidy reads this before each file. GLib defines five inline functions for every type that
 * g_autoptr() can free, and walking through those of GIO and GTK takes clang-tidy longer than the
 * file itself. It does not follow cleanup functions, so here they are only declared. */
#define __GLIB_H_INSIDE__
#include <glib/gmacros.h>
#undef __GLIB_H_INSIDE__

#undef _GLIB_DEFINE_AUTOPTR_CLEANUP_FUNCS
#define _GLIB_DEFINE_AUTOPTR_CLEANUP_FUNCS(Type, Parent, cleanup)                                  \
  typedef Type *Type##_autoptr;                                                                    \
  void glib_autoptr_cleanup_##Type (Type **);

/* Graphene's vectors would bring in the processor's intrinsics. */
#define GRAPHENE_SIMD_BENCHMARK
#define GRAPHENE_HAS_SCALAR
