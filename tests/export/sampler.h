/* A drawing that uses every call of the drawing interface, and puts ink outside its room. */
#pragma once

#include "core/draw/page.h"

/* With @label, which may be NULL, as one of its texts. The caller frees the page. */
VgPage *lay_out_sampler (const char *label, const VgPageOptions *options);

VgArtwork get_sampler (const char *label);
