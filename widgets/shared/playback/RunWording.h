#pragma once

#include "core/sim/RunReport.h"

#include <QString>

namespace raptor {

/// "Won after 3:21.4"
QString runOutcomeText(const RunReport& report);
/// "41 of 77 destroyed · 12 escaped · 86 damage in 23 hits · 2 pickups, 1 missed · 12,400 credits"
QString runTotalsText(const RunReport& report);

} // namespace raptor
