#pragma once

#include "core/render/MenuPainter.h"
#include "core/render/TextPage.h"

namespace raptor {

/// Draws the page's window with UTF-8 text that has "\n" line ends, as textFromItem() gives it or a user types it. It
/// never throws: a character outside code page 437 and a missing font are warnings too.
TextPreview previewText(const Project& project, std::string_view text, const TextPage& page);

} // namespace raptor
