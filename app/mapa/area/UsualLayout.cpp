#include "app/mapa/area/UsualLayout.h"

#include <algorithm>
#include <utility>

namespace raptor::mapa {
namespace {

struct Strings {
    std::vector<std::string> list;
    bool leavesOnlyZeros = false;
};

std::optional<Strings> splitStrings(ByteView data, std::uint32_t count, std::size_t alignment) {
    Strings strings;
    while (strings.list.size() < count) {
        const auto end = std::ranges::find(data, 0);
        if (end == data.end()) {
            return std::nullopt;
        }
        const std::size_t size = strings.list.emplace_back(data.begin(), end).size() + 1;
        data = data.subspan(std::min(size + paddingAfter(size, alignment), data.size()));
    }
    strings.leavesOnlyZeros = std::ranges::count(data, 0) == std::ssize(data);
    return strings;
}

} // namespace

std::vector<TablePlace> usualTables(std::size_t surfaces) {
    std::vector<TablePlace> tables;
    for (int surface = 0; std::cmp_less(surface, surfaces); ++surface) {
        tables.push_back({surface, TableKind::Primitives});
        tables.push_back({surface, TableKind::Borders});
    }
    return tables;
}

Bytes usualEnding(std::size_t fileSize) {
    return Bytes(paddingAfter(fileSize, 32), 0xFF);
}

EnvironmentBlock usualEnvironment(std::span<const std::string> variables) {
    Bytes bytes;
    for (const std::string& variable : variables) {
        bytes.insert(bytes.end(), variable.begin(), variable.end());
        bytes.push_back(0);
    }
    bytes.resize(bytes.size() + paddingAfter(bytes.size()));
    return {static_cast<std::uint32_t>(bytes.size()), static_cast<std::uint32_t>(variables.size()), bytes};
}

std::optional<std::vector<std::string>> variablesIn(const EnvironmentBlock& block) {
    if (block.bytes.size() != block.size + paddingAfter(block.size)) {
        return std::nullopt;
    }
    const ByteView data = ByteView(block.bytes).first(block.size);
    std::optional<Strings> strings = splitStrings(data, block.count, 1);
    if (strings && !strings->leavesOnlyZeros) {
        if (std::optional<Strings> padded = splitStrings(data, block.count, 4); padded && padded->leavesOnlyZeros) {
            strings = std::move(padded);
        }
    }
    return strings ? std::optional(std::move(strings->list)) : std::nullopt;
}

} // namespace raptor::mapa
