#pragma once

#include "app/mapa/area/Area.h"

namespace raptor::mapa {

/// The header, the counts and each object, for people and for scripts.
std::string infoText(const Area& area);
std::string infoJson(const Area& area);

} // namespace raptor::mapa
