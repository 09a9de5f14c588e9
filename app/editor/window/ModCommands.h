#pragma once

#include "widgets/document/Session.h"

class QWidget;

namespace raptor {

bool isModFile(const QString& path);

void bindModCommands(Session& session, QWidget* owner);

} // namespace raptor
