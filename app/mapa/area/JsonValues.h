#pragma once

#include "app/mapa/area/Area.h"
#include "core/files/Json.h"

#include <QJsonArray>

namespace raptor::mapa {

/// The shortest number that reads back the same. What JSON cannot hold is a text: "-0", "inf", "-inf", or a NaN's bits
/// as in "nan:7fc00000".
QJsonValue floatToJson(Float number);
Float floatFromJson(const JsonNode& node);

/// A number, or a text such as "0x001A0032".
std::uint32_t wordFromJson(const JsonNode& node);

QString hexToJson(ByteView bytes);
Bytes hexFromJson(const JsonNode& node, std::size_t least, std::size_t most);

template <typename Range, typename Convert>
QJsonArray arrayOf(const Range& range, Convert convert) {
    QJsonArray array;
    for (const auto& element : range) {
        array.append(convert(element));
    }
    return array;
}

inline QJsonArray floatsToJson(std::span<const Float> floats) {
    return arrayOf(floats, floatToJson);
}

} // namespace raptor::mapa
