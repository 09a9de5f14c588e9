#include "app/mapa/area/JsonValues.h"

#include "core/files/Files.h"

#include <fmt/format.h>

#include <cmath>
#include <limits>
#include <utility>

namespace raptor::mapa {
namespace {

constexpr QLatin1String nanPrefix("nan:");
constexpr float infinity = std::numeric_limits<float>::infinity();
constexpr std::array<std::pair<QLatin1String, float>, 3> namedFloats{
    {{QLatin1String("-0"), -0.0F}, {QLatin1String("inf"), infinity}, {QLatin1String("-inf"), -infinity}}};

/// Nothing past the range of a float. The largest float's shortest digits lie a little above it, and round down.
std::optional<Float> narrowed(double value) {
    constexpr double largest = std::numeric_limits<float>::max();
    constexpr double halfStep = 0x1p103;
    if (std::abs(value) >= largest + halfStep) {
        return std::nullopt;
    }
    return Float::of(static_cast<float>(std::clamp(value, -largest, largest)));
}

} // namespace

QJsonValue floatToJson(Float number) {
    if (std::isnan(number.value())) {
        return nanPrefix + QString::number(number.bits, 16);
    }
    for (const auto& [name, value] : namedFloats) {
        if (number == Float::of(value)) {
            return name;
        }
    }
    // The shortest digits go through a double on the way back, and rounding twice can miss.
    const double shortest = QByteArray::fromStdString(fmt::to_string(number.value())).toDouble();
    return narrowed(shortest) == number ? shortest : double{number.value()};
}

Float floatFromJson(const JsonNode& node) {
    if (node.value().isDouble()) {
        const std::optional<Float> number = narrowed(node.value().toDouble());
        if (!number) {
            node.fail("the number is too large for a 32-bit float");
        }
        return *number;
    }
    const QString text = node.value().toString().toLower();
    for (const auto& [name, value] : namedFloats) {
        if (text == name) {
            return Float::of(value);
        }
    }
    const Float nan{text.startsWith(nanPrefix) ? text.mid(nanPrefix.size()).toUInt(nullptr, 16) : 0};
    if (!std::isnan(nan.value())) {
        node.fail(R"(expected a number, "-0", "inf", "-inf" or a NaN such as "nan:7fc00000")");
    }
    return nan;
}

std::uint32_t wordFromJson(const JsonNode& node) {
    if (const QString text = node.value().toString(); text.startsWith("0x", Qt::CaseInsensitive)) {
        bool isValid = false;
        if (const std::uint32_t word = text.toUInt(&isValid, 16); isValid) {
            return word;
        }
    }
    return static_cast<std::uint32_t>(node.integer(0, std::numeric_limits<std::uint32_t>::max()));
}

QString hexToJson(ByteView bytes) {
    return QString::fromLatin1(toQByteArray(bytes).toHex());
}

Bytes hexFromJson(const JsonNode& node, std::size_t least, std::size_t most) {
    const QByteArray digits = node.text().toLatin1().toLower();
    const QByteArray bytes = QByteArray::fromHex(digits);
    if (bytes.toHex() != digits) {
        node.fail("expected pairs of hexadecimal digits");
    }
    if (std::cmp_less(bytes.size(), least) || std::cmp_greater(bytes.size(), most)) {
        node.fail(
            fmt::format("expected {}{} bytes, but found {}", least == most ? "" : "at most ", most, bytes.size()));
    }
    return {bytes.begin(), bytes.end()};
}

} // namespace raptor::mapa
