#pragma once

#include "app/mapa/area/Area.h"

#include <QString>

namespace raptor::mapa {

/// JSON if the name ends with `.json`, and otherwise MAPA. Errors name the file.
Area loadArea(const QString& path);

/// Writes `out` in the format of its extension, all or nothing, and creates missing folders.
void convertArea(const QString& in, const QString& out);

} // namespace raptor::mapa
