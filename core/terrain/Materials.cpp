#include "core/terrain/Materials.h"

#include "core/terrain/learn/Knowledge.h"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <map>

namespace raptor {
namespace {

/// In degrees: red 0, green 120, blue 240. Not for a pure grey.
int hueOf(std::array<int, 3> colour) {
    const auto [red, green, blue] = colour;
    const auto [least, most] = std::ranges::minmax(colour);
    const int range = most - least;
    if (most == red) {
        return (360 + 60 * (green - blue) / range) % 360;
    }
    return most == green ? 120 + 60 * (blue - red) / range : 240 + 60 * (red - green) / range;
}

std::string kindOf(std::array<int, 3> colour) {
    const auto [least, most] = std::ranges::minmax(colour);
    const int saturation = 100 * (most - least) / std::max(most, 1);
    if (saturation < 25) {
        return most > 200 ? "snow" : "stone";
    }
    const int hue = hueOf(colour);
    if (hue >= 165 && hue < 260) {
        return "water";
    }
    // A dark yellow is seen as olive.
    if (hue < 165 && hue >= (most < 90 ? 32 : 60)) {
        return "grass";
    }
    if (hue >= 25 && hue < 60 && most > 150) {
        return "sand";
    }
    if (hue < 30 && saturation > 80) {
        return "lava";
    }
    return saturation < 35 ? "gravel" : "ground";
}

std::string capitalised(std::string name) {
    name.front() = static_cast<char>(std::toupper(name.front()));
    return name;
}

} // namespace

std::vector<Material> findMaterials(const TerrainModel& model, int bank) {
    const terrain::Knowledge& knowledge = model.knowledge();
    std::vector<Material> materials;
    std::map<std::string, int> firstBrightness;
    std::map<std::string, int> namesakes;
    for (const terrain::Plain& plain : knowledge.plains) {
        const terrain::TileInfo& first = knowledge.tiles[plain.front()];
        if (first.cell.bank != bank) {
            continue;
        }
        std::string name = kindOf(first.look.colour);
        if (name == "grass" && !terrain::isEven(first.look.thumbnail)) {
            name = "forest";
        }
        const int brightness = first.look.thumbnail.mean()[0];
        if (const auto [known, isNew] = firstBrightness.emplace(name, brightness); !isNew) {
            name.insert(0, brightness < known->second ? "dark " : "light ");
        }
        if (const int number = ++namesakes[name]; number > 1) {
            name += fmt::format(" {}", number);
        }
        Material& material = materials.emplace_back(Material{capitalised(name)});
        for (const terrain::TileId tile : plain) {
            material.tiles.push_back(knowledge.tiles[tile].cell);
        }
    }
    return materials;
}

} // namespace raptor
