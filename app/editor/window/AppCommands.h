#pragma once

#include "widgets/document/Services.h"

class QWidget;

namespace raptor {

/// Marks the settings with their format's version, and applies the theme that they name.
void applySettings(QSettings& settings);

/// The commands that need no game: themes, keys, the command palette and help.
void bindAppCommands(const Services& services, QWidget* window);

} // namespace raptor
