#include "core/base/context.h"

#include <gio/gio.h>

gboolean
vg_context_is_stopped (const VgContext *context, GError **error)
{
  return context != NULL && g_cancellable_set_error_if_cancelled (context->cancellable, error);
}
