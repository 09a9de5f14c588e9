#pragma once

#include "app/mapa/area/Area.h"

#include <QByteArray>
#include <QJsonObject>

namespace raptor::mapa {

inline constexpr int jsonFormatVersion = 1;

/// The fields of the file header, but for its counts.
QJsonObject headerToJson(const Area& area);

/// Holds all that the area does, so that reading it back gives an equal one.
QByteArray writeAreaJson(const Area& area);

/// Errors name the place: "objects[2].type: ...".
Area readAreaJson(ByteView file);

} // namespace raptor::mapa
