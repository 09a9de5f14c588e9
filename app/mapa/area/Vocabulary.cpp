#include "app/mapa/area/Vocabulary.h"

#include "core/base/Error.h"

#include <fmt/format.h>

#include <algorithm>

namespace raptor::mapa {
namespace {

struct TypeName {
    std::uint32_t type;
    std::string_view name;
};

constexpr auto primeTypes = std::to_array<TypeName>({
    {0, "normal door"},        {1, "shield door"},       {2, "ice door"},          {3, "wave door"},
    {4, "plasma door"},        {5, "big door"},          {6, "big door"},          {7, "ice ceiling door"},
    {8, "ice floor door"},     {9, "wave ceiling door"}, {10, "wave floor door"},  {11, "plasma ceiling door"},
    {12, "plasma floor door"}, {13, "ice floor door"},   {14, "wave floor door"},  {15, "plasma floor door"},
    {27, "yellow down arrow"}, {28, "yellow up arrow"},  {29, "green down arrow"}, {30, "green up arrow"},
    {31, "red down arrow"},    {32, "red up arrow"},     {33, "elevator"},         {34, "save station"},
    {37, "missile station"},
});

constexpr auto echoesTypes = std::to_array<TypeName>({
    {0, "normal door"},
    {1, "missile door"},
    {2, "dark door"},
    {3, "annihilator door"},
    {4, "light door"},
    {5, "super missile door"},
    {6, "seeker missile door"},
    {7, "power bomb door"},
    {16, "elevator"},
    {17, "save station"},
    {20, "ammo station"},
    {21, "portal"},
    {22, "light teleporter"},
    {23, "translator gate"},
    {24, "up arrow"},
    {25, "down arrow"},
});

constexpr std::string_view visitOrStation = "after a visit or a map station";

std::span<const TypeName> typesOf(Version version) {
    switch (version) {
    case Version::Prime: return primeTypes;
    case Version::Echoes: return echoesTypes;
    default: return {};
    }
}

std::string_view pick(std::uint32_t value, std::initializer_list<std::string_view> names) {
    return value < names.size() ? std::data(names)[value] : "unknown";
}

} // namespace

Version versionOf(std::uint32_t number) {
    for (const Version version : {Version::Prime, Version::Echoes, Version::Corruption}) {
        if (number == static_cast<std::uint32_t>(version)) {
            return version;
        }
    }
    throw Error(fmt::format("version {} is unknown; the known versions are 2, 3 and 5", number));
}

std::string_view gameName(Version version) {
    switch (version) {
    case Version::Prime: return "Metroid Prime";
    case Version::Echoes: return "Metroid Prime 2: Echoes";
    default: return "Metroid Prime 3: Corruption";
    }
}

std::string objectTypeName(Version version, std::uint32_t type) {
    const std::span<const TypeName> types = typesOf(version);
    const auto found = std::ranges::find(types, type, &TypeName::type);
    return found == types.end() ? fmt::format("type {}", type) : std::string(found->name);
}

std::optional<std::uint32_t> objectTypeNamed(Version version, std::string_view name) {
    const std::span<const TypeName> types = typesOf(version);
    const auto found = std::ranges::find(types, name, &TypeName::name);
    return found == types.end() ? std::nullopt : std::optional(found->type);
}

std::string_view areaTypeName(Version version, std::uint32_t type) {
    return version == Version::Echoes ? pick(type, {"light world", "dark world"}) : "unknown";
}

std::string_view areaVisibilityName(std::uint32_t visibility) {
    return pick(visibility, {"always", visitOrStation, "after a visit", "never"});
}

std::string_view objectVisibilityName(std::uint32_t visibility) {
    return pick(visibility, {"always", visitOrStation, "after using the door", "never", visitOrStation});
}

} // namespace raptor::mapa
