/* What the window says of a match. The caller frees both. */
#pragma once

#include "ui/analysis/match.h"

/* Whose turn it is, or how the game has ended. */
char *vg_match_dup_status (VgMatch *match, VgDocument *document);

/* The verdict on the person's last move, and what came of it; or else what he is to do. */
char *vg_match_dup_remark (VgMatch *match, VgDocument *document);
