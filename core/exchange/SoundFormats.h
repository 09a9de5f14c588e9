#pragma once

#include "core/exchange/KindFormats.h"
#include "core/format/Mus.h"

namespace raptor {

KindFormats songFormats();
KindFormats effectFormats();

/// How many notes each chip cuts short, unless neither does.
Notes notesOnCuts(const Project& project, const Song& song);

} // namespace raptor
