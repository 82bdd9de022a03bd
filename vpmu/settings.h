/* SPDX-License-Identifier: MIT */
#ifndef VPMU_SETTINGS_H
#define VPMU_SETTINGS_H

#include "vpmu.h"

/* Gives one setting the value, or the default, that it has in `from`. */
void vpmu_settings_take(VpmuSettings *settings, const VpmuSettings *from, const char *name);

#endif
