/* The list behind undo and redo. Games and lectures are immutable and share their parts, so a step
 * costs little and there is no limit on their number. One thread at a time. */
#pragma once

#include "core/view/lecture.h"

typedef struct VgHistory VgHistory;

VgHistory *vg_history_new (const VgGame *game, const VgLecture *lecture);
void vg_history_free (VgHistory *history);

const VgGame *vg_history_get_game (const VgHistory *history);
const VgLecture *vg_history_get_lecture (const VgHistory *history);

/* Drops the steps that could be redone, and adds one. If @key is not NULL and equals that of the
 * last push, with no seal or move since, it takes that step's place instead. */
void vg_history_push (VgHistory *history, const VgGame *game, const VgLecture *lecture,
                      const char *label, const char *key);
void vg_history_seal (VgHistory *history);

/* While a scene is on show, the present step also holds its game as that is seen; or NULL. Taking
 * all of those away also drops the steps that changed nothing else. */
const VgGame *vg_history_get_staged (const VgHistory *history);
void vg_history_stage (VgHistory *history, const VgGame *staged);
void vg_history_unstage (VgHistory *history);

/* NULL if there is no such step. */
const char *vg_history_get_undo_label (const VgHistory *history);
const char *vg_history_get_redo_label (const VgHistory *history);

/* Each does nothing if there is no such step. */
void vg_history_undo (VgHistory *history);
void vg_history_redo (VgHistory *history);

/* Undoes a step and forgets it, with any that follow. */
void vg_history_retract (VgHistory *history);
