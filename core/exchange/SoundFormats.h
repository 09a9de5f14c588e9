#pragma once

#include "core/exchange/KindFormats.h"

namespace raptor {

KindFormats songFormats();
KindFormats effectFormats();

} // namespace raptor
