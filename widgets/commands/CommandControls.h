#pragma once

#include "widgets/commands/Actions.h"
#include "widgets/kit/Layouts.h"

namespace raptor {

/// An empty entry is a separator.
using CommandList = std::initializer_list<std::optional<Command>>;
inline constexpr std::nullopt_t separator = std::nullopt;
QToolBar* toolBar(const Actions& actions, CommandList commands, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly);
QMenu* menuOf(const Actions& actions, CommandList commands, QWidget* parent);
void setContextMenu(QWidget* widget, const Actions& actions, CommandList commands);

} // namespace raptor
