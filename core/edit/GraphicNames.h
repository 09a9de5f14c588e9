#pragma once

#include "core/project/Project.h"

namespace raptor {

/// A valid name from any UTF-8 file name, path or typed text: "art/Giant moth.png" gives "GIANT_MOTH_PIC".
std::string graphicNameFrom(std::string_view fileName);

/// The name of a frame, from 0, as the browser editor numbers them: "MOTH_PIC", "MOTH2_PIC".
std::string frameName(std::string_view graphic, int frame);

/// Names for `count` frames, from graphicNameFrom(`wanted`), that no item or enemy type has in any letter case.
std::vector<ItemName> uniqueGraphicNames(const Project& project, std::string_view wanted, int count);

} // namespace raptor
