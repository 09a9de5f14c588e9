#pragma once

class QWidget;

namespace raptor {

class Actions;

/// Opens a searchable list of what can be done just now, and runs the chosen command.
void showCommandPalette(Actions& actions, QWidget* parent);

} // namespace raptor
